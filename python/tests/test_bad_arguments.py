"""A wrong type or value is a TypeError or a ValueError that names its argument, and never a crash."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy
import pytest

import whydoku
from support import MILD, TINY

LOOP: dict[str, Any] = {}
LOOP["givens"] = LOOP
ODD = [
    None,
    True,
    -1,
    0,
    2**70,
    1.5,
    float("nan"),
    1e300,
    "",
    "?",
    "\ud800",
    "\0",
    b"1",
    [],
    [None],
    [[1]],
    {},
    LOOP,
    len,
]
CALLS: list[tuple[Callable[..., Any], dict[str, Any]]] = [
    (whydoku.Puzzle, {"source": TINY}),
    (whydoku.read, {"source": TINY + "\n"}),
    (whydoku.solve, {"puzzle": TINY}),
    (whydoku.grade, {"puzzle": TINY}),
    (whydoku.explain, {"puzzle": TINY}),
    (whydoku.hint, {"puzzle": TINY}),
    (whydoku.why, {"puzzle": TINY, "cell": "r1c3"}),
    (whydoku.verify, {"result": whydoku.explain(TINY)}),
    (whydoku.grade_many, {"puzzles": [TINY]}),
    (whydoku.generate, {"size": 4, "time_limit": 0.05}),
    (partial(whydoku.Puzzle.png, whydoku.Puzzle(TINY)), {"dpi": 36}),
    (whydoku.Puzzle(TINY).svg, {}),
    (whydoku.Puzzle(TINY).text, {}),
]


@pytest.mark.parametrize(("call", "usual"), CALLS)
def test_no_value_of_any_argument_raises_anything_else(call: Callable[..., Any], usual: dict[str, Any]) -> None:
    assert call(**usual)
    for name in inspect.signature(call).parameters:
        for value in ODD:
            with suppress(TypeError, ValueError, FileNotFoundError):
                call(**usual | {name: value})
        with pytest.raises((TypeError, ValueError)):
            call(**usual | {name: object()})


@pytest.mark.parametrize(
    ("error", "words", "options"),
    [
        (ValueError, "voice: .*expert", {"voice": "pirate"}),
        (TypeError, "voice: ", {"voice": 3}),
        (ValueError, "language: .*en, ms, zh", {"language": "custom"}),
        (ValueError, "allow: .*x-wings", {"allow": ["singles", "x-wings"]}),
        (ValueError, "time_limit: ", {"time_limit": -1}),
        (ValueError, "time_limit: ", {"time_limit": float("nan")}),
        (TypeError, "time_limit: ", {"time_limit": "5"}),
        (ValueError, "shortest: ", {"shortest": True, "pipeline": "se"}),
    ],
)
def test_a_bad_option_is_named(error: type[Exception], words: str, options: dict[str, Any]) -> None:
    with pytest.raises(error, match=words):
        whydoku.explain(MILD, **options)


def test_a_value_out_of_range_is_named() -> None:
    with pytest.raises(ValueError, match="cell: .*r5c5"):
        whydoku.why(TINY, "r5c5")
    with pytest.raises(ValueError, match="depth: "):
        whydoku.hint(TINY, depth=5)
    with pytest.raises(ValueError, match="threads: "):
        whydoku.grade_many([TINY], threads=0)
    with pytest.raises(whydoku.ReadError, match="row 2 has 1 cells"):
        whydoku.Puzzle([[1, 2], [1]])


def test_numpy_numbers_serve_as_numbers() -> None:
    depth: Any = numpy.int64(2)
    assert whydoku.hint(TINY, depth=depth).depth == 2
