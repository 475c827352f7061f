"""Amulet behind the painter's interface: which picture each moment or decision needs."""

from collections import defaultdict
from functools import partial

from PIL.Image import Image

from render.amulet.board.finished import draw_finished, finished_in
from render.amulet.board.notices import Offers, offers_in
from render.amulet.board.valley import draw_board
from render.amulet.cards import pad
from render.amulet.cards.editor import draw_editor
from render.amulet.cards.faces import face_of, grid
from render.amulet.cards.offers import draw_foes, draw_market, draw_roster
from render.amulet.cards.pendant import pendant
from render.amulet.cards.tokens import solid, style_of
from render.kit.painter import Painter, Subject
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Character, Legend, Monster, Quest, Token
from rules.amulet.model.pack import Pack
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


def _drafting(position: Position, subject: Subject[World], seat: int, draft: str) -> Image | None:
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


def _close_up(position: Position, subject: Subject[World], seat: int) -> Image | None:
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


class AmuletPainter(Painter[World, Pack]):
    def _map(self, subject: Subject[World], offers: Offers) -> Image:
        return draw_board(self.game.position(subject.view), subject, self.winners(subject), offers)

    def board(self, subject: Subject[World]) -> Image:
        if event := finished_in(subject):
            return draw_finished(self.game.position(subject.view), subject, event)
        return self._map(subject, {})

    def panel(self, subject: Subject[World]) -> Image:
        seat = subject.view.seat
        near = None if seat is None else _close_up(self.game.position(subject.view), subject, seat)
        return near or self._map(subject, offers_in(subject))

    def illustration(self, key: str) -> Image | None:
        match entry := self.pack.entries[key]:
            case Monster() | Quest() | Legend():
                return grid(face_of(entry), 260)
            case Token():
                return solid(entry.shape, 52, style_of(self.pack, key).colour, entry.bonus)
            case Character():
                whole = pendant(entry.amulet, 560, (), {})
                return whole.crop(whole.getbbox())
        return None

    def hand(self, subject: Subject[World]) -> Image:
        seat = subject.view.seat
        assert seat is not None
        if seat in subject.view.world.undrafted:
            return self._map(subject, {})
        return pad.draw_pad(pad.Sheet(self.game.position(subject.view), seat, subject.names[seat]))
