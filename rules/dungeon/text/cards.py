"""The text of every card, made from what it does."""

from msgspec.structs import replace

from rules.core.packs import provenance
from rules.core.text.grammar import capital, count, listed, repeated
from rules.core.text.words import CardText
from rules.dungeon.model.content import (
    Action,
    Command,
    Explore,
    Gear,
    Line,
    Pack,
    Perks,
    Profile,
    Terrain,
)
from rules.dungeon.model.dice import read_pool
from rules.dungeon.model.terms import LOCK, Ability, Affects, Basic, Ground, Rank, Status, Verb

ABILITIES = {
    Ability.BACKLASH: "attackers who miss take a wound",
    Ability.BURROW: "passes walls, structures and difficult terrain",
    Ability.FLY: "passes chasms, structures and difficult terrain",
    Ability.INSIGNIFICANT: "gives no loot",
    Ability.SMALL: "can be targeted only within 3",
    Ability.STEALTH: "actions aimed at it lose 3 range",
    Ability.SUREFOOT: "ignores difficult terrain",
    Ability.TOUGH: "heals 1 in each upkeep",
    Ability.VIRULENT: "+1 STR against the Poisoned",
    Ability.MASSIVE: "each hit is 2 wounds",
    Ability.FORCED_SHIFT: "changes form instead of being destroyed",
    Ability.FIXED_FORM: "never changes back",
    Ability.LUCKY: "rerolls blanks",
    Ability.JINX: "its attackers reroll their best die",
    Ability.HUSHED: "no unique actions",
}
STATUSES = {
    Status.FIRE: "a wound in each upkeep",
    Status.KNOCKDOWN: "must stand up before doing anything",
    Status.POISON: "1 action point fewer",
    Status.BANE: "loses its best defense die, or 1 ARM",
    Status.HEX: "loses its best attack die, or 1 STR",
    Status.ICE: "no unique actions",
    Status.SLOW: "half movement",
}
BASICS = {
    Basic.MELEE: "Roll STR. More stars than the target's ARM deal a wound.",
    Basic.MISSILE: "Roll DEX. More stars than the target's ARM deal a wound.",
    Basic.MAGIC: "Roll WILL. More stars than the target's ARM deal a wound.",
    Basic.RUN: "Spend all your action points to double your movement.",
    Basic.BANDAGE: "Roll WILL. More stars than a Hero has wounds heal one of them.",
    Basic.VIGOR: "Roll ARM. More stars than you have statuses clear one of them.",
    Basic.SCAVENGE: "Pick up a coin, a key or a fallen Hero's equipment.",
    Basic.SMASH: "Draw 1 treasure from a chest.",
    Basic.PICK_LOCK: f"Roll DEX. {LOCK} stars give 2 treasures; fewer wake a boo booty.",
    Basic.UNLOCK: "Spend a key to draw 2 treasures from a chest.",
    Basic.DISARM: "Roll DEX. More stars than the trap's defense destroy it.",
    Basic.CONJURE: "Bring your pet back.",
    Basic.EXPLORE: "Draw one more explore card for this tile, once a game. It may be a trap.",
}
AFFECTS = {
    Affects.FRIENDS: "friends only",
    Affects.BOTH: "hits friends too",
    Affects.PARTY: "the whole party",
    Affects.GANG: "its gang",
}
GROUNDS = {
    Ground.OPEN: "Open ground.",
    Ground.DIFFICULT: "Costs 2 movement to enter.",
    Ground.CHASM: "Stops movement, but not sight.",
    Ground.STRUCTURE: "Stops movement and sight.",
}
VERBS = {
    Verb.MOVE: "close on their target",
    Verb.FIGHT: "attack",
    Verb.UNIQUE: "use their unique actions",
    Verb.SPAWN: "a point brings monsters back, and takes a wound",
    Verb.RUN: "move twice as far",
    Verb.VIGOR: "try to shake off a status",
}


def ability_name(ability: Ability) -> str:
    return ability.replace("-", " ").title()


def statuses(some: tuple[Status, ...] | list[Status]) -> str:
    return listed([status.title() for status in some])


