"""Card texts, made from the cards' data so that the two cannot disagree."""

from collections.abc import Iterable

from rules.core.packs.entries import footer
from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import CardText, Passage
from rules.gargoyles.model import content
from rules.gargoyles.model.content import Enemy, Hero, HeroCard, ItemFace, Scenario
from rules.gargoyles.model.ids import COLDSTONE, ENSLAVED
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.scenarios import TOKENS_TO_FREE
from rules.gargoyles.model.terms import (
    Does,
    Effect,
    Face,
    Gait,
    Prize,
    RuleSet,
    Script,
    Who,
    Window,
)
from rules.gargoyles.play.setup import EXTRA_LIFE, STANDARD
from rules.gargoyles.text.scenarios import AIMS, SCRIPT_TEXTS, SPECIAL_RULES

_WHO = {
    Who.YOU: "you",
    Who.ANY: "any hero",
    Who.NEAR: "you or an adjacent hero",
    Who.ALL: "every hero",
}
_WINDOWS = {
    Window.ATTACKED: "you are attacked",
    Window.ALLY_ATTACKED: "another hero is attacked",
    Window.HERO_ATTACKS: "a hero attacks",
}
PRIZES = {
    Prize.TURN_COLDSTONE: "win him over",
    Prize.DROP_GRIMORUM: "make her drop the Grimorum",
    Prize.ADD_TOKEN: "add a token toward freeing it",
}
_WON_BY = {
    COLDSTONE: "A special face in any attack on him wins him over, until Day.",
    ENSLAVED: f"While a hero holds the Grimorum, a special face in an attack on it adds a token; "
    f"{TOKENS_TO_FREE} set it free.",
}
_GAITS = {
    Gait.FLIES: "Flies",
    Gait.WALKS: "Pays a step to climb",
    Gait.STREETS: "Keeps to the streets",
}


def dice(number: int) -> str:
    return "1 die" if number == 1 else f"{number} dice"


def sentence(text: str) -> str:
    return f"{capital(text)}."


def effect_text(effect: Effect) -> str:
    n = effect.count

    def hero(verb: str, rest: str) -> str:
        return f"{verb} {rest}" if effect.who is Who.YOU else f"{_WHO[effect.who]} {verb}s {rest}"

    return {
        Does.HEAL: hero("heal", str(n)),
        Does.DRAW: hero("draw", count(n, "card")),
        Does.TOKEN: hero("gain", count(n, "skill token")),
        Does.LEAP: hero("move", f"up to {n}, climbing free"),
        Does.ENERGY: f"the active hero gains {count(n, 'action')}",
        Does.BOOST: f"+{dice(n)} on this turn's next attack",
        Does.STRENGTHEN: f"the attack rolls {dice(n)} more",
        Does.WEAKEN: f"the attack rolls {dice(n)} fewer",
        Does.DAMAGE: f"+{n} damage",
        Does.BLOCK: f"block {n} damage",
        Does.STUN: "stun the target",
        Does.PUSH: f"push the target up to {n}",
        Does.COUNTER: f"deal {n} damage to the attacker afterwards",
        Does.INTERCEPT: "become the target",
        Does.JAM: "stun any minion",
        Does.BLAST: f"{n} damage to every adjacent opponent",
        Does.STORM: f"{n} damage to every hero",
        Does.MARK: "put a token on the target",
    }[effect.does]


def effects_text(effects: Iterable[Effect]) -> str:
    return listed([effect_text(effect) for effect in effects])


def dice_text(strength: int, within: int) -> str:
    return f"{dice(strength)} at range {within}" if within > 1 else dice(strength)


def _attack_text(attack: content.PrintedAttack) -> str:
    text = f"Attack with {dice_text(attack.strength, attack.range)}"
    if attack.from_roof:
        text += f" ({attack.strength + attack.from_roof} if played on a building)"
    if attack.times > 1:
        text += f", {attack.times} times"
    return f"{text}, and stun." if attack.stun else f"{text}."


def _hero_card_text(card: HeroCard) -> str:
    if reaction := card.reaction:
        when = listed([_WINDOWS[window] for window in reaction.on], "or")
        near = f", if the target is within {reaction.within} of you" if reaction.within else ""
        return f"When {when}{near}: {effects_text(reaction.do)}."
    parts = []
    if card.move:
        parts.append(f"Move up to {card.move}{', climbing free' if card.soar else ''}.")
    if card.attack:
        parts.append(_attack_text(card.attack))
        parts += [f"Special: {effect_text(effect)}." for effect in card.attack.special]
    return " ".join(parts + [sentence(effect_text(effect)) for effect in card.effects])


def _life_text(hero: Hero, extra: int | None) -> str:
    """With what the table's difficulty adds; or, away from a table, what each would."""
    if extra is None:
        others = (f"{max(1, hero.life + n)} on {capital(key)}" for key, n in EXTRA_LIFE.items())
        return f"{hero.life} life ({', '.join(others)})"
    why = f" ({hero.life} on {STANDARD.label} difficulty)" if extra else ""
    return f"{max(1, hero.life + extra)} life{why}"


