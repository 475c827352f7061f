"""Everything on the table. A figure's id is its kind, numbered if there are several."""

from msgspec import Struct

from rules.core.engine.zones import Zone
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model.terms import MOONS_TO_DAY, SKILL_TOKENS, Does, Effect, Ending


class Figure(Struct):
    id: str
    kind: str
    square: Square
    life: int | None
    """None for one that cannot be hurt."""
    seat: int | None = None
    """Set for a hero."""
    number: int = 0
    stunned: bool = False
    turned: bool = False
    """It is on the heroes' side."""
    marks: int = 0
    """The tokens toward freeing it."""

    @property
    def is_hero(self) -> bool:
        return self.seat is not None


class Player(Struct):
    """A hero's seat; or the villain player's, which holds the villain cards."""

    role: str
    deck: Zone
    hand: Zone
    discards: list[str] = []
    tokens: int = 0


class Item(Struct):
    """On a square, or else held by a figure."""

    id: str
    kind: str
    square: Square | None = None
    holder: str | None = None
    number: int = 0


class Skill(Struct, frozen=True):
    """An effect, with the id of the card or hero that grants it."""

    source: str
    effect: Effect


class Attack(Struct):
    attacker: str
    target: str
    dice: int
    specials: list[Skill] = []
    """Those that a special face may still fire."""
    certain: list[Skill] = []
    """Those that need no face."""
    rolled: bool = False
    hits: int = 0
    stars: int = 0
    extra: int = 0
    blocked: int = 0
    afterwards: list[tuple[str, Skill]] = []
    """Effects that wait for the damage, each with the figure that it belongs to."""
    fallen: list[str] = []
    """Defeated since it began, and so out of it even if a scenario brings them straight back."""

    @property
    def cut_short(self) -> bool:
        return self.attacker in self.fallen or self.target in self.fallen


class Turn(Struct):
    seat: int
    energy: int = 0
    """Action points left."""
    boost: int = 0
    between_actions: bool = False
    refused: list[int] = []
    """The seats that have declined to lend their token skill."""
    card: str | None = None
    """The hero card being resolved."""
    lull: bool = False
    """The villains do nothing more this turn (GA-114)."""


class Trace(Struct, frozen=True):
    """For the picture: a move, or with `damage` an attack. Healing is damage below 0."""

    figure: str
    squares: tuple[Square, ...]
    damage: int | None = None
    target: str = ""
    aimed: bool = True
    """False for a blast, which strikes whoever is about."""


class World(Struct):
    scenario: str
    players: list[Player]
    villains: Player
    """The villain cards, in a game without a villain player."""
    villain_seat: int | None
    turn: Turn
    climb_by_step: bool
    gains_need_special: bool
    figures: dict[str, Figure] = {}
    """Those on the board."""
    items: dict[str, Item] = {}
    gone: list[str] = []
    """The kinds of figure, other than minions, and of item that have left the game."""
    night: list[str] = []
    spells: list[str] = []
    villain_card: str | None = None
    """The one being resolved."""
    attack: Attack | None = None
    turns_taken: int = 0
    days: int = 0
    trail: list[Trace] = []
    ending: Ending | None = None
    extra_life: int = 0
    """For each hero, by the table's difficulty."""

    @property
    def villain_side(self) -> Player:
        return self.villains if self.villain_seat is None else self.players[self.villain_seat]

    @property
    def enemy_seat(self) -> int:
        """The seat that decides for the enemies (GA-55, GA-127)."""
        return self.turn.seat if self.villain_seat is None else self.villain_seat

    @property
    def spare_tokens(self) -> int:
        """One that the attack under way has won for its target is spoken for."""
        marks = sum(figure.marks for figure in self.figures.values())
        if self.attack:
            marks += sum(skill.effect.does is Does.MARK for _, skill in self.attack.afterwards)
        return max(0, SKILL_TOKENS - marks - sum(player.tokens for player in self.players))

    @property
    def day_is_due(self) -> bool:
        return len(self.night) >= MOONS_TO_DAY

    @property
    def attack_under_way(self) -> Attack:
        assert self.attack
        return self.attack

    def hero_seats(self, first: int | None = None) -> list[int]:
        """In turn order, from the active player unless another is given."""
        start, count = self.turn.seat if first is None else first, len(self.players)
        seats = ((start + offset) % count for offset in range(count))
        return [seat for seat in seats if seat != self.villain_seat]

    def hero(self, seat: int) -> Figure:
        return self.figures[self.players[seat].role]

    def life_of(self, name: str) -> int:
        """0 for a figure that is off the board, or has no life."""
        figure = self.figures.get(name)
        return figure.life or 0 if figure else 0

    def heroes(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.seat is not None]

    def enemies(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.seat is None]

    def opponents(self, figure: Figure, within: int) -> list[Figure]:
        others = self.enemies() if figure.is_hero else self.heroes()
        return [other for other in others if distance(other.square, figure.square) <= within]

    def taken(self, but: Figure | None = None) -> set[Square]:
        return {figure.square for figure in self.figures.values() if figure is not but}

    def held_by(self, figure: str) -> list[Item]:
        return [item for item in self.items.values() if item.holder == figure]

    def lying(self) -> list[tuple[Item, Square]]:
        """The items that nobody holds."""
        return [(item, item.square) for item in self.items.values() if item.square]
