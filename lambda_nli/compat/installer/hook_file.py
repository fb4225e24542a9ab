"""The one-line .pth file that starts the import hook before the `allennlp` command runs."""

import logging
from pathlib import Path

from lambda_nli.files.atomic import atomic_file

logger = logging.getLogger(__name__)

# Python reads .pth files in name order, and an editable install's starts with an underscore.
_FILE_NAME = "lambda_nli_hook.pth"
# pip leaves this file behind when lambda-nli is uninstalled, so it must then do nothing.
_LINE = (
    'import importlib.util; importlib.util.find_spec("lambda_nli")'
    ' and __import__("lambda_nli.compat.hook").compat.hook.install()\n'
)


def install_hook(site_packages: Path) -> bool:
    path = site_packages / _FILE_NAME
    if path.is_file() and path.read_text(encoding="utf-8") == _LINE:
        return False
    logger.info("Writing the import hook %s", path)
    with atomic_file(path) as draft:
        draft.write_text(_LINE, encoding="utf-8")
    return True
