from setuptools import find_packages, setup

setup(
    name="lambda-nli",
    version="0.1.0",
    license="Apache-2.0",
    python_requires=">=3.11",
    packages=find_packages(include=["lambda_nli*"]),
    install_requires=["platformdirs"],
    entry_points={"console_scripts": ["lambda-nli = lambda_nli.cli.main:main"]},
)
