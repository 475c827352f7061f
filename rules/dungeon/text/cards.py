"""The text of every card, made from what it does."""

from collections.abc import Iterable, Iterator

from rules.core.packs.entries import provenance
from rules.core.text.grammar import capital, count, listed, repeated, signed
from rules.core.text.words import CardText
from rules.dungeon.model import content
from rules.dungeon.model.content import Action, Perks, Profile
from rules.dungeon.model.dice import Pool, read_pool, to_beat
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import LOCK, Ability, Affects, Basic, Ground, Rank, Status, Verb
from rules.dungeon.text.naming import sentence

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


def statuses(some: Iterable[Status]) -> str:
    return listed([status.title() for status in some])


def _traits(perks: Perks, *, full: bool) -> Iterator[str]:
    for ability in perks.abilities:
        yield f"{ability_name(ability)} ({ABILITIES[ability]})" if full else ability_name(ability)
    if perks.inflicts:
        yield f"inflicts {statuses(perks.inflicts)}"
    if perks.immune:
        every = len(perks.immune) == len(Status)
        yield f"immune to {'every status' if every else statuses(perks.immune)}"


def _bonus(pool: Pool) -> str:
    return f"+{pool}".replace("-", "−") if pool.dice else f"{signed(pool.stars)}★"


def perks_text(pack: Pack, perks: Perks, *, full: bool = False) -> str:
    parts = [f"{_bonus(read_pool(text))} {of.name}" for of, text in perks.dice.items()]
    numbers = (perks.move, "movement"), (perks.actions, "AP"), (perks.hearts, "heart")
    parts += (f"+{n} {unit}" for n, unit in (*numbers, (perks.capacity, "potion capacity")) if n)
    return ", ".join([*parts, *_traits(perks, full=full), *map(pack.name, perks.uniques)])


def effects(pack: Pack, action: Action) -> Iterator[str]:
    if action.wounds > 1:
        yield f"{action.wounds} wounds"
    yield from (status.title() for status in action.inflicts)
    if action.control:
        yield f"{action.control.title()} {action.distance}"
    if action.heal:
        or_else = "statuses" if action.heal > 1 else "status"
        yield f"heals {count(action.heal, 'wound')} or {or_else}"
    if action.mend:
        yield f"mends {count(action.mend, 'wound')}"
    if action.strips:
        yield "a piece of equipment is lost"
    if action.explores:
        yield "draw an explore card"
    if action.boon:
        yield f"{perks_text(pack, action.boon, full=True)} until the next upkeep"


def action_text(pack: Pack, key: str) -> str:
    action = pack.actions[key]
    if key in BASICS:
        return BASICS[Basic(key)]
    parts = ["Attack" if action.offensive else "Support"]
    if action.rolls:
        parts.append(action.rolls.name + (f" +{read_pool(action.bonus)}" if action.bonus else ""))
    if action.range:
        parts.append(f"range {action.range}")
    if action.area:
        parts.append(f"{action.area.title()} {action.size}")
    alone = action.affects is Affects.FRIENDS and not (action.range or action.area)
    if action.affects in AFFECTS and not alone:
        parts.append(AFFECTS[action.affects])
    flags = {
        "needs no line of sight": action.hookshot,
        "once a game": action.once,
        "also in the Consul turn": action.emergency,
        "also when it Fights": action.signature,
    }
    return sentence([*parts, *effects(pack, action), *(flag for flag, on in flags.items() if on)])


def _line(line: content.Line) -> str:
    return f"{count(line.actions, 'attack')} of STR {line.strength} within {line.range}"


def ranges(model: Profile) -> str:
    return ", ".join(f"{kind} {steps}" for kind, steps in model.attacks.items())


def numbers_line(model: Profile) -> str:
    text = f"{capital(model.rank)}{', large' if model.size > 1 else ''}. "
    text += count(model.hearts, "heart") + (f", movement {model.move}" if model.move else "")
    if model.rank in (Rank.HERO, Rank.PET):
        pools = ", ".join(f"{a.name} {read_pool(pool)}" for a, pool in model.perks.dice.items())
        return f"{text}, {model.perks.actions} AP. {pools}. Range: {ranges(model)}."
    return f"{text}, ARM {model.armour}." + (f" {_line(model.solo)}." if model.solo else "")


