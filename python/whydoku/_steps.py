"""Steps, and the results that have them."""

from __future__ import annotations

import json
from functools import cached_property
from typing import Any

from . import _notebook
from ._drawing import Drawing
from ._fields import Field, Result
from ._puzzle import Puzzle
from ._results import Candidate, Grade, candidates

MOST_EFFECTS_NAMED = 6
# In a notebook, so few steps are all shown open.
FEW_STEPS = 4


class Step(Result):
    """One deduction: the facts in `uses` force its placements and eliminations."""

    technique: Field[str] = Field()
    name: Field[str] = Field()
    rating: Field[float] = Field(float)
    text: Field[str] = Field()
    placements: Field[tuple[Candidate, ...]] = Field(candidates, ())
    eliminations: Field[tuple[Candidate, ...]] = Field(candidates, ())
    uses: Field[dict[str, list[Any]]] = Field()
    assumes_unique: Field[bool] = Field()
    key: Field[bool] = Field()
    finishes: Field[bool | None] = Field()

    def __init__(self, data: dict[str, Any], index: int, drawing: Drawing) -> None:
        self._data, self._index = data, index
        self._picture: Drawing | str = drawing

    @property
    def number(self) -> int:
        """Its place among its result's steps, from 1, as other steps' texts name it."""
        return self._index + 1

    def svg(self) -> str:
        """A picture of the step, on the position before it."""
        return self._picture if isinstance(self._picture, str) else self._picture.step_svg(self._index)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str:
        return _notebook.step_figure(self)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        effects = [f"{cell}={digit}" for cell, digit in self.placements]
        effects += [f"{cell}!={digit}" for cell, digit in self.eliminations]
        shown = effects[:MOST_EFFECTS_NAMED] + ["…"] * (len(effects) > MOST_EFFECTS_NAMED)
        return f"<Step {' '.join([str(self.number), self.technique, *shown])}>"

    def __getstate__(self) -> dict[str, Any]:
        # One picture is smaller than the rest of the solve.
        return vars(self) | {"_picture": self.svg()}


class Stepped(Result):
    id: Field[str] = Field()
    status: Field[str] = Field()

    def __init__(self, drawing: Drawing) -> None:
        super().__init__(drawing.json)
        self._drawing = drawing

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that was asked about."""
        return self._drawing.puzzle

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(Step(data, index, self._drawing) for index, data in enumerate(self._data.get("steps", [])))

    def __str__(self) -> str:
        return self._drawing.text("text").rstrip("\n")

    def __reduce__(self) -> tuple[type[Stepped], tuple[Drawing]]:
        return type(self), (self._drawing,)


class Explanation(Stepped):
    """The result of `explain` or `why`. With `key_steps`, each of its forms shows only the key moves."""

    solution: Field[str | None] = Field()
    solutions: Field[tuple[str, ...]] = Field(tuple, ())
    summary: Field[str] = Field(absent="")
    answer: Field[str | None] = Field()

    @property
    def grade(self) -> Grade | None:
        """From `explain`, the puzzle's grade, whatever techniques were allowed."""
        grade = self._data.get("grade")
        if grade is None:
            return None
        return Grade(
            json.dumps({"id": self.id, "status": "timed-out" if grade.get("lower_bound") else "solved"} | grade)
        )

    def text(self, *, key_steps: bool = False) -> str:
        """Plain text, as the command prints it."""
        return self._drawing.text("text", key_steps)

    def markdown(self, *, key_steps: bool = False) -> str:
        """Markdown whose pictures are text."""
        return self._drawing.text("markdown", key_steps)

    def html(self, *, key_steps: bool = False) -> str:
        """A page that needs no network, and shows one step at a time."""
        return self._drawing.text("html", key_steps)

    def svg(self, *, key_steps: bool = False) -> str:
        """One tall picture of the steps, with their words."""
        return self._drawing.text("svg", key_steps)

    def pdf(self, *, key_steps: bool = False, paper: str = "a4") -> bytes:
        """A PDF with its fonts embedded."""
        return self._drawing.file("pdf", key_steps, paper)

    def _repr_html_(self) -> str:
        opening = "".join(_notebook.paragraph(text) for text in (self.answer, self.summary) if text)
        steps = _notebook.step_list(self.steps, len(self.steps) <= FEW_STEPS)
        if self.answer is not None and self.steps:
            return f"<div>{opening}{steps}</div>"
        ending = "" if self.answer else _notebook.paragraph(self._drawing.text("conclusion"))
        return f"<div>{_notebook.figure(self.puzzle.svg(), self.id, opening)}{steps}{ending}</div>"

    def __repr__(self) -> str:
        return self._summary("id", "status", "answer", steps=len(self.steps))


class Hint(Stepped):
    """The result of `hint`. It holds nothing from a deeper rung than was asked for: `steps` need depth 4."""

    kind: Field[str | None] = Field()
    depth: Field[int] = Field()
    text: Field[str] = Field()
    mistakes: Field[tuple[Candidate, ...]] = Field(candidates, ())
    house: Field[str | None] = Field()
    technique: Field[str | None] = Field()

    def svg(self) -> str:
        """A picture that shows no more than the words say."""
        return self._drawing.text("svg")

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str:
        words = _notebook.paragraph(self.text)
        are_alternatives = self._data.get("alternatives", False)
        if not self.steps:
            return _notebook.figure(self.svg(), self.text, words)
        # The text of a plain hint is that of its steps.
        opening = words if are_alternatives or self.kind == "mistake" else ""
        return f"<div>{opening}{_notebook.step_list(self.steps, not are_alternatives)}</div>"

    def __repr__(self) -> str:
        return self._summary("id", "status", "kind", "depth", "text")
