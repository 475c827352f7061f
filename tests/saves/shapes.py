"""Every saved format as a set of facts, and the changes that old data would not survive."""

import re
import tomllib
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import inspect

from bot.table.transaction.outbox_items import AnyOutboxItem
from rules.catalogue import GAMES
from storage.league_rows import League
from storage.rows import Seat, TableState
from storage.schema import migrations
from storage.values import GuildSettings, Preferences, Wish

REQUIRED = " is required"
RENAMED = tomllib.loads((Path(__file__).parent / "renamed.toml").read_text(encoding="utf-8"))


def _forms(kind, facts, seen):
    """The forms that a value of this type may take. Named types add facts of their own."""

    def of(inner):
        return _forms(inner, facts, seen)

    match kind:
        case inspect.Metadata():
            return of(kind.type)
        case inspect.UnionType():
            return [form for member in kind.types for form in of(member)]
        case inspect.EnumType():
            facts.update(f"{kind.cls.__name__} may be {member.value}" for member in kind.cls)
            return [kind.cls.__name__]
        case inspect.LiteralType():
            return [*map(repr, kind.values)]
        case inspect.DictType():
            return [f"{{{key}: {v}}}" for key in of(kind.key_type) for v in of(kind.value_type)]
        case inspect.CollectionType():
            return [f"[{form}]" for form in of(kind.item_type)]
        case inspect.TupleType():
            return [f"({n}: {form})" for n, item in enumerate(kind.item_types) for form in of(item)]
        case inspect.StructType():
            name = str(kind.tag or kind.cls.__name__)
            if kind.cls not in seen:
                seen.add(kind.cls)
                facts.add(name)
                for place, field in enumerate(kind.fields):
                    label = f"{name}.{place if kind.array_like else ''}{field.encode_name}"
                    facts.update(f"{label} may be {form}" for form in of(field.type))
                    facts.update([label + REQUIRED] * field.required)
            return [name]
    return [type(kind).__name__.removesuffix("Type").lower()]


def facts_of(*types):
    facts, seen = set(), set()
    for kind in inspect.multi_type_info(types):
        _forms(kind, facts, seen)
    return sorted(facts)


def as_named_today(facts, section):
    """The facts of an earlier release, with today's names for its types."""
    names = RENAMED.get(section, {})
    kept = (fact for fact in facts if all(names.get(w) != "" for w in re.findall(r"\w+", fact)))
    return [re.sub(r"\w+", lambda word: names.get(word[0], word[0]), fact) for fact in kept]


def breaks(old, new):
    """Old data survives a new type, a new form, and a new field that has a default."""
    lost = [f"no longer true: {fact}" for fact in old if fact not in new and REQUIRED not in fact]
    added = [f for f in new if REQUIRED in f and f not in old and f.partition(".")[0] in old]
    return lost + [f"newly true: {fact}" for fact in added]


def present():
    games = {
        name: {"format": game.format, "facts": facts_of(*game.codec.saved, game.pack_type)}
        for name, game in GAMES.items()
    }
    return {
        "migrations": [sha256(script.encode()).hexdigest() for script in migrations()],
        "rows": facts_of(Seat, TableState, Preferences, GuildSettings, AnyOutboxItem, League, Wish),
        "games": games,
    }


def encoded():
    return msgspec.json.format(msgspec.json.encode(present()), indent=0) + b"\n"
