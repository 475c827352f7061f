"""The text of every card, made from what it does."""

from rules.amulet.content import Character, Effect, Monster, Oath, Omen, Pack, Potion, Price, Tile
from rules.amulet.terms import (
    CASTLE_COINS,
    CROWD,
    DISCOUNT,
    SHACK_HEALING,
    Brew,
    Deed,
    Harm,
    Letter,
    Phase,
    Place,
    Power,
    Timing,
    Victims,
)
from rules.amulet.text import signs
from rules.core.packs import provenance
from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import Passage

POWERS = {
    Power.WEAPON: "gain the {weapon}, ready ({shape})",
    Power.BLOOD_SEAL: "once a round, close a monster's weak spot for {amount} health",
    Power.BLESSING: "everyone heals {amount}, and you gain {fee}",
    Power.WORN_QUEST: "you may lay a damaged weapon on a quest, though not from the Shack",
    Power.DUNGEON_PRIEST: "a Priest joins you in the Dungeon",
    Power.WEAPON_SEAL: "once a fight, damage a spare ready weapon to close a weak spot",
    Power.SECOND_QUEST_WEAPON: "at the Castle you may lay two weapons on the quest",
    Power.MEND: "after a fight, one weapon that you used is ready again",
    Power.PIERCE_LEGENDS: "your weapons may cover a legend's shields",
    Power.COIN_SEAL: "once a fight, close a weak spot for {coins}",
    Power.NIGHT_HUNT: "you may fight any one monster or the legend, without an ally",
    Power.QUEST_CARE: "your weapons come back from a quest ready",
    Power.SHOW_TROPHIES: "at the Fair, gain a coin for each of your trophies",
    Power.PIERCE: "your weapons may cover shields",
    Power.BATTLE_GEM: "gain a {gem} whenever you start a fight",
    Power.NIGHT_QUEST: "you may lay a weapon on the quest",
    Power.BLOOD_REPAIR: "once each Morning, Evening and Night, repair a weapon for {amount} health",
    Power.ELITE_ALLIES: "your Warrior is always a Knight, and your Monk a Priest",
    Power.THIRD_WEAPON: "take three weapons into a fight",
    Power.COIN_REPAIR: "you may repair one weapon for {coins}",
    Power.ANY_GEM: "gain {gems} of your choice as you learn this",
    Power.DISCOUNT: "pay {coins} less on each visit to the {place}",
    Power.SEEK_LEGEND: "at an empty Dungeon, you may fight the next legend in the deck",
    Power.UNTOUCHABLE: "no monster's effect reaches you",
    Power.REPAIR_AT: "repair {amount} more weapons at the {place}",
    Power.COINS_AT: "gain {coins} on each visit to the {place}",
    Power.HEAL_AT: "heal {amount} on each visit to the {place}",
    Power.FREE_CROSSING: "cross the river without a toll",
    Power.ARMOUR: "each monster that you fight wounds you {amount} less",
    Power.BOUNTY: "gain {coins} more for each victory",
    Power.TROPHY_RENOWN: "each of your trophies scores {amount} more Power",
    Power.AMULET_RENOWN: "each of your charged sections scores {amount} more Power",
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
SOCIAL = (Brew.RESOURCEFULNESS, Brew.ALCHEMY)
VICTIMS = {
    Victims.EVERYONE: "everyone",
    Victims.WEST: "everyone on the west bank",
    Victims.EAST: "everyone on the east bank",
    Victims.MOST_TROPHIES: "whoever has the most trophies",
}
DEEDS = {
    Deed.FLAWLESS: "Win {n} fights without a wound.",
    Deed.COLOURS: "Hold trophies of {n} gem colours.",
    Deed.QUESTS: "Have a token on {n} quests as they are completed.",
    Deed.FULL_BASKET: "Buy three spells in one visit{times}.",
    Deed.BANISHED: "Banish {n} monsters in all at the Village.",
    Deed.GREATER: "Take {n} level II trophies.",
    Deed.CROSSINGS: "Cross the river {n} times.",
}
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
    Place.LAIR: "its Warrior is now a Knight, who wins gems",
    Place.ESTATE: "its Monk is now a Priest, who heals 1",
    Place.DUNGEON: "the legend is now seen before weapons are chosen",
    Place.CASTLE: f"it now also pays {CASTLE_COINS} coins",
    Place.FAIR: "it now repairs every weapon",
    Place.VILLAGE: "it now repairs more",
    Place.MONASTERY: f"potions cost {DISCOUNT} less",
    Place.SHOP: f"each visit costs {DISCOUNT} less",
    Place.SHACK: "its repair is now free",
}
OMEN_GOALS = {
    Letter.A: "charge {n} Amulet sections",
    Letter.B: "beat {n} legends",
    Letter.C: "knockout number {n} loses the game",
}
OMEN_DANGERS = {
    Letter.A: "Unless solo, a monster left at the Estate as Evening ends loses the game.",
    Letter.B: "Missing a legend's weak spot loses the game, as does one still in the deck when "
    "the last round begins.",
    Letter.C: "This Omen goes when the other two have.",
}


def tile_text(pack: Pack, tile: Tile) -> str:
    weapon = pack.weapons[tile.weapon] if tile.weapon else None
    text = POWERS[tile.power].format(
        amount=tile.amount,
        coins=count(tile.amount, "coin"),
        fee=count(tile.coins, "coin"),
        gems=count(tile.amount, "gem"),
        gem=signs.gem(tile.gem),
        place=tile.place and pack.name(tile.place),
        weapon=weapon and weapon.name,
        shape=weapon and signs.traits(weapon.shape, weapon.bonus),
    )
    return capital(f"{WHEN[tile.phase]}{text}.")


