"""Errors that a user can act on. Commands print them without a traceback."""

from os import PathLike

from lambda_nli.terminal import escape_controls


class LambdaNliError(Exception):
    """A problem with the user's input or set-up. The message says what to do next."""

    def __str__(self) -> str:
        return escape_controls(super().__str__())


class InputError(LambdaNliError):
    """A fault in a file, at a line where one is known."""

    def __init__(self, path: str | PathLike[str], line: int | None, cause: str) -> None:
        # Passing every argument on lets the error cross process boundaries by pickle.
        super().__init__(str(path), line, cause)
        self.path = str(path)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}, line {self.line}"
        return escape_controls(f"{place}: {self.cause}")
