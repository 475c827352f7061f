"""Fitting plain tables to a pack's types, with errors in a pack author's words.

msgspec would refuse the same things, but it names neither the entry nor what would do instead.
"""

import re
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import inspect as mi

from rules.core.packs.entries import READER, SPELLING
from rules.core.packs.faults import Fault, brief, in_field, known, require
from rules.core.packs.syntax import TomlTable
from rules.core.text.grammar import count

TO_REMOVE = "; to take it out, list it under remove in [pack]"


def shape_of(kind: type) -> mi.StructType:
    shape = mi.type_info(kind)
    assert isinstance(shape, mi.StructType)
    return shape


def plain(shape: mi.Type) -> mi.Type:
    return shape.type if isinstance(shape, mi.Metadata) else shape


def fitted(value: Any, shape: mi.Type, where: str) -> Any:
    """The value with its words in their proper case, or else a Fault."""
    match plain(shape):
        case mi.UnionType(types):
            kinds = [kind for kind in types if not isinstance(kind, mi.NoneType)]
            if len(kinds) == 1:
                return fitted(value, kinds[0], where)
            return _struct(value, [k for k in kinds if isinstance(k, mi.StructType)], where)
        case mi.StructType() as struct:
            return _struct(value, [struct], where)
        case mi.DictType() as table:
            return _table(value, table, where)
        case mi.VarTupleType() | mi.TupleType() as items:
            return _list(value, items, where)
        case mi.EnumType(cls):
            return _word(value, [member.value for member in cls], cls.__name__.lower(), where)
        case mi.StrType():
            return _text(value, shape, where)
        case mi.IntType() as number:
            return _number(value, number, where)
        case mi.BoolType():
            _expect(value, bool, "true or false", where)
    return value


def _expect(value: Any, kind: type, wanted: str, where: str) -> None:
    if type(value) is not kind:
        names: dict[type, str] = {
            dict: "a table",
            list: "a list",
            str: f"the text '{brief(value)}'",
        }
        raise Fault(where, f"expected {wanted}, not {names.get(type(value), brief(value).lower())}")


def _within(size: int, least: int | None, most: int | None, noun: str, where: str) -> None:
    if least is not None and size < least:
        bound = "exactly" if least == most else "at least"
        raise Fault(where, f"needs {bound} {count(least, noun)}, not {size}")
    if most is not None and size > most:
        raise Fault(where, f"may have {count(most, noun)} at most, not {size}")


def _word(value: Any, words: Sequence[str], what: str, where: str) -> str:
    _expect(value, str, "a word in quotes", where)
    word: str = value.strip().lower()
    known(where, [word], words, what)
    return word


def _number(value: Any, shape: mi.IntType, where: str) -> Any:
    _expect(value, int, "a whole number", where)
    low, high = shape.ge, shape.le
    if (low is not None and value < low) or (high is not None and value > high):
        hint = TO_REMOVE if value == 0 else ""
        raise Fault(where, f"expected a number from {low} to {high}, not {value}{hint}")
    return value


def _text(value: Any, shape: mi.Type, where: str) -> str:
    _expect(value, str, "text in quotes", where)
    limits = plain(shape)
    assert isinstance(limits, mi.StrType)
    notes = shape if isinstance(shape, mi.Metadata) else mi.Metadata(shape)
    marks, wanted = notes.extra or {}, (notes.extra_json_schema or {}).get("description")
    text: str = marks.get(SPELLING, str)(value)
    with in_field(where):
        marks.get(READER, str)(text)
    _within(len(text), limits.min_length, limits.max_length, "character", where)
    for spelling in (text, text.strip().lower(), text.strip().upper()):
        if re.search(limits.pattern or "", spelling):
            return spelling
    raise Fault(where, f"expected {wanted or limits.pattern}, not '{brief(text)}'")


def _list(value: Any, shape: mi.VarTupleType | mi.TupleType, where: str) -> list[Any]:
    _expect(value, list, "a list in [square brackets]", where)
    if isinstance(shape, mi.TupleType):
        kinds = shape.item_types
        _within(len(value), len(kinds), len(kinds), "item", where)
    else:
        kinds = (shape.item_type,) * len(value)
        _within(len(value), shape.min_length, shape.max_length, "item", where)
    return [fitted(item, kinds[at], f"{where}[{at}]") for at, item in enumerate(value)]


def _table(value: Any, shape: mi.DictType, where: str) -> TomlTable:
    _expect(value, dict, "a table", where)
    table = {}
    for key, part in value.items():
        at = f"{where}.{brief(key)}"
        table[fitted(key, shape.key_type, at)] = fitted(part, shape.value_type, at)
    _within(len(table), shape.min_length, shape.max_length, "item", where)
    return table


def _struct(value: Any, kinds: Sequence[mi.StructType], where: str) -> TomlTable:
    _expect(value, dict, "a table", where)
    shape, table = kinds[0], {}
    if tag := shape.tag_field:
        by_tag = {str(kind.tag): kind for kind in kinds}
        if tag not in value:
            every = [tag, *(field.encode_name for kind in kinds for field in kind.fields)]
            known(where, value, every, "field")
            raise Fault(where, f"the field '{tag}' is missing")
        table[tag] = _word(value[tag], list(by_tag), tag, f"{where}.{tag}")
        shape = by_tag[table[tag]]
    table |= fitted_fields({k: v for k, v in value.items() if k != tag}, shape, where)
    if hasattr(shape.cls, "__post_init__"):
        try:
            msgspec.convert(table, shape.cls)
        except msgspec.ValidationError as error:
            raise located(error, where) from error
    return table


def fitted_fields(value: TomlTable, shape: mi.StructType, where: str = "") -> TomlTable:
    """At the top of a pack, where `where` is empty, the fields are its sections."""
    fields, what = {f.encode_name: f for f in shape.fields}, "field" if where else "section"
    for name in value:
        known(where or brief(name), [name], fields, what)
    table = {
        name: fitted(part, fields[name].type, f"{where}.{name}" if where else name)
        for name, part in value.items()
    }
    for name, field in fields.items():
        require(name in table or not field.required, f"the {what} '{name}' is missing", where)
    return table


def located(error: msgspec.ValidationError, where: str = "") -> Fault:
    """What a `__post_init__` raised, at the place that it named within `where`."""
    cause = error.__cause__ or error
    inner = cause.where if isinstance(cause, Fault) else ""
    problem = str(cause).removeprefix(f"{inner}: ") if inner else str(cause)
    return Fault(".".join(filter(None, [where, inner])), problem)
