"""What a fight's layout comes to."""

from collections import Counter
from typing import NamedTuple

from rules.amulet.model.abilities import ability_amount, curses, full_health, potions, usable_tile
from rules.amulet.model.bound import Position
from rules.amulet.model.events import SealPaid
from rules.amulet.model.terms import Ability, Bonus, Brew, Harm, Result
from rules.amulet.play.puzzle.layouts import Layout, cover, laid_tokens, own_weapons
from rules.amulet.play.puzzle.tokens import Puzzle, PuzzleToken, TokenKind


class FightOutcome(NamedTuple):
    result: Result
    wounds: int
    health: int
    fee: int
    """Coins paid for a seal."""
    coins: int
    xp: int
    gems: int
    potions: list[str]
    """Those drunk."""
    damaged: list[str]
    mended: str | None
    kept: dict[str, Ability]
    """The tokens that an ability keeps from being damaged or used up."""


def icons(puzzle: Puzzle, layout: Layout) -> Counter[Bonus | None]:
    return Counter(token.bonus for token in laid_tokens(puzzle, layout))


def potions_drunk(position: Position, puzzle: Puzzle, layout: Layout) -> list[str]:
    """The potions that the layout's tokens and healing take, on a quest as in a fight."""
    wanted = {
        Brew.HEALTH: layout.health_potions,
        Brew.AGILITY: len(laid_tokens(puzzle, layout, TokenKind.AGILE)),
        Brew.RESOURCEFULNESS: len(laid_tokens(puzzle, layout, TokenKind.LOAN)),
    }
    return [p for brew, n in wanted.items() for p in potions(position, puzzle.seat, brew)[:n]]


def seal_price(position: Position, puzzle: Puzzle, ability: Ability) -> int:
    assert puzzle.fight
    return ability_amount(position, puzzle.seat, ability, phase=puzzle.fight.phase)


def seal_paid(position: Position, puzzle: Puzzle, seal: PuzzleToken) -> SealPaid:
    if seal.ability is Ability.BLOOD_SEAL:
        return SealPaid(health=seal_price(position, puzzle, seal.ability))
    if seal.ability is Ability.COIN_SEAL:
        return SealPaid(coins=seal_price(position, puzzle, seal.ability))
    return SealPaid(weapon=seal.weapon)


def card_wounds(position: Position, puzzle: Puzzle, layout: Layout) -> int:
    """Those left showing, as far as abilities let them through."""
    seat, fight = puzzle.seat, puzzle.fight
    assert fight
    armour = ability_amount(position, seat, Ability.ARMOUR, phase=fight.phase)
    wounds = max(0, puzzle.card.wounds(~cover(puzzle, layout)) - armour)
    limit = usable_tile(position, seat, Ability.WOUND_LIMIT, fight.phase)
    if limit and fight.monster in position.pack.monsters:
        return min(wounds, limit.amount)
    return wounds


def _kept(position: Position, puzzle: Puzzle, layout: Layout, wounds: int) -> dict[str, Ability]:
    """After a Victory."""
    assert puzzle.fight
    seat, phase, kept = puzzle.seat, puzzle.fight.phase, dict[str, Ability]()
    clean = usable_tile(position, seat, Ability.CLEAN_VICTORY, phase)
    if clean and wounds <= clean.amount:
        kept |= dict.fromkeys(own_weapons(puzzle, layout), Ability.CLEAN_VICTORY)
    spells = [token.item for token in laid_tokens(puzzle, layout, TokenKind.SPELL)]
    if spells and usable_tile(position, seat, Ability.KEEP_SPELL, phase):
        kept[min(spells, key=lambda spell: position.pack.spells[spell].price)] = Ability.KEEP_SPELL
    return kept


def fight_outcome(position: Position, puzzle: Puzzle, layout: Layout) -> FightOutcome:
    seat, fight, card, pack = puzzle.seat, puzzle.fight, puzzle.card, position.pack
    assert fight
    showing, shown = ~cover(puzzle, layout), icons(puzzle, layout)
    drunk, monster = potions_drunk(position, puzzle, layout), pack.monsters.get(fight.monster)
    seals = laid_tokens(puzzle, layout, TokenKind.SEAL)
    paid = {
        seal.ability: seal_price(position, puzzle, seal.ability) for seal in seals if seal.ability
    }

    wounds = card_wounds(position, puzzle, layout) + paid.get(Ability.BLOOD_SEAL, 0)
    health = position.world.players[seat].health - wounds
    if not curses(position, seat, Harm.NO_HEALING):
        health += shown[Bonus.HEART] + sum(pack.potions[potion].heals for potion in drunk)
    health = max(0, min(health, full_health(position, seat)))
    if not health and not layout.faint and (awake := potions(position, seat, Brew.CONSCIOUSNESS)):
        health, drunk = 1, [*drunk, awake[0]]

    if card.weak & showing:
        result = Result.RETREAT if health else Result.DEFEAT
    else:
        result = Result.VICTORY if health else Result.ERADICATION
    coins, xp = (shown[Bonus.COIN], shown[Bonus.XP]) if result.standing else (0, 0)
    if result is Result.VICTORY:
        coins += (card.coins & showing).bit_count()
        coins += ability_amount(position, seat, Ability.BOUNTY, phase=fight.phase)
    if coins and layout.riches:
        coins, drunk = 2 * coins, [*drunk, potions(position, seat, Brew.RICHES)[0]]
    xp += monster.level if monster and result.slain else 0
    wins_gems = result.standing and card.gem & showing if monster else result is Result.VICTORY
    gems = shown[Bonus.GEM] if wins_gems else 0

    kept = _kept(position, puzzle, layout, wounds) if result is Result.VICTORY else {}
    if layout.keep and layout.keep not in kept:
        drunk.append(potions(position, seat, Brew.DURABILITY)[0])
    damaged = [
        weapon for weapon in own_weapons(puzzle, layout) if weapon not in (layout.keep, *kept)
    ]
    mended = None
    if damaged and usable_tile(position, seat, Ability.MEND, fight.phase):
        mended = layout.mend or max(damaged, key=lambda weapon: len(pack.weapons[weapon].shape))
    damaged += (seal.weapon for seal in seals if seal.weapon)
    fee = paid.get(Ability.COIN_SEAL, 0)
    return FightOutcome(result, wounds, health, fee, coins, xp, gems, drunk, damaged, mended, kept)
