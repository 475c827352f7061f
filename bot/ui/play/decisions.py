"""The part of a panel that puts one question: lettered buttons, long menus, or a form."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import ceil
from typing import Any

from bot.input.offers import LETTERS, tags
from bot.input.typed_moves import ARROW
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, clip, escape, isolated
from bot.ui.screen import MOST_DESCRIPTION, MOST_ITEMS, ActionRow, Button, Menu, MenuItem, Style
from render.kit.painter import Mark
from rules.core.engine.choices import Choice
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Refusal
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text.words import Label
from storage.drafts import Draft

BUTTON_ROWS = 3
MENUS_PER_PAGE = 3
SHORT_LABEL = 20
"""A menu that holds part of a long list names its first and last entry, if they are so short."""


class Intent(StrEnum):
    """What picking a choice does."""

    PLAY = ""
    QUEUE = "queue"
    PROPOSE = "propose"


VERBS = {Intent.PLAY: Verb.PICK, Intent.QUEUE: Verb.QUEUE, Intent.PROPOSE: Verb.PROPOSE}


@dataclass
class Decision:
    text: str = ""
    """Markup."""
    rows: list[ActionRow] = field(default_factory=list)
    footer: list[Button] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)


class DecisionBuilder:
    def __init__(self, table: Table, view: View[Any], prompt: Prompt, intent: Intent) -> None:
        self.intent = intent
        self.table = table
        self.view = view
        self.prompt = prompt
        self.words = table.game.words
        self.names = isolated(table.names)

    def _control(self, verb: Verb, *numbers: int, key: str = "") -> Control:
        # An early choice has no prompt id yet, so its controls go stale with the table instead.
        moment = self.table.row.version if self.intent is Intent.QUEUE else self.prompt.id
        return Control(verb, self.table.id, (self.prompt.seat, moment, *numbers), key)

    def _label(self, choice: Choice) -> Label:
        return self.words.label(self.view, self.prompt, choice, self.names)

    def _foresee(self, keys: Sequence[str]) -> list[tuple[str, Forecast[Any]]]:
        """For each answer: what it will do, in words and as data."""
        return [
            (self.words.forecast(self.view, forecast, self.names), forecast)
            for forecast in self.table.game.forecasts(self.view, self.prompt, keys)
        ]

    def choices(self, page: int) -> Decision:
        return self._lettered() if len(self.prompt.choices) <= len(LETTERS) else self._listed(page)

    def _lettered(self) -> Decision:
        choices, decision = self.prompt.choices, Decision()
        lines, pressable = [], []
        foreseen = self._foresee([choice.key for choice in choices])
        tagged = tags(self.table, self.prompt)
        for tag, choice, (outlook, forecast) in zip(tagged, choices, foreseen, strict=True):
            label = f"{tag}: {self._label(choice).text}"
            line = bold(label) + (f"\n{ARROW} {escape(outlook)}" if outlook else "")
            lines.append(clip(line, MOST_DESCRIPTION // len(choices) - 1))
            control = self._control(VERBS[self.intent], key=choice.key)
            pressable.append(
                Button(label, control, Style.secondary if self.intent else Style.primary)
            )
            decision.marks.append(Mark(tag, forecast.path))
        width = max(2, ceil(len(pressable) / BUTTON_ROWS))
        decision.rows = [pressable[at : at + width] for at in range(0, len(pressable), width)]
        decision.text = "\n".join(lines)
        return decision

    def _listed(self, page: int) -> Decision:
        by_purpose: dict[str, list[Choice]] = {}
        direct = []
        for choice in self.prompt.choices:
            if (label := self._label(choice)).prominent:
                direct.append(choice)
            else:
                by_purpose.setdefault(label.group, []).append(choice)
        # Every purpose has its first menu before any has a second.
        groups = [
            (purpose, group[at : at + MOST_ITEMS])
            for at in range(0, len(self.prompt.choices), MOST_ITEMS)
            for purpose, group in by_purpose.items()
            if at < len(group)
        ]
        pages = max(1, ceil(len(groups) / MENUS_PER_PAGE))
        page %= pages
        situation = self.words.situation(self.view, self.prompt)
        decision = Decision(escape(situation) or "Each entry in a menu says what it will do.")
        shown = groups[page * MENUS_PER_PAGE :][:MENUS_PER_PAGE]
        for number, (purpose, group) in enumerate(shown):
            ends = self._label(group[0]).text, self._label(group[-1]).text
            more = " (more)" * (group[0] != by_purpose[purpose][0])
            span = f": {' to '.join(ends)}" if max(map(len, ends)) <= SHORT_LABEL else more
            title = purpose + span * (len(by_purpose[purpose]) > MOST_ITEMS)
            foreseen = self._foresee([choice.key for choice in group])
            items = [
                MenuItem(choice.key, self._label(choice).text, outlook)
                for choice, (outlook, _) in zip(group, foreseen, strict=True)
            ]
            decision.rows.append(Menu(title, self._control(VERBS[self.intent], number), items))
        if direct:
            verb = VERBS[self.intent]
            decision.rows.append(
                [Button(self._label(c).text, self._control(verb, key=c.key)) for c in direct]
            )
        if pages > 1:
            following = groups[(page + 1) % pages * MENUS_PER_PAGE][0]
            onward = self._control(Verb.FOCUS, (page + 1) % pages, key=self.intent)
            decision.footer.append(Button(f"Next page: {following.lower()}", onward))
        return decision

    def form(self, draft: Draft) -> Decision:
        form = self.prompt.question
        assert isinstance(form, Form)
        position, seat = self.table.game.position(self.view), self.prompt.seat
        decision = Decision()
        said = self.words.form(self.view, self.prompt, draft.body)

        def label(key: str) -> str:
            return said.controls[key].title

        def item(key: str) -> MenuItem:
            return MenuItem(key, label(key), said.controls[key].text)

        for number, row in enumerate(form.rows(position, seat, draft.body)):
            if not row.menu:
                decision.rows.append(
                    [
                        Button(
                            label(edit.key),
                            self._control(Verb.EDIT, draft.revision, key=edit.key),
                            enabled=edit.draft is not None,
                        )
                        for edit in row.edits
                    ]
                )
            elif usable := [item(edit.key) for edit in row.edits if edit.draft is not None]:
                control = self._control(Verb.EDIT, draft.revision, number)
                decision.rows.append(Menu(label(row.name), control, usable))
        risky = False
        lines = [*said.draft]
        try:
            ((outlook, forecast),) = self._foresee([draft.body])
        except Refusal as refusal:
            lines.append(f"Not ready to finish: {self.words.refusal(refusal.reason)}")
        else:
            lines += [f"Finish now {ARROW} {outlook}"] * bool(outlook)
            decision.marks.append(Mark("", forecast.path))
            risky = forecast.harmful or outlook.startswith("⚠️")  # TRANSITION
        decision.text = "\n".join(map(escape, lines))
        name, finish = (
            "Finish anyway" if risky else "Finish",
            self._control(Verb.FINISH, draft.revision),
        )
        if self.intent is Intent.PROPOSE:
            name, finish, decision.rows = "Post this draft", self._control(Verb.PROPOSE), []
        style = Style.danger if risky else Style.success
        decision.footer.append(Button(name, finish, style, bool(decision.marks)))
        return decision
