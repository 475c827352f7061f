"""Resolving a hero card: move, attack, then its other effects (GA-22 to GA-25)."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.core.geometry.grid import Square
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.choices import Spot, SquareAsk, Whom, spots
from rules.gargoyles.model.terms import Does, Effect
from rules.gargoyles.model.world import Attack, Play, Skill, Table
from rules.gargoyles.play import board
from rules.gargoyles.play.action_finder import Strike, card_reach
from rules.gargoyles.play.attacks import Declare
from rules.gargoyles.play.effects import Resolve


def play_card(run: Play, seat: int, card: str, aimed: Strike | None) -> None:
    world, face, hero = run.world, run.pack.cards[card], run.world.hero(seat)
    world.players[seat].hand.cards.remove(card)
    world.turn.card = card
    world.turn.energy -= face.cost
    run.emit(ev.Played(seat, card))
    run.then(
        *(Resolve(Skill(card, effect), hero.id, seat) for effect in face.effects), PutAway(seat)
    )
    aims = []
    if face.attack:
        on_roof = bool(run.pack.city.height[hero.square])  # GA-R30
        dice = face.attack.strength + face.attack.from_roof * on_roof
        aims = [Aim(seat, card, dice) for _ in range(face.attack.times)]
    if aimed:
        run.then(*aims[1:])
        aims[0].answer(run, seat, Whom(aimed.target))
        _card_move(run, seat, card, aimed.square)
    else:
        run.then(CardMove(seat, card), *aims)


def _card_move(run: Play, seat: int, card: str, square: Square) -> None:
    hero, turn = run.world.hero(seat), run.world.turn
    climb = card_reach(run, hero, card, turn.energy)[square]
    turn.energy -= climb
    board.move(run, hero, (hero.square, square), ev.Motion.CLIMB if climb else ev.Motion.MOVE)


class CardMove(SquareAsk):
    rule: ClassVar = "GA-24"

    card: str

    def choices(self, position: Table, seat: int) -> Sequence[Spot]:
        hero = position.world.hero(seat)
        ends = card_reach(position, hero, self.card, position.world.turn.energy)
        return spots(sorted(ends, key=lambda square: (square != hero.square, square)))

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        _card_move(run, seat, self.card, choice.square)


class Aim(SeatQuestion):
    """With nobody in range, the card's attack is skipped (GA-R29)."""

    rule: ClassVar = "GA-28"

    card: str
    dice: int

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        printed = position.pack.cards[self.card].attack
        assert printed
        return [
            Whom(e.id) for e in position.world.opponents(position.world.hero(seat), printed.range)
        ]

    def answer(self, run: Play, seat: int, choice: Whom) -> None:
        printed = run.pack.cards[self.card].attack
        assert printed
        specials = [Skill(self.card, effect) for effect in printed.special]
        certain = [Skill(self.card, Effect(Does.STUN))] * printed.stun
        run.then(
            Declare(Attack(run.world.hero(seat).id, choice.figure, self.dice, specials, certain))
        )


class PutAway(Step):
    seat: int

    def run(self, run: Play) -> None:
        turn = run.world.turn
        assert turn.card
        run.world.players[self.seat].discards.append(turn.card)
        turn.card = None
