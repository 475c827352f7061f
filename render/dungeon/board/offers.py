"""A panel's choices, as squares to tint, targets to ring and letters to plant."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL.Image import Image

from render.dungeon.board.figures import base_ring
from render.dungeon.board.window import Window, extent, places, recent_weights, window_on
from render.dungeon.theme import CELL, DANGER, PANEL_ROWS, REACH, REACH_RIM
from render.kit.colours import WHITE
from render.kit.painter import Mark, Subject
from render.kit.pen import nested_discs
from render.kit.signs import FLAG, flag
from render.kit.sprites import Sprite, bearing, row, stamp
from rules.core.engine.choices import Choice, Pick
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import ActionChoice, MoveChoice, MoveGoal, Spot
from rules.dungeon.model.events import Moved, Used
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.map.squares import base, each, mask_of
from rules.dungeon.model.world import PARTY, World, piece_of
from rules.dungeon.play.combat.placing import trap_zone

Place = tuple[int, int]
"""An anchor, and the size of the base on it."""
_ESSENTIAL = 100_000
"""A weight that outweighs all others together."""
_FLAG = (36, 42)
_MOST_FLAGS = 2
"""In a line; more on one place are stacked."""


class Offers(NamedTuple):
    squares: frozenset[int] = frozenset()
    targets: tuple[tuple[Place, bool], ...] = ()
    """Each with whether it is a foe to attack."""
    letters: tuple[tuple[Place, Sequence[str]], ...] = ()


def _everything(position: Position) -> dict[str, Place]:
    world = position.world
    found = {tag: (at, 1) for tag, at in world.chests.items()}
    found |= {tag: (token.at, 1) for tag, token in world.tokens.items()}
    found |= {tag: (trap.squares[0], 1) for tag, trap in world.traps.items() if trap.squares}
    return found | places(position, ())


def _led_to(mark: Mark, choice: Choice | None, where: Mapping[str, Place]) -> Place | None:
    match choice:
        case MoveChoice(at=at) | Spot(at=at):
            return at, 1
        case ActionChoice(aim=aim) if aim.target in where:
            return where[aim.target]
        # The forecast of End, say, goes on to what others do, which is not where it leads.
        case Pick(name=name) if choice != picks.GO_ON:
            return where.get(name)
    for event in mark.events:
        if isinstance(event, Used) and event.targets:
            return where.get(event.targets[0])
    moves = [event for event in mark.events if isinstance(event, Moved)]
    return (moves[-1].path[-1], 1) if moves else None


def offers_in(position: Position, subject: Subject[World]) -> Offers:
    where, choices = _everything(position), subject.choices
    ends = {c.at for c in choices if isinstance(c, MoveChoice) and c.why is MoveGoal.SQUARE}
    ends |= {c.at for c in choices if isinstance(c, Spot)}
    targets = defaultdict[Place, bool](bool)
    for choice in choices:
        if isinstance(choice, ActionChoice) and choice.aim.target in where:
            target, action = choice.aim.target, position.pack.actions[choice.action]
            targets[where[target]] |= action.offensive and piece_of(target) not in PARTY
    letters = defaultdict[Place, list[str]](list)
    for n, mark in enumerate(subject.marks):
        marked = choices[n] if len(choices) == len(subject.marks) else None
        if mark.tag and (place := _led_to(mark, marked, where)):
            letters[place].append(mark.tag)
    # Rings and letters would bury the one model that the player has to find.
    if model := position.world.actor:
        targets.pop(where[model.id], None)
        letters.pop(where[model.id], None)
    return Offers(frozenset(ends), tuple(targets.items()), tuple(letters.items()))


def panel_window(position: Position, subject: Subject[World], offers: Offers) -> Window:
    world, seat = position.world, subject.view.seat
    weights = Counter(dict.fromkeys(offers.squares, 8))
    if model := position.world.actor or (None if seat is None else world.hero(seat)):
        weights.update(dict.fromkeys(each(squares(position, model)), _ESSENTIAL))
    for place, _ in (*offers.targets, *offers.letters):
        weights.update(dict.fromkeys(each(base(*place)), 12))
    rows = min(PANEL_ROWS, extent(world)[1])
    return window_on(position, weights or recent_weights(position, (), ()), rows)


@lru_cache(maxsize=2)
def _pad(side: int) -> Sprite:
    sprite = nested_discs(side, (side / 2, REACH_RIM), (side / 2 - 3, REACH)).sprite()
    sprite.putalpha(sprite.getchannel("A").point(lambda level: level * 0.72))
    return bearing(sprite, nested_discs(side, (6, WHITE)).sprite())


def draw_reach(canvas: Image, position: Position, window: Window, offers: Offers) -> None:
    """Clear of the walls, and small on terrain and things: all of them matter to where one goes."""
    world = position.world
    marked = mask_of([world.start, *(token.at for token in world.tokens.values())])
    plain = board_of(position).open & ~marked
    for trap in world.traps.values():
        plain &= ~trap_zone(position, trap.squares)
    for at in offers.squares:
        stamp(canvas, _pad(CELL - 24 if plain >> at & 1 else 26), window.centre(at))


def draw_targets(canvas: Image, window: Window, offers: Offers) -> None:
    for place, attacked in sorted(offers.targets, key=lambda target: target[1]):
        stamp(canvas, base_ring(place[1], DANGER if attacked else FLAG), window.centre(*place))


def draw_letters(canvas: Image, position: Position, window: Window, offers: Offers) -> None:
    """In the middle of an empty square, and over the head of a piece."""
    taken = set(_everything(position).values())
    for place, tags in offers.letters:
        if not window.shows(place[0]):
            continue
        x, y = window.centre(*place)
        if place in taken:
            y -= place[1] * CELL / 2 - 4
        lines = [tags[at : at + _MOST_FLAGS] for at in range(0, len(tags), _MOST_FLAGS)]
        y = max(y - _FLAG[1] * (len(lines) - 1), _FLAG[1] / 2)
        for n, line in enumerate(lines):
            flags = row([flag(tag, _FLAG) for tag in line], 0)
            middle = min(max(x, flags.width / 2), canvas.width - flags.width / 2)
            stamp(canvas, flags, (middle, y + n * _FLAG[1]))
