"""The text of every card, made from what it does."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from rules.core.packs.entries import footer
from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import CardText
from rules.dungeon.model import content
from rules.dungeon.model.content import Action, Perks, Profile
from rules.dungeon.model.dice import Pool, read_pool, to_beat
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import (
    LOCK,
    TELEPORT_RANGE,
    Affects,
    Area,
    Attribute,
    Basic,
    Control,
    Ground,
    Leap,
    Rank,
    Status,
    Verb,
)
from rules.dungeon.text.dice import ATTRIBUTES, bonuses, extra_stars, pool_text
from rules.dungeon.text.glossary import (
    ABILITIES,
    ABILITIES_IN_BRIEF,
    STATUSES_IN_BRIEF,
    ability_name,
)
from rules.dungeon.text.naming import GOALS, plural, sentence, times

EXPLORING = "for an explore card (a gift, a trap or monsters)"
BASICS = {
    Basic.MELEE: "Roll Strength. More stars than the target's Armor deal a wound.",
    Basic.MISSILE: "Roll Dexterity. More stars than the target's Armor deal a wound.",
    Basic.MAGIC: "Roll Will. More stars than the target's Armor deal a wound.",
    Basic.RUN: "Spend all your actions to double your movement.",
    Basic.BANDAGE: "Roll Will. More stars than a Hero has wounds heal one of them.",
    Basic.VIGOR: "Roll Armor. More stars than you have statuses clear one of them.",
    Basic.SCAVENGE: "Pick up a coin, a key or a fallen Hero's equipment.",
    Basic.SMASH: "Draw 1 treasure from a chest.",
    Basic.PICK_LOCK: f"Roll Dexterity. {LOCK} stars give 2 treasures; fewer wake a boo booty.",
    Basic.UNLOCK: "Spend a key to draw 2 treasures from a chest.",
    Basic.DISARM: "Roll Dexterity. More stars than the trap's defense destroy it.",
    Basic.SWAT: "Roll your best attack. More stars than your invader's Armor destroy it.",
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
AREAS = {
    Area.BURST: "within {} of the target",
    Area.CROSS: "up to {} away in all four directions",
    Area.LANCE: "in a line of {}",
    Area.SWEEP: "in a strip 3 wide and {} deep",
    Area.WAVE: "within {}",
    Area.AURA: "within {} while it lasts",
}
WHOM = {Affects.ENEMIES: "every foe", Affects.FRIENDS: "every friend"}
CONTROLS = {
    Control.PUSH: "pushes up to {} away",
    Control.PULL: "pulls up to {} closer",
    Control.COMPEL: "moves the target up to {}",
}
LEAPS = {
    Leap.POUNCE: "you leap beside the target first",
    Leap.TELEPORT: f"you jump to a square in sight within {TELEPORT_RANGE}",
    Leap.JOIN: "you jump beside any other Hero",
}
VERBS = {
    Verb.MOVE: "move",
    Verb.FIGHT: "attack",
    Verb.UNIQUE: "use their unique actions",
    Verb.SPAWN: "come back at a spawning point",
    Verb.RUN: "run",
    Verb.VIGOR: "try to shake off a status",
}
JAMMED = "no princess coin can be spent while a Hero is on this tile"
ALL_WOUNDS = 12
"""The most that a card can heal."""


def statuses(some: Iterable[Status]) -> str:
    return listed([status.title() for status in some])


def _traits(perks: Perks, *, full: bool) -> Iterator[str]:
    for ability in perks.abilities:
        yield f"{ability_name(ability)} ({ABILITIES[ability]})" if full else ability_name(ability)
    if perks.inflicts:
        yield f"inflicts {statuses(perks.inflicts)}"
    if perks.pulls:
        yield f"each hit {CONTROLS[Control.PULL].format(count(perks.pulls, 'square'))}"
    if perks.immune:
        every = len(perks.immune) == len(Status)
        yield f"immune to {'every status' if every else statuses(perks.immune)}"


def perks_text(pack: Pack, perks: Perks, *, full: bool = False) -> str:
    pools = [read_pool(text) for text in perks.dice.values()]
    parts = [part for of, pool in zip(perks.dice, pools, strict=True) for part in bonuses(of, pool)]
    if len(pools) == len(Attribute) and len({*pools}) == 1 and not pools[0].stars:
        parts = bonuses(None, pools[0])
    rolls = (perks.offense, "attack"), (perks.defense, "defense")
    parts += (f"{extra_stars(stars)} on every {roll}" for stars, roll in rolls if stars)
    if perks.move:
        parts.append(f"+{perks.move} movement")
    numbers = (perks.actions, "action"), (perks.hearts, "heart")
    parts += (f"+{count(number, noun)}" for number, noun in numbers if number)
    if perks.capacity:
        parts.append(f"room for {count(perks.capacity, 'more potion')}")
    return ", ".join([*parts, *_traits(perks, full=full), *map(pack.name, perks.uniques)])


def perks_in_brief(pack: Pack, perks: Perks) -> str:
    """For a post, whose reader may know neither the dice nor the abilities."""
    better = ["better defense" if of is Attribute.ARM else "better attacks" for of in perks.dice]
    rolls = (perks.offense, "attacks"), (perks.defense, "defense")
    better += (f"{'better' if stars > 0 else 'worse'} {roll}" for stars, roll in rolls if stars)
    known = (ABILITIES_IN_BRIEF.get(each) or ability_name(each) for each in perks.abilities)
    rest = perks_text(pack, replace(perks, dice={}, offense=0, defense=0, abilities=()))
    return ", ".join(filter(None, [*dict.fromkeys(better), *known, rest]))


def feats(action: Action) -> list[str]:
    flags = {
        "the target cannot move in its next turn": action.binds,
        "a hit earns loot even without a kill": action.plunders,
        f"each Hero may move {count(action.dash, 'square')} at once": action.dash,
        "you take over any of a Hero's wounds": action.absorbs,
        "its master makes a free basic attack": action.urges,
        "pick one of two treasures, and have its effects until your next turn": action.borrows,
        "reroll any dice of a defense that has just failed": action.rerolls,
    }
    return [*([LEAPS[action.leap]] if action.leap else []), *(t for t, on in flags.items() if on)]


def explained(some: Iterable[Status]) -> str:
    return listed([f"{status.title()} ({STATUSES_IN_BRIEF[status]})" for status in some])


def effects(pack: Pack, action: Action, *, preview: bool = False) -> Iterator[str]:
    """A preview speaks to the action's user, and says what each status does."""
    whose = "your" if preview else "its user's"
    if action.wounds > 1:
        yield f"{action.wounds} wounds"
    if action.inflicts:
        yield f"inflicts {explained(action.inflicts) if preview else statuses(action.inflicts)}"
    if action.control:
        yield CONTROLS[action.control].format(count(action.distance, "square"))
    if action.heal:
        or_else = "statuses" if action.heal > 1 else "status"
        yield f"heals {count(action.heal, 'wound')} or {or_else}"
    if action.mend:
        yield f"mends {count(action.mend, 'wound')}"
    if action.remedy:
        yield f"clears {action.remedy} {'statuses' if action.remedy > 1 else 'status'}"
    if action.drains:
        yield "its user heals a wound if it hits"
    if action.surge:
        yield f"with no Hero in range, it moves up to {count(action.surge, 'square')} more"
    if action.strips:
        yield "a piece of equipment is lost"
    if action.explores:
        yield "draw an explore card"
    yield from feats(action)
    if action.boon:
        once = ", once," if action.fleeting else ""
        yield f"{perks_text(pack, action.boon, full=True)}{once} until {whose} next turn"


