"""The choices open to one person, each with the ways in which it can be typed."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import replace

from bot.input.phrases import significant, tokens
from bot.table.transaction.table import Table
from rules.core.engine.prompts import SUPPOSED, Prompt

ARROW = "→"
"""Separates a suggestion's label from its preview."""
LETTERS = ascii_uppercase[:12]
"""A list this short has a button for each choice."""


class Offer(Struct, frozen=True):
    prompt: Prompt
    key: str
    plain: str
    """Its label on the panel."""
    aliases: Sequence[str] = ()
    keywords: Sequence[str] = ()
    letter: str | None = None
    owner: str = ""
    """The seat's name, where the label alone would not tell whose choice it is."""

    @property
    def label(self) -> str:
        return f"{self.owner}: {self.plain}" if self.owner else self.plain

    @property
    def value(self) -> str:
        """Names the prompt too, so that a suggestion picked too late does nothing."""
        return f"{self.prompt.id}.{self.prompt.seat}:{self.key}"

    @property
    def words(self) -> list[str]:
        """All that may be typed for it."""
        return tokens(" ".join([self.plain, *self.aliases, *self.keywords]))

    @property
    def needs(self) -> list[list[str]]:
        """A typed move has to hold every word of one of these."""
        if self.keywords:
            return [significant(tokens(keyword)) for keyword in self.keywords]
        return [[word for word in significant(tokens(self.plain)) if not word.isdigit()]]


def tags(table: Table, prompt: Prompt) -> list[str]:
    """What the panel marks a short list with; nothing for a long one.

    Only the first question that a person is awaited for has letters, and any other has numbers,
    so a typed letter means the same whichever panel they are looking at.
    """
    count, seats = len(prompt.choices), table.row.seats
    if count > len(LETTERS):
        return []
    holder = seats[prompt.seat].user_id
    first = next((p for p in table.blocking() if seats[p.seat].user_id == holder), None)
    if first is None:
        lettered = prompt.id == SUPPOSED
    else:
        lettered = (first.id, first.seat) == (prompt.id, prompt.seat)
    return [*LETTERS[:count]] if lettered else [str(number + 1) for number in range(count)]


def offers(table: Table, prompts: Sequence[Prompt]) -> list[Offer]:
    words, names, found = table.game.words, table.names, []
    for prompt in prompts:
        view, marks = table.view(prompt.seat), tags(table, prompt)
        for index, choice in enumerate(prompt.choices):
            phrases = words.phrases(view, prompt, choice)
            label = words.label(view, prompt, choice, names).text
            letter = marks[index] if marks and marks[index] in LETTERS else None
            offer = Offer(prompt, choice.key, label, phrases.aliases, phrases.keywords, letter)
            found.append(offer)
    uses = Counter(offer.plain for offer in found)
    return [
        replace(offer, owner=names[offer.prompt.seat])
        if offer.prompt.seat != prompts[0].seat or uses[offer.plain] > 1
        else offer
        for offer in found
    ]
