"""`grade_many`, and its columns."""

from pathlib import Path
from typing import Any

import numpy
import pandas
import pyarrow  # type: ignore[import-untyped]
import pytest

import whydoku
from support import CLASH, MILD, OPEN, SIGNS, TINY, results

LINES = [MILD, CLASH, MILD[:40] + "!" + MILD[41:], f"named {MILD[::-1]}", MILD.replace(".", "0")] * 20


@pytest.mark.parametrize(("scale", "threads"), [("rating", 1), ("all", 3)])
def test_a_file_is_graded_as_the_command_grades_it(tmp_path: Path, scale: Any, threads: int) -> None:
    path = tmp_path / "list.txt"
    path.write_text("\n".join(LINES))
    expected = results("grade", path, "--scale", scale)
    grades = whydoku.grade_many(whydoku.read(path, errors="keep"), scale=scale, threads=threads)
    assert [grade.to_dict() for grade in grades] == expected
    assert whydoku.grade_many(path, scale=scale, threads=threads) == grades
    # As strings, the bad rows have no place in a file.
    with path.open() as lines:
        grades = whydoku.grade_many(lines, scale=scale, threads=threads)
    assert [grade.to_dict() | {"error": None} for grade in grades] == [row | {"error": None} for row in expected]


def test_a_bad_row_gets_its_error_and_the_batch_goes_on() -> None:
    rows: list[Any] = [None, float("nan"), 7, "", "\ud800", {"size": 99}, {"a": object()}, [[1]], f"{MILD}\n{MILD}"]
    grades = whydoku.grade_many([*rows, SIGNS, whydoku.Puzzle(TINY).grid])
    assert all(grade.status == "error" and grade.error for grade in grades[: len(rows)])
    assert [grade.id for grade in grades] == [*"123456789", "demo", "11"]
    assert [grade.status for grade in grades[-2:]] == ["multiple-solutions", "solved"]


def test_any_column_or_iterable_serves() -> None:
    rows = [MILD, TINY, None]
    columns: list[Any] = [iter(rows), pandas.Series(rows), numpy.array(rows), pyarrow.chunked_array([rows])]
    for column in columns:
        assert [grade.rating for grade in whydoku.grade_many(column)] == [whydoku.grade(MILD).rating, 1.0, None]
    boards = numpy.array([whydoku.Puzzle(MILD).grid] * 2)
    assert whydoku.grade_many(boards) == whydoku.grade_many([MILD, MILD])


@pytest.mark.parametrize("mistake", [MILD, SIGNS, pandas.DataFrame({"puzzle": [MILD]})])
def test_what_is_no_batch_is_refused(mistake: Any) -> None:
    with pytest.raises(TypeError, match="puzzles: "):
        whydoku.grade_many(mistake)


def test_a_file_that_cannot_be_read_raises(tmp_path: Path) -> None:
    (tmp_path / "a.gz").write_bytes(b"\x1f\x8b\x08\x00")
    with pytest.raises(whydoku.ReadError, match="a.gz"):
        whydoku.grade_many(tmp_path / "a.gz")
    with pytest.raises(FileNotFoundError):
        whydoku.grade_many(tmp_path / "absent.txt")


def test_each_row_can_say_why() -> None:
    reasons = whydoku.grade_many([MILD, OPEN], reason=True, language="ms").columns()["reason"]
    assert reasons[0] and reasons == [whydoku.grade(MILD, reason=True, language="ms").reason, None]


def test_a_fault_of_the_iterable_is_raised() -> None:
    with pytest.raises(ZeroDivisionError):
        whydoku.grade_many(str(1 / number) for number in (1, 0))


def test_the_columns_say_what_the_rows_say() -> None:
    grades, grade = whydoku.grade_many([MILD, OPEN, "?"]), whydoku.grade(MILD)
    frame, table = grades.to_pandas(), grades.to_arrow()
    assert list(frame.columns) == table.column_names == list(grades.columns())
    assert table.to_pydict(maps_as_pydicts="strict") == grades.columns() == grades[:].columns()
    first = frame.iloc[0]
    assert (first.stars, (first.minutes_low, first.minutes_high)) == (grade.stars, grade.minutes)
    assert (first.rating, first.techniques) == (grade.rating, grade.techniques)
    assert list(frame.status) == ["solved", "multiple-solutions", "error"]
    assert list(frame.level > "easy") == [True, False, False]


def test_every_batch_has_the_same_schema() -> None:
    batches = [whydoku.grade_many(rows, scale="rating") for rows in ([], ["?"], [MILD])] + [whydoku.grade_many([MILD])]
    assert len({batch.to_arrow().schema for batch in batches}) == 1
    assert len({str(batch.to_pandas().dtypes) for batch in batches}) == 1