def action_text(pack: Pack, key: str) -> str:
    action = pack.actions[key]
    if key in BASICS:
        return BASICS[Basic(key)]
    parts = ["Attack" if action.offensive else "Support"]
    if action.rolls:
        bonus = f" + {pool_text(read_pool(action.bonus))}" if action.bonus else ""
        parts.append(f"rolled with {ATTRIBUTES[action.rolls]}{bonus}")
    if action.strength:
        parts.append(f"+{action.strength} Strength")
    if action.range:
        parts.append(f"range {action.range}")
    if action.area:
        whom = WHOM.get(action.affects, "everyone")
        parts.append(f"on {whom} {AREAS[action.area].format(count(action.size, 'square'))}")
    obvious = action.affects is Affects.FRIENDS and (action.area or not action.range)
    if action.affects in AFFECTS and not obvious:
        parts.append(AFFECTS[action.affects])
    flags = {
        "needs no line of sight": action.hookshot,
        "once a game": action.once,
        "also when a monster attacks you": action.emergency and not action.rerolls,
        "only in the monsters' turn": action.rerolls,
        "never shared": action.private,
        "also whenever it attacks": action.signature,
    }
    return sentence([*parts, *effects(pack, action), *(flag for flag, on in flags.items() if on)])


def _line(line: content.Line) -> str:
    return f"{count(line.actions, 'attack')} of Strength {line.strength}, range {line.range}"


