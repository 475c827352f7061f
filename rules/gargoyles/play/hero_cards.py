"""Resolving a hero card: move, attack, then its other effects (GA-22 to GA-25)."""

from rules.core.geometry.grid import Square
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import Share, Spot, Strike, Whom
from rules.gargoyles.model.content import PrintedAttack
from rules.gargoyles.model.scenarios import can_be_hurt
from rules.gargoyles.model.terms import Does, Effect
from rules.gargoyles.model.world import Attack, Figure, Skill
from rules.gargoyles.play import board, hands
from rules.gargoyles.play.attacks import Declare
from rules.gargoyles.play.effects import Resolve, has_use, victims
from rules.gargoyles.play.questions import SeatQuestion
from rules.gargoyles.play.sharing import shares, way_off


def card_ends(position: Position, start: Square, card: str) -> dict[Square, int]:
    face = position.pack.cards[card]
    by_step = position.world.climb_by_step and not face.soar
    ends = position.pack.city.move_ends(start, face.move, by_step)
    return dict.fromkeys(ends, 0) if face.soar else ends


def card_reach(position: Position, hero: Figure, card: str, energy: int) -> dict[Square, int]:
    """Where the card's move can end, with any action point that climbing adds."""
    ends, taken = card_ends(position, hero.square, card), position.world.taken(hero)
    if hero.square in taken and way_off(position, hero, hero.square)[0] <= energy:
        taken.remove(hero.square)
    return {square: cost for square, cost in ends.items() if cost <= energy and square not in taken}


def has_effect(position: Position, seat: int, card: str) -> bool:
    """Whether it would do something from here, apart from its move and its attack."""
    hero = position.world.hero(seat)
    return any(
        any(can_be_hurt(position, foe) for foe in victims(position.world, hero, effect))
        if effect.does is Does.BLAST
        else has_use(position, hero, effect)
        for effect in position.pack.cards[card].effects
    )


def play_card(run: Run, seat: int, card: str, aimed: Strike | None = None) -> None:
    world, face, hero = run.world, run.pack.cards[card], run.world.hero(seat)
    world.turn.card = card
    world.turn.energy -= face.cost
    move, aims = CardMove(seat, card), []
    if attack := face.attack:
        dice = attack.dice(on_roof=bool(run.pack.city.height[hero.square]))  # GA-R30
        aims = [Aim(seat, card, dice) for _ in range(attack.times)]
    with run.because(card, hero.id):
        hands.play(run, seat, card)
        effects = [Resolve(Skill(card, effect), hero.id, seat) for effect in face.effects]
        run.then(*effects, PutAway(seat))
        if aimed:
            run.then(*aims[1:])
            aims[0].answer(run, seat, Whom(aimed.target))
            move.answer(run, seat, Spot(aimed.square))
        else:
            run.then(move, *aims)


class CardMove(SeatQuestion[Spot | Share]):
    rule = "GA-24"

    card: str

    def spots(self, position: Position) -> list[Spot]:
        hero = position.world.hero(self.seat)
        ends = card_reach(position, hero, self.card, position.world.turn.energy)
        return [*map(Spot, sorted(ends, key=lambda square: (square != hero.square, square)))]

    def choices(self, position: Position, seat: int) -> list[Spot | Share]:
        hero, energy = position.world.hero(seat), position.world.turn.energy
        ends = card_ends(position, hero.square, self.card)
        return [*self.spots(position), *shares(position, hero, ends, energy)]

    def answer(self, run: Run, seat: int, choice: Spot | Share) -> None:
        hero, turn = run.world.hero(seat), run.world.turn
        climb = card_ends(run, hero.square, self.card)[choice.square]
        turn.energy -= climb
        motion = ev.Motion.CLIMB if climb else ev.Motion.MOVE
        board.move(run, hero, (hero.square, choice.square), motion)


class Aim(SeatQuestion[Whom]):
    """With nobody in range, the card's attack is skipped (GA-R29)."""

    rule = "GA-28"

    card: str
    dice: int

    def _printed(self, position: Position) -> PrintedAttack:
        printed = position.pack.cards[self.card].attack
        assert printed
        return printed

    def choices(self, position: Position, seat: int) -> list[Whom]:
        near = position.world.opponents(position.world.hero(seat), self._printed(position).range)
        return [Whom(enemy.id) for enemy in near]

    def answer(self, run: Run, seat: int, choice: Whom) -> None:
        printed, hero = self._printed(run), run.world.hero(seat)
        specials = [Skill(self.card, effect) for effect in printed.special]
        certain = [Skill(self.card, Effect(Does.STUN))] if printed.stun else []
        run.then(Declare(Attack(hero.id, choice.name, self.dice, specials, certain)))


class PutAway(Step):
    seat: int

    def run(self, run: Run) -> None:
        turn = run.world.turn
        assert turn.card
        run.world.players[self.seat].discards.append(turn.card)
        turn.card = None
