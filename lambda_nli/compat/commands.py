"""Repairs to how the `allennlp` command starts, reads its input and fails."""

import logging
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lambda_nli.errors import LambdaNliError
from lambda_nli.files.full_disk import FullDiskError

# A distributed worker's error arrives as the text of its traceback.
_ERROR_IN_WORKER = re.compile(r"^lambda_nli\.[\w.]+Error: (.*)", re.MULTILINE | re.DOTALL)


@contextmanager
def errors_as_messages(module: Any) -> Iterator[None]:
    """Prints a user's error without its traceback, unless ALLENNLP_DEBUG is set."""
    yield
    from allennlp.common.checks import ConfigurationError
    from allennlp.common.util import SigTermReceived
    from torch.multiprocessing import ProcessRaisedException

    stock = module.main

    def main(prog: str | None = None) -> None:
        resuming = "; --recover resumes the run" * (sys.argv[1:2] == ["train"])
        # On a full disk, each line of out.log would print a traceback.
        logging.raiseExceptions = bool(os.environ.get("ALLENNLP_DEBUG"))
        try:
            stock(prog)
        except (KeyboardInterrupt, SigTermReceived) as stop:
            print(f"interrupted{resuming}", file=sys.stderr)
            sys.exit(128 + (signal.SIGTERM if isinstance(stop, SigTermReceived) else signal.SIGINT))
        except (LambdaNliError, ConfigurationError, OSError) as error:
            if os.environ.get("ALLENNLP_DEBUG"):
                raise
            sys.exit(f"error: {error}{resuming * isinstance(error, FullDiskError)}")
        except ProcessRaisedException as error:
            ours = _ERROR_IN_WORKER.search(str(error))
            if not ours or os.environ.get("ALLENNLP_DEBUG"):
                raise
            sys.exit(f"error: {ours[1].strip()}")

    module.main = main


@contextmanager
def predictor_reads_its_files(module: Any) -> Iterator[None]:
    """`allennlp predict` reads only clean JSON Lines; a predictor may bring its own manager."""
    yield
    stock = module._PredictManager

    def manager(predictor: Any, *args: Any, **kwargs: Any) -> Any:
        return getattr(predictor, "command_manager", stock)(predictor, *args, **kwargs)

    module._PredictManager = manager
