"""Arguments on their way to the extension module, which checks them."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal

Language = Literal["en", "ms", "zh"]
Pipeline = Literal["teach", "se"]
Scale = Literal["rating", "effort", "all"]
Symbols = Literal["digits", "letters", "colours", "shapes", "outlines"]
Voice = Literal["child", "beginner", "expert"]
Allow = str | Iterable[str] | None


def _plain(value: Any) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    # NumPy's numbers and arrays.
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a value of type {type(value).__name__} cannot be used here")


_encode = json.JSONEncoder(default=_plain, allow_nan=False).encode


def to_json(value: object) -> str:
    try:
        return _encode(value)
    except RecursionError:
        raise ValueError("the value is nested too deeply") from None


def settings(**arguments: Any) -> str:
    """The arguments as one JSON object. A fault names its argument."""
    allow = arguments.get("allow")
    if isinstance(allow, Iterable) and not isinstance(allow, str):
        names = list(allow)
        if not all(isinstance(name, str) for name in names):
            raise TypeError("allow: expected the ids of techniques or families")
        arguments["allow"] = ",".join(names)
    fields = []
    for name, value in arguments.items():
        try:
            if value is not None:
                fields.append(f'"{name}":{to_json(value)}')
        except (TypeError, ValueError) as cause:
            raise (TypeError if isinstance(cause, TypeError) else ValueError)(f"{name}: {cause}") from None
    return "{" + ",".join(fields) + "}"


def box_name(box: object) -> object:
    """A box as the command's `--box` has it."""
    return "x".join(map(str, box)) if isinstance(box, tuple | list) else box
