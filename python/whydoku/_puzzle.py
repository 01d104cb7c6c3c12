"""A puzzle, and the things that can stand for one."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any, Literal, Protocol, TypeAlias, Union

from . import _native
from ._arguments import Language, Symbols, box_name, settings, to_json
from ._errors import ReadError, WriteError

DIGITS = ".123456789ABCDEFGHIJKLMNOP"


class Array(Protocol):
    def tolist(self) -> Any: ...


PuzzleLike: TypeAlias = Union["Puzzle", str, Mapping[str, Any], Sequence[int], Sequence[Sequence[int]], Array]
Box: TypeAlias = tuple[int, int] | Literal["none"] | None


class Puzzle:
    """One well-formed puzzle, which never changes. It may still have no solution, or several.

    `source` is text in any format, a dict in the form of the JSON, or the digits as rows or as one
    run (lists or a NumPy array), with 0 for a blank. The other arguments are as for `read`.
    """

    __slots__ = ("_fields", "_record")
    _record: _native.Record
    # A row of a table does not survive in the record's own state.
    _fields: dict[str, str] | None

    def __init__(
        self,
        source: PuzzleLike,
        *,
        format: str | None = None,
        size: int | None = None,
        box: Box = None,
        ignore_prose: bool = False,
    ) -> None:
        reading = settings(format=format, size=size, box=box_name(box), ignore_prose=ignore_prose)
        if isinstance(source, Puzzle) and (format, size, box) == (None, None, None):
            self._record, self._fields = source._record, source._fields
        else:
            self._record, self._fields = _native.Record.parse(as_text(source), reading), None

    @classmethod
    def _of(cls, record: _native.Record) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._record, puzzle._fields = record, None
        return puzzle

    @property
    def id(self) -> str | None:
        """The name that it came with, or its place in its file."""
        return self._record.id()

    @property
    def size(self) -> int:
        """The number of rows."""
        return self._record.size()

    @property
    def givens(self) -> str:
        """One character for each cell, with "." for a blank and "A" for 10."""
        return "".join([DIGITS[digit] for digit in self._record.digits()])

    @property
    def grid(self) -> list[list[int]]:
        """The givens as rows, with 0 for a blank."""
        return rows_of(self.givens)

    @property
    def constraints(self) -> list[dict[str, Any]]:
        """The rules beyond rows, columns and boxes."""
        return list(self.to_dict()["constraints"])

    @property
    def fields(self) -> dict[str, str]:
        """The text that came with it, such as `label`, or the other columns of its row."""
        return dict(self._record.fields() if self._fields is None else self._fields)

    def to_dict(self) -> dict[str, Any]:
        """The puzzle as `whydoku convert --to json` has it."""
        return dict(json.loads(self._record.json()))

    def text(self, format: str = "grid") -> str:
        """The puzzle in a format of `whydoku convert`. Raises WriteError if that would lose a part of it."""
        return self._record.write(settings(format=format))

    def svg(self, *, symbols: Symbols | None = None, language: Language = "en") -> str:
        """A picture, with numbered rows and columns."""
        return self._record.svg(settings(symbols=symbols, language=language))

    def png(
        self, *, solved: bool = False, width_mm: float = 80, dpi: int = 300, symbols: Symbols | None = None
    ) -> bytes:
        """The grid or its answer for print. Raises WriteError unless it has exactly one solution."""
        return self._record.press(settings(png=True, solved=solved, width_mm=width_mm, dpi=dpi, symbols=symbols))

    def pdf(self, *, solved: bool = False, width_mm: float = 80, symbols: Symbols | None = None) -> bytes:
        """As `png`, on a page of the picture's size."""
        return self._record.press(settings(solved=solved, width_mm=width_mm, symbols=symbols))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        try:
            return self.text().rstrip("\n")
        except WriteError:
            # Some ids would be read back as a grid.
            return self._record.json()

    def __repr__(self) -> str:
        name = "" if self.id is None else f" {self.id!r}"
        count = len(self.constraints)
        rules = f" with {count} constraint{'s' * (count > 1)}" if count else ""
        return f"<Puzzle{name} {self.size}x{self.size} {self.givens}{rules}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        own, others = (json.loads(puzzle._record.state()) | {"number": 0} for puzzle in (self, other))
        return bool(own == others)

    def __hash__(self) -> int:
        return hash((self.id, self._record.digits(), str(self.constraints)))

    def __getstate__(self) -> tuple[str, dict[str, str]]:
        return self._record.state(), self.fields

    def __setstate__(self, state: tuple[str, dict[str, str]]) -> None:
        self._record, self._fields = _native.Record.restore(state[0]), state[1]


def rows_of(grid: str) -> list[list[int]]:
    size = math.isqrt(len(grid))
    return [[DIGITS.index(cell) for cell in grid[start : start + size]] for start in range(0, len(grid), size)]


def as_puzzle(source: PuzzleLike) -> Puzzle:
    return source if isinstance(source, Puzzle) else Puzzle(source)


def as_text(source: object) -> str:
    """Text that the reader takes for this puzzle."""
    if isinstance(source, str):
        # A lone surrogate is no UTF-8. The reader then says where it stood.
        return source if source.isascii() else source.encode(errors="replace").decode()
    if isinstance(source, Puzzle):
        # Unlike `to_dict`, this keeps a saved game's position.
        return source.text("json")
    if isinstance(source, Mapping):
        return to_json(source)
    if isinstance(source, list | tuple):
        return _grid_text(source)
    # NumPy has `tolist`, and a cell of an Arrow column has `as_py`.
    convert = getattr(source, "tolist", None) or getattr(source, "as_py", None)
    plain = convert() if callable(convert) else source
    if isinstance(plain, str | list | dict):
        return as_text(plain)
    if isinstance(plain, Sequence) and not isinstance(plain, bytes | bytearray):
        return _grid_text(plain)
    raise TypeError(f"a puzzle is text, a dict, rows of digits or a Puzzle, not {type(plain).__name__}")


def _grid_text(digits: Sequence[Any]) -> str:
    rows = [row.tolist() if hasattr(row, "tolist") else row for row in digits]
    if all(isinstance(row, list | tuple) for row in rows):
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows):
                raise ReadError(f"row {number} has {len(row)} cells, but there are {len(rows)} rows", line=number)
        rows = [cell for row in rows for cell in row]
    for number, cell in enumerate(rows, 1):
        if not isinstance(cell, Real) or cell not in range(len(DIGITS)):
            raise ReadError(f"cell {number} is {cell!r}, which is neither a digit nor 0")
    grid = "".join([DIGITS[int(cell)] for cell in rows])
    # A plain 9x9 grid is read fastest as it is. JSON leaves no doubt about any other.
    return grid if len(grid) == 81 and max(grid) <= "9" else to_json({"givens": grid})
