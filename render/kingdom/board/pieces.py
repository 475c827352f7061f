"""The sprites that make up a position, for the still board and the animation alike."""

from collections.abc import Sequence

from render.kingdom.board.layout import Piece, layout_for
from render.kingdom.board.scenery import scenery
from render.kingdom.cards import rooms
from render.kingdom.cards.gist import gists
from render.kingdom.theme import decor_of
from render.kit.page import Canvas, page_on
from render.kit.sprites import Sprite
from render.kit.text import player_name
from rules.kingdom.model.bound import Position
from rules.kingdom.model.powers import MostOfKind
from rules.kingdom.model.world import Hero
from rules.kingdom.play.movement import stops


class Pieces:
    """With `chooser`, the ring is as that seat will meet it."""

    def __init__(self, position: Position, names: Sequence[str], chooser: int | None) -> None:
        self.position, self.chooser = position, chooser
        self.world, self.pack = position.world, position.pack
        self.names = [player_name(name, seat) for seat, name in enumerate(names)]
        self.layout = layout_for(len(self.world.ring), len(self.world.heroes))
        self.decor = decor_of(self.world.dungeon)
        rules = (rule for _, rule in self.pack.location_rules(self.world.dungeon))
        self.bonus_kind = next((rule.kind for rule in rules if isinstance(rule, MostOfKind)), None)

    def backdrop(self, *, small: bool) -> Canvas:
        return page_on(scenery(self.layout, self.decor), small=small)

    def room(self, tile: int) -> Piece:
        placed, seat = self.world.ring[tile], self.world.hero_at(tile)
        if placed:
            sprite = self.card(placed.card, placed.coins)
        elif seat is not None:
            hero = self.pack.heroes[self.world.heroes[seat].id]
            sprite = rooms.hero_room(seat, hero, self.names[seat])
        else:
            sprite = rooms.empty_room(self.decor.floor)
        return sprite, self.layout.rooms[tile]

    def card(self, key: str, coins: int = 0) -> Sprite:
        position, card = self.position, self.pack.cards[key]
        stop = card.stop if self.chooser is None else stops(position, self.chooser, key)
        return rooms.card_room(card, gists(position, card), coins, stop=stop)

    def figure(self, seat: int) -> Sprite:
        return rooms.figure(seat, self.pack.heroes[self.world.heroes[seat].id])

    def walker(self, seat: int) -> Sprite:
        return rooms.walker(seat, self.pack.heroes[self.world.heroes[seat].id])

    def plate(self, seat: int, hero: Hero, score: int, *, won: bool = False) -> Sprite:
        emblem = "crown" if won else self.pack.heroes[hero.id].icon
        cards = sum(self.pack.cards[card].kind is self.bonus_kind for card in hero.pile)
        counts = rooms.Counts(score, hero.coins, hero.wounds, self.bonus_kind, cards)
        return rooms.plate(seat, emblem, self.names[seat], counts, won=won)