def _attacks(model: Profile, solo: content.Line) -> str:
    """Those that it makes alone, and a sign that it may make more."""
    if model.ganged and model.ganged.actions > solo.actions:
        return f"{_line(solo)}; {model.ganged.actions} attacks in a gang"
    return _line(solo) + ("; also special actions" if model.perks.uniques else "")


def ranges(model: Profile) -> str:
    return ", ".join(f"{kind} {steps}" for kind, steps in model.attacks.items())


def pools_text(pools: Mapping[Attribute, Pool]) -> str:
    return "; ".join(f"{ATTRIBUTES[of]} {pool_text(pool)}" for of, pool in pools.items())


def numbers_line(model: Profile) -> str:
    text = f"{capital(GOALS.get(model.rank, model.rank))}{', large' if model.size > 1 else ''}. "
    text += count(model.hearts, "heart") + (f", movement {model.move}" if model.move else "")
    if model.rank in (Rank.HERO, Rank.PET):
        pools = pools_text({of: read_pool(pool) for of, pool in model.perks.dice.items()})
        return f"{text}, {count(model.perks.actions, 'action')}. {pools}. Range: {ranges(model)}."
    return f"{text}, Armor {model.armour}." + (
        f" {_attacks(model, model.solo)}." if model.solo else ""
    )


def invasion_text(pack: Pack, invader: Profile, *, brief: bool = False) -> str:
    """A post's reader may not know the slots."""
    harms = (
        [(perks_in_brief if brief else perks_text)(pack, invader.invades)]
        if invader.invades
        else []
    )
    if slot := invader.smothers:
        harms.append(
            "1 gear slot does not work"
            if brief
            else f"gear in the {slot.title()} slot does nothing"
        )
    return ", ".join(filter(None, harms))


def profile_text(pack: Pack, model: Profile) -> str:
    lines = [numbers_line(model)]
    if model.ganged:
        lines.append(f"Near its gang ({model.gang}): {_line(model.ganged)}.")
    if model.rank is Rank.MINION:
        lines.append(f"Shields an elite of its gang ({model.gang}), and lends it what follows.")
    if traits := list(_traits(model.perks, full=True)):
        lines.append(sentence(traits, "; "))
    lines += (f"{pack.name(key)}: {action_text(pack, key)}" for key in model.perks.uniques)
    if gains := model.in_gang:
        lines.append(f"Near its gang it gains: {perks_text(pack, gains, full=True)}.")
        lines += (f"{pack.name(key)}: {action_text(pack, key)}" for key in gains.uniques)
    lines += (f"Potion, {pack.name(key)}: {action_text(pack, key)}" for key in model.potions)
    if model.invades:
        harm = invasion_text(pack, model)
        lines.append(f"Invader: in place of attacking, it climbs onto a Hero ({harm}).")
    if model.grants:
        lines.append(f"Its master gains: {perks_text(pack, model.grants)}.")
    if model.pet:
        lines.append(f"Starts with a {pack.name(model.pet)}.")
    if model.shifts:
        lines.append(f"Shapeshifts into {pack.name(model.shifts)}.")
    kinds = ((n, pack.name(kind)) for kind, n in model.spawns.items())
    if spawned := listed([f"{n} {name if n == 1 else plural(name)}" for n, name in kinds]):
        lines.append(f"{'With its twin, spawns' if model.paired else 'Spawns'} {spawned}.")
    if model.hatches:
        lines.append("Whatever it brings back moves at once.")
    if glow := model.emanates:
        colour = glow.affinity.title()
        if glow.thorns:
            lines.append(f"Squares within {glow.range} are difficult, except for {colour} Heroes.")
        if glow.perks:
            lines.append(f"{colour} monsters within {glow.range}: {perks_text(pack, glow.perks)}.")
    kin = f"{model.kin}. " if model.kin else ""
    lines.append(f"{kin}Affinity: {listed([crystal.title() for crystal in model.affinity])}.")
    return "\n".join(lines)


def gear_text(pack: Pack, gear: content.Gear) -> str:
    text = f"{capital(perks_text(pack, gear.perks, full=True))}."
    if gear.affinity and gear.attuned:
        text += f" For {gear.affinity.title()} Heroes instead: {perks_text(pack, gear.attuned)}."
    if gear.cursed:
        text += " Cursed: it has to be worn, and stays on."
    return f"{text} {'Treasure' if gear.treasure else 'Loot'}, {gear.slot.title()} slot."


def card_in_brief(pack: Pack, card: str) -> str:
    """One of the treasure deck's."""
    if card in pack.gear:
        return f"{capital(perks_text(pack, pack.gear[card].perks))}."
    return "A monster, which springs out if you keep it." if card in pack.booties else "A pet."


