"""Each choice's label, and what a typed move has to say to mean it."""

from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Gem, Service
from rules.amulet.play import attacks, gems, night, trading
from rules.amulet.play.extras import Extra, ExtraKind
from rules.amulet.play.learning import Study
from rules.amulet.play.locations import engaging, markets, travel, visits
from rules.amulet.play.locations.shack import Hire
from rules.amulet.play.oath_prices import GiveUp
from rules.amulet.play.omens import KEEP, RELEASE
from rules.amulet.play.questions import DONE, DRINK, PASS
from rules.amulet.text import symbols
from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.text.grammar import listed
from rules.core.text.words import Label, Names, Phrases, short_names

FIXED: dict[Choice, tuple[str, list[str]]] = {
    PASS: ("No thanks", ["no", "nothing", "pass"]),
    DRINK: ("Drink it", ["drink", "yes"]),
    DONE: ("End turn", ["end", "done"]),
    RELEASE: ("Let Omen A go", []),
    KEEP: ("Keep it in play", ["keep"]),
    travel.WADE: ("Pay the toll in health", []),
    travel.STAY: ("Pass", []),
    travel.GO_ON: ("Go on", ["go on", "yes"]),
    travel.GO_BACK: ("Go elsewhere", ["elsewhere", "no", "back"]),
    engaging.SEEK: ("Seek it out", ["seek"]),
    night.WORK: ("Work on the quest", ["work"]),
    trading.ACCEPT: ("Accept", ["accept", "yes"]),
    trading.DECLINE: ("Decline", ["decline", "no"]),
    trading.WITHDRAW: ("Withdraw the offer", ["withdraw"]),
}
"""The label, and the keywords that it is typed by."""
SPECIAL: dict[tuple[type, Choice], str] = {
    (markets.BuySpells, PASS): "Buy nothing",
    (markets.BuyPotion, PASS): "Buy nothing",
    (visits.Prepare, DONE): "Go on",
}
SERVICES = {Service.HEAL: "Heal", Service.QUEST: "Work on the quest", Service.GEM: "Buy a gem"}
EXTRAS = {
    ExtraKind.TRADE: "Trade with {}",
    ExtraKind.HEAL: "Drink {}",
    ExtraKind.REPAIR: "Repair {} with health",
    ExtraKind.HIDE: "Stealth: {}",
}


def target(pack: Pack, prompt: Prompt, attack: engaging.Attack, *, typed: bool = False) -> str:
    """Unlike that of any other monster on offer. If `typed`, only what has to be said."""
    where = f"{pack.name(attack.place)} " if isinstance(prompt.question, engaging.Hunt) else ""
    if back := pack.backs.get(attack.foe):
        rivals = {c.foe for c in prompt.choices if isinstance(c, engaging.Attack)} - {attack.foe}
        alike = any(pack.backs[rival][:3] == back[:3] for rival in rivals & pack.backs.keys())
        spots = f" ({symbols.squares(back.card, back.card.weak)})" if alike else ""
        worth = "" if typed else f" monster, {back.points} Power"
        return f"{where}{_named(pack, back.gem)}{worth}{spots}"
    return where + (pack.name(attack.foe) if attack.foe in pack.foes else "Legend")


def _armed(pack: Pack, attack: engaging.Attack) -> str:
    return " + ".join(map(pack.name, attack.weapons)) or "No weapon"


def _several_foes(prompt: Prompt) -> bool:
    return len({(c.place, c.foe) for c in prompt.choices if isinstance(c, engaging.Attack)}) > 1


def _named(pack: Pack, key: str) -> str:
    return f"{symbols.GEMS[Gem(key)]} {key.title()}" if key in tuple(Gem) else pack.name(key)


def label(pack: Pack, prompt: Prompt, choice: Choice, names: Names) -> Label:
    match choice:
        case travel.Go(place):
            return Label(pack.name(place), "Go to…")
        case engaging.Attack():
            foe, armed = target(pack, prompt, choice), _armed(pack, choice)
            return Label(
                f"{foe}: {armed}" if _several_foes(prompt) else armed, f"Attack {foe} with…"
            )
        case markets.Purchase(items):
            return Label(symbols.names_of(pack, items), "Buy…")
        case visits.Selection(items):
            return Label(listed([_named(pack, item) for item in items]))
        case markets.Swap(given, gem):
            return Label(f"{_named(pack, given)} for {_named(pack, gem)}")
        case Study(tile, xp):
            return Label(f"{pack.name(tile)}: add {xp} XP", "Put XP on…")
        case gems.Placing(gem, slot):
            loose = f"Keep the {symbols.gem(gem)} loose"
            return Label(f"{_named(pack, gem)} into slot {slot}" if slot else loose)
        case Hire(service, _, weapon):
            return Label(f"Repair {pack.name(weapon)}" if weapon else SERVICES[service])
        case Extra(kind, subject):
            name = names[int(subject)] if kind is ExtraKind.TRADE else pack.name(subject)
            return Label(EXTRAS[kind].format(name), "First…")
        case attacks.Prowler(place, foe):
            back = pack.backs.get(foe)
            weak = f" {symbols.squares(back.card, back.card.weak)}" if back else ""
            return Label(f"{pack.name(place)}: {symbols.foe(pack, foe)}{weak}")
    if choice in FIXED:
        return Label(SPECIAL.get((type(prompt.question), choice), FIXED[choice][0]), prominent=True)
    return Label(_named(pack, choice.key))


def phrases(pack: Pack, prompt: Prompt, choice: Choice) -> Phrases:
    """Aliases are the verb that a label leaves out, and the things that it lists in any order."""
    match choice:
        case travel.Go(place):
            return Phrases(short_names(pack.name(place)), ["go", "move", "walk", "travel", "visit"])
        case engaging.Attack(weapons=weapons):
            # A number counts only where the label shows it.
            foe = (word for word in target(pack, prompt, choice).split() if not word.isdigit())
            aliases = ["attack", "fight", "use", "with", *foe, *map(pack.name, weapons)]
            least = f"{target(pack, prompt, choice, typed=True)} {_armed(pack, choice)}"
            return Phrases([least] if _several_foes(prompt) else (), aliases)
        case markets.Purchase(items):
            return Phrases((), ["buy", "purchase", *map(pack.name, items)])
        case visits.Selection(items) if isinstance(prompt.question, visits.Repair):
            return Phrases((), ["repair", *map(pack.name, items)])
        case visits.Selection(items):
            return Phrases((), ["take", "gem", "gems", *items])
        case markets.Swap():
            return Phrases((), ["swap", "exchange"])
        case Study(tile):
            return Phrases([pack.name(tile)], ["learn", "study"])
        case gems.Placing(gem, slot):
            return Phrases([f"{gem} {slot}", f"slot {slot}"] if slot else ["loose"])
        case Extra(ExtraKind.TRADE):
            return Phrases(["trade"])
        case Hire(Service.QUEST):
            return Phrases(["work"])
    if isinstance(prompt.question, GiveUp):
        return Phrases((), ["give", "up"])
    if isinstance(prompt.question, visits.Prepare):
        return Phrases(["go on"])
    return Phrases(FIXED[choice][1] if choice in FIXED else ())
