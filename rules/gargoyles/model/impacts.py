"""What a choice can come to. A forecast gives the odds of each."""

from rules.core.engine.events import Impact
from rules.gargoyles.model.terms import Prize


class Damage(Impact, frozen=True):
    figure: str


class Defeat(Impact, frozen=True):
    figure: str


class Stun(Impact, frozen=True):
    figure: str


class PrizeWon(Impact, frozen=True):
    prize: Prize


class Activates(Impact, frozen=True):
    """The figures that the villain player's card can send out, of those on the board."""


class Immune(Impact, frozen=True):
    """It is attacked, but cannot be hurt."""

    figure: str


class WastedAttack(Impact, frozen=True):
    """Its target is an ally, or can neither be hurt, be stunned nor yield a prize."""

    harmful = True


class NoTarget(Impact, frozen=True):
    """A card's attack can reach nobody."""

    harmful = True


class GameLost(Impact, frozen=True):
    harmful = True
