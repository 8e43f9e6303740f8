"""What the classes in messages.py are made of, and how values become JSON."""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from ._library import ask, invalid

Kind = TypeVar("Kind", bound="Message")


class Cell(NamedTuple):
    """From the left and from the top, both from 0. Any pair of whole numbers will do for one."""

    x: int
    y: int


class Point(NamedTuple):
    """To the right and down from the board's top left corner. A cell has an area of about 1."""

    x: float
    y: float


class Message:
    """A message of the API, which does not change. A field that is not set is None."""

    __slots__ = ("_json",)
    _json: dict[str, Any]

    def __init__(self, **fields: object) -> None:
        for name in fields:
            if not isinstance(getattr(type(self), name, None), property):
                raise invalid(name, f"a {type(self).__name__} has no such field")
        self._json = as_json(fields)

    @classmethod
    def _of(cls: type[Kind], fields: dict[str, Any]) -> Kind:
        message = object.__new__(cls)
        message._json = fields
        return message

    def to_dict(self) -> dict[str, Any]:
        """As the API has it in JSON. Any call takes that back."""
        return copy.deepcopy(self._json)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._json == other._json

    def __hash__(self) -> int:
        return hash(
            tuple(sorted((k, v) for k, v in self._json.items() if isinstance(v, (str, int))))
        )

    def __repr__(self) -> str:
        names = [name for name, each in vars(type(self)).items() if isinstance(each, property)]
        values = {name: getattr(self, name) for name in names if _camel(name) in self._json}
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in values.items())})"


class Drawable(Message):
    """It shows as a picture in a notebook."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return ask("draw", encode(self))


def _camel(name: str) -> str:
    return re.sub(r"_([a-z])", lambda letter: letter[1].upper(), name)


# A pair under one of these names is a cell.
_CELLS = {"cell", "click", "start"}


def as_json(value: object, name: str = "") -> Any:
    if isinstance(value, Message):
        return value._json
    if isinstance(value, Mapping):
        fields = {
            _camel(key): as_json(each, key) for key, each in value.items() if each is not None
        }
        if len(fields) < sum(each is not None for each in value.values()):
            raise invalid(name or "request", "a field is given twice, in two spellings")
        return fields
    if isinstance(value, (tuple, list)) and name in _CELLS and len(value) == 2:
        return {"x": as_json(value[0]), "y": as_json(value[1])}
    if isinstance(value, (str, int, float)) or value is None:
        return value
    if hasattr(value, "tolist"):
        # NumPy's numbers and arrays.
        return as_json(value.tolist(), name)
    if isinstance(value, Iterable) and not isinstance(value, (bytes, bytearray)):
        return [as_json(each, "cell" if name == "keep" else "") for each in value]
    raise invalid(name or "request", f"a {type(value).__name__} cannot be given here")


def encode(value: object) -> bytes:
    return json.dumps(as_json(value)).encode()
