"""A result is the command's JSON. Its attributes are views of that, so the two cannot drift apart."""

import json
from collections.abc import Callable
from copy import deepcopy
from typing import Any, Generic, NoReturn, TypeVar, overload

T = TypeVar("T")


class Result:
    def __init__(self, text: str) -> None:
        self._data: dict[str, Any] = json.loads(text)

    def to_dict(self) -> dict[str, Any]:
        """The result as the command's `--format json` has it."""
        return deepcopy(self._data)

    def _summary(self, *names: str, **more: object) -> str:
        values = {name: getattr(self, name) for name in names} | more
        shown = " ".join(f"{name}={value!r}" for name, value in values.items() if value is not None)
        return f"<{type(self).__name__} {shown}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result) or type(other) is not type(self):
            return NotImplemented
        return self._data == other._data

    def __hash__(self) -> int:
        return hash(json.dumps(self._data, sort_keys=True))


class Field(Generic[T]):
    """The JSON field with this attribute's name, or `absent` where there is none."""

    def __init__(self, convert: Callable[[Any], Any] = deepcopy, absent: object = None) -> None:
        self._convert, self._absent = convert, absent

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, result: None, owner: type) -> "Field[T]": ...
    @overload
    def __get__(self, result: Result, owner: type) -> T: ...
    def __get__(self, result: Result | None, owner: type) -> Any:
        if result is None:
            return self
        value = result._data.get(self._name)
        return self._absent if value is None else self._convert(value)

    def __set__(self, result: Result, value: NoReturn) -> None:
        raise AttributeError(f"{self._name} cannot be changed")
