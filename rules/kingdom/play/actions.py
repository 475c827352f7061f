"""How each kind of Action card resolves. model/actions.py has their parameters."""

from typing import assert_never

from rules.core.engine.choices import Choice
from rules.kingdom.model import actions
from rules.kingdom.model.bound import Run
from rules.kingdom.model.events import Halted
from rules.kingdom.model.terms import Way
from rules.kingdom.play.claiming import Claim
from rules.kingdom.play.hands import Redraw
from rules.kingdom.play.movement import Walk
from rules.kingdom.play.shoving import shove, switch
from rules.kingdom.play.tokens import change_coins, change_wounds


class CardPlay(Choice, frozen=True):
    """An Action card, with all that is decided as it is played."""

    action: str
    way: Way | None = None
    """None for a card without arrows, and while a rival has yet to steer."""
    raised: bool = False
    target: int | None = None
    numeral: int = 0
    """Which of the card's numbers is raised, if one is."""

    @property
    def raising(self) -> int | None:
        return self.numeral if self.raised else None

    @property
    def key(self) -> str:
        key = f"{self.action}:{self.way}" if self.way else self.action
        if self.target is not None:
            key += f":seat{self.target + 1}"
        if self.numeral:
            return f"{key}:raised{self.numeral + 1}"
        return f"{key}:raised" if self.raised else key


def begin_action(run: Run, seat: int, play: CardPlay) -> None:
    world, hero = run.world, run.world.heroes[seat]
    match action := run.pack.as_played(play.action, play.raising).does:
        case actions.Move():
            assert play.way
            if action.redraw:
                run.then(Redraw(seat))
            if play.target is not None:
                switch(run, seat, play.target)
            riders = action.grab, action.as_landed, action.give
            run.then(Walk(seat, play.way, action.count, None, *riders, bump=action.bump))
        case actions.StepTwice():
            assert play.way
            run.then(Walk(seat, play.way, 1), Walk(seat, play.way, 1))
        case actions.Seek():
            assert play.way
            if any(run.pack.cards[placed.card].kind is action.kind for placed in world.cards()):
                run.then(Walk(seat, play.way, 1, action.kind))
            else:
                run.emit(Halted(seat, hero.on_tile))
        case actions.Whirl():
            around = (world.ring[tile] for tile in world.tiles_from(hero.on_tile))
            cards = [placed for placed in around if placed]
            run.then(*(Claim(seat, placed.number) for placed in cards[:1] + cards[-1:]))
        case actions.Switch():
            assert play.target is not None
            switch(run, seat, play.target)
            change_coins(run, seat, action.count)
        case actions.Rest():
            change_wounds(run, seat, -action.count)
            change_coins(run, seat, action.coins)
        case actions.Shove():
            assert play.way
            assert play.target is not None
            change_coins(run, seat, action.count)
            shove(run, seat, play.target, play.way, action.kind)
        case _:
            assert_never(action)
