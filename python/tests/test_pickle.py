"""Everything that a call gives or raises survives a pickle, and can still be drawn."""

import pickle
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

import pytest

import whydoku
from support import FIXTURES, HARD, MILD, OPEN, SIGNS, TINY

T = TypeVar("T")


def again(value: T) -> T:
    copy: T = pickle.loads(pickle.dumps(value))
    return copy


@pytest.mark.parametrize(
    "make",
    [
        lambda: whydoku.Puzzle(SIGNS),
        lambda: whydoku.Puzzle("RG.YB.RGGR.BYBGR"),
        lambda: next(whydoku.read(FIXTURES / "faults/saved-game.ss")),
        lambda: whydoku.solve(OPEN),
        lambda: whydoku.grade(MILD),
        lambda: whydoku.explain(MILD, language="zh"),
        lambda: whydoku.explain(MILD).steps[5],
        lambda: whydoku.why(MILD, "r5c3"),
        lambda: whydoku.hint(MILD, "1" + MILD[1:], depth=4),
        lambda: whydoku.verify(whydoku.explain(TINY)),
    ],
)
def test_a_copy_is_equal_and_looks_the_same(make: Callable[[], object]) -> None:
    value = make()
    copy = again(again(value))
    assert copy == value and hash(copy) == hash(value) and copy != whydoku.grade(TINY)
    for view in ("__repr__", "__str__", "to_dict", "svg", "_repr_html_"):
        if hasattr(value, view):
            assert getattr(copy, view)() == getattr(value, view)()


def test_a_puzzle_keeps_the_columns_of_its_row() -> None:
    [puzzle] = whydoku.read(f"day,puzzle\nMonday,{MILD}\n")
    assert again(puzzle).fields == {"day": "Monday"}


def test_a_batch_keeps_its_rows_and_columns() -> None:
    grades = whydoku.grade_many([MILD, "?", OPEN, TINY])
    assert again(grades) == grades
    assert list(again(grades).columns().items()) == list(grades.columns().items())


def test_a_result_that_ran_out_of_time_keeps_its_pictures() -> None:
    solve = whydoku.explain(HARD, pipeline="se", time_limit=0.05)
    copy = again(again(solve))
    assert copy == solve and copy.status == "timed-out"
    assert (str(copy), copy._repr_html_()) == (str(solve), solve._repr_html_())
    with pytest.raises(whydoku.WriteError, match="time limit"):
        copy.html()


def test_other_steps_are_never_drawn_in_place_of_the_pickled_ones() -> None:
    altered = pickle.loads(pickle.dumps(whydoku.explain(MILD)).replace(b'"r9c4"', b'"r9c5"'))
    with pytest.raises(whydoku.WriteError, match="other steps"):
        altered.steps[0].svg()


@pytest.mark.parametrize(
    "fail",
    [
        lambda: whydoku.Puzzle(MILD[:-1] + "!"),
        lambda: whydoku.Puzzle(SIGNS).text("line"),
        lambda: whydoku.generate(1000, size=4, givens=4),
        lambda: whydoku.verify(whydoku.explain(TINY).to_dict() | {"solution": "1" * 16}),
    ],
)
def test_an_exception_keeps_its_cause_and_place(fail: Callable[[], object]) -> None:
    with pytest.raises(whydoku.Error) as caught:
        fail()
    error, copy = caught.value, again(caught.value)
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_results_come_back_from_another_process() -> None:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        solve = pool.submit(whydoku.explain, whydoku.Puzzle(MILD)).result()
        assert isinstance(pool.submit(whydoku.explain, "?").exception(), whydoku.ReadError)
    assert solve.steps[3].svg() == whydoku.explain(MILD).steps[3].svg()
