"""Each decision of a stored game, with the states before and after it.

Storage has a state only at a frame, and before a move that could be undone. The moves between two
such states are played again from the first, and kept if that leads to the second, or at least
brings about the events that are stored.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any

import msgspec
from msgspec import Struct

from bot.table.transaction.table import Table
from rules.core.engine.formats import Part, upgraded
from rules.core.engine.orders import ASK_ME, Orders
from rules.core.engine.prompts import Answer, Prompt
from rules.core.engine.refusals import Refusal
from rules.core.engine.runner import Runaway
from rules.core.engine.state import State, Transition
from rules.core.game import AnyGame
from rules.core.review.decisions import prompt_for
from rules.core.review.facts import Move
from storage.values import Author, FrameRow, MoveRow


class Recovered(Struct):
    moves: list[Move]
    state: bytes | None
    """The last stored state that was reached, in the game's present format."""
    left: list[MoveRow]
    """The decisions made since that state, which wait for the next one."""


def _likely_orders(table: Table) -> list[Orders]:
    """Only the last standing orders are stored. Before those, each seat had the defaults.

    A move made under an earlier release had none of the defaults that the table adds.
    """
    last = table.chosen_orders
    choices = [[own, {}] if own else [own] for own in last.values()]
    asking = {order.key: ASK_ME.key for order in table.game.standing_orders}
    mixes = [dict(zip(last, mix, strict=True)) for mix in product(*choices)]
    present = [*map(table.with_default_orders, mixes)]
    return [*present, *(mix for mix in mixes if mix not in present), dict.fromkeys(last, asking)]


def _as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _agrees(stored: Any, replayed: Any) -> bool:
    """Both are parsed JSON. The rules may have gained fields since the first was stored."""
    if isinstance(stored, dict) and isinstance(replayed, dict):
        return all(key in replayed and _agrees(stored[key], replayed[key]) for key in stored)
    if isinstance(stored, list) and isinstance(replayed, list):
        return len(stored) == len(replayed) and all(map(_agrees, stored, replayed))
    return bool(stored == replayed)


def _prompt(game: AnyGame, state: State[Any], move: MoveRow) -> Prompt | None:
    assert move.seat is not None
    assert move.answer is not None
    return prompt_for(game, state, move.seat, move.answer)


def _replayed(
    game: AnyGame, start: bytes, decisions: Sequence[MoveRow], orders: Orders
) -> list[Transition[Any]]:
    """Nothing, if one of them is not legal."""
    state, results = game.codec.load(start), []
    for move in decisions:
        if (prompt := _prompt(game, state, move)) is None:
            return []
        try:
            result = game.apply(state, prompt.seat, Answer(prompt.id, move.answer or ""), orders)
        except (Refusal, Runaway):
            return []
        results.append(result)
        state = result.state
    return results


def _same_story(game: AnyGame, move: MoveRow, result: Transition[Any]) -> bool:
    """Whether each stored event happened again, in order. The rules may now tell of more."""
    stored = msgspec.json.decode(upgraded(type(game), Part.RECORDS, move.format, move.records))
    again = (_as_json(record.event) for record in result.records)
    return all(any(_agrees(record["event"], event) for event in again) for record in stored)


def _between(
    table: Table, start: bytes, decisions: Sequence[MoveRow], end: bytes
) -> list[bytes] | None:
    """The states between these decisions, if they can be had."""
    game = table.game
    if len(decisions) == 1:
        return [] if _prompt(game, game.codec.load(start), decisions[0]) else None
    world, best = msgspec.json.decode(end)["world"], None
    for orders in _likely_orders(table):
        if not (results := _replayed(game, start, decisions, orders)):
            continue
        if _agrees(world, _as_json(results[-1].state.world)):
            best = results
            break
        if best is None and all(map(partial(_same_story, game), decisions, results)):
            best = results
    return None if best is None else [game.codec.dump(result.state) for result in best[:-1]]


def _moves(
    table: Table, start: bytes | None, decisions: Sequence[MoveRow], end: bytes
) -> list[Move]:
    if start is None or (between := _between(table, start, decisions, end)) is None:
        return [Move(decisions[-1].number, end)]
    steps = zip(decisions, [start, *between], [*between, end], strict=True)
    return [Move(row.number, after, before, row.seat, row.answer) for row, before, after in steps]


def _timeline(
    table: Table, moves: Sequence[MoveRow], frames: Sequence[FrameRow]
) -> Iterator[MoveRow | bytes]:
    """The moves, and between them every state that is stored."""

    def present(version: int, saved: bytes) -> bytes:
        return upgraded(type(table.game), Part.STATE, version, saved)

    row = table.row
    last_frames = {frame.move: frame for frame in frames}
    for move in moves:
        if move.before:
            yield present(move.format, move.before)
        yield move
        frame = last_frames.get(move.number)
        if frame and not table.read_state(frame.format, frame.snapshot).midway:
            yield present(frame.format, frame.snapshot)
        elif move.number == row.version and row.format and row.snapshot:
            yield present(row.format, row.snapshot)


def recover(
    table: Table,
    state: bytes | None,
    left: list[MoveRow],
    moves: Sequence[MoveRow],
    frames: Sequence[FrameRow],
) -> Recovered:
    """A worker's job, for a few moves that stand. `state` and `left` come from the last job."""
    found = list[Move]()
    for item in _timeline(table, moves, frames):
        if isinstance(item, MoveRow):
            if item.author is Author.REWIND:  # Its frame is not where those decisions led.
                left = []
            elif item.answer is not None:
                left = [*left, item]
            continue
        if left:
            found += _moves(table, state, left, item)
        elif state is None:
            found.append(Move(moves[0].number, item))
        state, left = item, []
    return Recovered(found, state, left)
