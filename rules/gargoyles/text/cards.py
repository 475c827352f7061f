"""Card texts, made from the cards' data so that the two cannot disagree."""

from typing import assert_never

from rules.core.packs import provenance
from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import Passage
from rules.gargoyles.model.content import Enemy, HeroCard, ItemFace, Overview, Pack, Shield
from rules.gargoyles.model.terms import Does, Effect, Gait, Who, Window
from rules.gargoyles.play import villain_cards
from rules.gargoyles.scenarios import SCENARIOS
from rules.gargoyles.scenarios.base import Scenario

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
_GAITS = {
    Gait.FLIES: "Flies",
    Gait.WALKS: "Pays a step to climb",
    Gait.STREETS: "Keeps to the streets",
}


def dice(number: int) -> str:
    return "1 die" if number == 1 else f"{max(number, 0)} dice"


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


def effects_text(effects: tuple[Effect, ...]) -> str:
    return listed([effect_text(effect) for effect in effects])


def attack_text(strength: int, within: int) -> str:
    return f"attack with {dice(strength)}" + f" at range {within}" * (within > 1)


def card_text(card: HeroCard) -> str:
    if reaction := card.reaction:
        when = listed([_WINDOWS[window] for window in reaction.on], "or")
        near = f", if the target is within {reaction.within} of you" if reaction.within else ""
        return f"When {when}{near}: {effects_text(reaction.do)}."
    parts = [f"Move up to {card.move}{', climbing free' * card.soar}."] * bool(card.move)
    if attack := card.attack:
        text = attack_text(attack.strength, attack.range)
        if attack.from_roof:
            text += f" ({attack.strength + attack.from_roof} if played on a building)"
        text += f", {attack.times} times" * (attack.times > 1) + ", and stun" * attack.stun
        parts.append(sentence(text))
        parts += [f"Special: {effect_text(effect)}." for effect in attack.special]
    return " ".join(parts + [sentence(effect_text(effect)) for effect in card.effects])


def card_title(card: HeroCard) -> str:
    return f"{card.name} ({'reaction' if card.reaction else count(card.cost, 'action')})"


def hero_summary(hero: Shield) -> str:
    glide = f"glide {hero.glide}" if hero.glide else "no glide"
    attack = attack_text(hero.strength, hero.range).removeprefix("attack with ")
    return f"{hero.life} life, {hero.actions} actions, move {hero.move}, {glide}, {attack}."


def hero_text(hero: Shield) -> str:
    return (
        f"{hero_summary(hero)} Special face: {effect_text(hero.special)}. "
        f"Skill token: {effect_text(hero.token)}. At Day: {effects_text(hero.day)}."
    )


def enemy_text(enemy: Enemy) -> str:
    if enemy.villain:
        return f"A villain, who acts by the cards and cannot be stunned. {_GAITS[enemy.gait]}."
    life = f"{enemy.life} life" if enemy.life else "Cannot be hurt"
    attack = attack_text(enemy.strength, enemy.range)
    return f"{life}. Move {enemy.move}, {attack}. {_GAITS[enemy.gait]}."


def holding_text(item: ItemFace) -> str:
    gifts = [f"+{count(item.energy, 'action')} a turn"] * bool(item.energy)
    gifts += [f"+{count(item.hand, 'card')} in hand"] * bool(item.hand)
    return f"{listed(gifts)}, until you are hurt." if gifts else "You drop it when hurt."


def item_text(item: ItemFace) -> str:
    if not item.portable:
        return "Cannot be picked up; the scenario says how it moves."
    return f"Pick it up for 1 action, from its square or one next to it. {holding_text(item)}"


def deed_text(pack: Pack, rules: Scenario, deed: villain_cards.AnyDeed) -> str:
    match deed:
        case villain_cards.Villain():
            parts = [f"go to {deed.to}"] * bool(deed.to) + [f"move {deed.move}"] * bool(deed.move)
            parts += [attack_text(deed.strength, deed.range)] if deed.strength else []
            special = f" Special: {effects_text(deed.special)}." if deed.special else ""
            return f"{pack.name(deed.figure)}: {', '.join(parts)}.{special}"
        case villain_cards.Minions():
            every = "Every " * (pack.enemies[deed.kind].tiles > 1)
            return f"{every}{pack.name(deed.kind)} activates."
        case villain_cards.Spawn():
            where = f"on the {pack.name(deed.at)}" if deed.at in pack.buildings else f"at {deed.at}"
            return f"New {pack.name(deed.kind)} {where}: {deed.count}{' per hero' * deed.per_hero}."
        case villain_cards.Mend():
            return f"{pack.name(deed.figure)} heals {deed.count}."
        case villain_cards.Scripted():
            return rules.lines[deed.name].format(count=deed.count)
        case _:
            assert_never(deed)


def villain_card_text(pack: Pack, scenario: Overview, card: str) -> str:
    face, rules = pack.villain_cards[card], SCENARIOS[scenario.rules]
    return " ".join(
        [deed_text(pack, rules, deed) for deed in face.do] + ["Adds a moon."] * face.moon
    )


def day_text(pack: Pack, scenario: Overview) -> str:
    return " ".join(deed_text(pack, SCENARIOS[scenario.rules], deed) for deed in scenario.day)


def passages(pack: Pack) -> dict[str, Passage]:
    texts = {key: (f"{hero.name} (hero)", hero_text(hero)) for key, hero in pack.heroes.items()}
    texts |= {key: (card_title(card), card_text(card)) for key, card in pack.cards.items()}
    texts |= {key: (f"{e.name} (enemy)", enemy_text(e)) for key, e in pack.enemies.items()}
    texts |= {key: (f"{item.name} (item)", item_text(item)) for key, item in pack.items.items()}
    for key, scenario in pack.scenarios.items():
        rules = SCENARIOS[scenario.rules]
        text = " ".join([rules.aim, *rules.special_rules, f"At Day: {day_text(pack, scenario)}"])
        texts[key] = f"{scenario.name} (scenario)", text
        for card in scenario.cards:
            texts[card] = (
                f"{pack.name(card)} (villain card)",
                villain_card_text(pack, scenario, card),
            )
    return {
        key: Passage(title, f"{text}\n{provenance(pack.entries[key])}")
        for key, (title, text) in texts.items()
    }
