"""A studio's server, with named callers."""

import json

from harness import BOARD, ROOT, Server, scratch, write
from test_recovery import schedule_of

# An hour before 15 March begins, at UTC+14.
NOW = "2026-03-14T09:00:00Z"
MIDNIGHT = "2026-03-14T10:00:00Z"
EASY = {"name": "easy", "sizes": "9x9", "mines": 10}
TOMORROW = {"date": "2026-03-15", "density": "easy"}
OTHER_BOARD = {"rows": ["*....", ".....", "....."], "start": {"x": 4, "y": 2}}
CALLERS = [
    {"name": "editor", "token": "editor-key", "scopes": ["preview", "edit"]},
    {"name": "app", "token": "app-key", "scopes": ["solve"]},
    {"name": "pipeline", "token": "pipeline-key", "scopes": ["generate", "packs", "solve"]},
]
OPENAPI = json.loads((ROOT / "api/web/openapi.json").read_text())


def studio(*arguments, access=None, schedule=None, **options):
    file = write(scratch() / "access.json", access or {"callers": CALLERS})
    schedule = schedule or schedule_of(("2020-01-01", EASY))
    server = Server(schedule, "--access", file, *arguments, **{"now": NOW, **options})
    server.access = file
    return server


def by(caller):
    """For Server.call."""
    return {"metadata": [("authorization", f"Bearer {caller}-key")]}


def bearer(caller):
    """For Server.fetch."""
    return {"Authorization": f"Bearer {caller}-key"}


def pin(server, board=BOARD, **place):
    return server.call("PinDailyBoard", {**TOMORROW, **place, "board": board}, **by("editor"))


def unpin(server, **place):
    return server.call("UnpinDailyBoard", {**TOMORROW, **place}, **by("editor"))


def preview(server, **place):
    return server.call("PreviewDailyBoard", {**TOMORROW, **place}, **by("editor"))


def reason_of(response):
    """The reason and field of an error over HTTP."""
    info = response.json["details"][0]
    return info["reason"], info["metadata"].get("field")


def missing_from(value, schema, path=""):
    """What the OpenAPI document promises of a JSON value, and it lacks."""
    if "$ref" in schema:
        schema = OPENAPI["components"]["schemas"][schema["$ref"].split("/")[-1]]
    if isinstance(value, list):
        for item in value:
            yield from missing_from(item, schema["items"], path)
    elif isinstance(value, dict) and "additionalProperties" not in schema:
        yield from (f"{path}.{key}" for key in schema.get("required", []) if key not in value)
        for key, item in value.items():
            yield from missing_from(item, schema["properties"][key], f"{path}.{key}")
