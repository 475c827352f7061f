"""The window for reaction cards. Who is asked depends on public facts alone."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import ClassVar

from rules.core.engine.choices import Choice
from rules.core.engine.questions import ListQuestion
from rules.core.geometry.grid import distance
from rules.gargoyles.model.events import Played
from rules.gargoyles.model.terms import Does, Window
from rules.gargoyles.model.world import Play, Skill, Table, attack_under_way
from rules.gargoyles.play.effects import Resolve
from rules.gargoyles.play.orders import ALWAYS, ASSIST, DEFEND, LOW, LOW_LIFE, NEVER
from rules.gargoyles.play.reaction_worth import can_help

MOST_AT_ONCE = 2
"""One hero's cards for one attack; a choice's key has to name them all."""
HEAVY = 3


class Response(Choice, frozen=True):
    cards: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return "+".join(self.cards) or "pass"


def _fitting(table: Table, seat: int, cards: Iterable[str]) -> list[str]:
    """Those of the cards with which the seat could answer the attack under way."""
    faces, world = table.pack.cards, table.world
    reactions = [(card, reaction) for card in cards if (reaction := faces[card].reaction)]
    if not reactions:
        return []
    hero, target = world.hero(seat), world.figures[attack_under_way(table).target]
    if target.seat is None:
        window = Window.HERO_ATTACKS
    else:
        window = Window.ATTACKED if target is hero else Window.ALLY_ATTACKED
    return [
        card
        for card, reaction in reactions
        if window in reaction.on
        and (reaction.within is None or distance(hero.square, target.square) <= reaction.within)
    ]


def could_react(table: Table, seat: int) -> bool:
    """Whether a fitting card might be in the hand, for all that anyone else can tell."""
    player = table.world.players[seat]
    deck = table.pack.heroes[player.role].cards
    for card in _fitting(table, seat, deck):
        if deck[card] > player.discards.count(card):
            return bool(player.hand)
    return False


class React(ListQuestion):
    """Everyone who could answer does so at once; the cards then resolve in order (GA-R32)."""

    rule: ClassVar = "GA-26"
    each: ClassVar = True
    secret: ClassVar = True

    asked: list[int]

    def seats(self, position: Table) -> Sequence[int]:
        return self.asked

    def choices(self, position: Table, seat: int) -> Sequence[Response]:
        held = sorted(_fitting(position, seat, position.world.players[seat].hand.cards))
        if not held:
            return [Response()]
        sizes = range(MOST_AT_ONCE + 1)
        return list(
            dict.fromkeys(Response(cards) for n in sizes for cards in combinations(held, n))
        )

    def helpful(self, position: Table, seat: int) -> list[Response]:
        """The single cards that would not be spent for nothing."""
        singles = (choice for choice in self.choices(position, seat) if len(choice.cards) == 1)
        return [choice for choice in singles if can_help(position, seat, choice.cards[0])]

    def worth_telling(self, key: str) -> bool:
        return key != Response().key

    def settle(self, run: Play, answers: Mapping[int, Response]) -> None:
        steps = []
        for seat, response in answers.items():
            player = run.world.players[seat]
            for card in response.cards:
                player.hand.cards.remove(card)
                player.discards.append(card)
                run.emit(Played(seat, card))
                reaction = run.pack.cards[card].reaction
                assert reaction
                steps += [Resolve(Skill(card, e), player.role, seat) for e in reaction.do]
        run.then(*steps)


class Defend(React):
    order: ClassVar = DEFEND.key

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        choices, attack = self.choices(guess, seat), attack_under_way(guess)
        life = guess.world.figures[attack.target].life or 0
        if setting == ALWAYS.key:
            return choices[-1].key
        wanted = life <= LOW_LIFE or (setting != LOW.key and attack.dice >= HEAVY)
        single = [c for c in self.helpful(guess, seat) if not _reckless(guess, seat, c, life)]
        return (single[0] if single and wanted and setting != NEVER.key else choices[0]).key


def _reckless(table: Table, seat: int, response: Response, targets_life: int) -> bool:
    """It would draw the attack onto a hero with even less life."""
    reaction = table.pack.cards[response.cards[0]].reaction
    steps_in = reaction is not None and any(e.does is Does.INTERCEPT for e in reaction.do)
    return steps_in and (table.world.hero(seat).life or 0) <= targets_life


class Assist(React):
    order: ClassVar = ASSIST.key

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        choices = self.choices(guess, seat)
        target = guess.world.figures[attack_under_way(guess).target]
        if setting == ALWAYS.key:
            return choices[-1].key
        wanted = setting != NEVER.key and not target.turned
        single = self.helpful(guess, seat)
        return (single[0] if single and wanted else choices[0]).key


def window(table: Table) -> React | None:
    """The target is asked first. Nobody reacts to one enemy attacking another."""
    world, attack = table.world, attack_under_way(table)
    attacker, target = world.figures[attack.attacker], world.figures[attack.target]
    if attacker.seat is None and target.seat is None:
        return None
    seats = sorted(world.hero_seats(), key=lambda seat: seat != target.seat)
    asked = [seat for seat in seats if could_react(table, seat)]
    return (Assist if target.seat is None else Defend)(asked)
