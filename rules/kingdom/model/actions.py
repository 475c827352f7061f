"""What an Action card can do: each kind's parameters in a pack, and how it starts."""

from rules.core.engine.choices import Choice
from rules.core.packs import Content
from rules.kingdom.model.events import Halted, Switched
from rules.kingdom.model.terms import Count, Kind, Way
from rules.kingdom.model.world import Play
from rules.kingdom.play.claiming import Claim
from rules.kingdom.play.hands import Redraw
from rules.kingdom.play.movement import Walk
from rules.kingdom.play.tokens import change_coins, change_wounds


class Use(Choice, frozen=True):
    """An Action card, with all that is decided as it is played."""

    action: str
    way: Way | None = None
    """None for a card without arrows, and while a rival has yet to steer."""
    raised: bool = False
    target: int | None = None

    @property
    def key(self) -> str:
        key = f"{self.action}:{self.way}" if self.way else self.action
        if self.target is not None:
            key += f":seat{self.target + 1}"
        return f"{key}:raised" if self.raised else key


class Deed(Content, frozen=True, tag_field="deed"):
    @property
    def raisable(self) -> bool:
        """Whether its `count` is a numeral that can be raised (AK-R31)."""
        return False

    def begin(self, run: Play, seat: int, use: Use) -> None:
        raise NotImplementedError


class Counted(Deed, frozen=True):
    count: Count

    @property
    def raisable(self) -> bool:
        return True


class Move(Counted, frozen=True, tag="move"):
    grab: tuple[Kind, ...] = ()
    as_landed: bool = False
    give: Kind | None = None
    redraw: bool = False

    def begin(self, run: Play, seat: int, use: Use) -> None:
        assert use.way
        if self.redraw:
            run.then(Redraw(seat))
        steps = self.count + use.raised
        run.then(Walk(seat, use.way, steps, None, self.grab, self.as_landed, self.give))


class StepTwice(Deed, frozen=True, tag="step-twice"):
    """AK-63, AK-R33"""

    def begin(self, run: Play, seat: int, use: Use) -> None:
        assert use.way
        run.then(Walk(seat, use.way, 1), Walk(seat, use.way, 1))


class Seek(Deed, frozen=True, tag="seek"):
    """Move to the first card of a kind. With none in the ring, stay (AK-R15)."""

    kind: Kind

    def begin(self, run: Play, seat: int, use: Use) -> None:
        tile = run.world.heroes[seat].tile
        assert use.way
        assert tile is not None
        if any(run.pack.cards[placed.card].kind is self.kind for placed in run.world.cards()):
            run.then(Walk(seat, use.way, 1, self.kind))
        else:
            run.emit(Halted(seat, tile))


class Whirl(Deed, frozen=True, tag="whirl"):
    """Claim the first card each way without moving (AK-65, AK-R35)."""

    def begin(self, run: Play, seat: int, use: Use) -> None:
        world = run.world
        tile = world.heroes[seat].tile
        assert tile is not None
        cards = [
            placed for near in world.tiles_from(tile, Way.CLOCKWISE) if (placed := world.ring[near])
        ]
        run.then(*(Claim(seat, placed.number) for placed in cards[:1] + cards[-1:]))


class Switch(Counted, frozen=True, tag="switch"):
    """Change places with a hero, which fires nothing (AK-R26), and gain coins."""

    def begin(self, run: Play, seat: int, use: Use) -> None:
        assert use.target is not None
        hero, other = run.world.heroes[seat], run.world.heroes[use.target]
        hero.tile, other.tile = other.tile, hero.tile
        assert hero.tile is not None
        run.emit(Switched(seat, use.target, hero.tile))
        change_coins(run, seat, self.count + use.raised, use.action)


class Rest(Counted, frozen=True, tag="rest"):
    """Stay, heal, and gain coins."""

    coins: Count

    def begin(self, run: Play, seat: int, use: Use) -> None:
        change_wounds(run, seat, -(self.count + use.raised), use.action)
        change_coins(run, seat, self.coins, use.action)


AnyDeed = Move | StepTwice | Seek | Whirl | Switch | Rest
WALKING = (Move, StepTwice, Seek)
