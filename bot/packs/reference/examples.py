"""The examples in a game's examples.toml, and the card texts that they give.

That file is a list of groups. A group's `card` starts an entry, and each of its other tables is
named for a type and holds, by word or field, the lines that finish that entry. An example that has
a heading of its own stands alone.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.packs.files import game_from
from rules.core.game import AnyGame
from rules.core.packs.entries import provenance

SAMPLE = "sample"
"""The id of an example's entry, if it is a new one."""
AT_ONCE = 30
"""Examples that are loaded as one pack, since a load costs as much with one as with many."""
_HEADING = re.compile(r"^\[\w+\.([\w-]+)\]$", re.MULTILINE)


class Example(NamedTuple):
    kind: str
    """The name of a type."""
    word: str
    """One of its words or fields; or an effect and its field, as in `move.bump`."""
    start: str
    lines: str

    @property
    def pack(self) -> str:
        return f"{self.start}\n{self.lines}".strip()


def examples_of(kind: type[AnyGame]) -> Iterator[Example]:
    text = (kind.folder() / "examples.toml").read_text(encoding="utf-8")
    for group in tomllib.loads(text)["group"]:
        start = group.pop("card", "").strip()
        for name, examples in group.items():
            for word, lines in examples.items():
                yield Example(name, word, "" if _HEADING.search(lines) else start, lines.strip())


def _rules_of(game: AnyGame, key: str) -> str:
    """Without its credit, or the rows of signs that draw a grid."""
    text = game.words.cards[key].text.removesuffix(provenance(game.pack.entries[key]))
    return " ".join(line for line in text.splitlines() if re.search("[a-z]{2}", line))


def card_texts(kind: type[AnyGame], examples: Sequence[Example]) -> dict[Example, str]:
    """Each is read as an upload is."""
    texts, alike = {}, []
    for example in examples:
        if example.pack.count(SAMPLE) == 1:
            alike.append(example)
        else:
            key = _HEADING.findall(example.pack)[-1]
            texts[example] = _rules_of(game_from(kind, {example.word: example.pack}), key)
    for first in range(0, len(alike), AT_ONCE):
        batch = {f"{SAMPLE}-{n}": each for n, each in enumerate(alike[first : first + AT_ONCE])}
        files = {each.word + key: each.pack.replace(SAMPLE, key) for key, each in batch.items()}
        game = game_from(kind, files)
        texts |= {example: _rules_of(game, key) for key, example in batch.items()}
    return texts
