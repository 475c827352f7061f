"""The label of each choice."""

from rules.amulet import attacks, engaging, gems, markets, night, trading, travel, visits
from rules.amulet.content import Pack
from rules.amulet.extras import DONE, Aside, Extra
from rules.amulet.health import DRINK, PASS
from rules.amulet.learning import Study
from rules.amulet.omens import RELEASE
from rules.amulet.shack import Hire, Service
from rules.amulet.terms import Gem
from rules.amulet.text import signs
from rules.amulet.world import Table
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.prompts import Prompt
from rules.core.text.grammar import listed
from rules.core.text.words import Names

LABELS: dict[Choice, str] = {
    PASS: "No thanks",
    DRINK: "Drink it",
    DONE: "End turn",
    RELEASE: "Let Omen A go",
    travel.WADE: "Pay the toll in health",
    travel.STAY: "Pass",
    travel.GO_ON: "Go on",
    travel.GO_BACK: "Go elsewhere",
    engaging.SEEK: "Seek it out",
    night.WORK: "Work on the quest",
    trading.ACCEPT: "Accept",
    trading.DECLINE: "Decline",
    trading.WITHDRAW: "Withdraw the offer",
}
SPECIAL: dict[tuple[type, Choice], str] = {
    (markets.BuySpells, PASS): "Buy nothing",
    (markets.BuyPotion, PASS): "Buy nothing",
    (visits.Prepare, DONE): "Go on",
}


def target(pack: Pack, prompt: Prompt, attack: engaging.Attack) -> str:
    """Short, and unlike that of any other monster on offer."""
    where = f"{pack.name(attack.place)} " * isinstance(prompt.question, engaging.Hunt)
    if back := pack.backs.get(attack.foe):
        rivals = {c.foe for c in prompt.choices if isinstance(c, engaging.Attack)} - {attack.foe}
        alike = any(pack.backs[rival][:3] == back[:3] for rival in rivals & pack.backs.keys())
        spots = f" ({signs.squares(back.card, back.card.weak)})" * alike
        return f"{where}{signs.GEMS[back.gem]} {back.gem.title()} {back.points}{spots}"
    return where + (pack.name(attack.foe) if attack.foe in pack.foes else "Legend")


def _extra(table: Table, choice: Extra, names: Names) -> str:
    if choice.kind is Aside.TRADE:
        return f"Trade with {names[int(choice.subject)]}"
    forms = {
        Aside.HEAL: "Drink {}",
        Aside.REPAIR: "Repair {} with health",
        Aside.HIDE: "Stealth: {}",
    }
    return forms[choice.kind].format(table.pack.name(choice.subject))


def _gem(choice: gems.Placing) -> str:
    if choice.slot is None:
        return f"Keep the {signs.gem(choice.gem)} loose"
    return f"{signs.GEMS[choice.gem]} {choice.gem.title()} into slot {choice.slot}"


def _named(table: Table, key: str) -> str:
    return f"{signs.GEMS[Gem(key)]} {key.title()}" if key in tuple(Gem) else table.pack.name(key)


def label(table: Table, prompt: Prompt, choice: Choice, names: Names) -> str:
    pack = table.pack
    match choice:
        case travel.Go(place=place):
            return pack.name(place)
        case engaging.Attack(weapons=weapons):
            armed = " + ".join(map(pack.name, weapons)) or "No weapon"
            several = (
                len({(c.place, c.foe) for c in prompt.choices if isinstance(c, type(choice))}) > 1
            )
            return f"{target(pack, prompt, choice)}: {armed}" if several else armed
        case markets.Purchase(items=items) | visits.Several(items=items):
            return listed([_named(table, item) for item in items])
        case markets.Swap(given=given, gem=gem):
            return f"{_named(table, given)} for {_named(table, gem)}"
        case Study(tile=tile, xp=xp):
            return f"{pack.name(tile)}: {xp} XP"
        case gems.Placing():
            return _gem(choice)
        case Hire(service=service, weapon=weapon):
            other = "Heal" if service is Service.HEAL else "Work on the quest"
            return f"Repair {pack.name(weapon)}" if weapon else other
        case Extra():
            return _extra(table, choice, names)
        case attacks.Prowler(place=place, foe=foe):
            spots = pack.backs[foe].card if foe in pack.backs else None
            weak = f" {signs.squares(spots, spots.weak)}" if spots else ""
            return f"{pack.name(place)}: {signs.foe(pack, foe)}{weak}"
    assert isinstance(choice, Pick)
    fixed = SPECIAL.get((type(prompt.question), choice)) or LABELS.get(choice)
    return fixed or _named(table, choice.name)


def purpose(pack: Pack, prompt: Prompt, choice: Choice) -> str:
    match choice:
        case engaging.Attack():
            return f"Attack {target(pack, prompt, choice)} with…"
        case Extra():
            return "First…"
        case travel.Go():
            return "Go to…"
        case markets.Purchase():
            return "Buy…"
        case Study():
            return "Put XP on…"
    return "Choose"