def hero_summary(hero: Hero, extra_life: int | None = None) -> str:
    glide = f"glide {hero.glide}" if hero.glide else "no glide"
    attack = dice_text(hero.strength, hero.range)
    life = _life_text(hero, extra_life)
    return f"{life}, {hero.actions} actions, move {hero.move}, {glide}, {attack}."


def hero_skills(hero: Hero) -> dict[str, str]:
    return {
        "Special face": effect_text(hero.special),
        "Skill token": effect_text(hero.token),
        "At Day": effects_text(hero.day),
    }


def die_text(pack: Pack) -> str:
    faces = pack.table.die
    kinds = (face for face in (Face.HIT, Face.SPECIAL, Face.BLANK) if face in faces)
    return f"{len(faces)} faces: {listed([count(faces.count(face), face) for face in kinds])}"


def enemy_text(enemy: Enemy) -> str:
    if enemy.villain:
        return f"A villain, who acts by the cards and cannot be stunned. {_GAITS[enemy.gait]}."
    life = f"{enemy.life} life" if enemy.life else "Cannot be hurt"
    attack = dice_text(enemy.strength, enemy.range)
    return f"{life}. Move {enemy.move}, attack with {attack}. {_GAITS[enemy.gait]}."


def holding_text(item: ItemFace) -> str:
    gifts = [f"+{count(item.energy, 'action')} a turn"] if item.energy else []
    if item.hand:
        gifts.append(f"+{count(item.hand, 'card')} in hand")
    return f"{listed(gifts)}, until you are hurt." if gifts else "You drop it when hurt."


def _item_text(item: ItemFace) -> str:
    if not item.portable:
        return "Cannot be picked up; the scenario says how it moves."
    return f"Pick it up for 1 action, from its square or one next to it. {holding_text(item)}"


def _how_many(deed: content.Spawn | content.Mend | content.Scripted) -> str:
    return f"{deed.count} per hero" if deed.per_hero else str(deed.count)


def _deed_text(pack: Pack, deed: content.AnyDeed) -> str:
    match deed:
        case content.Villain():
            parts = [
                f"go to {deed.to}" if deed.to else "",
                f"move {deed.move}" if deed.move else "",
                f"attack with {dice_text(deed.strength, deed.range)}" if deed.strength else "",
            ]
            special = f" Special: {effects_text(deed.special)}." if deed.special else ""
            return f"{pack.name(deed.figure)}: {', '.join(filter(None, parts))}.{special}"
        case content.Minions():
            every = "Every " if pack.enemies[deed.kind].tiles > 1 else ""
            return f"{every}{pack.name(deed.kind)} activates."
        case content.Spawn():
            where = f"on the {pack.name(deed.at)}" if deed.at in pack.buildings else f"at {deed.at}"
            return f"New {pack.name(deed.kind)} {where}: {_how_many(deed)}."
        case content.Mend():
            return f"{pack.name(deed.figure)} heals {_how_many(deed)}."
        case content.Harm():
            near = f" within {deed.range}" if deed.range else ""
            return f"{pack.name(deed.figure)} deals {deed.count} damage to every hero{near}."
        case content.Scripted():
            return SCRIPT_TEXTS[Script(deed.name)].format(count=_how_many(deed))


def card_text(pack: Pack, card: str) -> str:
    """Of a hero card or a villain card."""
    if card in pack.cards:
        return _hero_card_text(pack.cards[card])
    face = pack.villain_cards[card]
    deeds = [_deed_text(pack, deed) for deed in face.do]
    return " ".join([*deeds, "Adds a moon."] if face.moon else deeds)


def day_text(pack: Pack, scenario: Scenario) -> str:
    return " ".join(_deed_text(pack, deed) for deed in scenario.day)


def passage(pack: Pack, key: str, extra_life: int | None = None) -> Passage:
    """An entry's title and rules."""
    match entry := pack.entries[key]:
        case Hero():
            skills = [f"{name}: {text}." for name, text in hero_skills(entry).items()]
            kind, text = "hero", " ".join([hero_summary(entry, extra_life), *skills])
        case HeroCard():
            kind = "reaction" if entry.reaction else count(entry.cost, "action")
            text = card_text(pack, key)
        case Enemy():
            kind = "enemy or ally" if key == COLDSTONE else "enemy"
            text = f"{_WON_BY.get(key, '')} {enemy_text(entry)}".strip()
        case ItemFace():
            kind, text = "item", _item_text(entry)
        case Scenario():
            rules, day = RuleSet(entry.rules), f"At Day: {day_text(pack, entry)}"
            kind, text = "scenario", " ".join([AIMS[rules], *SPECIAL_RULES[rules], day])
        case _:
            kind, text = "villain card", card_text(pack, key)
    return Passage(f"{entry.name} ({kind})", text)


def all_cards(pack: Pack) -> dict[str, CardText]:
    """Each with where its numbers come from. A villain card follows the scenario that has it."""
    keys = [*pack.heroes, *pack.cards, *pack.enemies, *pack.items]
    keys += (key for name, scenario in pack.scenarios.items() for key in (name, *scenario.cards))
    passages = {key: passage(pack, key) for key in keys}
    return {
        key: CardText.of(card.title, pack.name(key), card.text, *footer(pack.entries[key]))
        for key, card in passages.items()
    }
