"""The puzzles of a file, in any format."""

import os
from collections.abc import Iterator
from typing import Literal, Protocol, overload

from . import _native
from ._arguments import box_name, settings
from ._errors import ReadError, warn
from ._puzzle import Box, Puzzle

# A file whose every row brings a note would bury the results.
MOST_NOTES = 20


class OpenFile(Protocol):
    def read(self) -> str | bytes: ...


Source = str | os.PathLike[str] | bytes | OpenFile


@overload
def read(
    source: Source,
    *,
    errors: Literal["raise", "skip"] = "raise",
    format: str | None = None,
    size: int | None = None,
    box: Box = None,
    column: str | None = None,
    sheet: str | None = None,
    ignore_prose: bool = False,
) -> Iterator[Puzzle]: ...
@overload
def read(
    source: Source,
    *,
    errors: Literal["keep"],
    format: str | None = None,
    size: int | None = None,
    box: Box = None,
    column: str | None = None,
    sheet: str | None = None,
    ignore_prose: bool = False,
) -> Iterator[Puzzle | ReadError]: ...
def read(
    source: Source,
    *,
    errors: Literal["raise", "skip", "keep"] = "raise",
    format: str | None = None,
    size: int | None = None,
    box: Box = None,
    column: str | None = None,
    sheet: str | None = None,
    ignore_prose: bool = False,
) -> Iterator[Puzzle | ReadError]:
    """The puzzles of a path, an open file, bytes or text.

    A path is read as the puzzles are asked for, in little memory.

    A bad record raises ReadError, or is skipped, or with `errors="keep"` its ReadError stands in its
    place. A fault that ends the whole file always raises. The other arguments settle what the file
    leaves open: its `format`, the `size` and `box` of its grids, the `column` of a table, the `sheet`
    of a workbook, and whether to trust that words and drawings add no rule.
    """
    if errors not in ("raise", "skip", "keep"):
        raise ValueError(f"errors: {errors!r} is not one of raise, skip, keep")
    reading = settings(
        format=format, size=size, box=box_name(box), column=column, sheet=sheet, ignore_prose=ignore_prose
    )
    if isinstance(source, str) and _is_text(source, reading):
        source = source.encode(errors="replace")
    if isinstance(source, str | os.PathLike):
        return _puzzles(_native.Reader.of_file(source, reading), errors)
    if not isinstance(source, bytes) and not hasattr(source, "read"):
        raise TypeError(f"source: expected a path, text, an open file or bytes, not {type(source).__name__}")
    content, name = source if isinstance(source, bytes) else source.read(), getattr(source, "name", None)
    content = content.encode(errors="replace") if isinstance(content, str) else content
    return _puzzles(_native.Reader.of_bytes(content, name if isinstance(name, str) and name else None, reading), errors)


def _is_text(source: str, reading: str) -> bool:
    """Whether a string holds puzzles. One line that is no puzzle is taken for a file, even a missing one."""
    if "\n" in source:
        return True
    if os.path.exists(source):
        return False
    first = _native.Reader.of_bytes(source.encode(errors="replace"), None, reading).take()
    return any(not isinstance(item, ReadError) for item, _, _ in first)


def _puzzles(reader: _native.Reader, errors: str) -> Iterator[Puzzle | ReadError]:
    room = MOST_NOTES
    while items := reader.take():
        for item, notes, is_fatal in items:
            for note in notes[:room]:
                warn(note)
                room -= 1
            if not isinstance(item, ReadError):
                yield Puzzle._of(item)
            elif is_fatal or errors == "raise":
                raise item
            elif errors == "keep":
                yield item
