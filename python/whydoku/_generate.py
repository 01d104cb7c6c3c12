"""New puzzles."""

import secrets

from . import _native
from ._arguments import settings
from ._errors import GenerateError
from ._puzzle import Puzzle


def generate(
    count: int = 1,
    *,
    kind: str | None = None,
    size: int | None = None,
    box: tuple[int, int] | None = None,
    level: str | None = None,
    needs: str | None = None,
    effort: tuple[int | None, int | None] | None = None,
    symmetry: str = "none",
    givens: int | None = None,
    marks: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> list[Puzzle]:
    """New puzzles with one solution each, and no two the same in disguise.

    `needs` is a technique that they must call for, and `effort` the least and the most seconds that
    they take. A seed gives the same puzzles on any machine and any number of threads; each id starts
    with it. Raises GenerateError if the request cannot be met, or if too few are found in `time_limit`
    seconds (by default, after 60 with nothing new).
    """
    arguments = settings(
        count=count,
        kind=kind,
        size=size,
        box=box,
        level=level,
        needs=needs,
        effort=effort,
        symmetry=symmetry,
        givens=givens,
        marks=marks,
        # Not `random`, whose stream the caller may have seeded for other work.
        seed=secrets.randbits(32) if seed is None else seed,
        threads=threads,
        time_limit=time_limit,
    )
    records, shortfall = _native.generate(arguments)
    puzzles = [Puzzle._of(record) for record in records]
    if shortfall is not None:
        raise GenerateError(f"made {len(puzzles)} of {count} puzzles: {shortfall}", "too-few", puzzles)
    return puzzles
