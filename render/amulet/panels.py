"""Which picture a decision needs, told from its draft or its choices."""

from collections import defaultdict

from PIL import Image

from render.amulet import pad
from render.amulet.editor import draw_editor
from render.amulet.foes import draw_foes
from render.amulet.market import draw_market
from render.amulet.roster import draw_roster
from render.kit.painter import Subject
from rules.amulet.engaging import Attack
from rules.amulet.gems import Placing
from rules.amulet.learning import Study
from rules.amulet.markets import Purchase, Swap
from rules.amulet.puzzle.form import PuzzleForm
from rules.amulet.shack import Hire
from rules.amulet.terms import Gem, Place
from rules.amulet.trading import Trade
from rules.amulet.visits import Several
from rules.amulet.world import Table, World
from rules.core.engine.choices import Choice, Pick


def _drafting(table: Table, subject: Subject[World], seat: int, draft: str) -> Image.Image | None:
    state = subject.view.masked
    for ask in (*state.agenda[-1:], *state.asides):
        if isinstance(ask, PuzzleForm) and ask.seat == seat:
            return draw_editor(ask.editor(table, draft), subject.marks)
        if isinstance(ask, Trade) and seat in ask.seats(table):
            return pad.draw_pad(table, seat, subject.names[seat])
    return None


def _named(choice: Choice) -> tuple[str, ...]:
    """The gems, weapons, wares or characters that a choice is about."""
    if isinstance(choice, Several | Purchase):
        return choice.items
    if isinstance(choice, Hire):
        return (choice.weapon,)
    return (choice.name,) if isinstance(choice, Pick) else ()


def close_up(table: Table, subject: Subject[World], seat: int) -> Image.Image | None:
    """None where the map serves best."""
    if subject.draft is not None:
        return _drafting(table, subject, seat, subject.draft)
    pack, choices, name = table.pack, subject.choices, subject.names[seat]
    tags = defaultdict(str, zip(choices, (mark.tag for mark in subject.marks), strict=False))
    named = [key for choice in choices for key in _named(choice)]
    alone = {keys[0]: tags[choice] for choice in choices if len(keys := _named(choice)) == 1}
    if seat in table.world.undrafted:
        free = {key: tag for key, tag in alone.items() if key in pack.characters}
        return draw_roster(pack, free) if free else None
    if attacks := [choice for choice in choices if isinstance(choice, Attack)]:
        return draw_foes(table, seat, name, attacks)
    if studies := [choice for choice in choices if isinstance(choice, Study)]:
        letters = {s.tile: "".join(tags[t] for t in studies if t.tile == s.tile) for s in studies}
        return pad.draw_tree_panel(table, seat, name, letters)
    if any(isinstance(choice, Purchase) for choice in choices):
        place = Place.SHOP if pack.spells.keys() & set(named) else Place.MONASTERY
        return draw_market(table, seat, name, place, alone)
    if set(Gem) & set(named) or any(isinstance(choice, Placing | Swap) for choice in choices):
        slots = {c.slot: tags[c] for c in choices if isinstance(c, Placing) and c.slot}
        return pad.draw_gem_panel(table, seat, name, slots)
    if pack.weapons.keys() & set(named):
        return pad.draw_weapon_panel(table, seat, name, alone)
    return None
