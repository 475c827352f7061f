"""What a typed move has to say to mean each choice."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.text.words import short_names
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import Way
from rules.kingdom.play.abilities import First
from rules.kingdom.play.actions import CardPlay
from rules.kingdom.play.claiming import DECLINE, PAY, MayIgnore, MaySwapCard, RingCard
from rules.kingdom.play.hands import KEEP, Discard, Trade
from rules.kingdom.play.juice import ABSTAIN, LastDrink, MayDrink
from rules.kingdom.play.movement import SKIP, Gift, MaySkip
from rules.kingdom.play.turns import Steer

WAYS: dict[str, tuple[str, ...]] = {
    Way.CLOCKWISE: ("cw", "clockwise"),
    Way.COUNTERCLOCKWISE: ("ccw", "counterclockwise", "anticlockwise"),
}


def aliases(choice: Choice) -> Sequence[str]:
    if isinstance(choice, CardPlay):
        return ["play", "use", *WAYS.get(choice.way or "", ())]
    return WAYS.get(choice.key, ())


def keywords(pack: Pack, prompt: Prompt, choice: Choice) -> Sequence[str]:
    match choice:
        case CardPlay():
            return short_names(pack.name(choice.action))
        case RingCard():
            return [*short_names(pack.name(choice.card)), f"tile {choice.tile + 1}"]
        case Gift():
            return short_names(pack.name(choice.card))
        case First():
            return [pack.name(choice.source)]
    match prompt.question:
        case Steer():
            return WAYS[choice.key]
        case MaySkip():
            return ["skip" if choice == SKIP else "stop"]
        case MayIgnore():
            return ["pay"] if choice == PAY else ["don't pay", "no"]
        case MaySwapCard():
            return ["keep"] if choice == DECLINE else [f"take {pack.name(choice.key)}"]
        case Discard():
            return short_names(pack.name(choice.key))
        case Trade() if choice == KEEP:
            return ["no"]
        case MayDrink() | LastDrink():
            return ["don't drink", "no"] if choice == ABSTAIN else [pack.name(choice.key), "drink"]
    return ()
