"""The results that have no steps."""

from typing import Any, NamedTuple

from ._fields import Field, Result
from ._puzzle import rows_of


class Candidate(NamedTuple):
    """A digit in a cell, such as `("r5c3", 4)`."""

    cell: str
    digit: int


def candidates(items: list[dict[str, Any]]) -> tuple[Candidate, ...]:
    return tuple(Candidate(item["cell"], item["digit"]) for item in items)


class Answer(Result):
    """The result of `solve`. For several solutions, `solutions` has two and `differ` their differing cells."""

    id: Field[str] = Field()
    status: Field[str] = Field()
    solution: Field[str | None] = Field()
    solutions: Field[tuple[str, ...]] = Field(tuple, ())
    differ: Field[tuple[str, ...]] = Field(tuple, ())

    def __init__(self, text: str, words: str) -> None:
        super().__init__(text)
        self._words = words

    @property
    def grid(self) -> list[list[int]] | None:
        """The only solution, as rows."""
        return None if self.solution is None else rows_of(self.solution)

    def __str__(self) -> str:
        return self._words.rstrip("\n")

    def __repr__(self) -> str:
        return self._summary("id", "status", "solution")


class Grade(Result):
    """How hard a puzzle is. What is not known is None; in a batch, `error` says why a row is no puzzle."""

    id: Field[str] = Field()
    status: Field[str] = Field()
    stars: Field[float | None] = Field(float)
    minutes: Field[tuple[int, int] | None] = Field(tuple)
    rating: Field[float | None] = Field(float)
    pearl: Field[float | None] = Field(float)
    diamond: Field[float | None] = Field(float)
    effort: Field[float | None] = Field(float)
    level: Field[str | None] = Field()
    hardest: Field[str | None] = Field()
    techniques: Field[dict[str, int] | None] = Field(dict)
    lower_bound: Field[bool] = Field(absent=False)
    reason: Field[str | None] = Field()
    error: Field[str | None] = Field()

    def __repr__(self) -> str:
        return self._summary("id", "status", "stars", "minutes", "rating", "level", "hardest", "error")


class Verified(Result):
    """An explanation that passed `verify`. As a string, it says what was checked and what was not."""

    steps: Field[int] = Field()
    assuming_unique: Field[int] = Field()
    checked_against_solution: Field[int] = Field()

    def __init__(self, text: str, words: str) -> None:
        super().__init__(text)
        self._words = words

    def __str__(self) -> str:
        return self._words

    def __repr__(self) -> str:
        return self._summary("steps", "assuming_unique", "checked_against_solution")
