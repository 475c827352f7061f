"""Trades between players at one location (AM-172). A draft reads "give:3,red take:spark"."""

from collections import Counter
from collections.abc import Sequence

from rules.amulet.model.abilities import potions
from rules.amulet.model.bound import Position, Run
from rules.amulet.model.events import Offered, TradeClosed
from rules.amulet.model.refusals import BadDraft, illegal
from rules.amulet.model.terms import Brew, Gem, Phase, Place
from rules.amulet.model.world import Goods, Offer, Player
from rules.amulet.play import orders
from rules.amulet.play.gems import CopyGem, OfferSlots
from rules.amulet.play.questions import Decision, SeatForm
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Pick
from rules.core.engine.forms import MENU, Edit, FormRow

ACCEPT, DECLINE, WITHDRAW = Pick("accept"), Pick("decline"), Pick("withdraw")
GIVE, TAKE, CLEAR = "give", "take", "clear"
COIN_STEPS = (1, 2, 3, 4, 5, 10)


def partners(position: Position, seat: int) -> list[int]:
    world, own = position.world, position.world.players[seat]
    if (
        not world.cooperative
        or world.phase is Phase.NIGHT
        or own.place is Place.TAVERN
        or own.fight
    ):
        return []
    return [
        other
        for other, player in enumerate(world.players)
        if other != seat and player.place is own.place and not player.fight
        if player.goods or own.goods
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
    parts = []
    for side, goods in sides.items():
        coins = [str(goods.coins)] if goods.coins else []
        if goods:
            parts.append(f"{side}:{','.join([*coins, *goods.gems, *goods.items])}")
    return " ".join(parts)


class Trade(SeatForm[Offer]):
    """Handing in an empty draft is trading nothing."""

    rule = "AM-172"

    partner: int

    def held(self, position: Position) -> dict[str, Goods]:
        players = position.world.players
        return {GIVE: players[self.seat].goods, TAKE: players[self.partner].goods}

    def sides(self, draft: str) -> dict[str, Goods]:
        sides = {GIVE: Goods(), TAKE: Goods()}
        for part in draft.lower().split():
            side, _, listed = part.partition(":")
            if side not in sides:
                raise illegal(BadDraft.UNREADABLE_TRADE)
            for word in listed.split(","):
                sides[side] = _plus(sides[side], word)
        return sides

    def rows(self, position: Position, seat: int, draft: str) -> Sequence[FormRow]:
        sides, rows = self.sides(draft), []
        for side, held in self.held(position).items():
            words = dict.fromkeys([*map(str, COIN_STEPS), *held.gems, *held.items])
            edits = [
                Edit(f"{side}:{word}", _written(sides | {side: more}))
                for word in words
                if _within(more := _plus(sides[side], word), held)
            ]
            if edits:
                rows.append(FormRow(side, tuple(edits[-MENU:]), menu=True))
        return [*rows, FormRow(CLEAR, (Edit(CLEAR, ""),))]

    def read(self, position: Position, seat: int, key: str) -> Offer:
        sides, held = self.sides(key), self.held(position)
        if not all(_within(sides[side], held[side]) for side in sides):
            raise illegal(BadDraft.GOODS_NOT_HELD)
        return Offer(seat, self.partner, sides[GIVE], sides[TAKE])

    def sample(self, position: Position, seat: int, chance: Chance) -> str:
        draft = ""
        for _ in range(chance.below(4)):
            draft = chance.pick(chance.pick(self.rows(position, seat, draft)).edits).draft or ""
        return draft

    def answer(self, run: Run, seat: int, choice: Offer) -> None:
        if choice.gives or choice.takes:
            run.emit(Offered(choice))
            run.offer(WithdrawOffer(seat))
            run.world.offer = choice
            run.then(Consider(self.partner) if choice.takes else ConsiderGift(self.partner))


def _hand_over(run: Run, goods: Goods, giver: Player, seat: int) -> None:
    taker = run.world.players[seat]
    giver.coins -= goods.coins
    taker.coins += goods.coins
    for gem in goods.gems:
        giver.give_up_gem(gem)
        taker.fresh.append(gem)
    for item in goods.items:
        spell = item in run.pack.spells
        (giver.spells if spell else giver.potions).remove(item)
        (taker.spells if spell else taker.potions).append(item)
    run.then(OfferSlots(seat))


def _close(run: Run, *, agreed: bool) -> None:
    offer, players = run.world.offer, run.world.players
    assert offer
    run.world.offer = None
    run.withdraw(WithdrawOffer)
    run.emit(TradeClosed(offer, agreed))
    if agreed:
        _hand_over(run, offer.gives, players[offer.seat], offer.partner)
        _hand_over(run, offer.takes, players[offer.partner], offer.seat)
        for seat in (offer.seat, offer.partner):
            if not potions(run, seat, Brew.ALCHEMY):
                run.withdraw(CopyGem, seat)


class Consider(Decision[Pick]):
    rule = "AM-172"

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        if not (offer := position.world.offer):
            return []
        own, other = (position.world.players[s].goods for s in (offer.seat, offer.partner))
        possible = _within(offer.gives, own) and _within(offer.takes, other)
        return [ACCEPT, DECLINE] if possible else [DECLINE]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        _close(run, agreed=choice == ACCEPT)


class ConsiderGift(Consider):
    order = orders.GIFTS.key
    undoable = True


class WithdrawOffer(Decision[Pick], tag="Withdraw"):
    """Whoever made the offer need not wait for an answer."""

    fixed_choices = (WITHDRAW,)

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        _close(run, agreed=False)
