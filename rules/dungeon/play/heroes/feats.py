"""What an action does for its user's side once its blows have landed."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.engine.choices import Pick
from rules.dungeon.model.bound import MinorQuestion, ModelStep, Position, Run, SeatQuestion, Step
from rules.dungeon.model.choices import Burden
from rules.dungeon.model.content import Action
from rules.dungeon.model.dice import COLOURS, Odds, Pool, Roll, stars_on
from rules.dungeon.model.events import Borrowed, Rolled
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.terms import Deck
from rules.dungeon.model.world import Model, Piece, hero_tag
from rules.dungeon.play.combat.blows import record
from rules.dungeon.play.combat.wounds import WoundSource, heal, wound
from rules.dungeon.play.decks import discard, draw_equipment, take_back
from rules.dungeon.play.heroes.leaps import Dash, DashAlong
from rules.dungeon.play.worth import worth


class Retry(NamedTuple):
    kept: tuple[str, ...]
    dice: Roll


def last_roll(position: Position, model: str) -> Rolled:
    """In this Consul turn."""
    return next(rolled for rolled in reversed(position.world.rolls) if rolled.model == model)


def best_retry(position: Position, rolled: Rolled) -> Retry:
    """The dice to roll again that make success likeliest (SD-R81)."""
    final = [rolled.dice[place] for place in rolled.rerolled]
    once = (die for place, die in enumerate(rolled.dice) if place not in rolled.rerolled)
    worst_first = sorted(once, key=lambda die: stars_on(die[1:]))
    shown = [[die for die in worst_first if die[0] == colour] for colour in COLOURS]
    ways = []
    for counts in product(*(range(len(dice) + 1) for dice in shown)):
        kept = tuple(die for dice, n in zip(shown, counts, strict=True) for die in dice[n:])
        lost = sum(stars_on(d[1:]) for dice, n in zip(shown, counts, strict=True) for d in dice[:n])
        odds = Odds(Pool(*counts)._replace(stars=rolled.stars - lost))
        ways.append(Retry((*final, *kept), Roll(position.pack.faces, odds, [rolled.needed])))
    return max(ways, key=lambda way: way.dice.chances())


class Reroll(ModelStep):
    def act(self, run: Run, model: Model) -> None:
        first = last_roll(run, model.id)
        kept, dice = best_retry(run, first)
        stars, faces, _ = run.throw(dice)
        shown = *kept, *faces
        twice = *range(len(first.rerolled)), *range(len(kept), len(shown))
        record(run, replace(first, dice=shown, stars=stars, again=True, rerolled=twice))


class DrawToBorrow(ModelStep):
    def act(self, run: Run, model: Model) -> None:
        drawn = tuple(filter(None, (draw_equipment(run), draw_equipment(run))))
        discard(run, drawn)
        run.then(Borrow(model.seat, drawn))


class Borrow(SeatQuestion[Pick]):
    rule = "SD-R80"

    cards: tuple[str, ...]

    def choices(self, position: Position, seat: int) -> list[Pick]:
        pack, kind = position.pack, position.world.heroes[seat].kind
        cards = sorted(dict.fromkeys(self.cards), key=lambda card: -worth(pack, kind, card))
        return [Pick(card) for card in cards]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        take_back(run, self.cards)
        others = list(self.cards)
        others.remove(choice.name)
        run.shuffle_in(run.world.piles[Deck.TREASURE].deck, others)
        run.world.heroes[seat].borrowed.append(choice.name)
        run.emit(Borrowed(hero_tag(seat), choice.name))


class Absorb(MinorQuestion[Burden]):
    rule = "SD-R83"

    user: str
    model: str

    def choices(self, position: Position, seat: int) -> list[Burden]:
        """Those that leave the two most even come first."""
        user, friend = map(position.world.models.get, (self.user, self.model))
        if not (user and friend):
            return []
        gap = hearts_left(position, user) - hearts_left(position, friend)
        amounts = sorted(range(1, friend.wounds + 1), key=lambda wounds: abs(gap - 2 * wounds))
        return [Burden(friend.id, wounds) for wounds in amounts]

    def answer(self, run: Run, seat: int, choice: Burden) -> None:
        heal(run, run.world.models[self.model], choice.wounds)
        wound(run, run.world.models[self.user], choice.wounds, WoundSource(self.user))


def feats(user: Model, action: Action, affected: list[Model]) -> Iterator[Step]:
    heroes = [model for model in affected if model.piece is Piece.HERO]
    for hero in sorted(heroes, key=lambda model: model is not user):
        if action.dash:
            yield (Dash if hero is user else DashAlong)(hero.seat, hero.id, action.dash)
        if action.absorbs and hero is not user:
            yield Absorb(user.seat, user.id, hero.id)
    if action.borrows and user.piece is Piece.HERO:
        yield DrawToBorrow(user.id)
