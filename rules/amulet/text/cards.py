"""The text of every card, made from what it does."""

from rules.amulet.model import content
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import (
    CASTLE_COINS,
    CROWD,
    DISCOUNT,
    SHACK_HEALING,
    Ability,
    Brew,
    Deed,
    Harm,
    Letter,
    Phase,
    Place,
    Timing,
    Victims,
)
from rules.amulet.play.setup import COOPERATIVE_ONLY
from rules.amulet.text import symbols
from rules.core.packs.entries import footer
from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import CardText

ABILITIES = {
    Ability.WEAPON: "gain the {weapon}, ready ({shape})",
    Ability.BLOOD_SEAL: "once a round, lay a seal (an extra square) on a monster's weak spot "
    "for {amount} health",
    Ability.BLESSING: "everyone heals {amount}, and you gain {fee}",
    Ability.WORN_QUEST: "you may lay a damaged weapon on a quest, though not from the Shack",
    Ability.DUNGEON_PRIEST: "a Priest joins you in the Dungeon",
    Ability.WEAPON_SEAL: "once a fight, you may cover a weak spot with an extra square (a seal); "
    "a weapon that you did not bring then needs repair",
    Ability.SECOND_QUEST_WEAPON: "at the Castle you may lay two weapons on the quest",
    Ability.MEND: "after a fight, one weapon that you used is ready again",
    Ability.PIERCE_LEGENDS: "your weapons may cover a legend's shields",
    Ability.COIN_SEAL: "once a fight, lay a seal (an extra square) on a weak spot for {coins}",
    Ability.NIGHT_HUNT: "you may fight any one monster or the legend, without an ally",
    Ability.QUEST_CARE: "your weapons come back from a quest ready",
    Ability.SHOW_TROPHIES: "at the Fair, gain a coin for each of your trophies",
    Ability.PIERCE: "your weapons may cover shields",
    Ability.BATTLE_GEM: "gain a {gem} whenever you start a fight",
    Ability.NIGHT_QUEST: "you may lay a weapon on the quest",
    Ability.BLOOD_REPAIR: "once each Morning, Evening and Night, repair a weapon for "
    "{amount} health",
    Ability.ELITE_ALLIES: "your Warrior is always a Knight, and your Monk a Priest",
    Ability.THIRD_WEAPON: "take three weapons into a fight",
    Ability.COIN_REPAIR: "you may repair one weapon for {coins}",
    Ability.ANY_GEM: "gain {gems} of your choice as you learn this",
    Ability.DISCOUNT: "pay {coins} less on each visit to the {place}",
    Ability.SEEK_LEGEND: "at an empty Dungeon, you may fight the next legend in the deck",
    Ability.UNTOUCHABLE: "no monster's effect reaches you",
    Ability.REPAIR_AT: "repair {more_weapons} at the {place}",
    Ability.COINS_AT: "gain {coins} on each visit to the {place}",
    Ability.HEAL_AT: "heal {amount} on each visit to the {place}",
    Ability.FREE_CROSSING: "cross the river without a toll",
    Ability.ARMOUR: "each monster that you fight wounds you {amount} less",
    Ability.BOUNTY: "gain {coins} more for each victory",
    Ability.BANISHED_TROPHY: "when you banish monsters, keep the weakest as a trophy",
    Ability.POTION_GEM: "when you buy a potion, also gain {gems} of your choice",
    Ability.WOUND_LIMIT: "a monster wounds you {amount} at most in a fight, unless it is a legend",
    Ability.SPELLS_PIERCE: "your spells may cover shields",
    Ability.KEEP_SPELL: "after a victory, keep the cheapest spell that you laid",
    Ability.CHOSEN_GEMS: "you choose the colour of each gem that you win in a fight",
    Ability.NIGHT_SPELL: "if you hold no spell, take the cheapest one on sale for nothing",
    Ability.CLEAN_VICTORY: "a victory with {wounds} or less leaves the weapons that you laid ready",
    Ability.BUY_GEM: "once on each visit to the Shack, you may buy any gem for {coins}",
    Ability.TROPHY_RENOWN: "each of your trophies scores {amount} more Power",
    Ability.AMULET_RENOWN: "each of your complete gem sets scores {amount} more Power",
}
WHEN = {None: "", Phase.NIGHT: "each Night, "} | {
    phase: f"in the {phase.title()}, " for phase in (Phase.MORNING, Phase.EVENING)
}
BREWS = {
    Brew.RESOURCEFULNESS: "In a fight, also use another player's damaged weapon.",
    Brew.ALCHEMY: "When another player gains a gem, gain one of that colour.",
    Brew.DURABILITY: "One weapon that you use stays ready.",
    Brew.CONSCIOUSNESS: "Instead of a knockout, stay standing on 1 health.",
    Brew.STEALTH: "Escape one monster's effect, and gain its gem.",
    Brew.RICHES: "Double the coins from one fight.",
    Brew.AGILITY: "Use one more ready weapon in a fight or on a quest.",
    Brew.VAMPIRE: "At Night, heal {heals}; every other player loses 1 health.",
    Brew.HEALTH: "Heal {heals}, in a fight or on your turn.",
}
VICTIMS = {
    Victims.EVERYONE: "everyone",
    Victims.WEST: "everyone on the west bank",
    Victims.EAST: "everyone on the east bank",
    Victims.MOST_TROPHIES: "whoever has the most trophies",
}
DEEDS = {
    Deed.FLAWLESS: ("Win {} without a wound.", "fight"),
    Deed.COLOURS: ("Hold trophies of {}.", "gem colour"),
    Deed.QUESTS: ("Have a token on {} at completion.", "quest"),
    Deed.FULL_BASKET: ("Buy three spells at once, on {}.", "visit"),
    Deed.BANISHED: ("Banish {} in all at the Village.", "monster"),
    Deed.GREATER: ("Slay {}.", "level II monster"),
    Deed.CROSSINGS: ("Cross the river {}.", "time"),
}
"""The sentence, and what it counts."""
ACTIONS = {
    Place.LAIR: "Fight a monster here, with a Warrior. Upgraded: a Knight, who wins gems.",
    Place.ESTATE: "Fight a monster here, with a Monk. Upgraded: a Priest, who heals 1.",
    Place.DUNGEON: "Fight the legend alone, choosing weapons blind. Upgraded: you see it first.",
    Place.CASTLE: f"Lay a weapon on the quest, for 1 XP. Upgraded: and {CASTLE_COINS} coins.",
    Place.FAIR: "Swap a loose gem for any other.",
    Place.VILLAGE: f"Banish the monsters here and take one of their gems; two for {CROWD} or more.",
    Place.MONASTERY: f"Heal fully and buy a potion. Upgraded: {DISCOUNT} coins off.",
    Place.SHOP: "Buy up to one spell at each price; all three bring a green gem. "
    f"Upgraded: {DISCOUNT} coins off.",
    Place.SHACK: f"For a coin each: repair a weapon, heal {SHACK_HEALING}, lay a weapon on the "
    "quest. Upgraded: the repair is free.",
    Place.TAVERN: "On the bridge, so leaving it is free. You start here, and wake here after a "
    "knockout.",
}
UPGRADES = {
    Place.LAIR: "its helper is now a Knight, who wins gems",
    Place.ESTATE: "its helper is now a Priest, who heals 1",
    Place.DUNGEON: "the legend is now seen before weapons are chosen",
    Place.CASTLE: f"a quest action there now also pays {CASTLE_COINS} coins",
    Place.FAIR: "it now repairs every weapon",
    Place.VILLAGE: "it now repairs more",
    Place.MONASTERY: f"potions cost {DISCOUNT} coins less",
    Place.SHOP: f"each visit costs {DISCOUNT} coins less",
    Place.SHACK: "its repair is now free",
}
OMEN_GOALS = {
    Letter.A: "complete {n} gem set{s}",
    Letter.B: "beat {n} legend{s}",
    Letter.C: "knockout number {n} loses the game",
}
OMEN_DANGERS = {
    Letter.A: "Unless solo, a monster left at the Estate as Evening ends loses the game.",
    Letter.B: "Missing a legend's weak spot loses the game, as does one still in the deck when "
    "the last round begins.",
    Letter.C: "This Omen goes when the other two have.",
}


