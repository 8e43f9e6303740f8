"""Minesweeper boards that never force a guess.

Requests and replies are those of the service, in snake case. A call lets other threads run, and
gives up after `timeout_ms`, by default 10 seconds. It then raises, and never gives a lesser answer.
"""

import pkgutil

from ._calls import (
    boards,
    deal_classic,
    deduce,
    drills,
    generate,
    hint,
    mend,
    odds,
    read_share_code,
    replay,
    solve,
    start_at,
    verify,
    write_share_code,
)
from ._game import GAP, HIDDEN, Face, Game, new_game
from ._library import NoguessError, version
from ._message import Cell, Message, Point
from .messages import Board, Drill, Hint, Move, Odds, Position, Step

# So that noguess.v1, which protoc makes for a client of the service, is still found.
__path__ = pkgutil.extend_path(__path__, __name__)
__version__ = version()
__all__ = [
    "GAP",
    "HIDDEN",
    "Board",
    "Cell",
    "Drill",
    "Face",
    "Game",
    "Hint",
    "Message",
    "Move",
    "NoguessError",
    "Odds",
    "Point",
    "Position",
    "Step",
    "boards",
    "deal_classic",
    "deduce",
    "drills",
    "generate",
    "hint",
    "mend",
    "new_game",
    "odds",
    "read_share_code",
    "replay",
    "solve",
    "start_at",
    "verify",
    "write_share_code",
]
