"""The rules on one board."""

from __future__ import annotations

import ctypes
import json
import threading
from collections.abc import Callable, Mapping
from typing import Any, Literal, Union

from ._calls import BoardLike, board_of
from ._library import LIBRARY, ask, int32, invalid
from ._message import Cell, Point, as_json, encode
from .messages import Move, Position, ReplayGameResponseOutcome

#: How a cell is drawn. A number from 0 is an open one. The last three show after a loss.
Face = Union[int, Literal["covered", "flag", "mine", "exploded", "wrong-flag"]]
#: The face of a place that has no cell.
GAP = -1
#: The face of an open cell whose number is hidden.
HIDDEN = -2

_FIRST_FACES: list[Face] = [*range(9), "covered", "flag", "mine", "exploded", "wrong-flag", GAP]
_FACES: dict[int, Face] = {**dict(enumerate([*_FIRST_FACES, *range(9, 15)])), 32: HIDDEN}
_ACTIONS = {"ACTION_OPEN": 1, "ACTION_FLAG": 2, "ACTION_CHORD": 3}
_OUTCOMES: list[ReplayGameResponseOutcome] = ["OUTCOME_UNFINISHED", "OUTCOME_WON", "OUTCOME_LOST"]


class _Handle(ctypes.c_void_p):
    def __del__(self, free: Callable[[_Handle], None] = LIBRARY.noguess_game_free) -> None:
        free(self)


class Game:
    """Only the given cells are open at first. If the board has a start, open that first.

    A move that the rules do not allow changes nothing, and one off the board raises. A `strict`
    game refuses to open a cell that is not proven safe, unless no cell is. `clock` gives the
    milliseconds for the moves' times: pass one that stops while the game is paused.
    """

    def __init__(
        self, board: BoardLike, *, strict: bool = False, clock: Callable[[], float] | None = None
    ) -> None:
        self._handle = _Handle()
        # The library's game is for one thread at a time.
        self._lock = threading.RLock()
        self._clock = clock
        self._began: float | None = None
        new = "game_new_strict" if strict else "game_new"
        ask(new, encode(board_of(board)), ctypes.byref(self._handle))
        self.width = self._number("width")
        self.height = self._number("height")

    def open(self, cell: tuple[int, int] | None) -> bool:
        """A 0 opens its neighbours too, and a mine loses. False if a strict game refuses it.

        None is the `start` of a board with given cells, and opens nothing. It is refused
        while a start waits to be opened.
        """
        if cell is None and self.position().start is None:
            return True
        return self.play({"action": "ACTION_OPEN", "cell": cell})

    def flag(self, cell: tuple[int, int]) -> bool:
        """Sets or lifts a flag, once some cell is open."""
        return self.play({"action": "ACTION_FLAG", "cell": cell})

    def chord(self, cell: tuple[int, int]) -> bool:
        """Opens round a number that has that many flags."""
        return self.play({"action": "ACTION_CHORD", "cell": cell})

    def play(self, move: Move | Mapping[str, Any]) -> bool:
        """Any move, such as one of `moves`. It keeps a time that it has."""
        fields = as_json(move)
        if fields.get("action") not in _ACTIONS:
            raise invalid("action", "it is ACTION_OPEN, ACTION_FLAG or ACTION_CHORD")
        place = (_ACTIONS[fields["action"]], *_coordinates(fields.get("cell")))
        with self._lock:
            refusals, time_ms = self.refusals, fields.get("timeMs")
            now = self._clock() if self._clock else None
            if time_ms is None and now is not None:
                time_ms = 0 if self._began is None else round(now - self._began)
            if time_ms is None:
                self._ask("play", *place)
            else:
                self._ask("play_at", *place, int32("time_ms", time_ms))
            if self.refusals > refusals:
                return False
            if now is not None and (self._began is None or "timeMs" in fields):
                self._began = now - time_ms
            return True

    @property
    def outcome(self) -> ReplayGameResponseOutcome:
        return _OUTCOMES[self._number("outcome") - 1]

    @property
    def mines_counter(self) -> int:
        """Mines minus flags, which may be negative. A win flags the remaining mines."""
        return self._number("mines_counter")

    @property
    def refusals(self) -> int:
        """How many moves a strict game has refused."""
        return self._number("refusals")

    def moves(self) -> list[Move]:
        """With their times and without refused ones: to save the game, or for `replay`."""
        return [Move._of(move) for move in self._ask("log")["moves"]]

    def faces(self) -> list[list[Face]]:
        """The rows from the top."""
        size = self.width * self.height
        found = (ctypes.c_uint8 * size)()
        with self._lock:
            LIBRARY.noguess_game_faces(self._handle, found, ctypes.c_size_t(size))
        faces = [_FACES[face] for face in found]
        return [faces[first : first + self.width] for first in range(0, size, self.width)]

    def position(self) -> Position:
        """What the player sees, for `hint` and `odds`."""
        return Position._of(self._ask("position")["position"])

    def neighbours(self, cell: tuple[int, int]) -> list[Cell]:
        """The cells that it touches, on any grid."""
        return [Cell(**each) for each in self._cell(cell)["neighbours"]]

    def outline(self, cell: tuple[int, int]) -> list[Point]:
        """Its corners, clockwise."""
        return [Point(**each) for each in self._cell(cell)["outline"]]

    def rings(self, cell: tuple[int, int]) -> list[list[Point]]:
        """Its outline, and on a map any holes and further parts. A hole goes anticlockwise."""
        drawn = self._cell(cell)
        rings = [drawn["outline"], *(ring["corners"] for ring in drawn.get("rings", []))]
        return [[Point(**each) for each in ring] for ring in rings]

    def middle(self, cell: tuple[int, int]) -> Point:
        """Where its number goes."""
        return Point(**self._cell(cell)["middle"])

    def extent(self) -> Point:
        """The bottom right corner of all outlines."""
        return Point(**self._ask("extent"))

    def _cell(self, cell: tuple[int, int]) -> Any:
        return self._ask("cell", *_coordinates(as_json(cell, "cell")))

    def _ask(self, name: str, *arguments: int) -> Any:
        with self._lock:
            return json.loads(ask(f"game_{name}", self._handle, *arguments) or "null")

    def _number(self, name: str) -> int:
        with self._lock:
            return int(getattr(LIBRARY, f"noguess_game_{name}")(self._handle))


def _coordinates(cell: object) -> tuple[int, int]:
    if not isinstance(cell, dict) or cell.keys() != {"x", "y"}:
        raise invalid("cell", "it needs the whole numbers x and y")
    return int32("cell", cell["x"]), int32("cell", cell["y"])


new_game = Game
