"""What an ability can do, as a pack writes it.

To add an effect, give it a class here and a place in `AnyEffect`. Then mypy names each `match`
that lacks it:

- play/effects.py, which resolves it;
- text/cards.py, which words it on the card;
- render/kingdom/cards/gist.py, which gives it a few words in the picture;
- computer/evaluation.py and computer/prospects.py, which guess what it is worth.

Its docstrings and a line in examples.toml make its entry in the pack reference.
Posts and forecasts need nothing more, unless it emits a new kind of event: see model/events.py.
"""

from typing import Annotated

from msgspec import Meta

from rules.core.packs.entries import Content, Id
from rules.kingdom.model.terms import (
    BETWEEN_HEROES,
    IN_RING,
    MOST_EXTRA_CARDS,
    OUT_OF_TURN,
    Count,
    Kind,
    Trigger,
    Who,
)


class Effect(Content, frozen=True, tag_field="effect", kw_only=True):
    """One thing that an ability does."""

    who: Who = Who.YOU
    """Whom it befalls."""

    @property
    def involves_other(self) -> bool:
        return self.who is Who.THEM or isinstance(self, OtherHeroEffect)


class OtherHeroEffect(Effect, frozen=True):
    """It involves the other hero, so it needs a trigger that has one."""


class RingCardEffect(Effect, frozen=True):
    """It acts on the card that has it, so it needs a trigger that fires in the ring."""


class GainCoins(Effect, frozen=True, tag="gain-coins"):
    """Gain coins from the bank."""

    count: Count
    """How many coins."""


class LoseCoins(Effect, frozen=True, tag="lose-coins"):
    """Lose coins to the bank, or all that you have (AK-29)."""

    count: Count
    """How many coins."""


class Wound(Effect, frozen=True, tag="wound"):
    """Take wounds."""

    count: Count
    """How many wounds."""
    per: Id | None = None
    """A family: multiply by how many of it are in play."""


class Heal(Effect, frozen=True, tag="heal"):
    """Heal wounds."""

    count: Count
    """How many wounds."""


class Steal(OtherHeroEffect, frozen=True, tag="steal"):
    """Take coins from the other hero. It needs `jump`, `beside` or `jumped`."""

    count: Count
    """How many coins."""


class GiveWounds(OtherHeroEffect, frozen=True, tag="give-wounds"):
    """Pass your own wounds to the other hero. It needs `jump`, `beside` or `jumped`."""

    count: Count
    """The most that are passed."""


class LeaveCoins(RingCardEffect, frozen=True, tag="leave-coins"):
    """Put coins of yours on this card. It needs `pass`, `land` or `adjacent`."""

    count: Count
    """How many coins."""


class CollectCoins(RingCardEffect, frozen=True, tag="collect-coins"):
    """Take the coins on this card (AK-R40). It needs `pass`, `land` or `adjacent`."""


class LoseBest(Effect, frozen=True, tag="lose-best"):
    """The claimed card of this kind with the highest printed value leaves the game."""

    kind: Kind
    """The type of card that is lost."""


class Escape(RingCardEffect, frozen=True, tag="escape"):
    """The card is shuffled into the Dungeon deck (AK-89). It needs `pass`, `land` or `adjacent`."""


class ClaimAll(Effect, frozen=True, tag="claim-all"):
    """Claim every card of a type in the ring, as if landing on each (AK-87)."""

    kind: Kind
    """The type of card."""


class ClaimOne(Effect, frozen=True, tag="claim-one"):
    """Also claim any one card of a type in the ring, without landing on it (AK-90)."""

    kind: Kind
    """The type of card."""


class SwapForCard(OtherHeroEffect, frozen=True, tag="swap-for-card"):
    """You may give this claimed card to the other hero, for any of theirs (AK-91). It needs `jump`,
    `beside` or `jumped`."""


class PeekAndTrade(OtherHeroEffect, frozen=True, tag="peek-and-trade"):
    """See the other hero's hand, and trade a card if you like (AK-56). It needs `jump`, `beside` or
    `jumped`."""


class Draw(Effect, frozen=True, tag="draw"):
    """Draw Action cards as the turn ends, or with `day-end` as the next day begins. A hero gets
    three such cards a day at most (AK-R9)."""

    count: Annotated[int, Meta(ge=1, le=MOST_EXTRA_CARDS)] = 1
    """How many cards."""


class ExtraTurn(Effect, frozen=True, tag="extra-turn"):
    """Take another turn after this one, if you then have an Action card. It works only for you, in
    your own turn, and once a turn. A day ends when a player is due with no card (AK-41), so add
    `draw` to keep the hands level."""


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
    """Effects, and what sets them off."""

    on: Annotated[tuple[Trigger, ...], Meta(min_length=1)]
    """What sets it off. With more than one trigger, it fires once a turn at most (AK-28)."""
    do: Annotated[tuple[AnyEffect, ...], Meta(min_length=1, max_length=6)]
    """Its effects, in order."""
    kind: Kind | None = None
    """With the `claim` trigger alone: only for cards of this type."""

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
            out_of_turn = effect.who is not Who.YOU or not OUT_OF_TURN.isdisjoint(self.on)
            if isinstance(effect, ExtraTurn) and out_of_turn:
                raise ValueError(f"'{name}' is only for you, and in your own turn")
