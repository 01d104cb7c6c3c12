"""Draws a result that has steps, even after a pickle.

Pictures need more than a result's JSON, and drawing them all takes far longer than most solves. So a
pickle holds the call, which is made again when a picture is first wanted. Only a call that its time
limit may have shaped cannot be repeated, and takes its words and pictures along instead.
"""

import json
import time
from collections.abc import Callable
from typing import Any, Literal

from . import _native
from ._arguments import settings
from ._errors import WriteError
from ._puzzle import Puzzle

Call = Literal["explain", "why", "hint"]
CALLS: dict[Call, Callable[[_native.Record, str], _native.Drawn]] = {
    "explain": _native.explain,
    "why": _native.why,
    "hint": _native.hint,
}


class Drawing:
    def __init__(self, call: Call, puzzle: Puzzle, arguments: str) -> None:
        started = time.monotonic()
        self._drawn: _native.Drawn | None = CALLS[call](puzzle._record, arguments)
        seconds = time.monotonic() - started
        self.puzzle, self.json = puzzle, self._drawn.json()
        self._call, self._arguments = call, json.loads(arguments)
        limit = self._arguments.pop("time_limit", None)
        # An explanation gives half of its time to the grade, which guides the path.
        self._is_repeatable = limit is None or seconds < limit / 2
        self._kept: dict[str | int, str] = {}

    def step_svg(self, index: int) -> str:
        return self._kept[index] if index in self._kept else self._result().step_svg(index)

    def text(self, form: str, key_steps: bool = False) -> str:
        if form in self._kept and not key_steps:
            return self._kept[form]
        return self.file(form, key_steps).decode()

    def file(self, form: str, key_steps: bool, paper: str | None = None) -> bytes:
        return self._result().render(settings(form=form, key_steps=key_steps, paper=paper))

    def _result(self) -> _native.Drawn:
        if self._drawn is None:
            if not self._is_repeatable:
                raise WriteError("this result ran into its time limit, so its pickle has only its text and its steps")
            drawn = CALLS[self._call](self.puzzle._record, json.dumps(self._arguments))
            if _steps(drawn.json()) != _steps(self.json):
                raise WriteError("this result was pickled by a release that takes other steps; make it again")
            self._drawn = drawn
        return self._drawn

    def __getstate__(self) -> dict[str, Any]:
        kept = dict(self._kept)
        if not self._is_repeatable and not kept:
            for form in ("text", "svg") if self._call == "hint" else ("text", "conclusion"):
                kept[form] = self.text(form)
            for index in range(len(_steps(self.json))):
                kept[index] = self.step_svg(index)
        return vars(self) | {"_drawn": None, "_kept": kept}


def _steps(result: str) -> list[Any]:
    return list(json.loads(result).get("steps", []))
