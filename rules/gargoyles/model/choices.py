"""The answers that this game's questions take."""

from rules.core.engine.choices import Choice, Pick
from rules.core.geometry.grid import Square
from rules.gargoyles.model.world import Skill

END = Pick("end")
SPEND, KEEP, SHOW = Pick("spend"), Pick("keep"), Pick("show")
ALL_CHARGE, ALL_MARCH, ALL_HOLD = Pick("all:charge"), Pick("all:march"), Pick("all:hold")
# A colon keeps a key apart from every id in a pack.
KEEP_HAND, NO_ATTACK = Pick("keep:"), Pick("spare:")
NO_SKILL = Pick("decline:")


def _key(*parts: str | Square) -> str:
    return ":".join([part if isinstance(part, str) else part.name.lower() for part in parts])


class Spot(Choice, frozen=True):
    square: Square

    @property
    def key(self) -> str:
        return self.square.name.lower()


class Share(Choice, frozen=True):
    """Stop on another figure's square, to leave it before the turn ends."""

    square: Square
    figure: str

    @property
    def key(self) -> str:
        return _key("share", self.figure)


class Whom(Pick, frozen=True):
    """A figure or an item."""


class Go(Choice, frozen=True):
    """Move toward a figure or an item."""

    square: Square
    goal: str

    @property
    def key(self) -> str:
        return _key("go", self.goal, self.square)


class Strike(Choice, frozen=True):
    """Get to the square, by the card's move if there is a card, and attack."""

    target: str
    square: Square
    card: str | None = None

    @property
    def key(self) -> str:
        return _key(self.card or "attack", self.target, self.square)


class UseCard(Choice, frozen=True):
    """Play it, and choose its square and target a step at a time."""

    card: str

    @property
    def key(self) -> str:
        return _key("play", self.card)


class PickUp(Choice, frozen=True):
    item: str
    square: Square

    @property
    def key(self) -> str:
        return _key("take", self.item, self.square)


class Shift(Choice, frozen=True):
    """Get to `square`, and shift the disk to `to`."""

    disk: str
    square: Square
    to: Square
    homeward: bool = False

    @property
    def key(self) -> str:
        return _key("home" if self.homeward else "shift", self.disk, self.square, self.to)


class CallSkill(Choice, frozen=True):
    seat: int
    hero: str

    @property
    def key(self) -> str:
        return _key("skill", self.hero)


Action = Pick | Spot | Share | Go | Strike | UseCard | PickUp | Shift | CallSkill
"""What a hero does next. The only `Pick` is END, and a `Spot` is a move to that square."""


class Special(Choice, frozen=True):
    skill: Skill

    @property
    def key(self) -> str:
        return _key(self.skill.source, self.skill.effect.does)


class Response(Choice, frozen=True):
    """The reaction cards to play."""

    cards: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return "+".join(self.cards) or "pass"


PASS = Response()


class Advance(Choice, frozen=True):
    """One of the villain player's figures goes to a square and attacks the target, if any."""

    figure: str
    square: Square
    target: str | None = None

    @property
    def key(self) -> str:
        return _key(self.figure, self.target or "march", self.square)


class ByHand(Choice, frozen=True):
    """Choose this figure's square and target a step at a time."""

    figure: str

    @property
    def key(self) -> str:
        return _key("move", self.figure)
