"""The entries of a pack."""

from typing import Annotated

from msgspec import Meta, field

from rules.core.packs.entries import Content, Entry, Id, Name, one_of, spelt
from rules.core.packs.faults import require
from rules.gargoyles.model.terms import (
    Amount,
    Count,
    Effect,
    Face,
    Gait,
    Place,
    RuleSet,
    Script,
    Window,
)


class Building(Content, frozen=True):
    """A building on the map."""

    name: Name
    """What players see it called."""
    letter: Annotated[str, Meta(pattern=r"^[A-Z]\Z", description="one letter")]
    """Its letter in the map's `rows`, which no other building has."""


class TableSetup(Content, frozen=True):
    """The die and the map."""

    die: Annotated[tuple[Face, ...], Meta(min_length=1)]
    """Every face of the die, with repeats."""
    rows: Annotated[tuple[Annotated[str, spelt(str.upper)], ...], Meta(min_length=1)]
    """The map from the top, 16 by 16 at most. Squares have spaces between: `.` is a street, and
    `E2` is building E at height 2."""
    home: Id
    """Which of the `buildings` is the police's, where the heroes start."""
    lair: Id
    """Which of the `buildings` is the Eyrie."""


class Hero(Entry, frozen=True, kw_only=True):
    """A hero's shield and deck."""

    life: Count
    """Its full life."""
    actions: Count
    """Its actions in each turn."""
    move: Count
    """The squares that one move covers."""
    glide: Amount
    """The squares that one glide covers, or 0 if it cannot glide."""
    strength: Count
    """The dice of its basic attack."""
    range: Count = 1
    """How far that attack reaches."""
    special: Effect
    """Its special skill, which a special face sets off."""
    token: Effect
    """What spending a skill token does."""
    day: tuple[Effect, ...]
    """What it gains at Day."""
    cards: dict[Id, Count]
    """Its deck: ids of `cards`, with the copies of each."""


class PrintedAttack(Content, frozen=True):
    """The attack on a hero card."""

    strength: Count
    """The dice that it rolls."""
    range: Count = 1
    """How far it reaches."""
    times: Count = 1
    """How many attacks are made, each at any target."""
    from_roof: Amount = 0
    """Extra strength if the card is played on a building."""
    stun: bool = False
    """The target is stunned, whatever is rolled."""
    special: tuple[Effect, ...] = ()
    """Special skills, which special faces set off."""

    def dice(self, *, on_roof: bool) -> int:
        return self.strength + self.from_roof if on_roof else self.strength


class Reaction(Content, frozen=True):
    """What a card does when it is played in answer to an attack."""

    on: tuple[Window, ...]
    """The attacks that it answers."""
    do: tuple[Effect, ...]
    """Its effects."""
    within: Count | None = None
    """How near the attack's target has to be."""


class HeroCard(Entry, frozen=True, kw_only=True):
    """A hero card: its move, then its attack, then its effects. It is in play once a hero's deck
    lists it."""

    cost: Amount = 0
    """The actions that it takes: 0 for a reaction, and 1 or more for any other."""
    move: Amount = 0
    """How far its hero may move first."""
    soar: bool = False
    """Its move pays nothing to climb."""
    attack: PrintedAttack | None = None
    """The attack that it makes."""
    effects: tuple[Effect, ...] = ()
    """What else it does."""
    reaction: Reaction | None = None
    """It is played in answer to an attack, and does only this."""

    def __post_init__(self) -> None:
        problem = "a reaction is free, and any other card costs 1 or more"
        require(bool(self.reaction) != bool(self.cost), problem, "cost")


class Enemy(Entry, frozen=True, kw_only=True):
    """A villain, or a kind of minion."""

    gait: Gait
    """How it gets about."""
    villain: bool = False
    """Its life is the scenario's, its moves are its cards', and it cannot be stunned."""
    tiles: Count = 1
    """How many of it there can be at once."""
    life: Amount = 0
    """Its full life, or 0 if it cannot be hurt."""
    move: Amount = 0
    """How far it moves when it activates."""
    strength: Amount = 0
    """The dice that it attacks with."""
    range: Count = 1
    """How far its attack reaches."""


