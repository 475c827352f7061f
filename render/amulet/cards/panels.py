"""Which picture a decision needs, told from its draft or its choices."""

from collections import defaultdict
from functools import partial

from PIL import Image

from render.amulet.cards import pad
from render.amulet.cards.editor import draw_editor
from render.amulet.cards.offers import draw_foes, draw_market, draw_roster
from render.kit.painter import Subject
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Gem, Place
from rules.amulet.model.world import World
from rules.amulet.play.gems import Placing
from rules.amulet.play.learning import Study
from rules.amulet.play.locations.engaging import Attack
from rules.amulet.play.locations.markets import Purchase, Swap
from rules.amulet.play.locations.shack import Hire
from rules.amulet.play.locations.visits import Selection
from rules.amulet.play.puzzle.form import PuzzleForm
from rules.amulet.play.trading import Trade
from rules.core.engine.choices import Choice, Pick


def _drafting(
    position: Position, subject: Subject[World], seat: int, draft: str
) -> Image.Image | None:
    state = subject.view.masked
    for question in (*state.agenda[-1:], *state.asides):
        if isinstance(question, PuzzleForm) and question.seat == seat:
            return draw_editor(question.editor(position, draft), subject.marks)
        if isinstance(question, Trade) and seat in question.seats(position):
            return pad.draw_pad(pad.Sheet(position, seat, subject.names[seat]))
    return None


def _named(choice: Choice) -> tuple[str, ...]:
    """The gems, weapons, wares or characters that a choice is about."""
    if isinstance(choice, Selection | Purchase):
        return choice.items
    if isinstance(choice, Hire):
        return (choice.weapon,)
    return (choice.name,) if isinstance(choice, Pick) else ()


def close_up(position: Position, subject: Subject[World], seat: int) -> Image.Image | None:
    """None where the map serves best."""
    if subject.draft is not None:
        return _drafting(position, subject, seat, subject.draft)
    pack, choices = position.pack, subject.choices
    sheet = partial(pad.Sheet, position, seat, subject.names[seat])
    tags = defaultdict(str, zip(choices, (mark.tag for mark in subject.marks), strict=False))
    named = [key for choice in choices for key in _named(choice)]
    alone = {keys[0]: tags[choice] for choice in choices if len(keys := _named(choice)) == 1}
    if seat in position.world.undrafted:
        free = {key: tag for key, tag in alone.items() if key in pack.characters}
        return draw_roster(pack, free) if free else None
    if attacks := [choice for choice in choices if isinstance(choice, Attack)]:
        return draw_foes(sheet(), attacks)
    if studies := [choice for choice in choices if isinstance(choice, Study)]:
        letters = {s.tile: "".join(tags[t] for t in studies if t.tile == s.tile) for s in studies}
        return pad.draw_tree_panel(sheet(), letters)
    if any(isinstance(choice, Purchase) for choice in choices):
        place = Place.SHOP if pack.spells.keys() & set(named) else Place.MONASTERY
        return draw_market(sheet(), place, alone)
    if set(Gem) & set(named) or any(isinstance(choice, Placing | Swap) for choice in choices):
        slots = {c.slot: tags[c] for c in choices if isinstance(c, Placing) and c.slot}
        return pad.draw_gem_panel(sheet(), slots)
    if pack.weapons.keys() & set(named):
        return pad.draw_weapon_panel(sheet(), alone)
    return None