def _traits(pack: Pack, perks: Perks, *, full: bool) -> list[str]:
    parts = [ability_name(a) + f" ({ABILITIES[a]})" * full for a in perks.abilities]
    parts += [f"inflicts {statuses(perks.inflicts)}"] * bool(perks.inflicts)
    immune = "every status" if len(perks.immune) == len(Status) else statuses(perks.immune)
    return parts + [f"immune to {immune}"] * bool(immune) + [*map(pack.name, perks.uniques)]


def perks_text(pack: Pack, perks: Perks, *, full: bool = False) -> str:
    pools = ((str(read_pool(text)), attribute.name) for attribute, text in perks.dice.items())
    parts = [f"{'+' * (pool[0] != '-')}{pool} {name}".replace("-", "−") for pool, name in pools]
    numbers = (perks.move, "movement"), (perks.actions, "AP"), (perks.hearts, "heart")
    parts += (f"+{n} {unit}" for n, unit in (*numbers, (perks.capacity, "potion capacity")) if n)
    return ", ".join(parts + _traits(pack, perks, full=full))


def effects(pack: Pack, action: Action) -> list[str]:
    parts = [f"{action.wounds} wounds"] * (action.wounds > 1) + [s.title() for s in action.inflicts]
    parts += [f"{action.control.title()} {action.distance}"] if action.control else []
    parts += [f"heals {action.heal} wounds or statuses"] * bool(action.heal)
    parts += [f"mends {count(action.mend, 'wound')}"] * bool(action.mend)
    parts += ["a piece of equipment is lost"] * action.strips + [
        "draw an explore card"
    ] * action.explores
    return parts + (
        [f"{perks_text(pack, action.boon, full=True)} until the next upkeep"] if action.boon else []
    )


def action_text(pack: Pack, key: str) -> str:
    action = pack.actions[key]
    if key in BASICS:
        return BASICS[Basic(key)]
    parts = ["attack" if action.offensive else "support"]
    bonus = f" +{read_pool(action.bonus)}" * bool(action.bonus)
    parts += [action.rolls.name + bonus] if action.rolls else []
    parts += [f"range {action.range}"] * bool(action.range)
    parts += [f"{action.area.title()} {action.size}"] if action.area else []
    alone = action.affects is Affects.FRIENDS and not (action.range or action.area)
    parts += [AFFECTS[action.affects]] if action.affects in AFFECTS and not alone else []
    flags = {
        "needs no line of sight": action.hookshot,
        "once a game": action.once,
        "also in the Consul turn": action.emergency,
        "also when it Fights": action.signature,
    }
    parts += [*effects(pack, action), *(flag for flag, on in flags.items() if on)]
    return f"{capital(', '.join(parts))}."


def _line(line: Line) -> str:
    return f"{count(line.actions, 'attack')} of STR {line.strength} within {line.range}"


def profile_text(pack: Pack, model: Profile) -> str:
    lines = [f"{capital(model.rank)}{', large' * (model.size > 1)}. {count(model.hearts, 'heart')}"]
    lines[0] += f", movement {model.move}" * bool(model.move)
    if model.rank in (Rank.HERO, Rank.PET):
        pools = (f"{a.name} {read_pool(text)}" for a, text in model.perks.dice.items())
        reach = (f"{kind} {steps}" for kind, steps in model.attacks.items())
        lines[0] += f", {model.perks.actions} AP. {', '.join(pools)}. Range: {', '.join(reach)}."
    else:
        lines[0] += f", ARM {model.armour}." + (f" {_line(model.solo)}." if model.solo else "")
    lines += [f"Near its gang ({model.gang}): {_line(model.ganged)}."] if model.ganged else []
    if model.rank is Rank.MINION:
        lines.append(f"Takes wounds for a {model.gang} elite within 2, and lends it what follows.")
    traits = _traits(pack, replace(model.perks, uniques=()), full=True)
    lines += [f"{capital('; '.join(traits))}."] * bool(traits)
    lines += (f"{pack.name(key)}: {action_text(pack, key)}" for key in model.perks.uniques)
    lines += (f"Potion, {pack.name(key)}: {action_text(pack, key)}" for key in model.potions)
    lines += [f"Its master gains: {perks_text(pack, model.grants)}."] if model.grants else []
    lines += [f"Starts with a {pack.name(model.pet)}."] if model.pet else []
    lines += [f"Shapeshifts into {pack.name(model.shifts)}."] if model.shifts else []
    spawned = [f"{n} {pack.name(kind)}" for kind, n in model.spawns.items()]
    lines += [f"{'With its twin, spawns' if model.paired else 'Spawns'} {listed(spawned)}."] * bool(
        spawned
    )
    if glow := model.emanates:
        colour = glow.affinity.title()
        lines += [
            f"Squares within {glow.range} are difficult, except for {colour} Heroes."
        ] * glow.thorns
        if glow.perks:
            lines.append(f"{colour} monsters within {glow.range}: {perks_text(pack, glow.perks)}.")
    return "\n".join(
        [*lines, f"Affinity: {listed([crystal.title() for crystal in model.affinity])}."]
    )


