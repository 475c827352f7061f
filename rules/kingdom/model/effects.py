"""What an ability can do, as a pack writes it.

To add an effect, give it a class here and a place in `AnyEffect`. Then mypy names each `match`
that lacks it:

- play/effects.py, which resolves it;
- text/cards.py, which words it on the card;
- render/kingdom/cards/gist.py, which gives it a few words in the picture;
- computer/evaluation.py and computer/prospects.py, which guess what it is worth.

Posts and forecasts need nothing more, unless it emits a new kind of event: see model/events.py.
"""

from typing import Annotated

from msgspec import Meta

from rules.core.packs.entries import Content, Id
from rules.kingdom.model.terms import (
    BETWEEN_HEROES,
    IN_RING,
    MOST_EXTRA_CARDS,
    Count,
    Kind,
    Trigger,
    Who,
)


class Effect(Content, frozen=True, tag_field="effect", kw_only=True):
    who: Who = Who.YOU

    @property
    def involves_other(self) -> bool:
        return self.who is Who.THEM or isinstance(self, OtherHeroEffect)


class OtherHeroEffect(Effect, frozen=True):
    """It involves the other hero, so it needs a trigger that has one."""


class RingCardEffect(Effect, frozen=True):
    """It acts on the card that has it, so it needs a trigger that fires in the ring."""


class GainCoins(Effect, frozen=True, tag="gain-coins"):
    count: Count


class LoseCoins(Effect, frozen=True, tag="lose-coins"):
    count: Count


class Wound(Effect, frozen=True, tag="wound"):
    count: Count
    per: Id | None = None
    """A family: multiply by how many of it are in play."""


class Heal(Effect, frozen=True, tag="heal"):
    count: Count


class Steal(OtherHeroEffect, frozen=True, tag="steal"):
    count: Count


class GiveWounds(OtherHeroEffect, frozen=True, tag="give-wounds"):
    count: Count


class LeaveCoins(RingCardEffect, frozen=True, tag="leave-coins"):
    count: Count


class CollectCoins(RingCardEffect, frozen=True, tag="collect-coins"):
    """AK-R40"""


class LoseBest(Effect, frozen=True, tag="lose-best"):
    """The claimed card of this kind with the highest printed value leaves the game."""

    kind: Kind


class Escape(RingCardEffect, frozen=True, tag="escape"):
    """The card is shuffled into the Dungeon deck (AK-89)."""


class ClaimAll(Effect, frozen=True, tag="claim-all"):
    kind: Kind


class ClaimOne(Effect, frozen=True, tag="claim-one"):
    kind: Kind


class SwapForCard(OtherHeroEffect, frozen=True, tag="swap-for-card"):
    """AK-91"""


class PeekAndTrade(OtherHeroEffect, frozen=True, tag="peek-and-trade"):
    """AK-56"""


class Draw(Effect, frozen=True, tag="draw"):
    count: Annotated[int, Meta(ge=1, le=MOST_EXTRA_CARDS)] = 1


class ExtraTurn(Effect, frozen=True, tag="extra-turn"):
    pass


OfCoins = GainCoins | LoseCoins | Steal | LeaveCoins
OfWounds = Wound | Heal | GiveWounds
"""The effects with a number, by what it counts."""

AnyEffect = (
    GainCoins
    | LoseCoins
    | Wound
    | Heal
    | Steal
    | GiveWounds
    | LeaveCoins
    | CollectCoins
    | LoseBest
    | Escape
    | ClaimAll
    | ClaimOne
    | SwapForCard
    | PeekAndTrade
    | Draw
    | ExtraTurn
)


class Ability(Content, frozen=True):
    on: Annotated[tuple[Trigger, ...], Meta(min_length=1)]
    """More than one trigger makes it an "or" ability (AK-28)."""
    do: Annotated[tuple[AnyEffect, ...], Meta(min_length=1, max_length=6)]
    kind: Kind | None = None
    """With the claim trigger: only for cards of this kind."""

    def __post_init__(self) -> None:
        if self.kind and self.on != (Trigger.CLAIM,):
            raise ValueError("an ability has a 'kind' only with the trigger 'claim'")
        if Trigger.PLAY in self.on and len(self.on) > 1:
            raise ValueError("the trigger 'play' needs an ability of its own")
        for effect in self.do:
            name = effect.__struct_config__.tag
            if effect.involves_other and not BETWEEN_HEROES.issuperset(self.on):
                raise ValueError(f"'{name}' needs another hero here: use jump, beside or jumped")
            if isinstance(effect, RingCardEffect) and not IN_RING.issuperset(self.on):
                raise ValueError(f"'{name}' needs a card in the ring: use pass, land or adjacent")
            out_of_turn = effect.who is not Who.YOU or {Trigger.JUMPED, Trigger.DAY_END} & {
                *self.on
            }
            if isinstance(effect, ExtraTurn) and out_of_turn:
                raise ValueError(f"'{name}' is only for you, and in your own turn")
