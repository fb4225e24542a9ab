"""`lambda-nli setup`: makes the `allennlp` command work in this environment."""

import argparse
from importlib import metadata
from pathlib import Path


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "setup",
        help="install AllenNLP, its import hook and spaCy's models",
        description="Installs what training needs and this environment lacks. Safe to repeat.",
    )
    parser.add_argument(
        "--spacy-models",
        type=Path,
        metavar="FOLDER",
        help="take en_core_web_sm and en_core_web_lg from here, as wheels or unpacked",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lambda_nli.compat.installer.hook_file import install_hook
    from lambda_nli.compat.installer.packages import install_allennlp, install_train_extra
    from lambda_nli.compat.installer.spacy_downloads import MODELS, install_spacy_model

    _report("torch, spaCy and the other libraries", install_train_extra())
    _report("allennlp, allennlp-models and fairscale", install_allennlp())
    site_packages = Path(str(metadata.distribution("allennlp").locate_file("")))
    _report("the import hook", install_hook(site_packages))
    for model in MODELS:
        _report(model, install_spacy_model(model, site_packages, args.spacy_models))


def _report(part: str, changed: bool) -> None:
    print(f"{part}: {'installed' if changed else 'already in place'}", flush=True)
