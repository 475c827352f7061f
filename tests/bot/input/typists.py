"""Seeded typing for /play, good and bad, at real positions of every game.

    python -m tests.bot.input.typists GAME FIRST_SEED COUNT

prints each text that was misread or that raised anything but a refusal.
"""

import re
import sys
from contextlib import suppress
from itertools import count, islice
from random import Random

from bot.input.offers import ARROW, offers
from bot.input.phrases import tokens
from bot.input.typed_moves import resolve
from bot.packs.files import game_from
from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table
from rules.catalogue import GAMES
from rules.core.computer.playout import random_play
from rules.core.engine.chance import Chance
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import Refusal
from rules.core.packs.entries import sections_of
from storage.rows import GameRow, Place, Seat, Status, TableState

MOST_DECISIONS = 120
NAMES = ("Ann → Ben", "🐉", "A", "李 2", "O’Neil_")
CARD_NAMES = ("Left → {n}", "1.{n}:x", "{n}", "Ünï{n}çode", "龍{n}", "Ⅷ {n}")
JUNK = (
    *("", " ", ":", ",", ";", "=", "-", "+", "@", ">", "/", ".", "→", "\n", "\0", "\ud83d"),
    *("0", "-1", "99", "²", "٣", "9" * 5000, "ß", "İ", "\u0301", "z99", "a0", "1.0:x", "%s{0}"),
)


TARGET = re.compile(r"(?:: | at | with | to | toward | beside | from |, on )([^(]*)")
VERBS = ("attack", "march", "pick")
"""They follow the name of the figure that is given the order."""
SQUARE = re.compile(r"\d?[a-z]\d+")


def table_at(game, state, names, owners=None):
    """`owners` has a person's id for each seat; by default they all differ."""
    seats = [Seat(*each) for each in zip(owners or count(1), names, strict=False)]
    saved = game.codec.dump(state)
    row = GameRow(
        1,
        Place(1, 1),
        game.id,
        Status.RUNNING,
        {},
        TableState(),
        seats,
        1,
        1,
        1,
        None,
        1,
        None,
        None,
        saved,
    )
    return Table(row, game)


def renamed(kind, rng):
    """With awkward names on its cards, no two alike."""
    lines, number = [], count(1)
    for section, entries in sections_of(kind.builtin().pack).items():
        letters = iter("ABC")
        for key in rng.sample(list(entries), len(entries)):
            letter = next(letters, None) if section in ("actions", "cards") else None
            name = letter or rng.choice(CARD_NAMES).format(n=next(number))
            lines.append(f'{section}.{key}.name = "{name}"')
    return game_from(kind, {"names.toml": "\n".join(lines)})


def mangled(text, rng):
    parts = re.findall(r"\d+|[^\W\d]+|.", text) or [""]
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(parts))
        word = parts[at]
        slips = [rng.choice(JUNK), word + rng.choice(JUNK), rng.choice(parts), word[:-1], text]
        parts[at] = rng.choice(slips)
    return "".join(parts)


def _read(table, prompts, text):
    """The offer, once the rules have taken its key; or None if it was plainly refused."""
    with suppress(Denied, Refusal):
        offer = resolve(table, prompts, text)
        if isinstance(offer.prompt.question, Form):
            table.game.apply(table.state, offer.prompt.seat, Answer(offer.prompt.id, offer.key))
        return offer
    return None


def _same(read, offer):
    """Any seat that may settle a shared question gives the same answer."""
    seats = read and (read.prompt.seat == offer.prompt.seat or not offer.prompt.question.each)
    return bool(seats) and (read.prompt.id, read.key) == (offer.prompt.id, offer.key)


def _inexact(table, prompts, text):
    """What the text plays, unless that is just its label or its letter."""
    read = _read(table, prompts, text)
    return read and tokens(text) != tokens(read.plain) and text.upper() != read.letter and read


def unsaid(table, prompts, offer):
    """Texts that play the choice although they deny it, doubt it, or name only its target."""
    words, target = tokens(offer.plain), TARGET.search(offer.plain)
    titles = [card.title for card in table.game.words.cards.values()]
    named = set(tokens(" ".join([*titles, *table.names]))) - set(VERBS)
    texts = [f"don't {offer.plain}", f"not {offer.plain}"]
    if target:
        texts += sorted(named & set(tokens(target[1])) - set(tokens(offer.plain[: target.start()])))
    if words and words[-1][-1].isdigit() and words[-1][:-1] and words[-1][:-1] not in words:
        texts.append(" ".join(words)[:-1])
    for text in texts:
        if _same(_inexact(table, prompts, text), offer):
            yield f"{text!r} plays {offer.key}"
    if _read(table, prompts, f"{offer.plain}?") and ARROW not in offer.plain:
        yield f"{offer.plain!r} is played although it is put as a question"


