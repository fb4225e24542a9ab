import re
import shutil
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent
VERSION = re.findall(r'__version__ = "(.+)"', (ROOT / "lambda_nli/__init__.py").read_text())[0]

ACCURATE = ["torch>=2.6,<2.14", "transformers>=4.57,<5", "sentencepiece", "protobuf"]
# allennlp and allennlp-models are absent because their pins do not resolve: `lambda-nli setup`
# installs them without dependencies, and these are the libraries that they import.
TRAIN = [
    *ACCURATE,
    "spacy>=3.8,<3.9",
    "jsonnet>=0.20",
    "cached-path>=1.8,<2",
    "base58",
    "conllu",
    "datasets",
    "dill",
    "ftfy",
    "h5py",
    "lmdb",
    "nltk",
    "py-rouge",
    "pytest",
    "sacremoses",
    "scipy",
    "tensorboardX",
    "termcolor",
    "word2number",
]
DEV = [
    "build",
    "hypothesis",
    "mypy>=2.5,<2.6",
    "pytest",
    "ruff>=0.17,<0.18",
    "setuptools>=70.1",
    "types-requests",
]


class BuildWithBundledFolders(build_py):
    """Puts the configs and the tiny data where `locations.bundled_dir` looks in a wheel."""

    def run(self):
        super().run()
        if not self.editable_mode:
            bundled = Path(self.build_lib, "lambda_nli", "bundled")
            shutil.rmtree(bundled, ignore_errors=True)
            for name in ("fixtures", "training_configs"):
                shutil.copytree(ROOT / name, bundled / name)


setup(
    name="lambda-nli",
    version=VERSION,
    description="Natural language inference that notices who did what, when, where and how many",
    long_description=(ROOT / "README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="Apache-2.0",
    python_requires=">=3.11.4",  # the first with tarfile's extraction filters
    packages=find_packages(include=["lambda_nli*"]),
    install_requires=[
        "charset-normalizer",
        "filelock",
        "lemminflect",
        "more-itertools",
        "num2words",
        "numpy>=2",
        "packaging",
        "penman",
        "platformdirs",
        "requests",
        "scikit-learn",
        "tqdm",
    ],
    extras_require={"accurate": ACCURATE, "train": TRAIN, "dev": DEV},
    entry_points={"console_scripts": ["lambda-nli = lambda_nli.cli.main:main"]},
    cmdclass={"build_py": BuildWithBundledFolders},
)
