"""Trades between players at one location (AM-172). A draft reads "give:3,red take:spark"."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from rules.amulet import orders
from rules.amulet.events import Offered, TradeClosed
from rules.amulet.gems import CopyGem, OfferSlots
from rules.amulet.powers import potions
from rules.amulet.terms import Brew, Gem, Phase, Place
from rules.amulet.world import Goods, Offer, Play, Player, Table
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.forms import MENU, Edit, Form, FormRow
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.refusals import Illegal

ACCEPT, DECLINE, WITHDRAW = Pick("accept"), Pick("decline"), Pick("withdraw")
GIVE, TAKE, CLEAR = "give", "take", "clear"
COIN_STEPS = (1, 2, 3, 4, 5, 10)


def goods_of(player: Player) -> Goods:
    return Goods(player.coins, tuple(player.spare_gems), (*player.spells, *player.potions))


def partners(table: Table, seat: int) -> list[int]:
    world, own = table.world, table.world.players[seat]
    if not world.cooperative or world.phase is Phase.NIGHT or own.place is Place.TAVERN:
        return []
    return [
        other
        for other, player in enumerate(world.players)
        if other != seat and player.place is own.place and not player.fight
        if goods_of(player) or goods_of(own)
    ]


def _within(goods: Goods, held: Goods) -> bool:
    things = Counter([*goods.gems, *goods.items]) <= Counter([*held.gems, *held.items])
    return things and goods.coins <= held.coins


def _plus(goods: Goods, word: str) -> Goods:
    if word.isascii() and word.isdigit() and len(word) <= 3:
        return Goods(goods.coins + int(word), goods.gems, goods.items)
    if word in tuple(Gem):
        return Goods(goods.coins, (*goods.gems, Gem(word)), goods.items)
    return Goods(goods.coins, goods.gems, (*goods.items, word))


def _written(sides: dict[str, Goods]) -> str:
    words = {s: [*[str(g.coins)] * bool(g.coins), *g.gems, *g.items] for s, g in sides.items()}
    return " ".join(f"{side}:{','.join(listed)}" for side, listed in words.items() if listed)


class Terms(Choice, frozen=True):
    offer: Offer


class Trade(Form):
    """Handing in an empty draft is trading nothing."""

    rule: ClassVar = "AM-172"

    seat: int
    partner: int

    def seats(self, position: Table) -> Sequence[int]:
        return (self.seat,)

    def _held(self, position: Table) -> dict[str, Goods]:
        players = position.world.players
        return {GIVE: goods_of(players[self.seat]), TAKE: goods_of(players[self.partner])}

    def sides(self, draft: str) -> dict[str, Goods]:
        sides = {GIVE: Goods(), TAKE: Goods()}
        for part in draft.lower().split():
            side, _, listed = part.partition(":")
            if side not in sides:
                raise Illegal("Write a trade like this: give:3,red take:spark", self.rule)
            for word in listed.split(","):
                sides[side] = _plus(sides[side], word)
        return sides

    def rows(self, position: Table, seat: int, draft: str) -> Sequence[FormRow]:
        sides, rows = self.sides(draft), []
        for side, held in self._held(position).items():
            words = dict.fromkeys([*map(str, COIN_STEPS), *held.gems, *held.items])
            edits = [
                Edit(f"{side}:{word}", _written(sides | {side: more}))
                for word in words
                if _within(more := _plus(sides[side], word), held)
            ]
            rows += [FormRow(side, tuple(edits[-MENU:]), menu=True)] * bool(edits)
        return [*rows, FormRow("start over", (Edit(CLEAR, ""),))]

    def read(self, position: Table, seat: int, key: str) -> Terms:
        sides, held = self.sides(key), self._held(position)
        if not all(_within(sides[side], held[side]) for side in sides):
            raise Illegal(
                "Only coins, loose gems, spells and potions in hand are traded.", "AM-173"
            )
        return Terms(Offer(seat, self.partner, sides[GIVE], sides[TAKE]))

    def sample(self, position: Table, seat: int, chance: Chance) -> str:
        draft = ""
        for _ in range(chance.below(4)):
            draft = chance.pick(chance.pick(self.rows(position, seat, draft)).edits).draft or ""
        return draft

    def candidates(self, position: Table, seat: int, chance: Chance) -> Sequence[str]:
        return [""]

    def answer(self, run: Play, seat: int, choice: Terms) -> None:
        offer = choice.offer
        if offer.gives or offer.takes:
            run.emit(Offered(offer))
            run.offer(Withdraw(seat))
            run.world.offer = offer
            run.then(Consider(self.partner) if offer.takes else ConsiderGift(self.partner))


def _hand_over(run: Play, goods: Goods, giver: Player, seat: int) -> None:
    taker = run.world.players[seat]
    giver.coins -= goods.coins
    taker.coins += goods.coins
    for gem in goods.gems:
        (giver.loose if gem in giver.loose else giver.fresh).remove(gem)
        taker.fresh.append(gem)
    for item in goods.items:
        spell = item in run.pack.spells
        (giver.spells if spell else giver.potions).remove(item)
        (taker.spells if spell else taker.potions).append(item)
    run.then(OfferSlots(seat))


def _close(run: Play, *, agreed: bool) -> None:
    offer, players = run.world.offer, run.world.players
    assert offer
    run.world.offer = None
    run.withdraw(Withdraw)
    run.emit(TradeClosed(offer, agreed))
    if agreed:
        _hand_over(run, offer.gives, players[offer.seat], offer.partner)
        _hand_over(run, offer.takes, players[offer.partner], offer.seat)
        for seat in (offer.seat, offer.partner):
            if not potions(run, seat, Brew.ALCHEMY):
                run.withdraw(CopyGem, seat)


class Consider(SeatQuestion):
    rule: ClassVar = "AM-172"

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        if not (offer := position.world.offer):
            return []
        own, other = (goods_of(position.world.players[s]) for s in (offer.seat, offer.partner))
        possible = _within(offer.gives, own) and _within(offer.takes, other)
        return [ACCEPT, DECLINE] if possible else [DECLINE]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        _close(run, agreed=choice == ACCEPT)


class ConsiderGift(Consider):
    order: ClassVar = orders.GIFTS.key
    undoable: ClassVar = True

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return (ACCEPT if setting == orders.ALWAYS.key else DECLINE).key


class Withdraw(SeatQuestion):
    """The active player need not wait for an answer."""

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        return [WITHDRAW]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        _close(run, agreed=False)
