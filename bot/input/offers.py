"""The choices open to one person, each with the ways in which it can be typed."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.input.lettering import has_letters, lettered, tags
from bot.input.phrases import significant, tokens
from bot.table.transaction.table import Table
from rules.core.engine.prompts import Prompt

ARROW = "→"
"""Separates a suggestion's label from its preview."""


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


def offers(table: Table, prompts: Sequence[Prompt], *, letters: bool = True) -> list[Offer]:
    """Without `letters`, which take forecasts, none has one."""
    game, names, found = table.game, table.names, []
    for prompt in prompts:
        view, tagged = table.view(prompt.seat), {}
        if letters and has_letters(table, prompt):
            tagged = tags(table, prompt, lettered(game, view, prompt))
        for choice in prompt.choices:
            said = game.words.phrases(view, prompt, choice)
            label = game.words.label(view, prompt, choice, names).text
            letter = tagged.get(choice.key)
            found.append(Offer(prompt, choice.key, label, said.aliases, said.keywords, letter))
    uses = Counter(offer.plain for offer in found)
    return [
        replace(offer, owner=names[offer.prompt.seat])
        if offer.prompt.seat != prompts[0].seat or uses[offer.plain] > 1
        else offer
        for offer in found
    ]
