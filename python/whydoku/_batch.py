"""Grades many puzzles at once."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, overload

from . import _columns, _native, _notebook
from ._arguments import Allow, Language, Scale, settings
from ._errors import ReadError
from ._puzzle import Puzzle, PuzzleLike, as_text
from ._results import Grade

if TYPE_CHECKING:
    import pandas
    import pyarrow  # type: ignore[import-untyped]

ROWS_SHOWN = 10
COLUMNS_SHOWN = ("id", "status", "stars", "minutes", "rating", "level", "hardest", "error")


class Grades(Sequence[Grade]):
    """The result of `grade_many`: a Grade for each row, in order, or the same as columns."""

    def __init__(self, rows: _native.Rows | list[str]) -> None:
        # Either gives the JSON of a row. A pickle holds the list.
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Grade: ...
    @overload
    def __getitem__(self, index: slice) -> Grades: ...
    def __getitem__(self, index: int | slice) -> Grade | Grades:
        try:
            chosen = range(len(self))[index]
        except IndexError:
            raise IndexError(f"there is no row {index} among {len(self)}") from None
        return Grade(self._rows[chosen]) if isinstance(chosen, int) else Grades([self._rows[row] for row in chosen])

    def __iter__(self) -> Iterator[Grade]:
        return map(Grade, self._texts())

    def _texts(self) -> Iterator[str]:
        return map(self._rows.__getitem__, range(len(self)))

    def columns(self) -> dict[str, list[Any]]:
        """A list for each field, with None for what is not known. Every batch has the same columns."""
        return _columns.of_grades(self) if isinstance(self._rows, list) else self._rows.columns()

    def to_pandas(self) -> pandas.DataFrame:
        """The columns as a DataFrame, in which `level` is an ordered category. Needs pandas."""
        return _columns.to_pandas(self.columns())

    def to_arrow(self) -> pyarrow.Table:
        """The columns as a Table, whose schema is the same for every batch. Needs pyarrow."""
        return _columns.to_arrow(self.columns())

    def _repr_html_(self) -> str:
        rows = ([getattr(grade, name) for name in COLUMNS_SHOWN] for grade in self[:ROWS_SHOWN])
        count = _notebook.paragraph(f"{min(len(self), ROWS_SHOWN)} of {len(self):,} rows")
        return f"<div>{_notebook.table(COLUMNS_SHOWN, rows)}{count}</div>"

    def __repr__(self) -> str:
        return f"<Grades rows={len(self)}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grades):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other))

    def __reduce__(self) -> tuple[type[Grades], tuple[list[str]]]:
        return Grades, (list(self._texts()),)


def grade_many(
    puzzles: Iterable[PuzzleLike | ReadError | None] | os.PathLike[str],
    *,
    scale: Scale = "all",
    reason: bool = False,
    language: Language = "en",
    threads: int | None = None,
    allow: Allow = None,
    uniqueness: bool = True,
    time_limit: float | None = None,
) -> Grades:
    """Grades each puzzle, on `threads` threads (by default one for each core), and outside the interpreter lock.

    `puzzles` is any iterable, or the `pathlib.Path` of a file in any format. A row that is no puzzle gets
    the status "error", and the rest go on. A puzzle with no id is named by its place, from 1.
    `time_limit` is for each puzzle.
    """
    # Each of these can be iterated, and would give a batch of nothing but errors.
    if isinstance(puzzles, str | bytes | Mapping) or hasattr(puzzles, "columns"):
        raise TypeError(f"puzzles: expected a list, a column or a pathlib.Path, not {type(puzzles).__name__}")
    arguments = settings(
        scale=scale,
        reason=reason,
        language=language,
        threads=threads,
        allow=allow,
        uniqueness=uniqueness,
        time_limit=time_limit,
    )
    if isinstance(puzzles, os.PathLike):
        return Grades(_native.grade_file(_native.Reader.of_file(puzzles, arguments), arguments))
    # pandas, NumPy and Arrow make a list far faster than they iterate.
    as_list = getattr(puzzles, "tolist", None) or getattr(puzzles, "to_pylist", None)
    return Grades(_native.grade_many(as_list() if as_list else puzzles, _prepare, arguments))


def _prepare(row: object) -> _native.Record | str | tuple[str | None, str]:
    if isinstance(row, Puzzle):
        return row._record
    if isinstance(row, ReadError):
        return row.id, str(row)
    try:
        return as_text(row)
    except (TypeError, ValueError) as error:
        return None, str(error)
