"""The calls that take a request and give a reply."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Union

from ._library import ask, int32, invalid
from ._message import encode
from .messages import (
    Board,
    DealClassicBoardResponse,
    DeduceResponse,
    Drill,
    GenerateBoardResponse,
    Hint,
    MendBoardResponse,
    Move,
    Odds,
    Position,
    ReplayGameResponse,
    SolveBoardResponse,
    VerifyBoardResponse,
)

#: A board, the same as JSON has it, or its share code.
BoardLike = Union[Board, Mapping[str, Any], str]
PositionLike = Union[Position, Mapping[str, Any]]

_LONGEST_TIMEOUT_MS = 2**31 - 1


def board_of(board: BoardLike | None) -> object:
    return {"code": board.strip()} if isinstance(board, str) else board


def _timeout(timeout_ms: float | None) -> int:
    if timeout_ms is None:
        return 0
    if not timeout_ms > 0:
        raise invalid("timeout_ms", "it must be more than 0")
    return max(int(min(timeout_ms, _LONGEST_TIMEOUT_MS)), 1)


def _call(name: str, timeout_ms: float | None, **request: object) -> Any:
    return json.loads(ask(name, encode(request), _timeout(timeout_ms)))


def _request_for(order: Mapping[str, object]) -> dict[str, Any]:
    drawn = getattr(order.get("map"), "__geo_interface__", order.get("map"))
    if isinstance(drawn, Mapping) and "type" in drawn:
        order = {**order, "map": json.dumps(drawn, default=str)}
    return dict(json.loads(ask("read_order", encode(order))))


def _fields_set_by(order: Mapping[str, object]) -> dict[str, Any]:
    unset = _request_for({})
    return {key: value for key, value in _request_for(order).items() if value != unset.get(key)}


def _check_count(count: int | None) -> None:
    if count is not None and int32("count", count) < 0:
        raise invalid("count", "it is negative")


def generate(*, timeout_ms: float | None = None, **order: object) -> GenerateBoardResponse:
    """A proven guess-free board. For a free first click, pass the clicked cell as `start`.

    The keywords are a recipe's keys or the API's fields: `size="16x16", mines=40` is the same as
    `width=16, height=16, mine_count=40`, and `difficulty="40.."` as `difficulty={"min": 40}`.
    A `map` may be a GeoJSON FeatureCollection, as a dictionary or as text.
    """
    return GenerateBoardResponse._of(_call("generate", timeout_ms, **_request_for(order)))


def boards(
    *, count: int | None = None, timeout_ms: float | None = None, **order: object
) -> Iterator[Board]:
    """The boards of an order from its `index` on, as they are needed; without a `count`, for ever.

    They are those that `noguess generate --count` gives for the same seed. The time is for each.
    """
    _check_count(count)
    return _boards(_request_for(order), count, timeout_ms)


def _boards(request: dict[str, Any], left: int | None, timeout_ms: float | None) -> Iterator[Board]:
    if left == 0:
        return
    first = _call("generate", timeout_ms, **request)
    request["seed"] = first["seed"]
    made = [first["board"]]
    while True:
        yield from map(Board._of, made)
        request["index"] += len(made)
        left = None if left is None else left - len(made)
        if left == 0:
            return
        # A caller that wants only a few more does not wait for many.
        wanted = min(2 * len(made), left or 2 * len(made))
        text = ask("generate_many", json.dumps(request).encode(), wanted, _timeout(timeout_ms))
        made = json.loads(text)


def deal_classic(
    *,
    click: tuple[int, int] | Mapping[str, int],
    placement: str | None = None,
    timeout_ms: float | None = None,
    **order: object,
) -> DealClassicBoardResponse:
    """An unfiltered board round the player's first click."""
    given = _fields_set_by(order)
    reply = _call("deal_classic", timeout_ms, click=click, placement=placement, **given)
    return DealClassicBoardResponse._of(reply)


