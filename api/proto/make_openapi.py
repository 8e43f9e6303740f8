"""Prints the OpenAPI document, from the protos and the table of routes.

    /usr/bin/python3 api/proto/make_openapi.py > api/web/openapi.json
"""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field
from google.protobuf.descriptor_pb2 import FileDescriptorSet

Json = dict[str, Any]
PROTOS = Path(__file__).resolve().parent
SCALARS = {
    Field.TYPE_BOOL: {"type": "boolean"},
    Field.TYPE_DOUBLE: {"type": "number"},
    Field.TYPE_INT32: {"type": "integer", "format": "int32"},
    Field.TYPE_STRING: {"type": "string"},
}
STATUS = {
    "type": "object",
    "description": "A google.rpc.Status.",
    "properties": {"code": SCALARS[Field.TYPE_INT32], "message": {"type": "string"}, "details": {"type": "array", "items": {"type": "object"}}},
}


def reference(type_name: str) -> Json:
    if type_name == ".google.protobuf.Timestamp":
        return {"type": "string", "format": "date-time"}
    return {"$ref": "#/components/schemas/" + type_name.removeprefix(".noguess.v1.")}


def content(description: str, type_name: str, media: str = "application/json") -> Json:
    return {"description": description, "content": {media: {"schema": reference(type_name)}}}


def add_types(parent: Any, prefix: str, path: tuple[int, ...], comments: dict[tuple[int, ...], str], schemas: Json) -> None:
    """The numbers in a path are those of descriptor.proto's fields."""
    messages, message_tag, enum_tag = (parent.nested_type, 3, 4) if path else (parent.message_type, 4, 5)
    for i, enum in enumerate(parent.enum_type):
        at = (*path, enum_tag, i)
        values = [f"{value.name}: {comments[(*at, 2, j)]}" for j, value in enumerate(enum.value)]
        schemas[prefix + enum.name] = {"type": "string", "description": " ".join([comments[at], *values]), "enum": [value.name for value in enum.value]}
    for i, message in enumerate(messages):
        at = (*path, message_tag, i)
        properties = {}
        for j, field in enumerate(message.field):
            schema = reference(field.type_name) if field.type_name else SCALARS[field.type]
            if field.label == Field.LABEL_REPEATED:
                schema = {"type": "array", "items": schema}
            properties[field.json_name] = {**schema, "description": comments[(*at, 2, j)]}
        schemas[prefix + message.name] = {"type": "object", "description": comments[at], "properties": properties}
        add_types(message, f"{prefix}{message.name}.", at, comments, schemas)


def operation(method: Any, comment: str, verb: str, route: str, schemas: Json) -> Json:
    reply = content("The reply.", method.output_type)
    if method.server_streaming:
        reply = content('One on each line. If a later board fails, the last line is {"error": Status}.', method.output_type, "application/x-ndjson")
    result = {"operationId": method.name, "description": comment, "responses": {"200": reply, "default": content("An error.", "Status")}}
    if verb == "POST":
        return {**result, "security": [{}, {"token": []}], "requestBody": {**content("The request.", method.input_type), "required": True}}
    fields = schemas[method.input_type.split(".")[-1]]["properties"]
    in_path = re.findall(r"{(\w+)}", route)
    parameters = [{"name": name, "in": "path" if name in in_path else "query", "required": name in in_path, "schema": schema} for name, schema in fields.items()]
    return {**result, "parameters": parameters}


def document() -> Json:
    names = sorted(str(path.relative_to(PROTOS)) for path in PROTOS.rglob("*.proto"))
    compiled = subprocess.check_output(["protoc", "--include_source_info", "-o/dev/stdout", *names], cwd=PROTOS)
    table = (PROTOS.parent / "service/rpcs.cc").read_text()
    routes = {name: (verb, route) for name, verb, route in re.findall(r'"(\w+)",\s*"(GET|POST)",\s*"([^"]+)"', table)}
    schemas: Json = {"Status": STATUS}
    paths: Json = {}
    for file in FileDescriptorSet.FromString(compiled).file:
        comments = {tuple(at.path): " ".join(at.leading_comments.split()) for at in file.source_code_info.location if at.leading_comments}
        add_types(file, "", (), comments, schemas)
        for i, service in enumerate(file.service):
            for j, method in enumerate(service.method):
                verb, route = routes[method.name]
                paths[route] = {verb.lower(): operation(method, comments[(6, i, 2, j)], verb, route, schemas)}
    return {
        "openapi": "3.1.0",
        "info": {"title": "noguess", "version": "1", "description": "Minesweeper boards that never force a guess."},
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


if __name__ == "__main__":
    print(json.dumps(document(), indent=1))
