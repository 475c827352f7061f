"""What a typed move has to say to mean each choice, or to answer a form."""

from collections.abc import Sequence

from rules.amulet import engaging, gems, markets, night, trading, travel, visits
from rules.amulet.content import Pack
from rules.amulet.extras import DONE, Aside, Extra
from rules.amulet.health import DRINK, PASS
from rules.amulet.learning import Study
from rules.amulet.shack import Hire, Service
from rules.amulet.text.choices import target
from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import Question
from rules.core.text.words import short_names

FIXED: dict[Choice, Sequence[str]] = {
    PASS: ["no", "nothing", "pass"],
    DRINK: ["drink", "yes"],
    DONE: ["end", "done"],
    travel.GO_ON: ["go on", "yes"],
    travel.GO_BACK: ["elsewhere", "no", "back"],
    engaging.SEEK: ["seek"],
    night.WORK: ["work"],
    trading.ACCEPT: ["accept", "yes"],
    trading.DECLINE: ["decline", "no"],
    trading.WITHDRAW: ["withdraw"],
}


def aliases(pack: Pack, prompt: Prompt, choice: Choice) -> Sequence[str]:
    """The verb that a label leaves out, and the things that it lists in no particular order."""
    match choice:
        case travel.Go():
            return ["go", "move", "walk", "travel", "visit"]
        case engaging.Attack():
            # A number counts only where the label shows it.
            foe = (word for word in target(pack, prompt, choice).split() if not word.isdigit())
            return ["attack", "fight", "use", "with", *foe, *map(pack.name, choice.weapons)]
        case markets.Purchase():
            return ["buy", "purchase", *map(pack.name, choice.items)]
        case visits.Several() if isinstance(prompt.question, visits.Repair):
            return ["repair", *map(pack.name, choice.items)]
        case visits.Several() if isinstance(prompt.question, visits.TakeGems):
            return ["take", "gem", "gems", *choice.items]
        case markets.Swap():
            return ["swap", "exchange"]
        case Study():
            return ["learn", "study"]
    return ()


def keywords(pack: Pack, ask: Question, choice: Choice) -> Sequence[str]:
    if isinstance(ask, visits.Prepare) and choice == DONE:
        return ["go on"]
    match choice:
        case travel.Go():
            return short_names(pack.name(choice.place))
        case Study():
            return [pack.name(choice.tile)]
        case gems.Placing(slot=None):
            return ["loose"]
        case gems.Placing():
            return [f"{choice.gem} {choice.slot}", f"slot {choice.slot}"]
        case Extra(kind=Aside.TRADE):
            return ["trade"]
        case Hire(service=Service.QUEST):
            return FIXED[night.WORK]
    return FIXED.get(choice, ())


def spells_out(ask: Question, text: str) -> bool:
    """A layout has to lay a token: the editor's settings alone would hand in an empty one."""
    if isinstance(ask, trading.Trade):
        return text.lower().startswith((f"{trading.GIVE}:", f"{trading.TAKE}:"))
    return "@" in text[1:]
