"""Grades as columns, for pandas and Arrow. Neither is imported until it is asked for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ._results import Grade

if TYPE_CHECKING:
    import pandas
    import pyarrow  # type: ignore[import-untyped]

LEVELS = ["starter", "easy", "mild", "difficult", "fiendish", "extreme"]
# In the order of src/columns.rs.
TYPES: dict[str, type] = {
    "id": str,
    "status": str,
    "stars": float,
    "minutes_low": float,
    "minutes_high": float,
    "rating": float,
    "pearl": float,
    "diamond": float,
    "effort": float,
    "level": str,
    "hardest": str,
    "techniques": dict,
    "lower_bound": bool,
    "reason": str,
    "error": str,
}


def of_grades(grades: Iterable[Grade]) -> dict[str, list[Any]]:
    columns: dict[str, list[Any]] = {name: [] for name in TYPES}
    for grade in grades:
        low, high = map(float, grade.minutes) if grade.minutes else (None, None)
        ends = {"minutes_low": low, "minutes_high": high}
        for name, column in columns.items():
            column.append(ends[name] if name in ends else getattr(grade, name))
    return columns


def to_pandas(columns: dict[str, list[Any]]) -> pandas.DataFrame:
    import pandas

    types = {str: "string", float: "float64", dict: "object", bool: "bool"}
    dtypes = {name: types[kind] for name, kind in TYPES.items()} | {
        "level": pandas.CategoricalDtype(LEVELS, ordered=True)
    }
    return pandas.DataFrame({name: pandas.Series(columns[name], dtype=dtypes[name]) for name in TYPES})


def to_arrow(columns: dict[str, list[Any]]) -> pyarrow.Table:
    import pyarrow

    counts = pyarrow.map_(pyarrow.string(), pyarrow.int32())
    types = {str: pyarrow.string(), float: pyarrow.float64(), dict: counts, bool: pyarrow.bool_()}
    return pyarrow.table(columns, schema=pyarrow.schema([(name, types[kind]) for name, kind in TYPES.items()]))
