"""The C interface, through ctypes."""

from __future__ import annotations

import ctypes
import json
import operator
import sys
from pathlib import Path

_NAMES = {"win32": "noguess.dll", "darwin": "libnoguess.dylib"}
PATH = Path(__file__).with_name(_NAMES.get(sys.platform, "libnoguess.so"))
LIBRARY = ctypes.CDLL(str(PATH))
LIBRARY.noguess_version.restype = ctypes.c_char_p

_STATUS_NAMES = {
    3: "INVALID_ARGUMENT",
    4: "DEADLINE_EXCEEDED",
    8: "RESOURCE_EXHAUSTED",
    9: "FAILED_PRECONDITION",
    13: "INTERNAL",
}


class NoguessError(Exception):
    """What every call raises, with the code and message that the service would give."""

    def __init__(
        self, message: str, code: int = 3, reason: str | None = None, field: str | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        #: gRPC's code, such as 3, and its name, such as "INVALID_ARGUMENT".
        self.code = code
        self.status = _STATUS_NAMES.get(code, "UNKNOWN")
        #: For translating it, such as "TOO_MANY_MINES"; or else the same as `status`.
        self.reason = reason or self.status
        #: The field of the request that is at fault, such as "board.start", if one is.
        self.field = field


def invalid(field: str, text: str) -> NoguessError:
    return NoguessError(f"{field}: {text}", field=field)


def int32(field: str, value: int) -> int:
    """ctypes would cut a larger one short in silence."""
    try:
        whole = operator.index(value)
    except TypeError:
        raise invalid(field, f"{value!r} is not a whole number") from None
    if not -(2**31) <= whole < 2**31:
        raise invalid(field, f"{whole} is out of range")
    return whole


def version() -> str:
    return str(LIBRARY.noguess_version().decode())


def reply_of(name: str, *arguments: object) -> tuple[int, str]:
    """The code of a function whose last parameter is a reply, and that reply."""
    reply = ctypes.c_char_p()
    code = getattr(LIBRARY, f"noguess_{name}")(*arguments, ctypes.byref(reply))
    try:
        return code, (reply.value or b"").decode()
    finally:
        LIBRARY.noguess_free(reply)


def ask(name: str, *arguments: object) -> str:
    code, text = reply_of(name, *arguments)
    if code == 0:
        return text
    if not text:
        raise NoguessError("there is not enough memory", code)
    error = json.loads(text)
    [cause, *_] = error.get("details") or [{}]
    field = cause.get("metadata", {}).get("field")
    raise NoguessError(error["message"], code, cause.get("reason"), field)
