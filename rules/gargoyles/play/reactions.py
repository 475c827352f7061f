"""The window for reaction cards, and which of them can help. Who is asked is public."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from rules.core.engine.events import Cause
from rules.core.geometry.grid import distance
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import PASS, Response
from rules.gargoyles.model.scenarios import can_be_hurt, prize_for, takes_tokens
from rules.gargoyles.model.terms import Does, Effect, Prize, Window
from rules.gargoyles.model.world import Figure, Skill
from rules.gargoyles.play import board, hands
from rules.gargoyles.play.effects import Resolve, has_use, victims
from rules.gargoyles.play.orders import ALWAYS, ASSIST, DEFEND, LOW, LOW_LIFE, NEVER
from rules.gargoyles.play.questions import Question

MOST_AT_ONCE = 2
"""The cards in one answer, whose key has to name them all. Whoever plays so many is asked again."""
HEAVY = 3
"""So many dice are worth a card, whatever life their target has."""


def _helps_a_hero_attack(position: Position, target: Figure, does: Does) -> bool:
    match does:
        case Does.STRENGTHEN:
            prize = prize_for(position, target.id)
            certain = prize is Prize.ADD_TOKEN and not position.world.gains_need_special
            return (prize is not None and not certain) or can_be_hurt(position, target)
        case Does.DAMAGE:  # It is not a hit, so it wins no prize that needs one.
            return can_be_hurt(position, target)
        case Does.STUN:
            return board.can_be_stunned(position, target)
        case Does.MARK:
            return takes_tokens(position, target) and position.world.spare_tokens > 0
        case Does.BOOST:
            return position.world.turn.energy > 0
    return does in (Does.PUSH, Does.ENERGY)


def _can_help(position: Position, owner: Figure, effect: Effect) -> bool:
    """Whether it can do the heroes any good in the attack under way, on some roll."""
    world, attack = position.world, position.world.attack_under_way
    target = world.figures[attack.target]
    match effect.does:
        case Does.HEAL | Does.DRAW | Does.LEAP | Does.JAM:
            return has_use(position, owner, effect)
        case Does.TOKEN:
            return world.spare_tokens > 0
        case Does.BLAST:
            return any(can_be_hurt(position, foe) for foe in victims(world, owner, effect))
        case does if not target.is_hero:
            return _helps_a_hero_attack(position, target, does)
        case Does.WEAKEN | Does.BLOCK:
            return attack.dice > 0
        case Does.INTERCEPT:
            return attack.dice > 0 and target is not owner
        case Does.COUNTER:
            return can_be_hurt(position, world.figures[attack.attacker])
    return False


def reaction_effects(position: Position, card: str) -> Sequence[Effect]:
    reaction = position.pack.cards[card].reaction
    return reaction.do if reaction else ()


def _fitting(position: Position, seat: int, cards: Iterable[str]) -> list[str]:
    """Those of the cards with which the seat could answer the attack under way."""
    faces, world = position.pack.cards, position.world
    hero, target = world.hero(seat), world.figures[world.attack_under_way.target]
    if target.is_hero:
        window = Window.ATTACKED if target is hero else Window.ALLY_ATTACKED
    else:
        window = Window.HERO_ATTACKS
    return [
        card
        for card in cards
        if (reaction := faces[card].reaction)
        and window in reaction.on
        and (reaction.within is None or distance(hero.square, target.square) <= reaction.within)
    ]


def _could_react(position: Position, seat: int) -> bool:
    """Whether a fitting card might be in the hand, for all that anyone else can tell."""
    player = position.world.players[seat]
    deck = position.pack.heroes[player.role].cards
    fitting = _fitting(position, seat, deck) if player.hand else []
    return any(deck[card] > player.discards.count(card) for card in fitting)


class React(Question[Response]):
    """Everyone who could answer does so at once; the cards then resolve in order (GA-R32)."""

    rule = "GA-26"
    each = True
    secret = True

    asked: list[int]

    def seats(self, position: Position) -> list[int]:
        return self.asked

    def choices(self, position: Position, seat: int) -> list[Response]:
        held = sorted(_fitting(position, seat, position.world.players[seat].hand.cards))
        sets = (cards for size in range(MOST_AT_ONCE + 1) for cards in combinations(held, size))
        return [*map(Response, dict.fromkeys(sets))]

    def assumed(self, position: Position, seat: int) -> Response:
        return PASS

    def wanted(self, position: Position, hero: Figure, card: str, setting: str) -> bool:
        """Whether a choosy standing order would play a card that can help."""
        raise NotImplementedError

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        choices, hero = self.choices(guess, seat), guess.world.hero(seat)
        if setting == ALWAYS.key:
            return choices[-1].key
        for card in (choice.cards[0] for choice in choices if len(choice.cards) == 1):
            helps = any(_can_help(guess, hero, effect) for effect in reaction_effects(guess, card))
            if helps and setting != NEVER.key and self.wanted(guess, hero, card, setting):
                return Response((card,)).key
        return PASS.key

    def worth_telling(self, key: str) -> bool:
        return key != PASS.key

    def settle(self, run: Run, answers: Mapping[int, Response]) -> None:
        steps = []
        for seat, response in answers.items():
            player = run.world.players[seat]
            for card in response.cards:
                run.cause = Cause(seat, card, player.role)
                hands.play(run, seat, card)
                player.discards.append(card)
                steps += [
                    Resolve(Skill(card, effect), player.role, seat, caused_by=run.cause)
                    for effect in reaction_effects(run, card)
                ]
        eager = [seat for seat, response in answers.items() if len(response.cards) == MOST_AT_ONCE]
        if steps:
            target = run.world.attack_under_way.target
            run.then(*steps, ReactAgain(eager, target, caused_by=self.caused_by))


class ReactAgain(Step):
    """For those who may have more to play, and for a hero who has just become the target."""

    eager: list[int]
    target: str

    def run(self, run: Run) -> None:
        attack = run.world.attack_under_way
        if not attack.cut_short:
            target = run.world.figures[attack.target]
            stepped_in = [target.seat] if target.id != self.target else []
            seats = [s for s in run.world.hero_seats() if s in (*self.eager, *stepped_in)]
            _ask(run, seats, target)


class Defend(React):
    order = DEFEND.key

    def wanted(self, position: Position, hero: Figure, card: str, setting: str) -> bool:
        attack = position.world.attack_under_way
        life = position.world.life_of(attack.target)
        steps_in = any(effect.does is Does.INTERCEPT for effect in reaction_effects(position, card))
        if steps_in and position.world.life_of(hero.id) <= life:
            return False
        return life <= LOW_LIFE or (setting != LOW.key and attack.dice >= HEAVY)


class Assist(React):
    order = ASSIST.key

    def wanted(self, position: Position, hero: Figure, card: str, setting: str) -> bool:
        return not position.world.figures[position.world.attack_under_way.target].turned


def _ask(run: Run, seats: Iterable[int], target: Figure) -> None:
    """The target is asked first."""
    in_order = sorted(seats, key=lambda seat: seat != target.seat)
    asked = [seat for seat in in_order if _could_react(run, seat)]
    run.then(Defend(asked) if target.is_hero else Assist(asked))


def open_window(run: Run, attacker: Figure, target: Figure) -> None:
    """Nobody reacts to one enemy attacking another."""
    if attacker.is_hero or target.is_hero:
        _ask(run, run.world.hero_seats(), target)
