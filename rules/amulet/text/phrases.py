"""What a typed move has to say to mean each choice."""

from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Service
from rules.amulet.play import gems
from rules.amulet.play.extras import Extra, ExtraKind
from rules.amulet.play.learning import Study
from rules.amulet.play.locations import engaging, markets, travel, visits
from rules.amulet.play.locations.shack import Hire
from rules.amulet.text.labels import FIXED, target
from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.text.words import Phrases, short_names


def phrases(pack: Pack, prompt: Prompt, choice: Choice) -> Phrases:
    """Aliases are the verb that a label leaves out, and the things that it lists in any order."""
    match choice:
        case travel.Go(place):
            return Phrases(short_names(pack.name(place)), ["go", "move", "walk", "travel", "visit"])
        case engaging.Attack(weapons=weapons):
            # A number counts only where the label shows it.
            foe = (word for word in target(pack, prompt, choice).split() if not word.isdigit())
            return Phrases((), ["attack", "fight", "use", "with", *foe, *map(pack.name, weapons)])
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
    if isinstance(prompt.question, visits.Prepare):
        return Phrases(["go on"])
    return Phrases(FIXED[choice][1] if choice in FIXED else ())
