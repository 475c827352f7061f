"""Finding the choices that a move typed in a player's own words could mean."""

from collections import Counter
from collections.abc import Sequence

from bot.input.offers import ARROW, Offer
from bot.input.phrases import FILLERS, NEGATIONS, PADDING, Phrase, rejoined, significant, tokens
from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table

SHORTEST_PREVIEW = 3
"""In words. Fewer after an arrow are part of the move, as in "attack → m4"."""

Match = tuple[Offer, Phrase]
"""A choice, and what was typed as it reads for that choice."""


def before_preview(text: str, label: str) -> list[str]:
    """The words ahead of a preview that was pasted along. A name may have arrows of its own."""
    return tokens(ARROW.join(text.split(ARROW)[: label.count(ARROW) + 1]))


def _fits(offer: Offer, phrase: Phrase, aliases: Sequence[str]) -> bool:
    label = tokens(offer.plain)
    keywords = [word for word in tokens(" ".join(offer.keywords)) if word not in label]
    return phrase.within(label, [*tokens(" ".join(aliases)), *keywords])


def _fitting(table: Table, among: Sequence[Offer], text: str) -> list[Match]:
    """Those that have every typed word, each with what was typed after its seat's name."""
    typed, names = tokens(text), table.names
    titles = (card.title for card in table.game.words.cards.values())
    known = set(tokens(" ".join([*titles, *names, *(offer.plain for offer in among)])))
    several = len({offer.prompt.seat for offer in among}) > 1
    seats, found = [tokens(name) for name in names], []
    padding = {word for word in PADDING if [word] not in seats}  # A player may be called An.
    for offer in among:
        words = before_preview(text, offer.plain)
        if len(typed) - len(words) <= SHORTEST_PREVIEW:  # The arrow counts as a word.
            words = typed
        seat = seats[offer.prompt.seat] if several else []
        if words[: len(seat)] == seat:
            words = words[len(seat) :]
        phrase = Phrase(rejoined(words, set(offer.words)), known, padding)
        if set(phrase.words) - FILLERS and _fits(offer, phrase, offer.aliases):
            found.append((offer, phrase))
    return found


def _in_own_words(table: Table, found: Sequence[Match]) -> list[Match]:
    """Beside a choice that was named outright, one that only shares an alias is no rival.

    So "attack m1" is the plain attack, however many other things could be thrown at M1.
    """
    named = [each for each in found if _says_enough(table, *each)]
    if not named:
        return list(found)
    return [each for each in found if each in named or _fits(*each, aliases=())]


def _called_mine(found: Sequence[Match]) -> list[Match]:
    """As "use my token" is not "Use Hudson's token"."""
    return [(o, phrase) for o, phrase in found if "my" in phrase.words and "my" in o.words]


def _named_in_full(found: Sequence[Match]) -> list[Match]:
    """A whole name, typed out, is not the start of a longer one."""
    return [
        (offer, phrase)
        for offer, phrase in found
        if Counter(filter(str.isalpha, significant(tokens(offer.plain)))) <= Counter(phrase.words)
        and all(
            Counter(offer.needs[0]) < Counter(other.needs[0])
            for other, _ in found
            if other is not offer
        )
    ]


def _contradicts(offer: Offer, phrase: Phrase) -> bool:
    """As "drink" does "Don't drink"."""
    label = set(tokens(offer.plain))
    return bool(label & NEGATIONS) and set(significant(phrase.words)) <= label - NEGATIONS


def _names_another(table: Table, offer: Offer, phrase: Phrase) -> bool:
    """What was typed of its name is all of another card's, which the player may think they hold."""
    name = set(offer.needs[0])
    said = name & set(phrase.words)
    if not said or phrase.holds(offer.needs[0]):
        return False
    if any(said < set(need) and phrase.holds(need) for need in offer.needs):
        return False  # It is the object of a verb, as in "walk to Demona".
    return any(said == set(significant(tokens(c.name))) for c in table.game.words.cards.values())


def _says_enough(table: Table, offer: Offer, phrase: Phrase) -> bool:
    """It names the action and not just a target, with at least one word typed to its end."""
    whole = significant(offer.words)
    return (
        any(map(phrase.holds, offer.needs))
        and any(word in whole for word in phrase.words)
        and not _contradicts(offer, phrase)
        and not _names_another(table, offer, phrase)
    )


def _candidates(table: Table, among: Sequence[Offer], text: str) -> list[Match]:
    found = _fitting(table, among, text)
    found = [each for each in found if not _contradicts(*each)] or found
    found = _in_own_words(table, _called_mine(found) or found)
    return _named_in_full(found) or found


def _completed(table: Table, among: Sequence[Offer], offer: Offer, phrase: Phrase) -> str | None:
    """The keywords that add least to what was typed, if they would play this choice."""
    typed = significant(phrase.words)

    def distance(keyword: str) -> int:
        wanted = significant(tokens(keyword))
        return phrase.lacks(wanted) + sum(word not in wanted for word in typed)

    if not offer.keywords:
        return None
    best = min(offer.keywords, key=distance)
    found = _candidates(table, among, best)
    if len(found) == 1 and found[0][0] is offer and _says_enough(table, *found[0]):
        return best.lower()
    return None


def as_words(table: Table, among: Sequence[Offer], text: str) -> list[Offer]:
    found = _candidates(table, among, text)
    choices = distinct([offer for offer, _ in found])
    if len(choices) == 1 and not any(_says_enough(table, *each) for each in found):
        raise unsure(choices[0], _completed(table, among, *found[0]))
    return choices


def unsure(offer: Offer, enough: str | None = None) -> Denied:
    how = f"“{enough}”" if enough else "just that"
    if offer.letter:
        how += f", or its letter, {offer.letter}"
    return Denied(f"Nothing was played. If you mean “{offer.label}”, type {how}.")


def distinct(found: Sequence[Offer]) -> list[Offer]:
    """One answer to a question that any of several seats may settle is one choice."""
    first: dict[tuple[int, int | None, str], Offer] = {}
    for offer in found:
        prompt = offer.prompt
        first.setdefault(
            (prompt.id, prompt.seat if prompt.question.each else None, offer.key), offer
        )
    return list(first.values())
