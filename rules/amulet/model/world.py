"""A game in progress, as plain data."""

from msgspec import Struct, field

from rules.amulet.model import terms
from rules.amulet.model.shapes import Spot
from rules.amulet.model.terms import Ability, Deed, Ending, Gem, Letter, Mode, Phase, Place, Wear
from rules.core.engine.choices import Choice
from rules.core.engine.zones import Zone

SEAL = "seal"
"""Stands for the one-square marker that closes a weak spot (AM-R21)."""


class Laid(Struct, frozen=True):
    """A token on a card."""

    seat: int
    item: str
    """A weapon, an ally or a spell, or SEAL."""
    spot: Spot


class Lurker(Struct, frozen=True):
    """A monster at the Lair or the Estate."""

    place: Place
    back: str
    face: str | None = None
    """Which one it is, once it has attacked and returned. Only its back is shown (AM-R42)."""

    @property
    def id(self) -> str:
        return self.face or self.back


class Fight(Struct):
    """Weapons are chosen and the monster is face up, but the layout is not yet handed in."""

    monster: str
    place: Place
    phase: Phase
    weapons: list[str]
    loans: list[str] = []
    """Others' weapons that were damaged at the reveal, and so stay on offer (AM-R46)."""
    ally: str | None = None
    """As it was when the fight began, whatever is upgraded since (AM-R28)."""


class Goods(Struct, frozen=True):
    coins: int = 0
    gems: tuple[Gem, ...] = ()
    items: tuple[str, ...] = ()
    """Spells and potions."""

    def __bool__(self) -> bool:
        return bool(self.coins or self.gems or self.items)


class Offer(Choice, frozen=True):
    seat: int
    partner: int
    gives: Goods
    takes: Goods


class Player(Struct):
    character: str
    health: int
    weapons: dict[str, Wear]
    """Locked weapons are absent."""
    tiles: list[str]
    """The unlocked ones."""
    place: Place = Place.TAVERN
    coins: int = terms.STARTING_COINS
    xp: int = 0
    """Gained, and still to be put on the tree."""
    marks: dict[str, int] = {}
    """The XP lying on each tile."""
    slotted: list[int] = []
    loose: list[Gem] = []
    fresh: list[Gem] = []
    """Gems that may still be slotted (AM-49)."""
    spells: list[str] = []
    potions: list[str] = []
    trophies: list[str] = []
    knockouts: int = 0
    spent: list[Ability] = []
    """Abilities used up for this phase or round."""
    unseen_by: list[str] = []
    """The monsters that Stealth shields this player from."""
    fight: Fight | None = None
    deeds: dict[Deed, int] = {}
    oaths: list[str] = []
    """Face up. Once one is fulfilled it comes first, here and in `secret_oaths`."""
    secret_oaths: Zone = field(default_factory=lambda: Zone("oaths"))
    kept: bool = False
    """An Oath is fulfilled, and so both are discarded."""
    tested: list[str] = []
    """The Oaths whose deeds this player has done, without holding them."""

    def having(self, wear: Wear) -> list[str]:
        return [weapon for weapon, state in self.weapons.items() if state is wear]

    def give_up_gem(self, gem: Gem) -> None:
        """A loose one goes first, since a fresh one may still be slotted."""
        (self.loose if gem in self.loose else self.fresh).remove(gem)

    @property
    def goods(self) -> Goods:
        """All that the player could trade."""
        return Goods(self.coins, tuple(self.spare_gems), (*self.spells, *self.potions))

    @property
    def spare_gems(self) -> list[Gem]:
        return self.loose + self.fresh


class World(Struct, kw_only=True):
    mode: Mode
    players: list[Player]
    leader: int
    undrafted: list[int] = []
    """The seats that have yet to pick. Until then each holds one of the free characters."""
    round: int = 0
    phase: Phase = Phase.MORNING
    active: int | None = None

    decks: list[Zone]
    """The backs of the undealt monsters: level I, then level II."""
    faces: dict[str, Zone]
    """By back: the monsters that may be behind it. One is drawn when such a card is turned up."""
    lurkers: list[Lurker] = []
    prowlers: list[Lurker] = []
    """At Night: the monsters that have yet to attack."""
    attacker: str | None = None
    """At Night: the monster that has just been turned up."""
    village: list[str] = []
    """Oldest first."""
    gone: list[str] = []
    """Monsters that were banished or discarded, and potions used up in a solo game."""

    legends: Zone
    dungeon: Zone
    unveiled: str | None = None
    """The legend, seen before weapons are chosen at the upgraded Dungeon."""
    legends_left_out: Zone

    quests: Zone
    quest: str | None = None
    on_quest: list[Laid] = []
    insured: list[str] = []
    """Weapons on the quest for which a Durability potion is to be drunk."""
    upgrades: Zone
    upgraded: list[Place] = []
    spells: list[str]
    """On sale."""
    potions: list[str]
    gems_taken: int = 0
    offer: Offer | None = None

    story: str | None = None
    omens: dict[Letter, str] = {}
    lifted: list[Letter] = []
    """The Omens that are discarded."""
    legends_to_beat: int = 0
    keep_omen: bool = False
    """A fulfilled Omen A stays until the team lets it go (AM-177)."""
    oath_deck: Zone
    suggest: bool = False
    ending: Ending | None = None

    @property
    def cooperative(self) -> bool:
        return self.mode is not Mode.COMPETITIVE

    @property
    def rounds(self) -> int:
        return terms.ROUNDS[len(self.players)]

    @property
    def turn_order(self) -> list[int]:
        return [(self.leader + step) % len(self.players) for step in range(len(self.players))]

    def plays_later(self, seat: int) -> bool:
        """Whether the seat's turn in this phase is still to come."""
        order = self.turn_order
        return self.active is not None and order.index(seat) > order.index(self.active)

    def lurking(self, place: Place) -> list[Lurker]:
        return [lurker for lurker in self.lurkers if lurker.place is place]

    def threatens(self, letter: Letter) -> bool:
        return letter in self.omens and letter not in self.lifted
