"""What an ability can do: each effect's parameters in a pack, and how it resolves."""

from typing import Annotated

from msgspec import Meta

from rules.core.packs import Content, Id
from rules.kingdom.model.events import Boxed, Escaped
from rules.kingdom.model.powers import CountsAs
from rules.kingdom.model.terms import BETWEEN_HEROES, IN_RING, Count, Kind, Trigger, Who
from rules.kingdom.model.world import Placed, Play, Table
from rules.kingdom.play.abilities import Fire
from rules.kingdom.play.claiming import Exchange, Lure, SeizeAll
from rules.kingdom.play.hands import peek
from rules.kingdom.play.tokens import change_coins, change_wounds


class Effect(Content, frozen=True, tag_field="effect", kw_only=True):
    who: Who = Who.YOU

    def resolve(self, run: Play, fire: Fire) -> None:
        for seat in fire.targets(run.world, self.who):
            self.affect(run, fire, seat)

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        raise NotImplementedError


def _this_card(run: Play, fire: Fire) -> Placed | None:
    return None if fire.number is None else run.world.find(fire.number)


def in_play(table: Table, family: str) -> int:
    """Cards of the family in the ring, and heroes who count as one (AK-98, AK-99)."""
    world, pack = table.world, table.pack
    cards = sum(pack.cards[placed.card].family == family for placed in world.cards())
    return cards + sum(
        any(power.family == family for _, power in pack.powers(hero, CountsAs))
        for hero in world.heroes
    )


class GainCoins(Effect, frozen=True, tag="gain-coins"):
    count: Count

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        change_coins(run, seat, self.count, fire.source)


class LoseCoins(Effect, frozen=True, tag="lose-coins"):
    count: Count

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        change_coins(run, seat, -self.count, fire.source)


class Wound(Effect, frozen=True, tag="wound"):
    count: Count
    per: Id | None = None
    """A family: multiply by how many of it are in play."""

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        times = in_play(run, self.per) if self.per else 1
        change_wounds(run, seat, self.count * times, fire.source)


class Heal(Effect, frozen=True, tag="heal"):
    count: Count

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        change_wounds(run, seat, -self.count, fire.source)


class Steal(Effect, frozen=True, tag="steal"):
    """Take coins from the other hero."""

    count: Count

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        if fire.other is not None:
            loot = change_coins(run, fire.other, -self.count, fire.source)
            change_coins(run, seat, loot, fire.source)


class LeaveCoins(Effect, frozen=True, tag="leave-coins"):
    count: Count

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        if placed := _this_card(run, fire):
            placed.coins += change_coins(run, seat, -self.count, fire.source)


class CollectCoins(Effect, frozen=True, tag="collect-coins"):
    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        if placed := _this_card(run, fire):
            change_coins(run, seat, placed.coins, fire.source)
            placed.coins = 0


class LoseBest(Effect, frozen=True, tag="lose-best"):
    """The claimed card of this kind with the highest printed value leaves the game."""

    kind: Kind

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        pile, cards = run.world.heroes[seat].pile, run.pack.cards
        if held := [card for card in pile if cards[card].kind is self.kind]:
            best = max(held, key=lambda card: cards[card].value)
            pile.remove(best)
            run.world.boxed.append(best)
            run.emit(Boxed(seat, best, fire.source))


class Escape(Effect, frozen=True, tag="escape"):
    """The card is shuffled into the Dungeon deck (AK-89)."""

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        tile = None if fire.number is None else run.world.tile_of(fire.number)
        if tile is not None:
            run.world.ring[tile] = None
            run.world.deck.cards.append(fire.source)
            run.shuffle(run.world.deck)
            run.emit(Escaped(fire.source))


def _untouched(run: Play, kind: Kind) -> list[int]:
    """The ring's cards of a kind, but for those in the middle of being landed on (AK-R46)."""
    return [
        placed.number
        for placed in run.world.cards()
        if run.pack.cards[placed.card].kind is kind and placed.number not in run.world.turn.landing
    ]


class ClaimAll(Effect, frozen=True, tag="claim-all"):
    kind: Kind

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        run.then(SeizeAll(seat, _untouched(run, self.kind)))


class ClaimOne(Effect, frozen=True, tag="claim-one"):
    kind: Kind

    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        run.then(Lure(seat, _untouched(run, self.kind)))


class SwapForCard(Effect, frozen=True, tag="swap-for-card"):
    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        if fire.other is not None and fire.source in run.world.heroes[seat].pile:
            run.then(Exchange(seat, fire.other, fire.source))


class PeekAndTrade(Effect, frozen=True, tag="peek-and-trade"):
    def affect(self, run: Play, fire: Fire, seat: int) -> None:
        if fire.other is not None:
            peek(run, seat, fire.other)


AnyEffect = (
    GainCoins
    | LoseCoins
    | Wound
    | Heal
    | Steal
    | LeaveCoins
    | CollectCoins
    | LoseBest
    | Escape
    | ClaimAll
    | ClaimOne
    | SwapForCard
    | PeekAndTrade
)


class Ability(Content, frozen=True):
    on: Annotated[tuple[Trigger, ...], Meta(min_length=1)]
    """More than one trigger makes it an "or" ability (AK-28)."""
    do: Annotated[tuple[AnyEffect, ...], Meta(min_length=1, max_length=6)]
    kind: Kind | None = None
    """With the claim trigger: only for cards of this kind."""

    def __post_init__(self) -> None:
        if self.kind and self.on != (Trigger.CLAIM,):
            raise ValueError("an ability has a 'kind' only with the trigger 'claim'")
        for effect in self.do:
            name = effect.__struct_config__.tag
            two = effect.who is Who.THEM or isinstance(effect, Steal | SwapForCard | PeekAndTrade)
            if two and not BETWEEN_HEROES.issuperset(self.on):
                raise ValueError(f"'{name}' needs another hero here: use jump, beside or jumped")
            on_card = isinstance(effect, LeaveCoins | CollectCoins | Escape)
            if on_card and not IN_RING.issuperset(self.on):
                raise ValueError(f"'{name}' needs a card in the ring: use pass, land or adjacent")
