"""The exceptions and warnings. The extension module makes them with positional arguments."""

from __future__ import annotations

import inspect
import os
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._puzzle import Puzzle


class Error(ValueError):
    """The base of whydoku's exceptions."""


class ReadError(Error):
    """The input is not a puzzle.

    `kind` is the sort of fault, and `reason` is the message without its place. `line` and `column`
    count from 1. `id` names the bad record of a file. Each of these four places may be None.
    """

    def __init__(
        self,
        message: str,
        kind: str = "malformed",
        reason: str | None = None,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
        id: str | None = None,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.reason = reason or message
        self.file = file
        self.line = line
        self.column = column
        self.id = id


class WriteError(Error):
    """A format cannot hold the puzzle, or a picture or a document cannot be made."""


class GenerateError(Error):
    """The request cannot be met.

    `kind` names the part to change. If it is "too-few", `puzzles` has those that were found.
    """

    def __init__(self, message: str, kind: str = "request", puzzles: Iterable[Puzzle] = ()) -> None:
        super().__init__(message)
        self.kind = kind
        self.puzzles = list(puzzles)


class VerifyError(Error):
    """An explanation did not pass the check.

    `kind` is "step", "claim" or "unreadable". For a step, `step` is its number, from 1.
    """

    def __init__(
        self, message: str, kind: str = "unreadable", step: int | None = None, technique: str | None = None
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.step = step
        self.technique = technique


def warn(note: str) -> None:
    """Warns at the line that called into this package, however deep the call went."""
    package, frame, level = os.path.dirname(__file__), inspect.currentframe(), 1
    while frame is not None and os.path.dirname(frame.f_code.co_filename) == package:
        frame, level = frame.f_back, level + 1
    warnings.warn(note, stacklevel=level)