def tile_text(pack: Pack, tile: content.Tile) -> str:
    weapon = pack.weapons[tile.weapon] if tile.weapon else None
    text = ABILITIES[tile.power].format(
        amount=tile.amount,
        coins=count(tile.amount, "coin"),
        more_weapons=count(tile.amount, "more weapon"),
        fee=count(tile.coins, "coin"),
        gems=count(tile.amount, "gem"),
        wounds=count(tile.amount, "wound"),
        gem=symbols.gem(tile.gem),
        place=tile.place and pack.name(tile.place),
        weapon=weapon and weapon.name,
        shape=weapon and symbols.traits(weapon),
    )
    return capital(f"{WHEN[tile.phase]}{text}.")


def brew_text(potion: content.Potion) -> str:
    return BREWS[potion.brew].format(heals=potion.heals)


def potion_text(potion: content.Potion, gem_note: str = "") -> str:
    bonus = f" Comes with a {symbols.gem(potion.gem)}{gem_note}." if potion.gem else ""
    return brew_text(potion) + bonus


def effect_text(pack: Pack, effect: content.Effect) -> str:
    place = effect.place and pack.name(effect.place)
    loss = {
        Harm.COINS: f"loses {count(effect.amount, 'coin')}",
        Harm.HEALTH: f"loses {effect.amount} health",
        Harm.WEAPON: f"has {count(effect.amount, 'weapon')} damaged",
    }.get(effect.harm)
    lasting = {Harm.CLOSE: f"the {place} is closed", Harm.NO_HEALING: "nobody heals"}
    hit = f"{VICTIMS[effect.victims]} {loss}{' per trophy they hold' if effect.per_trophy else ''}"
    return {
        Timing.ONCE: hit,
        Timing.RECURRING: f"every Night until it is banished, {hit}",
        Timing.RETURNING: f"{hit}, and it then waits at the {place}",
        Timing.LASTING: "until it is banished, "
        + lasting.get(effect.harm, f"whoever enters the {place} {loss}"),
    }[effect.timing]


