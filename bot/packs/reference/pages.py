"""The reference as Markdown: all of it, or what it says of one word."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from textwrap import indent

from bot.packs.reference.examples import Example, card_texts, examples_of
from bot.packs.reference.vocabulary import Item, Topic, extends_entry, link, topics
from rules.core.game import AnyGame
from rules.core.packs.entries import Entry
from rules.core.packs.faults import unknown

_OPENING = """\
# {title}: pack reference

Every field and effect of this game's [packs](../packs.md). `slowdelve pack reference {id}` prints
this page from the game's types, and with a word after it, only what concerns that word.

An id has up to 28 letters, digits and hyphens. A required field may be left out of a change to a
built-in entry. A number such as {rule} is a rule, which `/rules` looks up. Under each example is
the card text that it gives; a new card also needs a place in play, as its section says.
"""


class UnknownWord(LookupError):
    """The message names the nearest known one."""


def _code(text: str) -> str:
    return f"```toml\n{text}\n```"


class _Writer:
    """With `brief`, the lines that a topic's examples begin with are given only once."""

    def __init__(self, texts: Mapping[Example, str], *, brief: bool) -> None:
        self.texts, self.brief = texts, brief
        self.examples = {(example.kind, example.word): example for example in texts}

    def _example(self, example: Example) -> str:
        lines = example.lines if self.brief else example.pack
        if "\n" in lines:
            return f"{_code(lines)}\n> {self.texts[example]}"
        return f"> `{lines}`\\\n> {self.texts[example]}"

    def _item(self, topic: Topic, item: Item, within: str = "") -> str:
        value = f" ({item.value})" if item.value else ""
        example = self.examples.get((topic.kind.__name__, within + item.name))
        below = [self._example(example)] if example else []
        below += (self._item(topic, field, f"{item.name}.") for field in item.fields)
        lines = [f"- **`{item.name}`**{value}: {item.meaning}", *(indent(p, "  ") for p in below)]
        return "\n".join(lines)

    def _paragraphs(self, topic: Topic) -> Iterator[str]:
        entry = f" It also has the fields of every {link(Entry)}."
        yield f"## {topic.title}"
        yield topic.meaning + (entry if extends_entry(topic.kind) else "")
        if topic.shared:
            yield "Each of them has:"
            yield "\n".join(self._item(topic, field) for field in topic.shared)
        own = (example for example in self.texts if example.kind == topic.kind.__name__)
        if self.brief and (start := next((each.start for each in own if each.start), "")):
            yield f"An example with no heading follows these lines:\n\n{_code(start)}"
        if topic.tag and topic.items:
            yield f"The field `{topic.tag}` names which it is:"
        if topic.items:
            yield "\n".join(self._item(topic, item) for item in topic.items)

    def write(self, some: Iterable[Topic]) -> str:
        return "\n\n".join(text for topic in some for text in self._paragraphs(topic)) + "\n"


def whole(kind: type[AnyGame]) -> str:
    found = topics(kind.builtin())
    opening = _OPENING.format(title=kind.title, id=kind.id, rule=next(iter(kind.rulebook())))
    contents = " · ".join(link(topic.kind) for topic in found)
    writer = _Writer(card_texts(kind, [*examples_of(kind)]), brief=True)
    return f"{opening}\n{contents}\n\n{writer.write(found)}"


def _folded(word: str) -> str:
    return re.sub(r"[\s_-]+", "-", word.strip().casefold())


def _words_of(item: Item) -> list[str]:
    return [item.name, *(field.name for field in item.fields)]


def _narrowed(found: Sequence[Topic], word: str) -> Iterator[Topic]:
    """A section's name also brings up what its entries hold."""
    section = "".join(item.value for item in found[0].items if _folded(item.name) == word)
    for topic in found:
        if word in (_folded(topic.title), topic.tag) or link(topic.kind) in section:
            yield topic
            continue
        items = [item for item in topic.items if word in map(_folded, _words_of(item))]
        if items or any(word == _folded(field.name) for field in topic.shared):
            yield topic._replace(items=items)


def about(kind: type[AnyGame], word: str) -> str:
    """Each example is a whole file here. Links become plain names, which can be looked up."""
    everything = topics(kind.builtin())
    if not (word.strip() and (found := [*_narrowed(everything, _folded(word))])):
        items = (item for topic in everything for item in (*topic.shared, *topic.items))
        known = [name for item in items for name in _words_of(item)]
        raise UnknownWord(unknown("field or word", word.lower(), known))
    shown = {(topic.kind.__name__, item.name) for topic in found for item in topic.items}
    examples = [e for e in examples_of(kind) if (e.kind, e.word.partition(".")[0]) in shown]
    text = _Writer(card_texts(kind, examples), brief=False).write(found)
    return re.sub(r"\[([\w ]+)\]\(#[\w-]+\)", r"\1", text)