def favoured(card: content.Explore) -> str:
    return f"{listed(card.kin)} Heroes".strip()


def reward_text(reward: content.Reward) -> str:
    wounds = "all wounds" if reward.heal >= ALL_WOUNDS else count(reward.heal, "wound")
    gains = {
        "a loot card for each Hero": reward.loot_each,
        "a treasure for each Hero": reward.treasure_each,
        count(reward.treasures, "more treasure"): reward.treasures,
        count(reward.coins, "princess coin"): reward.coins,
        f"every Hero heals {wounds}": reward.heal,
        "every Hero sheds all statuses": reward.cures,
        f"every Hero suffers {statuses(reward.inflicts)}": reward.inflicts,
    }
    return listed([gain for gain, given in gains.items() if given])


def promise(reward: content.Reward) -> str:
    goal = "this tile's spawning point" + (
        " and then a mini-boss" if reward.after is Rank.MINI_BOSS else ""
    )
    gains = reward_text(reward)
    return f"for destroying {goal}, {gains}" if gains else f"it ends if you destroy {goal}"


def explore_effects(pack: Pack, card: content.Explore) -> Iterator[str]:
    found = (card.coins, "princess coin"), (card.keys, "dungeon key"), (card.potions, "potion")
    amounts = (*found, (card.hearts, "free heal"), (card.loot, "loot card"))
    if gains := [count(n, noun) for n, noun in amounts if n]:
        yield f"the party gains {listed(gains)}"
    sides = [("the party has", card.party), ("monsters have", card.monsters)]
    for who, perks in [("everyone has", card.party)] if card.party == card.monsters else sides:
        if perks:
            yield f"on this tile {who} {perks_text(pack, perks, full=True)}"
    if card.heroes:
        yield f"on this tile {favoured(card)} have {perks_text(pack, card.heroes, full=True)}"
    if card.stash:
        yield f"{count(card.stash, 'potion')} to pick up by the spawning point"
    if card.jams:
        yield JAMMED
    if card.reward:
        yield promise(card.reward)
    if trap := card.trap:
        action = pack.actions[trap.action]
        attack = [f"an attack of Strength {trap.strength}"] if action.offensive else []
        harm = ", ".join([*attack, *effects(pack, action)])
        yield f"a trap hits all on or next to it ({harm}); {to_beat(trap.defense)} stars disarm it"
    if card.creeps:
        yield f"{count(card.creeps, 'creep')} {'appears' if card.creeps == 1 else 'appear'}"


def command_line(card: content.Command) -> str:
    verbs = ", then ".join(VERBS[verb] + times(n) for verb, n in card.commands)
    return f"monsters {verbs}" + (", hunting the Hero with least wrath" if card.meek else "")


def terrain_text(pack: Pack, terrain: content.Terrain) -> str:
    text = GROUNDS[terrain.ground]
    if terrain.inflicts:
        text += f" Inflicts {terrain.inflicts.title()}."
    if terrain.blessing:
        gains = [perks_text(pack, terrain.blessing, full=True)]
        gains += (
            [f"heal {count(terrain.heals, 'wound')} by ending a turn there"]
            if terrain.heals
            else []
        )
        where = {None: "on its tile", 1: "next to it"}.get(terrain.reach, f"within {terrain.reach}")
        text += f" Heroes, elites and minions {where}: {', '.join(filter(None, gains))}."
    return text


def passages(pack: Pack) -> dict[str, CardText]:
    texts = {key: profile_text(pack, model) for key, model in pack.models.items()}
    potions = {key for model in pack.models.values() for key in model.potions}
    for key, action in pack.actions.items():
        cost = count(action.cost, "potion" if key in potions else "action")
        texts[key] = action_text(pack, key) + (f" Takes {cost}." if action.cost else "")
    texts |= {key: gear_text(pack, gear) for key, gear in pack.gear.items()}
    texts |= {k: sentence(explore_effects(pack, card), "; ") for k, card in pack.explore.items()}
    texts |= {key: sentence([command_line(card)]) for key, card in pack.commands.items()}
    texts |= {key: terrain_text(pack, terrain) for key, terrain in pack.terrain.items()}
    texts |= dict.fromkeys(pack.tiles, "A dungeon tile, with two sides.")
    entries = ((key, pack.entries[key], text.split("\n")) for key, text in texts.items())
    return {key: CardText.of(e.name, e.name, *lines, *footer(e)) for key, e, lines in entries}
