"""The basic support actions."""

from collections.abc import Sequence
from math import inf

from rules.core.engine.choices import Pick
from rules.dungeon.model.bound import Position, Run, SeatQuestion
from rules.dungeon.model.choices import ActionChoice, Spot
from rules.dungeon.model.dice import Odds, Pool, Roll, to_beat
from rules.dungeon.model.events import Purpose, Scavenged, Spawned, Swatted, TrapDisarmed, Used
from rules.dungeon.model.lookups import board_of, profile, squares
from rules.dungeon.model.map.squares import crow_flight, each
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import (
    CHEST_ACTIONS,
    ICONS,
    LOCK,
    Ability,
    Attribute,
    Basic,
    Deck,
    Find,
    Status,
)
from rules.dungeon.model.world import Model, hero_tag, index_of, pet_tag
from rules.dungeon.play.combat.blows import roll
from rules.dungeon.play.combat.exploring import explore
from rules.dungeon.play.combat.gifts import winnings
from rules.dungeon.play.combat.placing import in_pool, printed_gait, room
from rules.dungeon.play.combat.standing import bring
from rules.dungeon.play.combat.targeting import Targeting
from rules.dungeon.play.combat.wounds import heal
from rules.dungeon.play.combat.wrath import Earn
from rules.dungeon.play.decks import discard, draw_treasure, stow, take_back
from rules.dungeon.play.sharing import gain

CHEST_WRATH = 2


def _swat_roll(position: Position, user: Model, invader: str) -> Roll:
    """With whichever of its basic attacks is likeliest to hit."""
    own, pack, attacks = stats(position, user), position.pack, profile(position, user).attacks
    needed = [to_beat(pack.models[position.world.roster[invader]].armour)]
    pools = [own.pools[of] for of, icon in ICONS.items() if icon in attacks]
    hexed, lucky = Status.HEX in user.statuses, Ability.LUCKY in own.abilities
    odds = (Odds(pool.plus(own.offense), hexed, lucky) for pool in pools or [Pool()])
    return max((Roll(pack.faces, each, needed) for each in odds), key=Roll.chances)


def basic_roll(position: Position, user: Model, choice: ActionChoice) -> Roll | None:
    """For the basic actions that roll against a number, and not against a model."""
    world, pack, target = position.world, position.pack, choice.aim.target
    match choice.action:
        case Basic.BANDAGE:
            needed = to_beat(world.models[target].wounds)
        case Basic.VIGOR:
            needed = to_beat(len(user.statuses))
        case Basic.SWAT:
            return _swat_roll(position, user, target)
        case Basic.PICK_LOCK:
            needed = LOCK
        case Basic.DISARM if rules := pack.explore[world.traps[target].card].trap:
            needed = to_beat(rules.defense)
        case _:
            return None
    own, attribute = stats(position, user), pack.actions[choice.action].rolls or Attribute.STR
    lucky = Ability.LUCKY in own.abilities
    retry = choice.action == Basic.PICK_LOCK and Ability.THIEF in own.abilities and not lucky
    odds = Odds(own.pools[attribute], lucky=lucky, retry=retry)
    return Roll(pack.faces, odds, [needed])


def _lurking(position: Position) -> list[str]:
    """The kinds of boo booty that have a model in the pool."""
    return [kind for kind in position.pack.booties if in_pool(position, kind)]


def _spring_booty(run: Run, kind: str, chest: str) -> None:
    tag, at = in_pool(run, kind)[0], run.world.chests.pop(chest)
    if bring(run, tag, kind, 1 << at):
        run.emit(Spawned((tag,)))


def _open(run: Run, user: Model, chest: str, cards: int) -> None:
    lurking, hunter = _lurking(run), Ability.TREASURE_HUNTER in stats(run, user).abilities
    draws = (draw_treasure(run, lurking) for _ in range(cards + 1 if hunter else cards))
    drawn = tuple(filter(None, draws))
    if len(drawn) > cards:
        discard(run, drawn)
        run.then(PutBack(user.seat, chest, drawn))
    else:
        _empty(run, chest, drawn)


