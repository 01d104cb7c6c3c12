"""The calls on one puzzle. Each releases the interpreter lock, and Ctrl-C stops it."""

from collections.abc import Mapping
from typing import Any

from . import _native
from ._arguments import Allow, Language, Pipeline, Scale, Symbols, Voice, settings, to_json
from ._drawing import Drawing
from ._puzzle import PuzzleLike, as_puzzle, as_text
from ._results import Answer, Grade, Verified
from ._steps import Explanation, Hint


def solve(puzzle: PuzzleLike, *, language: Language = "en", time_limit: float | None = None) -> Answer:
    """The solution, and whether it is the only one. A faulty puzzle is a `status`, not an exception."""
    return Answer(*_native.solve(as_puzzle(puzzle)._record, settings(language=language, time_limit=time_limit)))


def grade(
    puzzle: PuzzleLike,
    *,
    scale: Scale = "all",
    reason: bool = False,
    language: Language = "en",
    allow: Allow = None,
    uniqueness: bool = True,
    time_limit: float | None = None,
    threads: int | None = None,
) -> Grade:
    """How hard a puzzle is.

    `scale="rating"` is the fastest, and leaves out effort, stars and minutes. `reason` adds a sentence
    or two on why, which takes another solve. A very hard puzzle uses `threads`, by default every core.
    """
    arguments = settings(
        scale=scale,
        reason=reason,
        language=language,
        allow=allow,
        uniqueness=uniqueness,
        time_limit=time_limit,
        threads=threads,
    )
    return Grade(_native.grade(as_puzzle(puzzle)._record, arguments))


def explain(
    puzzle: PuzzleLike,
    *,
    voice: Voice | None = None,
    language: Language = "en",
    symbols: Symbols | None = None,
    allow: Allow = None,
    uniqueness: bool = True,
    pipeline: Pipeline = "teach",
    shortest: bool = False,
    time_limit: float | None = None,
) -> Explanation:
    """The solve, step by step. A faulty puzzle gets the steps that show its fault.

    `allow` names the techniques or families that may be used. Without `uniqueness`, no step argues
    from the puzzle having one solution. `pipeline="se"` gives the steps behind the rating, and
    `shortest` the fewest advanced steps. After `time_limit` seconds the status is "timed-out".
    """
    arguments = settings(
        voice=voice,
        language=language,
        symbols=symbols,
        allow=allow,
        uniqueness=uniqueness,
        pipeline=pipeline,
        shortest=shortest,
        time_limit=time_limit,
    )
    return Explanation(Drawing("explain", as_puzzle(puzzle), arguments))


def why(
    puzzle: PuzzleLike,
    cell: str,
    *,
    voice: Voice | None = None,
    language: Language = "en",
    symbols: Symbols | None = None,
    allow: Allow = None,
    uniqueness: bool = True,
    time_limit: float | None = None,
) -> Explanation:
    """Only the steps that settle a cell, such as "r5c3", or one digit in it, such as "r5c3=4"."""
    arguments = settings(
        cell=cell,
        voice=voice,
        language=language,
        symbols=symbols,
        allow=allow,
        uniqueness=uniqueness,
        time_limit=time_limit,
    )
    return Explanation(Drawing("why", as_puzzle(puzzle), arguments))


def hint(
    puzzle: PuzzleLike,
    position: PuzzleLike | None = None,
    *,
    depth: int = 1,
    all: bool = False,
    partial_marks: bool = False,
    voice: Voice | None = None,
    language: Language = "en",
    symbols: Symbols | None = None,
    allow: Allow = None,
    uniqueness: bool = True,
    time_limit: float | None = None,
) -> Hint:
    """The mistakes in `position`, the player's whole grid; or else the next step.

    `depth` is 1 for where to look, 2 the technique, 3 the pattern, and 4 the reason and result. `all`
    gives every step that is open now. With `partial_marks`, a digit that is not pencilled in is still
    possible. A saved game brings its own position.
    """
    arguments = settings(
        position=None if position is None else as_text(position),
        depth=depth,
        all=all,
        partial_marks=partial_marks,
        voice=voice,
        language=language,
        symbols=symbols,
        allow=allow,
        uniqueness=uniqueness,
        time_limit=time_limit,
    )
    return Hint(Drawing("hint", as_puzzle(puzzle), arguments))


def verify(result: Explanation | Hint | Mapping[str, Any] | str, *, language: Language = "en") -> Verified:
    """Checks that each step follows from its facts, in a result, its dict or its JSON. Raises VerifyError."""
    if isinstance(result, Explanation | Hint):
        result = result._drawing.json
    elif isinstance(result, Mapping):
        result = to_json(result)
    elif not isinstance(result, str):
        raise TypeError(f"result: expected an Explanation, a Hint, a dict or JSON, not {type(result).__name__}")
    return Verified(*_native.verify(result, settings(language=language)))
