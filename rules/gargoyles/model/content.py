"""The entries of a pack."""

from typing import Annotated

from msgspec import Meta, field

from rules.core.packs.entries import Content, Entry, Id, Name, spelt
from rules.core.packs.faults import require
from rules.gargoyles.model.terms import Amount, Count, Effect, Face, Gait, Place, Window


class Building(Content, frozen=True):
    name: Name
    letter: Annotated[str, Meta(pattern=r"^[A-Z]\Z", description="one letter")]


class TableSetup(Content, frozen=True):
    die: Annotated[tuple[Face, ...], Meta(min_length=1)]
    rows: Annotated[tuple[Annotated[str, spelt(str.upper)], ...], Meta(min_length=1)]
    home: Id
    """The police building."""
    lair: Id
    """The Eyrie building."""


class Hero(Entry, frozen=True, kw_only=True):
    life: Count
    actions: Count
    move: Count
    glide: Amount
    strength: Count
    range: Count = 1
    special: Effect
    token: Effect
    day: tuple[Effect, ...]
    cards: dict[Id, Count]


class PrintedAttack(Content, frozen=True):
    strength: Count
    range: Count = 1
    times: Count = 1
    from_roof: Amount = 0
    """Extra strength if the card is played on a building."""
    stun: bool = False
    special: tuple[Effect, ...] = ()

    def dice(self, *, on_roof: bool) -> int:
        return self.strength + self.from_roof if on_roof else self.strength


class Reaction(Content, frozen=True):
    on: tuple[Window, ...]
    do: tuple[Effect, ...]
    within: Count | None = None
    """How near the attack's target has to be."""


class HeroCard(Entry, frozen=True, kw_only=True):
    cost: Amount = 0
    move: Amount = 0
    soar: bool = False
    """Its move pays nothing to climb."""
    attack: PrintedAttack | None = None
    effects: tuple[Effect, ...] = ()
    reaction: Reaction | None = None

    def __post_init__(self) -> None:
        problem = "a reaction is free, and any other card costs 1 or more"
        require(bool(self.reaction) != bool(self.cost), problem, "cost")


class Enemy(Entry, frozen=True, kw_only=True):
    gait: Gait
    villain: bool = False
    """Its life is the scenario's, its moves are its cards', and it cannot be stunned."""
    tiles: Count = 1
    life: Amount = 0
    """0 if it cannot be hurt."""
    move: Amount = 0
    strength: Amount = 0
    range: Count = 1


class ItemFace(Entry, frozen=True, kw_only=True):
    portable: bool = True
    energy: Amount = 0
    hand: Amount = 0


class Deed(Content, frozen=True, tag_field="deed"):
    """One instruction of a villain card, or of a scenario's Day."""


class Villain(Deed, frozen=True, tag="villain"):
    """A villain moves, or goes to a named square, and may attack (GA-50)."""

    figure: Id
    move: Amount = 0
    to: Place | None = None
    strength: Count | None = None
    range: Count = 1
    special: tuple[Effect, ...] = ()
    challenges: bool = False
    """It goes for the hero with the most life, instead of the nearest."""
    sweeps: bool = False
    """It attacks every hero in range, one after another."""


class Minions(Deed, frozen=True, tag="activate"):
    """Every one of a kind activates with its tile's values (GA-51)."""

    kind: Id


class Spawn(Deed, frozen=True, tag="spawn"):
    kind: Id
    at: Place
    count: Count = 1
    per_hero: bool = False


class Mend(Deed, frozen=True, tag="heal"):
    figure: Id
    count: Count
    per_hero: bool = False


class Scripted(Deed, frozen=True, tag="scenario"):
    name: Id
    """A `Script`."""
    count: Count = 1
    per_hero: bool = False


AnyDeed = Villain | Minions | Spawn | Mend | Scripted


class VillainCard(Entry, frozen=True, kw_only=True):
    do: tuple[AnyDeed, ...]
    moon: bool = False


class Scenario(Entry, frozen=True, kw_only=True):
    rules: Id
    """A `RuleSet`."""
    story: Annotated[str, Meta(max_length=600)]
    life: dict[Id, Count]
    figures: dict[Id, tuple[Place, ...]]
    items: dict[Id, tuple[Place, ...]] = field(default_factory=dict)
    """Each on a square, or held by the figure so named."""
    cards: dict[Id, Count]
    day: tuple[AnyDeed, ...]
    villain_player: Id | None = None