def _empty(run: Run, chest: str, drawn: Sequence[str]) -> None:
    if booty := next((card for card in drawn if card in run.pack.booties), None):
        discard(run, drawn)
        _spring_booty(run, booty, chest)
        return
    del run.world.chests[chest]
    stow(run, drawn)


class PutBack(SeatQuestion[Pick]):
    """One of a chest's cards, since a Treasure Hunter draws one too many."""

    rule = "SD-R83"

    chest: str
    cards: tuple[str, ...]

    def choices(self, position: Position, seat: int) -> list[Pick]:
        """The least wanted first."""

        def value(card: str) -> float:
            if card in position.pack.booties:
                return -inf
            return max(gain(position, each, card) for each in position.world.living)

        return [Pick(card) for card in sorted(dict.fromkeys(self.cards), key=value)]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        take_back(run, self.cards)
        kept = list(self.cards)
        kept.remove(choice.name)
        run.shuffle_in(run.world.piles[Deck.TREASURE].deck, [choice.name])
        _empty(run, self.chest, kept)


def _scavenge(run: Run, user: Model, tag: str) -> None:
    world = run.world
    token = world.tokens.pop(tag)
    if token.find is Find.COIN:
        world.coins += 1
    elif token.find is Find.KEY:
        world.keys += 1
    elif token.find is Find.POTION:
        world.heroes[user.seat].potions += 1
    run.emit(Scavenged(token.find))
    if token.seat is not None:
        stow(run, world.heroes[token.seat].gear.values())
        world.heroes[token.seat].gear.clear()


def support(run: Run, user: Model, choice: ActionChoice) -> None:
    world, target, dice = run.world, choice.aim.target, basic_roll(run, user, choice)
    run.emit(Used(user.id, choice.action, (target,) if target else ()))
    rolled = roll(run, user.id, dice, Purpose.TEST, choice.action) if dice else None
    if rolled and not rolled.won:
        if choice.action == Basic.PICK_LOCK and (lurking := _lurking(run)):
            _spring_booty(run, run.roll(lurking), target)
        return
    if rolled and choice.action == Basic.SWAT:
        run.then(*winnings(run, user, rolled))
        user.invaders = tuple(tag for tag in user.invaders if tag != target)
        run.emit(Swatted(target))
        return
    run.then(Earn(user.seat, CHEST_WRATH if choice.action in CHEST_ACTIONS else 1))
    match choice.action:
        case Basic.RUN if world.activation:
            world.activation.running = True
        case Basic.BANDAGE:
            heal(run, world.models[target], 1)
        case Basic.VIGOR:
            heal(run, user, statuses=[Status(target)])
        case Basic.SCAVENGE:
            _scavenge(run, user, target)
        case Basic.DISARM:
            run.emit(TrapDisarmed(target, world.traps.pop(target).card))
        case Basic.CONJURE:
            run.then(Conjure(user.seat))
        case Basic.EXPLORE:
            world.searched.append(index_of(target))
            explore(run, user.seat, index_of(target))
        case _:
            if choice.action == Basic.UNLOCK:
                world.keys -= 1
            _open(run, user, target, 1 if choice.action == Basic.SMASH else 2)


class Conjure(SeatQuestion[Spot]):
    rule = "SD-099"

    def choices(self, position: Position, seat: int) -> list[Spot]:
        master, pet = position.world.models[hero_tag(seat)], position.world.heroes[seat].pet
        assert pet
        steps = Targeting(position, master, position.pack.actions[Basic.CONJURE]).range
        free = board_of(position).vantage(squares(position, master), steps)
        free &= room(position, printed_gait(position, pet))
        nearest = sorted(each(free), key=lambda at: crow_flight(at, master.at))
        return [Spot(at, board_of(position).name(at)) for at in nearest]

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        world, pet = run.world, run.world.heroes[seat].pet
        assert pet
        if pet in world.backpack:
            world.backpack.remove(pet)
        world.models[pet_tag(seat)] = Model(pet_tag(seat), pet, choice.at)
        run.emit(Spawned((pet_tag(seat),)))
