"""A panel's choices, as squares to tint, targets to ring and letters to plant."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.dungeon.board.figures import base_ring
from render.dungeon.board.focus import ESSENTIAL
from render.dungeon.board.layout import CELL, Window
from render.dungeon.board.trail import places
from render.dungeon.theme import DANGER, REACH, REACH_RIM
from render.kit.colours import WHITE
from render.kit.flags import FLAG, flag
from render.kit.painter import Mark, Subject
from render.kit.pen import Pen
from render.kit.sprites import Sprite, row, stamp
from rules.core.engine.choices import Choice, Pick
from rules.dungeon.model.events import Moved, Used
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.map.squares import base, each, mask_of
from rules.dungeon.model.world import Table, World
from rules.dungeon.play.combat.control import Spot
from rules.dungeon.play.combat.obstacles import trap_zone
from rules.dungeon.play.heroes.activation import GO_ON, actor
from rules.dungeon.play.heroes.choices import Deed, Go, Why

Place = tuple[int, int]
"""An anchor, and the size of the base on it."""
_FLAG = (36, 42)
_MOST_FLAGS = 2
"""In a line; more on one place are stacked."""


class Offers(NamedTuple):
    squares: frozenset[int] = frozenset()
    targets: tuple[tuple[Place, bool], ...] = ()
    """Each with whether it is a foe to attack."""
    letters: tuple[tuple[Place, Sequence[str]], ...] = ()


def _everything(table: Table) -> dict[str, Place]:
    world = table.world
    found = {tag: (at, 1) for tag, at in world.chests.items()}
    found |= {tag: (token.at, 1) for tag, token in world.tokens.items()}
    found |= {tag: (trap.squares[0], 1) for tag, trap in world.traps.items() if trap.squares}
    return found | places(table, ())


def _led_to(mark: Mark, choice: Choice | None, where: Mapping[str, Place]) -> Place | None:
    match choice:
        case Go(at=at) | Spot(at=at):
            return at, 1
        case Deed(aim=aim) if aim.target in where:
            return where[aim.target]
        # The preview of End, say, goes on to what others do, which is not where it leads.
        case Pick(name=name) if choice != GO_ON:
            return where.get(name)
    for event in mark.events:
        if isinstance(event, Used) and event.targets:
            return where.get(event.targets[0])
    moves = [event for event in mark.events if isinstance(event, Moved)]
    return (moves[-1].path[-1], 1) if moves else None


def offers_in(table: Table, subject: Subject[World]) -> Offers:
    where, choices = _everything(table), subject.choices
    ends = {c.at for c in choices if isinstance(c, Go) and c.why is Why.SQUARE}
    ends |= {c.at for c in choices if isinstance(c, Spot)}
    targets = defaultdict[Place, bool](bool)
    for deed in choices:
        if isinstance(deed, Deed) and deed.aim.target in where:
            attack = table.pack.actions[deed.action].offensive and deed.aim.target[0] not in "HP"
            targets[where[deed.aim.target]] |= attack
    letters = defaultdict[Place, list[str]](list)
    for n, mark in enumerate(subject.marks):
        choice = choices[n] if len(choices) == len(subject.marks) else None
        if mark.tag and (place := _led_to(mark, choice, where)):
            letters[place].append(mark.tag)
    # Rings and letters would bury the one model that the player has to find.
    if model := actor(table):
        targets.pop(where[model.id], None)
        letters.pop(where[model.id], None)
    return Offers(frozenset(ends), tuple(targets.items()), tuple(letters.items()))


def decision(table: Table, seat: int | None, offers: Offers) -> Counter[int]:
    """By square, how much a panel should show it."""
    world, weights = table.world, Counter(dict.fromkeys(offers.squares, 8))
    if model := actor(table) or (None if seat is None else world.hero(seat)):
        weights.update(dict.fromkeys(each(squares(table, model)), ESSENTIAL))
    for place, _ in (*offers.targets, *offers.letters):
        weights.update(dict.fromkeys(each(base(*place)), 12))
    return weights


@lru_cache(maxsize=2)
def _pad(side: int) -> Sprite:
    pen = Pen((side, side))
    pen.disc((side / 2, side / 2), side / 2, REACH_RIM)
    pen.disc((side / 2, side / 2), side / 2 - 3, REACH)
    sprite = pen.sprite()
    sprite.putalpha(sprite.getchannel("A").point(lambda level: level * 0.72))
    pen = Pen((side, side))
    pen.disc((side / 2, side / 2), 6, WHITE)
    sprite.alpha_composite(pen.sprite())
    return sprite


def draw_reach(canvas: Image.Image, table: Table, window: Window, offers: Offers) -> None:
    """Clear of the walls, and small on terrain and things: all of them matter to where one goes."""
    world = table.world
    plain = board_of(table).open & ~mask_of([world.start, *(t.at for t in world.tokens.values())])
    for trap in world.traps.values():
        plain &= ~trap_zone(table, trap)
    for at in offers.squares:
        stamp(canvas, _pad(CELL - 24 if plain >> at & 1 else 26), window.centre(at))


def draw_targets(canvas: Image.Image, window: Window, offers: Offers) -> None:
    for place, attacked in sorted(offers.targets, key=lambda target: target[1]):
        stamp(canvas, base_ring(place[1], DANGER if attacked else FLAG), window.centre(*place))


def draw_letters(canvas: Image.Image, table: Table, window: Window, offers: Offers) -> None:
    """In the middle of an empty square, and over the head of a piece."""
    taken = set(_everything(table).values())
    for place, tags in offers.letters:
        if not window.shows(place[0]):
            continue
        x, y = window.centre(*place)
        y -= (place in taken) * (place[1] * CELL / 2 - 4)
        lines = [tags[at : at + _MOST_FLAGS] for at in range(0, len(tags), _MOST_FLAGS)]
        y = max(y - _FLAG[1] * (len(lines) - 1), _FLAG[1] / 2)
        for n, line in enumerate(lines):
            flags = row([flag(tag, _FLAG) for tag in line], 0)
            middle = min(max(x, flags.width / 2), canvas.width - flags.width / 2)
            stamp(canvas, flags, (middle, y + n * _FLAG[1]))