def gear_text(pack: Pack, gear: Gear) -> str:
    text = f"{capital(perks_text(pack, gear.perks, full=True))}."
    if gear.affinity and gear.attuned:
        text += f" For a {gear.affinity.title()} Hero instead: {perks_text(pack, gear.attuned)}."
    text += " Cursed: it has to be worn, and stays on." * gear.cursed
    return f"{text} {'Treasure' if gear.treasure else 'Loot'}, {gear.slot.title()} slot."


def explore_text(pack: Pack, card: Explore) -> str:
    found = (card.coins, "princess coin"), (card.keys, "key"), (card.potions, "potion token")
    gains = [
        count(n, noun)
        for n, noun in (*found, (card.hearts, "heart"), (card.loot, "loot card"))
        if n
    ]
    parts = [f"the party gains {listed(gains)}"] * bool(gains)
    parts += (
        [f"on this tile the party has {perks_text(pack, card.party, full=True)}"]
        if card.party
        else []
    )
    parts += (
        [f"on this tile monsters have {perks_text(pack, card.monsters)}"] if card.monsters else []
    )
    if trap := card.trap:
        action = pack.actions[trap.action]
        harm = [f"an attack of STR {trap.strength}"] * action.offensive + effects(pack, action)
        disarming = f"{trap.defense + 1} stars disarm it"
        parts.append(f"a trap hits all on or next to it ({', '.join(harm)}); {disarming}")
    parts += [f"{count(card.creeps, 'creep')} appear{'s' * (card.creeps == 1)}"] * bool(card.creeps)
    return f"{capital('; '.join(parts))}."


def command_line(card: Command) -> str:
    verbs = ", ".join(repeated(verb.title(), times) for verb, times in card.commands)
    return verbs + ", against the Hero with least wrath" * card.meek


def terrain_text(pack: Pack, terrain: Terrain) -> str:
    text = GROUNDS[terrain.ground] + (
        f" Inflicts {terrain.inflicts.title()}." if terrain.inflicts else ""
    )
    if terrain.blessing:
        blessing = perks_text(pack, terrain.blessing, full=True)
        text += f" Heroes, elites and minions on its tile: {blessing}."
    return text


def passages(pack: Pack) -> dict[str, CardText]:
    texts = {key: profile_text(pack, model) for key, model in pack.models.items()}
    for key, action in pack.actions.items():
        texts[key] = action_text(pack, key) + f" Costs {action.cost}." * bool(action.cost)
    texts |= {key: gear_text(pack, gear) for key, gear in pack.gear.items()}
    texts |= {key: explore_text(pack, card) for key, card in pack.explore.items()}
    for key, card in pack.commands.items():
        meaning = "; ".join(f"{verb.title()}: {VERBS[verb]}" for verb, _ in card.commands)
        texts[key] = f"{command_line(card)}. {meaning}."
    texts |= {key: terrain_text(pack, terrain) for key, terrain in pack.terrain.items()}
    texts |= dict.fromkeys(pack.tiles, "A dungeon tile, with two sides.")
    return {
        k: CardText.of(pack.name(k), pack.name(k), *t.split("\n"), provenance(pack.entries[k]))
        for k, t in texts.items()
    }
