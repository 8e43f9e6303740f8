"""write_messages.py OPENAPI OUTPUT: writes noguess/messages.py from the API's own description."""

import json
import re
import sys
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

REPLIES = [
    "DealClassicBoardResponse",
    "DeduceResponse",
    "Drill",
    "GenerateBoardResponse",
    "Hint",
    "Odds",
    "MendBoardResponse",
    "ReplayGameResponse",
    "SolveBoardResponse",
    "VerifyBoardResponse",
]
PLAIN_TYPES = {"boolean": "bool", "integer": "int", "number": "float", "string": "str"}
HEAD = '''"""The replies of the calls. The build writes this file from the API's protos."""

from __future__ import annotations

from typing import Literal, cast

from ._message import Cell, Drawable, Message
'''


def snake_case(key: str) -> str:
    return re.sub("([A-Z])", r"_\1", key).lower()


def referred_by(field: Schema) -> str:
    return str(field.get("items", field).get("$ref", "")).rpartition("/")[2]


def type_of(field: Schema) -> str:
    if "items" in field:
        return f"list[{type_of(field['items'])}]"
    return referred_by(field).replace(".", "") or PLAIN_TYPES[field["type"]]


def reading(field: Schema, value: str, schemas: dict[str, Schema]) -> str:
    """The expression that makes the field's type from its JSON."""
    if "items" in field:
        return f"[{reading(field['items'], 'each', schemas)} for each in {value}]"
    if referred_by(field) == "Cell":
        return f"Cell(**{value})"
    if "properties" in schemas.get(referred_by(field), {}):
        return f"{type_of(field)}._of({value})"
    return f"cast({type_of(field)!r}, {value})"


def class_for(name: str, schemas: dict[str, Schema]) -> str:
    schema, short = schemas[name], name.replace(".", "")
    if "enum" in schema:
        return f"{short} = Literal{schema['enum']!r}"
    base = "Drawable" if name == "Board" else "Message"
    lines = [f"class {short}({base}):", f"    {schema['description']!r}", "    __slots__ = ()"]
    for key, field in schema["properties"].items():
        kind = type_of(field)
        found = reading(field, "value", schemas)
        if key in schema.get("required", []):
            # Only a message that a program has made itself can lack it.
            body = f"cast({kind!r}, None if value is None else {found})"
        else:
            kind, body = f"{kind} | None", f"None if value is None else {found}"
        lines += [
            "",
            "    @property",
            f"    def {snake_case(key)}(self) -> {kind}:",
            f"        {field['description']!r}",
            f"        value = self._json.get({key!r})",
            f"        return {body}",
        ]
    return "\n".join(lines)


def messages_from(openapi: Path) -> str:
    schemas = json.loads(openapi.read_text(encoding="utf-8"))["components"]["schemas"]
    names = list(REPLIES)
    for name in names:
        for field in schemas[name].get("properties", {}).values():
            if referred_by(field) not in [*names, "", "Cell"]:
                names.append(referred_by(field))
    return "\n\n\n".join([HEAD, *(class_for(name, schemas) for name in names)]) + "\n"


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(messages_from(Path(sys.argv[1])), encoding="utf-8")
