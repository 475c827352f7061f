"""The names and phrases that the whole account and the highlights share."""

from collections.abc import Sequence

from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.terms import MIGHT, Rank
from rules.dungeon.model.world import PARTY, Piece, hero_tag, index_of, piece_of
from rules.dungeon.text import naming
from rules.dungeon.text.dice import ATTRIBUTES
from rules.dungeon.text.episodes import Episode
from rules.dungeon.text.naming import called

TITLES: dict[Rank | None, str] = {Rank.BOSS: "the boss", Rank.MINI_BOSS: "a mini-boss"}
MIGHT_GAINS = [f"+1 {ATTRIBUTES[attribute]}" for attribute in MIGHT]


def might_gain(rose: ev.MightRose) -> str:
    return f"inflict {rose.status.title()}" if rose.status else f"have {MIGHT_GAINS[rose.step - 1]}"


def shed(healed: ev.Healed) -> str:
    wounds = [count(healed.wounds, "wound")] if healed.wounds else []
    return listed([*wounds, *map(str.title, healed.statuses)])


class Teller:
    """It names a Hero with its player the first time, and by the player alone after that."""

    def __init__(self, position: Position, names: Names) -> None:
        self.position, self.pack, self.names = position, position.pack, names
        self._introduced: set[str] = set()

    def who(self, tag: str) -> str:
        piece = piece_of(tag)
        if piece not in PARTY or not self.names:
            return called(self.position, tag)
        seat = index_of(tag)
        if piece is Piece.PET:
            pet = self.position.world.heroes[seat].pet
            return f"{self.names[seat]}'s pet" + (f" {self.pack.name(pet)}" if pet else "")
        if tag in self._introduced:
            return self.names[seat]
        self._introduced.add(tag)
        return naming.player(self.position, seat, self.names)

    def each_of(self, tags: Sequence[str], most: int = naming.MOST_NUMBERED) -> list[str]:
        party = [self.who(tag) for tag in dict.fromkeys(tags) if piece_of(tag) in PARTY]
        foes = (tag for tag in tags if piece_of(tag) not in PARTY)
        return [*party, *naming.several(self.position, foes, most)]

    def all_of(self, tags: Sequence[str], most: int = naming.MOST_NUMBERED) -> str:
        return listed(self.each_of(tags, most))

    def potion(self, used: ev.Used) -> str:
        name = self.pack.name(used.action)
        if used.owner is None or hero_tag(used.owner) == used.model:
            return f"a potion ({name})"
        owner = self.names[used.owner] if self.names else naming.hero(self.position, used.owner)
        return f"{owner}'s potion ({name})"

    def spared(self, episode: Episode) -> list[str]:
        """The foes that a party model's roll failed against.

        Records can end at a question between a roll and its blows, or between one and the next.
        """
        used, effects = episode.used, episode.effects
        rolled = next((event for event in effects if isinstance(event, ev.Rolled)), None)
        if not (used and rolled and rolled.purpose is ev.Purpose.OFFENSE):
            return []
        hit = [event.model for event in effects if isinstance(event, ev.Hit)]
        if rolled.won and (not hit or self.pack.actions[used.action].control):
            return []
        return [tag for tag in used.targets if tag not in hit and piece_of(tag) not in PARTY]

    def newcomer(self, tag: str) -> str:
        """As the subject of a sentence."""
        self._introduced.add(tag)
        title = TITLES.get(naming.rank_of(self.position, tag))
        return f"👹 {self.who(tag)}, {title}," if title else self.who(tag)

    def new_form(self, shifted: ev.Shifted) -> str:
        form = self.pack.models[shifted.kind]
        return f"{'' if form.alternate else 'back '}into {form.name}"

    def former(self, shifted: ev.Shifted) -> str:
        """What a monster was called before it changed form; for a Hero, its player."""
        if piece_of(shifted.model) is Piece.HERO and self.names:
            self._introduced.add(shifted.model)
        if piece_of(shifted.model) in PARTY:
            return self.who(shifted.model)
        forms = (card.name for card in self.pack.models.values() if card.shifts == shifted.kind)
        return next(forms, "a monster")
