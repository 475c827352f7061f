"""Deep copies of plain data, which share whatever the declared types say cannot change."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import fields, replace

Copier = Callable[[Any], Any]


def copier(declared: Any) -> Copier | None:
    """None for a type whose values can be shared."""
    kind, parts = get_origin(declared) or declared, get_args(declared)
    if kind is Annotated:
        return copier(parts[0])
    if kind in (Union, UnionType):
        return _for_either(parts)
    if kind is list:
        item = copier(parts[0])
        return (lambda old: [*map(item, old)]) if item else list
    if kind is dict:
        value = copier(parts[1])
        return (lambda old: {key: value(each) for key, each in old.items()}) if value else dict
    if kind is Literal or issubclass(kind, str | bytes | int | float | NoneType):
        return None
    if issubclass(kind, Struct):
        return _for_struct(kind)
    if issubclass(kind, tuple):
        items = [part for part in parts if part is not ...] or get_type_hints(kind).values()
        if items and not any(map(copier, items)):
            return None
    raise TypeError(f"a state cannot hold {declared}; use a list, a dict or a struct")


def _for_either(parts: tuple[Any, ...]) -> Copier | None:
    by_class = {get_origin(part) or part: copy for part in parts if (copy := copier(part))}
    if not by_class:
        return None
    return lambda old: by_class[type(old)](old) if type(old) in by_class else old


@cache
def _for_struct(kind: type[Struct]) -> Copier | None:
    """Written out as one expression, as a loop over the fields would take twice as long."""
    copiers = {field.name: copy for field in fields(kind) if (copy := copier(field.type))}
    if not copiers:
        return None if kind.__struct_config__.frozen else replace
    changes = ", ".join(f"{name}=copy_{name}(old.{name})" for name in copiers)
    names = {f"copy_{name}": copy for name, copy in copiers.items()}
    source = f"lambda old: replace(old, {changes})"
    made: Copier = eval(source, {"replace": replace, **names})  # noqa: S307 - field names only
    return made
