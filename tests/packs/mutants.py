"""Seeded packs that nobody would write, for fuzzing.

    python -m tests.packs.mutants GAME FIRST_SEED COUNT

plays and draws mutants that load, and prints each way in which one fails.
"""

import json
import re
import sys
import traceback
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from random import Random

from msgspec import inspect as mi

from bot.packs.files import game_from
from bot.packs.trials import Trial
from render.catalogue import PAINTERS
from render.kit.sheet import draw_card
from rules.catalogue import GAMES
from rules.core.packs.changes import tables_of
from rules.core.packs.faults import Fault, PackError
from rules.core.packs.loading import built
from rules.core.packs.shapes import fitted, plain, shape_of

NAMES = ("W" * 40, "1", "{0} %s {n}", "**@everyone** <#1>", "龍🐉", "שלום", "a'); DROP TABLE x;--")


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(k)} = {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def toml(tables):
    return "\n".join(f"{section} = {inline(entries)}" for section, entries in tables.items())


class Mutator:
    """Changes that keep to the pack's types, and so get past the loader to the rules."""

    def __init__(self, kind, seed):
        self.kind, self.rng = kind, Random(seed)
        self.tables = tables_of(kind.builtin().pack)
        self.shape = shape_of(kind.pack_type)
        self.seen = defaultdict(list)
        """By field: the texts and keys that the built-in pack has there."""
        self._collect(self.tables, "", self.shape)

    def _parts(self, value, shape):
        """The places within a value, each with its type and, for a field, its name."""
        shape = plain(shape)
        if isinstance(shape, mi.UnionType):
            kinds = [plain(k) for k in shape.types if not isinstance(k, mi.NoneType)]
            tag = getattr(kinds[0], "tag_field", None)
            shape = next(k for k in kinds if not tag or k.tag == value[tag])
        match shape:
            case mi.StructType(_, fields):
                return [(f.name, f.type, f.name) for f in fields]
            case mi.DictType(_, inner):
                return [(key, inner, None) for key in value]
            case mi.VarTupleType(inner):
                return [(at, inner, None) for at in range(len(value))]
            case mi.TupleType(inners):
                return [(at, inner, None) for at, inner in enumerate(inners)]
        return []

    def _collect(self, value, field, shape):
        self.seen[field] += [value] * isinstance(value, str)
        for key, inner, name in self._parts(value, shape):
            self.seen[f"{field} keys"] += [key] * (isinstance(key, str) and not name)
            if isinstance(value, list) or key in value:
                self._collect(value[key], name or field, inner)

    def _any(self, shape, field):
        pick, few = self.rng.choice, self.rng.choice([0, 1, 1, 2, 4])
        match plain(shape):
            case mi.UnionType(types):
                return self._any(pick([t for t in types if not isinstance(t, mi.NoneType)]), field)
            case mi.StructType(_, fields, tag_field, tag):
                some = [f for f in fields if f.required or self.rng.random() < 0.3]
                return {f.name: self._any(f.type, f.name) for f in some} | (
                    {tag_field: tag} if tag else {}
                )
            case mi.DictType(key, inner):
                return {
                    self._any(key, f"{field} keys"): self._any(inner, field) for _ in range(few)
                }
            case mi.VarTupleType(inner, least):
                return [self._any(inner, field) for _ in range(max(few, least or 0))]
            case mi.TupleType(inners):
                return [self._any(inner, field) for inner in inners]
            case mi.EnumType(cls):
                return pick(list(cls)).value
            case mi.IntType(ge=low, le=high):
                return pick([low, low, high, self.rng.randint(low, high)])
            case mi.BoolType():
                return pick([False, True])
        if field in ("name", "story", "about") and self.rng.random() < 0.8:
            return pick(NAMES)
        return pick(self.seen[field] or [""])

    def _change(self, value, shape, field):
        parts = self._parts(value, shape)
        if not parts or (field and self.rng.random() < 0.25):
            return self._any(shape, field)
        key, inner, name = self.rng.choice(parts)
        if isinstance(value, dict) and key not in value:
            value[key] = self._any(inner, name)
        elif self.rng.random() < 0.1:
            del value[key]
        else:
            value[key] = self._change(value[key], inner, name or field)
        return value

    def mutant(self, changes):
        """A whole pack that loads, with up to this many changes."""
        tables, base = deepcopy(self.tables), self.tables
        sections = {field.name: field.type for field in self.shape.fields}
        places = [(section, key) for section in sections for key in [*base[section], None, None]]
        made = []
        for section, key in self.rng.choices(places, k=changes):
            shape = plain(sections[section])
            with suppress(Fault, KeyError):
                if key and isinstance(shape, mi.DictType):
                    inner = shape.value_type
                    field = section * isinstance(plain(inner), mi.DictType)
                    entry = self._change(deepcopy(tables[section][key]), inner, field)
                    new = tables[section] | {key: fitted(entry, inner, key)}
                else:
                    new = fitted(self._change(deepcopy(tables[section]), shape, ""), shape, section)
                made.append((section, key if isinstance(shape, mi.DictType) else None))
                tables[section] = new
        while True:
            try:
                built(self.kind.pack_type, tables)
                return toml({"pack": {"whole": True}} | tables)
            except Fault as fault:
                blamed = tuple(re.split(r"[.\[]", fault.where)[:2])
                section, key = blamed if blamed in made else max(made, key=lambda m: not m[1])
                made.remove((section, key))
                tables[section] = (
                    tables[section] | {key: base[section][key]} if key else base[section]
                )


def mutant(kind, seed, changes):
    return game_from(kind, {"mutant.toml": Mutator(kind, seed).mutant(changes)})


def failure(kind, seed, changes, games):
    """Why the mutant with this seed fails its trial games, if it does."""
    game = mutant(kind, seed, changes)
    painter, plain_cards = PAINTERS[kind.id](game), kind.builtin().words.cards
    for key, passage in game.words.cards.items():
        if passage.title != plain_cards[key].title:
            draw_card(painter, key)
    try:
        for number in range(games):
            Trial(painter, seed * games + number).play(before=1 + 24 * number)
    except PackError as error:
        return error
    return None


if __name__ == "__main__":
    name, (first, many) = sys.argv[1], map(int, sys.argv[2:])
    for seed in range(first, first + many):
        if error := failure(GAMES[name], seed, changes=60, games=2):
            frames = traceback.extract_tb(error.__cause__.__traceback__) if error.__cause__ else []
            sys.stdout.write(f"{seed}: {error}\n{''.join(traceback.format_list(frames[-2:]))}")
    sys.stdout.write(f"Tried {many} seeds. Any that failed are listed above.\n")
