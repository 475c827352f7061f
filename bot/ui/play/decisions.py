"""The part of a panel that puts one question: lettered buttons, long menus, or a form."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import partial
from math import ceil
from typing import Any

from msgspec import Struct

from bot.input.offers import ARROW, LETTERS, tags
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, chunks, clip, escape, isolated
from bot.ui.screen import MOST_DESCRIPTION, MOST_ITEMS, ActionRow, Button, Menu, MenuItem, Style
from render.kit.painter import Mark
from rules.core.engine.choices import Choice
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Refusal
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text.words import Label, Passage
from storage.values import Draft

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


class QuestionPart(Struct):
    text: str = ""
    """Markup."""
    rows: list[ActionRow] = []
    footer: list[Button] = []
    marks: list[Mark] = []


def forecast_in_words(
    table: Table, view: View[Any], prompt: Prompt, key: str, names: Sequence[str]
) -> tuple[Forecast[Any], str]:
    """What one answer will do, as data and in a line; or else Illegal."""
    (forecast,) = table.game.forecasts(view, prompt, [key])
    return forecast, table.game.words.forecast(view, forecast, names)


class QuestionBuilder:
    def __init__(self, table: Table, view: View[Any], prompt: Prompt, intent: Intent) -> None:
        self.intent = intent
        self.table = table
        self.view = view
        self.prompt = prompt
        self.words = table.game.words
        self.names = isolated(table.names)
        # An early choice has no prompt id yet, so its controls go stale with the version instead.
        version = table.row.version
        moment = version if intent is Intent.QUEUE else prompt.id
        self._control = partial(
            Control, game_id=table.id, seat=prompt.seat, prompt=moment, version=version
        )

    def _label(self, choice: Choice) -> Label:
        return self.words.label(self.view, self.prompt, choice, self.names)

    def _forecasts(self, choices: Sequence[Choice]) -> Iterator[tuple[Forecast[Any], str]]:
        keys = [choice.key for choice in choices]
        for forecast in self.table.game.forecasts(self.view, self.prompt, keys):
            yield forecast, self.words.forecast(self.view, forecast, self.names)

    def choices(self, page: int) -> QuestionPart:
        return self._lettered() if len(self.prompt.choices) <= len(LETTERS) else self._listed(page)

    def _lettered(self) -> QuestionPart:
        choices, tagged = self.prompt.choices, tags(self.table, self.prompt)
        style = Style.primary if self.intent is Intent.PLAY else Style.secondary
        lines, buttons, marks = [], [], []
        for tag, (forecast, preview) in zip(tagged, self._forecasts(choices), strict=True):
            label = f"{tag}: {self._label(forecast.choice).text}"
            line = bold(label) + (f"\n{ARROW} {escape(preview)}" if preview else "")
            lines.append(clip(line, MOST_DESCRIPTION // len(choices) - 1))
            control = self._control(VERBS[self.intent], key=forecast.choice.key)
            buttons.append(Button(label, control, style))
            marks.append(Mark(tag, forecast.path))
        width = max(2, ceil(len(buttons) / BUTTON_ROWS))
        return QuestionPart("\n".join(lines), [*chunks(buttons, width)], marks=marks)

    def _menu_title(self, group: str, part: Sequence[Choice], whole: Sequence[Choice]) -> str:
        if len(part) == len(whole):
            return group
        first, last = self._label(part[0]).text, self._label(part[-1]).text
        if max(len(first), len(last)) <= SHORT_LABEL:
            return f"{group}: {first} to {last}"
        return group if part[0] == whole[0] else f"{group} (more)"

    def _listed(self, page: int) -> QuestionPart:
        verb, prominent = VERBS[self.intent], []
        groups: dict[str, list[Choice]] = {}
        for choice in self.prompt.choices:
            if (label := self._label(choice)).prominent:
                prominent.append(Button(label.text, self._control(verb, key=choice.key)))
            else:
                groups.setdefault(label.group, []).append(choice)
        # Every group has its first menu before any has a second.
        menus = [
            (group, choices[at : at + MOST_ITEMS])
            for at in range(0, len(self.prompt.choices), MOST_ITEMS)
            for group, choices in groups.items()
            if at < len(choices)
        ]
        pages = chunks(menus, MENUS_PER_PAGE) or [[]]
        situation = self.words.situation(self.view, self.prompt)
        decision = QuestionPart(escape(situation) or "Each entry in a menu says what it will do.")
        for number, (group, part) in enumerate(pages[page % len(pages)]):
            items = [
                MenuItem(forecast.choice.key, self._label(forecast.choice).text, preview)
                for forecast, preview in self._forecasts(part)
            ]
            title = self._menu_title(group, part, groups[group])
            decision.rows.append(Menu(title, self._control(verb, menu=number), items))
        if prominent:
            decision.rows.append(prominent)
        if len(pages) > 1:
            following = (page + 1) % len(pages)
            group, _ = pages[following][0]
            onward = self._control(Verb.FOCUS, key=self.intent, page=following)
            decision.footer.append(Button(f"Next page: {group.lower()}", onward))
        return decision

    def _form_rows(self, draft: Draft, labels: Mapping[str, Passage]) -> Iterator[ActionRow]:
        form, position = self.prompt.question, self.table.game.position(self.view)
        assert isinstance(form, Form)
        control = partial(self._control, Verb.EDIT, revision=draft.revision)
        for number, row in enumerate(form.rows(position, self.prompt.seat, draft.body)):
            usable = [edit.key for edit in row.edits if edit.draft is not None]
            if not row.menu:
                keys = [edit.key for edit in row.edits]
                yield [Button(labels[k].title, control(key=k), enabled=k in usable) for k in keys]
            elif usable:
                items = [MenuItem(key, labels[key].title, labels[key].text) for key in usable]
                yield Menu(labels[row.name].title, control(menu=number), items)

    def form(self, draft: Draft) -> QuestionPart:
        said = self.words.form(self.view, self.prompt, draft.body)
        lines, marks, risky = [*said.draft], [], False
        try:
            forecast, preview = forecast_in_words(
                self.table, self.view, self.prompt, draft.body, self.names
            )
        except Refusal as refusal:
            lines.append(f"Not ready to finish: {self.words.refusal(refusal.reason)}")
        else:
            if preview:
                lines.append(f"Finish now {ARROW} {preview}")
            marks.append(Mark("", forecast.path))
            risky = forecast.harmful
        if self.intent is Intent.PROPOSE:
            label, control, rows = "Post this draft", self._control(Verb.PROPOSE), []
        else:
            label = "Finish anyway" if risky else "Finish"
            control = self._control(Verb.FINISH, revision=draft.revision)
            rows = [*self._form_rows(draft, said.controls)]
        finish = Button(label, control, Style.danger if risky else Style.success, bool(marks))
        return QuestionPart("\n".join(map(escape, lines)), rows, [finish], marks)