def misread(table, prompts, offer):
    """Its key, a square in its label or a word cut short, where that plays something else."""
    if (read := _inexact(table, prompts, offer.key)) and not _same(read, offer):
        yield f"the key {offer.key!r} plays {read.key}"
    for word in tokens(offer.plain):
        read = word.isalpha() and _inexact(table, prompts, word[:-1])
        if read and word[:-1] not in tokens(" ".join([read.plain, *read.keywords])):
            yield f"the fragment {word[:-1]!r} plays {read.key}"
        for text in filter(SQUARE.fullmatch, (word, word[:-1], word[1:])):
            read = _inexact(table, prompts, text)
            if read and not re.fullmatch(rf"(stay at )?\d?{text}", read.plain.lower()):
                yield f"the square {text!r} plays {read.key}"


def padded(table, prompts, offer):
    """Its label or letter, where politeness or punctuation makes that play something else."""
    texts = [f"please {offer.plain}", f"the {offer.plain} please."]
    if offer.letter:
        texts += [f"{offer.letter}.", f"option {offer.letter}"]
    for text in texts:
        if (read := _read(table, prompts, text)) and not _same(read, offer):
            yield f"{text!r} should be {offer.key}, not {read.key}"


def mishaps(table, seat, rng, tries):
    seats = table.row.seats
    prompts = [p for p in table.prompts() if seats[p.seat].user_id == seats[seat].user_id]
    among = offers(table, prompts)
    texts = []
    for offer in rng.sample(among, min(2, len(among))):
        said = [offer.label, offer.label.upper(), f"{offer.label} {ARROW} so", offer.value]
        for text in said + [offer.letter] * bool(offer.letter):
            read = _read(table, prompts, text)
            # A label that is another choice's letter may be asked about, but never guessed.
            if not _same(read, offer) and (read or len(text.partition(ARROW)[0].strip()) > 1):
                yield f"{text!r} should be {offer.key}, not {read and read.key}"
        texts += said
    for offer in rng.sample(among, min(tries // 4, len(among))):
        yield from unsaid(table, prompts, offer)
        yield from misread(table, prompts, offer)
        yield from padded(table, prompts, offer)
    for prompt in prompts:
        if isinstance(prompt.question, Form):
            view, chance = table.view(prompt.seat), Chance.seeded(rng.getrandbits(32))
            draft = prompt.question.sample(table.game.position(view), prompt.seat, chance)
            forms = {p.id for p in prompts if isinstance(p.question, Form)}
            clear = len(forms) == 1 and table.game.words.spells_out(view, prompt, draft)
            for text in (draft, draft.upper(), draft.lower()) if clear else ():
                if (read := _read(table, prompts, text)) is None or read.prompt.id != prompt.id:
                    yield f"{text!r} should be a draft, not {read and read.key}"
            texts += [draft] * 8
    for text in (mangled(rng.choice(texts), rng) for _ in range(tries)):
        try:
            _read(table, prompts, text)
        except Exception as error:
            yield f"{text[:80]!r} raised {error!r:.120}"


def game_of_mishaps(kind, seed, positions, tries):
    rng = Random(seed)
    game = renamed(kind, rng) if seed % 2 else kind.builtin()
    by_question = {}
    for decision in islice(random_play(game, 3, {}, seed), MOST_DECISIONS):
        for prompt in game.prompts(decision.before):
            by_question.setdefault(type(prompt.question), []).append((decision.before, prompt.seat))
    for met in by_question.values():
        for state, seat in rng.sample(met, min(positions, len(met))):
            owners = (1, 1, 1) if game.seats_per_person > 1 and rng.random() < 0.5 else None
            table = table_at(game, state, rng.sample(NAMES, 3), owners)
            yield from mishaps(table, seat, rng, tries)


if __name__ == "__main__":
    name, (first, many) = sys.argv[1], map(int, sys.argv[2:])
    for seed in range(first, first + many):
        for mishap in game_of_mishaps(GAMES[name], seed, positions=3, tries=30):
            sys.stdout.write(f"{seed}: {mishap}\n")
    sys.stdout.write(f"Tried {many} seeds. Any that failed are listed above.\n")