def mend(
    board: BoardLike,
    *,
    by: str = "moving",
    keep: Iterable[tuple[int, int] | Mapping[str, int]] = (),
    count: int = 1,
    timeout_ms: float | None = None,
    **limits: object,
) -> MendBoardResponse:
    """The nearest guess-free board, by "moving" mines or by "giving" cells, with its `changes`.

    The cells in `keep` stay as they are. The limits are those of `generate`, such as
    `difficulty="20..30"`. With a `count`, the further results are in `others`.
    """
    request = {"board": board_of(board), "by": by, "keep": keep, "count": count}
    return MendBoardResponse._of(_call("mend", timeout_ms, **request, **_fields_set_by(limits)))


def drills(
    *,
    step: str | None = None,
    count: int | None = None,
    timeout_ms: float | None = None,
    **order: object,
) -> Iterator[Drill]:
    """Positions in which `step`, a level or a pattern, is the easiest way on, with their answers.

    Each is from another board of the order. They come as those of `boards` do.
    """
    _check_count(count)
    return itertools.islice(_drills({**_request_for(order), "step": step}, timeout_ms), count)


def _drills(request: dict[str, Any], timeout_ms: float | None) -> Iterator[Drill]:
    while True:
        reply = _call("drill", timeout_ms, **request)
        yield Drill._of(reply["drill"])
        request.update(seed=reply["seed"], index=request["index"] + 1)


def verify(
    board: BoardLike | None = None,
    *,
    paper: PositionLike | None = None,
    all_openings: bool = False,
    timeout_ms: float | None = None,
) -> VerifyBoardResponse:
    """Whether a board, or a `paper` puzzle, is guess-free, and if not, where logic stops."""
    reply = _call(
        "verify", timeout_ms, board=board_of(board), paper=paper, all_openings=all_openings
    )
    return VerifyBoardResponse._of(reply)


def solve(
    board: BoardLike | None = None,
    *,
    paper: PositionLike | None = None,
    timeout_ms: float | None = None,
) -> SolveBoardResponse:
    """A proof of a board, or of a `paper` puzzle, the easiest step first."""
    reply = _call("solve", timeout_ms, board=board_of(board), paper=paper, all_sentences=True)
    return SolveBoardResponse._of(reply)


def hint(
    position: PositionLike, *, known: Iterable[str] | None = None, timeout_ms: float | None = None
) -> Hint:
    """The easiest way to a safe cell. It prefers the `known` patterns, and names no other."""
    # The API takes an empty list for all patterns.
    names = [known] if isinstance(known, str) else known is not None and (list(known) or ["none"])
    return Hint._of(_call("hint", timeout_ms, position=position, known=names or None))


def odds(position: PositionLike, *, best: bool = False, timeout_ms: float | None = None) -> Odds:
    """Each cell's exact chance of a mine; with `best`, also the guess that is likeliest to win."""
    return Odds._of(_call("odds", timeout_ms, position=position, best=best))


def deduce(position: PositionLike, *, timeout_ms: float | None = None) -> DeduceResponse:
    """Every cell that is decided, as `safe` and `mines`. The position needs no mine total."""
    return DeduceResponse._of(_call("deduce", timeout_ms, position=position))


def replay(
    board: BoardLike,
    moves: Iterable[Move | Mapping[str, Any]],
    *,
    early_flags: bool = False,
    seconds: float | None = None,
    timeout_ms: float | None = None,
) -> ReplayGameResponse:
    """Plays a list of moves, and finds the guesses. With times, it also lists the stalls."""
    game = {"board": board_of(board), "moves": moves}
    reply = _call("replay", timeout_ms, early_flags=early_flags, seconds=seconds, **game)
    return ReplayGameResponse._of(reply)


def read_share_code(code: str) -> Board:
    """A code says nothing of the board's kind or level: verify it. Nor need it have a start."""
    # C would take a NUL for the end.
    if not isinstance(code, str) or "\0" in code:
        raise invalid("code", "it is not plain text")
    return Board._of(json.loads(ask("read_share_code", code.encode(errors="replace"))))


def write_share_code(board: BoardLike) -> str:
    return ask("write_share_code", encode(board_of(board)))


def start_at(board: BoardLike, cell: tuple[int, int]) -> Board:
    """The same puzzle, moved so that its start lies on `cell`. It must wrap, and have no gaps."""
    x, y = (int32("cell", each) for each in cell)
    return Board._of(json.loads(ask("start_at", encode(board_of(board)), x, y)))