class ItemFace(Entry, frozen=True, kw_only=True):
    """An item on the map."""

    portable: bool = True
    """A hero can pick it up."""
    energy: Amount = 0
    """Extra actions in each turn, for the hero who holds it."""
    hand: Amount = 0
    """Extra cards in hand, for the hero who holds it."""


class Deed(Content, frozen=True, tag_field="deed"):
    """One instruction of a villain card, or of a scenario's Day."""


class Villain(Deed, frozen=True, tag="villain"):
    """A villain moves, or goes to a named square, and may attack (GA-50)."""

    figure: Id
    """Which of the `enemies` acts."""
    move: Amount = 0
    """How far it moves."""
    to: Place | None = None
    """A square such as `F4`, or a building, where it is put first."""
    strength: Count | None = None
    """The dice that it attacks with. Without this, it does not attack."""
    range: Count = 1
    """How far that attack reaches."""
    special: tuple[Effect, ...] = ()
    """Special skills, which special faces set off."""


class Minions(Deed, frozen=True, tag="activate"):
    """Every one of a kind activates with its tile's values (GA-51)."""

    kind: Id
    """Which of the `enemies` activates."""


class Spawn(Deed, frozen=True, tag="spawn"):
    """New minions arrive, while there are tiles left."""

    kind: Id
    """Which of the `enemies` arrives."""
    at: Place
    """A square such as `F4`, or a building."""
    count: Count = 1
    """How many arrive."""
    per_hero: bool = False
    """`count` is multiplied by the number of heroes."""


class Mend(Deed, frozen=True, tag="heal"):
    """An enemy regains life."""

    figure: Id
    """Which of the `enemies` heals."""
    count: Count
    """How much life."""
    per_hero: bool = False
    """`count` is multiplied by the number of heroes."""


class Harm(Deed, frozen=True, tag="damage"):
    """Heroes take damage with no attack, so nothing is rolled and nobody can react. They drop what
    they hold, as when an attack hurts them."""

    figure: Id
    """Which of the `enemies` deals it, which must have one tile. Nothing happens if it is
    defeated or won over."""
    count: Count = 1
    """The damage to each hero."""
    range: Count | None = None
    """Only heroes this near take it. Without this, all do."""


class Scripted(Deed, frozen=True, tag="scenario"):
    """Something that the scenario's own rules provide."""

    name: Annotated[Id, one_of(Script)]
    """Which of them."""
    count: Count = 1
    """The distance, for those that have one."""
    per_hero: bool = False
    """`count` is multiplied by the number of heroes."""


AnyDeed = Villain | Minions | Spawn | Mend | Harm | Scripted


class VillainCard(Entry, frozen=True, kw_only=True):
    """A villain card. It is in play once a scenario's deck lists it."""

    do: tuple[AnyDeed, ...]
    """Its instructions, in order."""
    moon: bool = False
    """It then goes on the night track, where four moons bring Day."""


class Scenario(Entry, frozen=True, kw_only=True):
    """A way to set up the game, which a lobby can pick."""

    rules: Annotated[Id, one_of(RuleSet)]
    """Its special rules, and how it is won."""
    story: Annotated[str, Meta(max_length=600)]
    """What is told of it as the game begins."""
    life: dict[Id, Count]
    """The life of each villain in it, or of a minion in place of its own."""
    figures: dict[Id, tuple[Place, ...]]
    """The `enemies` that start on the map, each with its squares, such as `F4`."""
    items: dict[Id, tuple[Place, ...]] = field(default_factory=dict)
    """The `items` in play, each on a square or held by the figure so named."""
    cards: dict[Id, Count]
    """Its villain deck: ids of `villain_cards`, with the copies of each."""
    day: tuple[AnyDeed, ...]
    """What the villains do at Day."""
    villain_player: Id | None = None
    """With the `battle` rules: the villain whom a player commands."""
