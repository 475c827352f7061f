"""All that a game's packs may say, found by walking its types."""

import json
import re
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

import msgspec
from msgspec import inspect as mi

from bot.packs.reference.meanings import meaning
from rules.core.game import AnyGame
from rules.core.packs.changes import Header
from rules.core.packs.entries import WORDS, Entry, Id
from rules.core.packs.shapes import plain, shape_of
from rules.core.text.grammar import points

MOST_INLINE = 10
"""A field lists its allowed words if they are no more than this."""
_SET_BY_THE_BOT = ("source", "ours")
_ID = mi.type_info(Id)


class Item(NamedTuple):
    """A field, a word, or one kind of effect with its own fields."""

    name: str
    meaning: str
    value: str = ""
    """What a field holds, within what limits, and its default. It may link to topics."""
    fields: Sequence["Item"] = ()


class Topic(NamedTuple):
    """A table, a set of words or a set of effects."""

    kind: type
    meaning: str
    items: Sequence[Item]
    tag: str = ""
    """Of a set of effects: the field that names one."""
    shared: Sequence[Item] = ()
    """The fields that all of those effects have."""

    @property
    def title(self) -> str:
        return _title(self.kind)


def _title(kind: type) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", kind.__name__).capitalize()


def extends_entry(kind: type) -> bool:
    return issubclass(kind, Entry) and kind is not Entry


def link(kind: type) -> str:
    return f"[{_title(kind)}](#{_title(kind).lower().replace(' ', '-')})"


def _span(least: int | None, most: int | None) -> str:
    if least is None:
        return "" if most is None else f"up to {most}"
    if most is None:
        return f"{least} or more"
    return str(least) if least == most else f"{points(least)} to {points(most)}"


def _default(field: mi.Field) -> str:
    if field.required:
        return "required"
    value = field.default if field.default_factory is msgspec.NODEFAULT else None
    if value in (None, "", ()) or isinstance(value, msgspec.Struct):
        return "optional"
    return f"`{json.dumps(value)}` by default"


def _text(shape: mi.Type, limits: mi.StrType) -> str:
    if limits == plain(_ID):
        return "id"
    notes = shape.extra_json_schema if isinstance(shape, mi.Metadata) else None
    wanted: str = (notes or {}).get("description", "text")
    if not (length := _span(limits.min_length, limits.max_length)):
        return wanted
    return f"{wanted}, {length} {'character' if length == '1' else 'characters'}"


class _Walk:
    def __init__(self, game: AnyGame) -> None:
        self.glossary = {term.casefold(): text for term, text in game.words.terms.items()}
        self.topics: dict[type, Topic | None] = {}
        """In the order first met. One is None while its own fields are being walked."""

    def _is_new(self, kind: type) -> bool:
        new = kind not in self.topics
        self.topics.setdefault(kind, None)
        return new

    def _fields(self, shape: mi.StructType, skipped: Sequence[str] = ()) -> Iterator[Item]:
        for field in shape.fields:
            if field.name not in skipped:
                fixed = shape.cls is Entry and field.name in _SET_BY_THE_BOT
                value = f"{self.value(field.type)}; {'ignored' if fixed else _default(field)}"
                yield Item(field.encode_name, meaning(shape.cls, field.name), value)

    def table(self, shape: mi.StructType) -> str:
        if self._is_new(kind := shape.cls):
            common = Entry.__struct_fields__ if extends_entry(kind) else ()
            self.topics[kind] = Topic(kind, meaning(kind), [*self._fields(shape, common)])
        return link(kind)

    def _effects(self, shapes: Sequence[mi.StructType]) -> str:
        classes = [shape.cls for shape in shapes]
        base = next(k for k in classes[0].__mro__ if all(issubclass(c, k) for c in classes))
        if self._is_new(base):
            shared = [*self._fields(shape_of(base))]
            common = [field.name for field in shared]
            items = [
                Item(str(shape.tag), meaning(shape.cls), fields=[*self._fields(shape, common)])
                for shape in shapes
            ]
            self.topics[base] = Topic(base, meaning(base), items, shapes[0].tag_field or "", shared)
        return link(base)

    def _word(self, word: Enum) -> Item:
        """One that players meet has its meaning in the game's glossary, for /rules."""
        term = word.value.replace("-", " ")
        return Item(word.value, meaning(type(word), word.name) or self.glossary.get(term, ""))

    def _words(self, kind: type[Enum]) -> str:
        if self._is_new(kind):
            self.topics[kind] = Topic(kind, meaning(kind), [*map(self._word, kind)])
        words = ", ".join(f"`{word.value}`" for word in kind)
        return f"{link(kind)}: {words}" if len(kind) <= MOST_INLINE else link(kind)

    def _collection(self, shape: mi.DictType | mi.VarTupleType | mi.TupleType) -> str:
        if isinstance(shape, mi.TupleType):
            parts = [*map(self.value, shape.item_types)]
            if len(set(parts)) == 1:
                return f"list of {len(parts)}, each {parts[0]}"
            return f"a list of {' followed by '.join(parts)}"
        size = _span(shape.min_length, shape.max_length)
        size = f" of {size}" if size else ""
        if isinstance(shape, mi.DictType):
            key, value = self.value(shape.key_type), self.value(shape.value_type)
            return f"table{size}, each {key} = {value}"
        return f"list{size}, each {self.value(shape.item_type)}"

    def value(self, shape: mi.Type) -> str:
        if isinstance(shape, mi.Metadata) and (words := (shape.extra or {}).get(WORDS)):
            return self._words(words)
        match bare := plain(shape):
            case mi.UnionType(types):
                kinds = [kind for kind in types if not isinstance(kind, mi.NoneType)]
                structs = [kind for kind in kinds if isinstance(kind, mi.StructType)]
                return self._effects(structs) if len(kinds) > 1 else self.value(kinds[0])
            case mi.StructType():
                return self.table(bare)
            case mi.EnumType(kind):
                return self._words(kind)
            case mi.DictType() | mi.VarTupleType() | mi.TupleType():
                return self._collection(bare)
            case mi.StrType():
                return _text(shape, bare)
            case mi.IntType():
                return f"number {_span(bare.ge, bare.le)}".strip()
            case mi.BoolType():
                return "true or false"
        raise TypeError(f"the pack reference has no words for {bare}")


def topics(game: AnyGame) -> list[Topic]:
    """What every pack has, then the tables and effects of its sections, then the sets of words."""
    walk = _Walk(game)
    for kind in (game.pack_type, Entry, Header):
        walk.table(shape_of(kind))
    found = {kind: topic for kind, topic in walk.topics.items() if topic}
    sections = found.pop(game.pack_type)
    # A file that is not whole may leave any section out.
    items = [item._replace(value=item.value.removesuffix("; required")) for item in sections.items]
    first = [sections._replace(items=items), found.pop(Header), found.pop(Entry)]
    return first + sorted(found.values(), key=lambda topic: issubclass(topic.kind, Enum))
