"""Which close-up a decision needs, and the words that describe it."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PIL.Image import Image

from render.amulet.cards import pad
from render.amulet.cards.editor import draw_editor, entry_of, squares_box
from render.amulet.cards.offers import (
    draw_foes,
    draw_market,
    draw_offerings,
    draw_roster,
    foe_boxes,
)
from render.kit.painter import Subject
from render.kit.pen import Box
from rules.amulet.model.amulets import slots_for
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Gem, Place
from rules.amulet.model.world import World
from rules.amulet.play.gems import Placing
from rules.amulet.play.learning import Study
from rules.amulet.play.locations.engaging import Attack
from rules.amulet.play.locations.markets import Purchase, Swap
from rules.amulet.play.locations.shack import Hire
from rules.amulet.play.locations.visits import Selection
from rules.amulet.play.oath_prices import GiveUp
from rules.amulet.play.puzzle.form import PuzzleForm
from rules.amulet.play.trading import Trade
from rules.amulet.text import alt_text
from rules.core.engine.choices import Choice, Pick


class CloseUp(NamedTuple):
    draw: Callable[[], Image]
    describe: Callable[[], str]
    locate: Callable[[str], Box] | None = None
    """For those in which the lesson points at something."""


def _drafting(position: Position, subject: Subject[World], seat: int, draft: str) -> CloseUp | None:
    state = subject.view.masked
    for question in (*state.agenda[-1:], *state.asides):
        if isinstance(question, PuzzleForm) and question.seat == seat:
            editor = question.editor(position, draft)
            words = partial(alt_text.editor, editor, entry_of(editor).name)
            return CloseUp(
                partial(draw_editor, editor, subject.marks), words, partial(squares_box, editor)
            )
        if isinstance(question, Trade) and seat in question.seats(position):
            return CloseUp(
                lambda: pad.draw_pad(pad.Sheet(position, seat, subject.names[seat])),
                partial(alt_text.whole_pad, position, seat),
            )
    return None


def _named(choice: Choice) -> tuple[str, ...]:
    """The gems, weapons, wares or characters that a choice is about."""
    if isinstance(choice, Selection | Purchase):
        return choice.items
    if isinstance(choice, Hire):
        return (choice.weapon,)
    return (choice.name,) if isinstance(choice, Pick) else ()


def _slots(
    position: Position, seat: int, choices: Sequence[Choice], tags: Mapping[Choice, str]
) -> dict[int, str]:
    """Those that the choices would fill, each with the first letter of a choice of just that."""
    found: dict[int, str] = {}
    for choice in choices:
        if isinstance(choice, Placing):
            slots = [choice.slot]
        else:
            gems = (choice.gem,) if isinstance(choice, Swap) else _named(choice)
            slots = slots_for(position, seat, (Gem(key) for key in gems if key in tuple(Gem)))
        for slot in filter(None, slots):
            found[slot] = found.get(slot) or ("" if slots[1:] else tags[choice])
    return found


def close_up(position: Position, subject: Subject[World]) -> CloseUp | None:
    """None where the map serves best."""
    if (seat := subject.view.seat) is None:
        return None
    if subject.draft is not None:
        return _drafting(position, subject, seat, subject.draft)
    pack, choices = position.pack, subject.choices
    sheet = partial(pad.Sheet, position, seat, subject.names[seat], small=subject.small)
    tags = defaultdict(str, zip(choices, (mark.tag for mark in subject.marks), strict=False))
    named = [key for choice in choices for key in _named(choice)]
    alone = {keys[0]: tags[choice] for choice in choices if len(keys := _named(choice)) == 1}
    if seat in position.world.undrafted:
        free = {key: tag for key, tag in alone.items() if key in pack.characters}
        roster = CloseUp(partial(draw_roster, pack, free), partial(alt_text.roster, pack, free))
        return roster if free else None
    paying = any(isinstance(step, GiveUp) for step in subject.view.masked.agenda[-1:])
    if paying and alone and alone.keys() <= {*pack.spells, *pack.potions, *pack.monsters}:
        words = partial(alt_text.offerings, pack, alone)
        return CloseUp(lambda: draw_offerings(sheet(), alone), words)
    if attacks := [choice for choice in choices if isinstance(choice, Attack)]:
        words = partial(alt_text.foes, position, seat, attacks)
        return CloseUp(
            lambda: draw_foes(sheet(), attacks, tags),
            words,
            lambda token: foe_boxes(sheet(), attacks)[1][token],
        )
    if studies := [choice for choice in choices if isinstance(choice, Study)]:
        letters = {s.tile: "".join(tags[t] for t in studies if t.tile == s.tile) for s in studies}
        words = partial(alt_text.tree, position, seat)
        return CloseUp(
            lambda: pad.draw_tree_panel(sheet(), letters),
            words,
            lambda tile: pad.tree_boxes(sheet())[tile],
        )
    if any(isinstance(choice, Purchase) for choice in choices):
        place = Place.SHOP if pack.spells.keys() & set(named) else Place.MONASTERY
        words = partial(alt_text.market, position, place)
        return CloseUp(lambda: draw_market(sheet(), place, alone), words)
    if set(Gem) & set(named) or any(isinstance(choice, Placing | Swap) for choice in choices):
        slots = _slots(position, seat, choices, tags)
        words = partial(alt_text.amulet, position, seat)
        return CloseUp(
            lambda: pad.draw_gem_panel(sheet(), slots),
            words,
            lambda slot: pad.gem_panel_slot(sheet(), int(slot)),
        )
    if pack.weapons.keys() & set(named):
        words = partial(alt_text.weapons, position, seat)
        return CloseUp(lambda: pad.draw_weapon_panel(sheet(), alone), words)
    return None