def potion_text(potion: Potion) -> str:
    bonus = f" Comes with a {signs.gem(potion.gem)}." if potion.gem else ""
    return BREWS[potion.brew].format(heals=potion.heals) + bonus


def effect_text(pack: Pack, effect: Effect) -> str:
    place = effect.place and pack.name(effect.place)
    loss = {
        Harm.COINS: f"loses {count(effect.amount, 'coin')}",
        Harm.HEALTH: f"loses {effect.amount} health",
        Harm.WEAPON: f"has {count(effect.amount, 'weapon')} damaged",
    }.get(effect.harm)
    lasting = {Harm.CLOSE: f"the {place} is closed", Harm.NO_HEALING: "nobody heals"}
    hit = f"{VICTIMS[effect.victims]} {loss}"
    return {
        Timing.ONCE: hit,
        Timing.RECURRING: f"every Night until it is banished, {hit}",
        Timing.RETURNING: f"{hit}, and it returns to the {place}",
        Timing.LASTING: "until it is banished, "
        + lasting.get(effect.harm, f"whoever enters the {place} {loss}"),
    }[effect.timing]


def price_text(price: Price) -> str:
    parts = {
        count(price.coins, "coin"): price.coins,
        f"{price.health} health": price.health,
        f"your {count(price.spells, 'cheapest spell')}": price.spells,
        f"your {count(price.potions, 'cheapest potion')}": price.potions,
        f"your {price.trophies} least trophies": price.trophies,
    }
    return listed([part.replace("your 1 ", "your ") for part, amount in parts.items() if amount])


def oath_text(pack: Pack, oath: Oath) -> str:
    if oath.deed:
        return DEEDS[oath.deed].format(
            n=oath.amount, times=f", {oath.amount} times" * (oath.amount > 1)
        )
    assert oath.place
    paid = price_text(oath.price)
    where = f"the {pack.name(oath.place)}"
    return f"{f'Spend the Night at {where}, and' if oath.night else f'At {where},'} give up {paid}."


def omen_summary(omen: Omen) -> str:
    low, high = min(omen.number), max(omen.number)
    goal = OMEN_GOALS[omen.letter].format(n=low if low == high else f"{low} to {high}")
    return capital(goal) + ", by player count" * (low != high) + ". Not in competitive play."


def place_text(pack: Pack, place: Place) -> str:
    location = pack.places[place]
    plain, upgraded = location.repairs
    more = f" ({upgraded} once upgraded)" * (upgraded != plain)
    repairs = f"Repair {count(plain, 'weapon')}{more}. " * bool(upgraded)
    return repairs + ACTIONS[place] + (f" On the {location.bank} bank." if location.bank else "")


def _character(pack: Pack, character: Character) -> str:
    first = pack.tiles[character.tiles[0]]
    weapons = signs.names_of(pack, character.weapons)
    return f"{character.health} health, with {weapons}. {first.name}: {tile_text(pack, first)}"


def _monster(pack: Pack, monster: Monster) -> str:
    effect = f"If it is left until Night, {effect_text(pack, monster.effect)}."
    return "\n".join([f"{capital(signs.back(monster.back))}. {effect}", *signs.drawn(monster.card)])


def _tile(pack: Pack, tile: Tile) -> str:
    cost = f"Costs {tile.cost} XP." if tile.cost else "A starting ability."
    leads = f"Opens {signs.names_of(pack, tile.leads)}." if tile.leads else "Top tier."
    return f"{tile_text(pack, tile)} {cost} {leads}"


def _omen(omen: Omen) -> str:
    goal = OMEN_GOALS[omen.letter].format(n="/".join(map(str, omen.number)))
    title = f"Omen {omen.letter.name}{omen.rating}"
    return f"{title}, for 1 to 5 players: {goal}. {OMEN_DANGERS[omen.letter]}"


def passages(pack: Pack) -> dict[str, Passage]:
    texts: dict[str, str] = {place: place_text(pack, place) for place in pack.places}
    texts |= {key: _character(pack, each) for key, each in pack.characters.items()}
    texts |= {key: _tile(pack, tile) for key, tile in pack.tiles.items()}
    texts |= {key: f"{signs.traits(t.shape, t.bonus)}." for key, t in pack.tokens.items()}
    for key, spell in pack.spells.items():
        texts[key] += f" A spell for {spell.price} coins: one more token, used once."
    texts |= {k: f"{count(p.price, 'coin')}. {potion_text(p)}" for k, p in pack.potions.items()}
    texts |= {key: _monster(pack, monster) for key, monster in pack.monsters.items()}
    for key, legend in pack.legends.items():
        texts[key] = "\n".join([f"A legend, {legend.points} Power.", *signs.drawn(legend.card)])
    for key, quest in pack.quests.items():
        texts[key] = "\n".join(
            [f"A quest, with a {signs.gem(quest.gem)}.", *signs.drawn(quest.card)]
        )
    texts |= {key: _omen(omen) for key, omen in pack.omens.items()}
    texts |= {key: oath_text(pack, oath) for key, oath in pack.oaths.items()}
    texts |= {key: story.opening for key, story in pack.stories.items()}
    entries = pack.entries
    return {
        str(k): Passage(entries[k].name, f"{t}\n{provenance(entries[k])}") for k, t in texts.items()
    }
