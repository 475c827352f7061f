"""Seeded typing for /play, good and bad, at real positions of every game.

    python -m tests.bot.typists GAME FIRST_SEED COUNT

prints each text that was misread or that raised anything but a refusal.
"""

import re
import sys
from contextlib import suppress
from itertools import count, islice
from random import Random

from bot.packs.files import game_from
from bot.table.errors import Denied
from bot.table.table import Table
from bot.table.typed import ARROW, offers, resolve
from rules.catalogue import GAMES
from rules.core.chance import Chance
from rules.core.forms import Form
from rules.core.packs import sections_of
from rules.core.playout import random_play
from rules.core.prompts import Answer
from rules.core.refusal import Refusal
from storage.rows import GameRow, House, Place, Seat, Status

MOST_DECISIONS = 120
NAMES = ("Ann → Ben", "🐉", "A", "李 2", "O’Neil_")
CARD_NAMES = ("Left → {n}", "1.{n}:x", "{n}", "Ünï{n}çode", "龍{n}", "Ⅷ {n}")
JUNK = (
    *("", " ", ":", ",", ";", "=", "-", "+", "@", ">", "/", ".", "→", "\n", "\0", "\ud83d"),
    *("0", "-1", "99", "²", "٣", "9" * 5000, "ß", "İ", "\u0301", "z99", "a0", "1.0:x", "%s{0}"),
)


def table_at(game, state, names):
    seats = [Seat(number + 1, name) for number, name in enumerate(names)]
    saved = game.codec.dump(state)
    row = GameRow(
        1,
        Place(1, 1),
        game.id,
        Status.RUNNING,
        {},
        House(),
        seats,
        1,
        1,
        None,
        1,
        None,
        None,
        saved,
    )
    return Table(row, game)


def renamed(kind, whim):
    """With awkward names on its cards, no two alike."""
    lines, number = [], count(1)
    for section, entries in sections_of(kind.builtin().pack).items():
        letters = iter("ABC")
        for key in whim.sample(list(entries), len(entries)):
            letter = next(letters, None) if section in ("actions", "cards") else None
            name = letter or whim.choice(CARD_NAMES).format(n=next(number))
            lines.append(f'{section}.{key}.name = "{name}"')
    return game_from(kind, {"names.toml": "\n".join(lines)})


def mangled(text, whim):
    parts = re.findall(r"\d+|[^\W\d]+|.", text) or [""]
    for _ in range(whim.randint(1, 2)):
        at = whim.randrange(len(parts))
        word = parts[at]
        slips = [whim.choice(JUNK), word + whim.choice(JUNK), whim.choice(parts), word[:-1], text]
        parts[at] = whim.choice(slips)
    return "".join(parts)


def _read(table, prompts, text):
    """The offer, once the rules have taken its key; or None if it was plainly refused."""
    with suppress(Denied, Refusal):
        offer = resolve(table, prompts, text)
        if isinstance(offer.prompt.ask, Form):
            table.game.apply(table.state, offer.prompt.seat, Answer(offer.prompt.id, offer.key))
        return offer
    return None


def mishaps(table, seat, whim, tries):
    prompts = [prompt for prompt in table.prompts() if prompt.seat == seat]
    among = offers(table, prompts)
    texts = []
    for offer in whim.sample(among, min(2, len(among))):
        said = [offer.label, offer.label.upper(), f"{offer.label} {ARROW} so", offer.value]
        for text in said + [offer.tag] * bool(offer.tag):
            read = _read(table, prompts, text)
            # A label that is another choice's letter may be asked about, but never guessed.
            if read != offer and (read or len(text.partition(ARROW)[0].strip()) > 1):
                yield f"{text!r} should be {offer.key}, not {read and read.key}"
        texts += said
    for prompt in prompts:
        if isinstance(prompt.ask, Form):
            scene = table.game.scene(table.view(seat))
            draft = prompt.ask.sample(scene, seat, Chance.seeded(whim.getrandbits(32)))
            for text in (draft, draft.upper(), draft.lower()) if draft else ():
                if (read := _read(table, prompts, text)) is None or read.prompt != prompt:
                    yield f"{text!r} should be a draft, not {read and read.key}"
            texts += [draft] * 8
    for text in (mangled(whim.choice(texts), whim) for _ in range(tries)):
        try:
            _read(table, prompts, text)
        except Exception as error:
            yield f"{text[:80]!r} raised {error!r:.120}"


def game_of_mishaps(kind, seed, positions, tries):
    whim = Random(seed)
    game = renamed(kind, whim) if seed % 2 else kind.builtin()
    by_question = {}
    for decision in islice(random_play(game, 3, {}, seed), MOST_DECISIONS):
        for prompt in game.prompts(decision.before):
            by_question.setdefault(type(prompt.ask), []).append((decision.before, prompt.seat))
    for met in by_question.values():
        for state, seat in whim.sample(met, min(positions, len(met))):
            yield from mishaps(table_at(game, state, whim.sample(NAMES, 3)), seat, whim, tries)


if __name__ == "__main__":
    name, (first, many) = sys.argv[1], map(int, sys.argv[2:])
    for seed in range(first, first + many):
        for mishap in game_of_mishaps(GAMES[name], seed, positions=3, tries=30):
            sys.stdout.write(f"{seed}: {mishap}\n")