def profile_text(pack: Pack, model: Profile) -> str:
    lines = [numbers_line(model)]
    if model.ganged:
        lines.append(f"Near its gang ({model.gang}): {_line(model.ganged)}.")
    if model.rank is Rank.MINION:
        lines.append(f"Takes wounds for a {model.gang} elite within 2, and lends it what follows.")
    if traits := list(_traits(model.perks, full=True)):
        lines.append(sentence(traits, "; "))
    lines += (f"{pack.name(key)}: {action_text(pack, key)}" for key in model.perks.uniques)
    lines += (f"Potion, {pack.name(key)}: {action_text(pack, key)}" for key in model.potions)
    if model.grants:
        lines.append(f"Its master gains: {perks_text(pack, model.grants)}.")
    if model.pet:
        lines.append(f"Starts with a {pack.name(model.pet)}.")
    if model.shifts:
        lines.append(f"Shapeshifts into {pack.name(model.shifts)}.")
    if spawned := listed([f"{n} {pack.name(kind)}" for kind, n in model.spawns.items()]):
        lines.append(f"{'With its twin, spawns' if model.paired else 'Spawns'} {spawned}.")
    if glow := model.emanates:
        colour = glow.affinity.title()
        if glow.thorns:
            lines.append(f"Squares within {glow.range} are difficult, except for {colour} Heroes.")
        if glow.perks:
            lines.append(f"{colour} monsters within {glow.range}: {perks_text(pack, glow.perks)}.")
    lines.append(f"Affinity: {listed([crystal.title() for crystal in model.affinity])}.")
    return "\n".join(lines)


def gear_text(pack: Pack, gear: content.Gear) -> str:
    text = f"{capital(perks_text(pack, gear.perks, full=True))}."
    if gear.affinity and gear.attuned:
        text += f" For a {gear.affinity.title()} Hero instead: {perks_text(pack, gear.attuned)}."
    if gear.cursed:
        text += " Cursed: it has to be worn, and stays on."
    return f"{text} {'Treasure' if gear.treasure else 'Loot'}, {gear.slot.title()} slot."


def explore_effects(pack: Pack, card: content.Explore) -> Iterator[str]:
    found = (card.coins, "princess coin"), (card.keys, "key"), (card.potions, "potion token")
    amounts = (*found, (card.hearts, "heart"), (card.loot, "loot card"))
    if gains := [count(n, noun) for n, noun in amounts if n]:
        yield f"the party gains {listed(gains)}"
    if card.party:
        yield f"on this tile the party has {perks_text(pack, card.party, full=True)}"
    if card.monsters:
        yield f"on this tile monsters have {perks_text(pack, card.monsters)}"
    if trap := card.trap:
        action = pack.actions[trap.action]
        attack = [f"an attack of STR {trap.strength}"] if action.offensive else []
        harm = ", ".join([*attack, *effects(pack, action)])
        yield f"a trap hits all on or next to it ({harm}); {to_beat(trap.defense)} stars disarm it"
    if card.creeps:
        yield f"{count(card.creeps, 'creep')} {'appears' if card.creeps == 1 else 'appear'}"


def command_line(card: content.Command) -> str:
    verbs = ", ".join(repeated(verb.title(), times) for verb, times in card.commands)
    return f"{verbs}, against the Hero with least wrath" if card.meek else verbs


def terrain_text(pack: Pack, terrain: content.Terrain) -> str:
    text = GROUNDS[terrain.ground]
    if terrain.inflicts:
        text += f" Inflicts {terrain.inflicts.title()}."
    if terrain.blessing:
        blessing = perks_text(pack, terrain.blessing, full=True)
        text += f" Heroes, elites and minions on its tile: {blessing}."
    return text


def passages(pack: Pack) -> dict[str, CardText]:
    texts = {key: profile_text(pack, model) for key, model in pack.models.items()}
    for key, action in pack.actions.items():
        texts[key] = action_text(pack, key) + (f" Costs {action.cost}." if action.cost else "")
    texts |= {key: gear_text(pack, gear) for key, gear in pack.gear.items()}
    texts |= {k: sentence(explore_effects(pack, card), "; ") for k, card in pack.explore.items()}
    for key, card in pack.commands.items():
        meaning = "; ".join(f"{verb.title()}: {VERBS[verb]}" for verb, _ in card.commands)
        texts[key] = f"{command_line(card)}. {meaning}."
    texts |= {key: terrain_text(pack, terrain) for key, terrain in pack.terrain.items()}
    texts |= dict.fromkeys(pack.tiles, "A dungeon tile, with two sides.")
    entries = ((key, pack.entries[key], text.split("\n")) for key, text in texts.items())
    return {key: CardText.of(e.name, e.name, *lines, provenance(e)) for key, e, lines in entries}