def price_text(price: content.Price) -> str:
    parts = symbols.changes(price.coins, price.health, sign=False)
    things = (price.spells, "spell"), (price.potions, "potion")
    parts += (count(number, noun) for number, noun in things if number)
    if number := price.trophies:
        parts.append(f"{number} monster {'trophy' if number == 1 else 'trophies'}")
    return listed(parts)


def oath_text(pack: Pack, oath: content.Oath) -> str:
    if oath.deed:
        sentence, noun = DEEDS[oath.deed]
        return sentence.format(count(oath.amount, noun))
    assert oath.place
    paid = price_text(oath.price)
    where = f"the {pack.name(oath.place)}"
    return f"{f'Spend the Night at {where}, and' if oath.night else f'At {where},'} give up {paid}."


def _omen_goal(omen: content.Omen, number: str) -> str:
    return OMEN_GOALS[omen.letter].format(n=number, s="s" if max(omen.number) > 1 else "")


def omen_summary(omen: content.Omen) -> str:
    low, high = min(omen.number), max(omen.number)
    goal = _omen_goal(omen, str(low) if low == high else f"{low} to {high}")
    return f"{capital(goal)}{'' if low == high else ', by player count'}. {COOPERATIVE_ONLY}"


def place_text(pack: Pack, place: Place) -> str:
    location = pack.places[place]
    plain, upgraded = location.repairs
    more = f" ({upgraded} once upgraded)" if upgraded != plain else ""
    repairs = f"Repair up to {count(plain, 'weapon')}{more}. " if upgraded else ""
    return repairs + ACTIONS[place] + (f" On the {location.bank} bank." if location.bank else "")


def _text(pack: Pack, key: str) -> str:
    match entry := pack.entries[key]:
        case content.Character():
            first, weapons = pack.tiles[entry.tiles[0]], symbols.names_of(pack, entry.weapons)
            return f"{entry.health} health, with {weapons}. {first.name}: {tile_text(pack, first)}"
        case content.Tile(cost=cost, leads=leads):
            price = f"Costs {cost} XP." if cost else "A starting ability."
            opens = f"Opens {symbols.names_of(pack, leads)}." if leads else "Top tier."
            return f"{tile_text(pack, entry)} {price} {opens}"
        case content.Spell(price=coins):
            price = count(coins, "coin")
            return f"{symbols.traits(entry)}. A spell for {price}: one more token, used once."
        case content.Token():
            return f"{symbols.traits(entry)}."
        case content.Potion():
            return f"{count(entry.price, 'coin')}. {potion_text(entry)}"
        case content.Monster():
            effect = f"If it is left until Night, {effect_text(pack, entry.effect)}."
            return f"{capital(symbols.back(entry.back))}. {effect}"
        case content.Legend():
            return f"A legend, {entry.points} Power."
        case content.Quest():
            return f"A quest, with a {symbols.gem(entry.gem)}."
        case content.Omen(letter=letter, rating=rating):
            goal = _omen_goal(entry, "/".join(map(str, entry.number)))
            return f"Omen {letter.name}{rating}, for 1 to 5 players: {goal}. {OMEN_DANGERS[letter]}"
        case content.Oath():
            return oath_text(pack, entry)
        case content.Story():
            return entry.opening
    return place_text(pack, Place(key))


def passages(pack: Pack) -> dict[str, CardText]:
    found = {}
    for key, entry in pack.entries.items():
        grid = symbols.drawn(entry.card) if isinstance(entry, content.Grid) else []
        if isinstance(entry, content.Token):
            grid = symbols.outline(entry.shape).split("/")
        title = f"{entry.name} (potion)" if isinstance(entry, content.Potion) else entry.name
        found[str(key)] = CardText.of(title, entry.name, _text(pack, key), *grid, *footer(entry))
    return found
