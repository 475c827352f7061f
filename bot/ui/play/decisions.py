"""The part of a panel that puts one question: lettered buttons, menus, or a form."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import partial
from math import ceil
from typing import Any

from msgspec import Struct

from bot.input.lettering import LETTERS, cautions_last, lettered, tags
from bot.input.offers import ARROW
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, chunks, escape, isolated
from bot.ui.play import danger
from bot.ui.play.choice_menus import Section, sections
from bot.ui.screen import MOST_BUTTONS, MOST_ROWS, ActionRow, Button, Menu, MenuItem, Style
from render.kit.painter import Mark
from rules.core.engine.choices import Choice
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Refusal
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import listed
from rules.core.text.words import Caution, Passage
from storage.values import Draft

ROWS = MOST_ROWS - 2
"""The other two are the look-up menu and the footer."""
CAUTIONS = {None: "", Caution.USELESS: "💤 No use.", Caution.HARMFUL: "⛔ Harmful."}
OTHER_MOVES = "Other moves"


class Intent(StrEnum):
    """What picking a choice does."""

    PLAY = ""
    PLAN = "queue"
    PROPOSE = "propose"


VERBS = {Intent.PLAY: Verb.PICK, Intent.PLAN: Verb.PLAN, Intent.PROPOSE: Verb.PROPOSE}


class QuestionPart(Struct):
    lines: list[str] = []
    """Markup."""
    rows: list[ActionRow] = []
    footer: list[Button] = []
    marks: list[Mark] = []
    marked: list[Choice] = []
    """The choice of each mark."""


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
        moment = version if intent is Intent.PLAN else prompt.id
        self._control = partial(
            Control, game_id=table.id, seat=prompt.seat, prompt=moment, version=version
        )

    def _label(self, choice: Choice) -> str:
        return self.words.label(self.view, self.prompt, choice, self.names).text

    def _forecasts(self, keys: Sequence[str]) -> list[Forecast[Any]]:
        game = self.table.game
        return cautions_last(game, self.view, game.forecasts(self.view, self.prompt, keys))

    def _caution(self, forecast: Forecast[Any]) -> Caution | None:
        return self.words.caution(self.view, forecast)

    def _preview(self, forecast: Forecast[Any]) -> str:
        preview = self.words.forecast(self.view, forecast, self.names)
        return f"{CAUTIONS[self._caution(forecast)]} {preview}".strip()

    def _turn_to(self, page: int, label: str) -> Button:
        asked = {"seat": self.prompt.seat, "prompt": self.prompt.id}
        control = Control(Verb.FOCUS, self.table.id, self.intent, era="", page=page, **asked)
        return Button(label, control)

    async def choices(self, page: int, favourites: Sequence[Choice] = ()) -> QuestionPart:
        """Where choices are lettered, they are page 0, and the menus of all moves follow."""
        labels = {
            choice.key: self.words.label(self.view, self.prompt, choice, self.names)
            for choice in self.prompt.choices
        }
        favourites = sorted(favourites, key=lambda choice: labels[choice.key].prominent)
        leading = lettered(self.table.game, self.view, self.prompt, favourites)
        tagged = tags(self.table, self.prompt, leading)
        in_menus = {key: label for key, label in labels.items() if not label.prominent}
        prominent = [key for key in labels if key not in in_menus and key not in tagged]
        rest = [key for key in in_menus if key not in tagged]
        if not leading:
            part = self._paged(sections(in_menus), page, 0, ROWS - bool(prominent))
        elif page and rest:
            part = self._paged(sections(in_menus), page, 1, ROWS)
            part.footer.insert(0, self._turn_to(0, "Best moves"))
            return part
        elif len(rest) > len(LETTERS):
            part = QuestionPart(footer=[self._turn_to(1, "All moves")])
        else:
            part = QuestionPart(rows=self._menus([Section("", OTHER_MOVES, rest)] if rest else []))
        await self._add_buttons(part, leading, tagged, prominent)
        return part

    def _button(self, forecast: Forecast[Any], label: str, *, leading: bool) -> Button:
        caution, style = self._caution(forecast), Style.secondary
        if self.intent is Intent.PLAY and caution is Caution.HARMFUL:
            style = Style.danger
        elif self.intent is Intent.PLAY and caution is None and leading:
            style = Style.primary
        return Button(label, self._control(VERBS[self.intent], key=forecast.choice.key), style)

    async def _add_buttons(
        self,
        part: QuestionPart,
        leading: Sequence[Forecast[Any]],
        tagged: Mapping[str, str],
        prominent: Sequence[str],
    ) -> None:
        """A prominent choice gets a line of text only if there is something to beware of."""
        keys = [*tagged, *prominent] if self.intent is Intent.PLAY else []
        risks = await danger.risks(self.table, self.prompt, keys)
        buttons, by_risk = [], dict[str, list[str]]()
        for forecast in [*leading, *(self._forecasts(prominent) if prominent else ())]:
            key, label = forecast.choice.key, self._label(forecast.choice)
            if tag := tagged.get(key):
                label = f"{tag}: {label}"
                part.marks.append(Mark(tag, forecast.path))
                part.marked.append(forecast.choice)
            if key in risks:
                by_risk.setdefault(risks[key], []).append(tag or label)
            if tag or self._caution(forecast):
                preview = escape(self._preview(forecast))
                part.lines.append(bold(label) + (f"\n{ARROW} {preview}" if preview else ""))
            buttons.append(self._button(forecast, label, leading=bool(tag)))
        for risk, by in by_risk.items():
            after = "any of these" if 2 < len(by) == len(buttons) else listed(by, "or")
            part.lines.append(escape(f"🎲 After {after}, {risk}"))
        if not leading:
            part.rows += [buttons] if buttons else []
            return
        # "All moves" stands with the choices, where they leave it room.
        room = ROWS - len(part.rows)
        if len(buttons) + len(part.footer) <= room * MOST_BUTTONS:
            buttons, part.footer = buttons + part.footer, []
        width = min(max(2, ceil(len(buttons) / room)), MOST_BUTTONS)
        part.rows[:0] = chunks(buttons, width)

    def _menus(self, shown: Sequence[Section]) -> list[ActionRow]:
        """A menu with nothing but useless and harmful entries comes last."""
        foreseen = [(section, self._forecasts(section.keys)) for section in shown]
        foreseen.sort(key=lambda each: self._caution(each[1][0]) is not None)
        return [
            Menu(
                section.title,
                self._control(VERBS[self.intent], menu=number),
                [
                    MenuItem(f.choice.key, self._label(f.choice), self._preview(f))
                    for f in forecasts
                ],
            )
            for number, (section, forecasts) in enumerate(foreseen)
        ]

    def _paged(self, menus: Sequence[Section], page: int, first: int, size: int) -> QuestionPart:
        """`first` is the number of the page that the menus begin on."""
        pages = chunks(menus, size) or [[]]
        shown = (page - first) % len(pages)
        situation = self.words.situation(self.view, self.prompt)
        lines = [escape(situation) or "Each entry in a menu says what it will do."]
        part = QuestionPart(lines, self._menus(pages[shown]))
        if len(pages) > 1:
            following = (shown + 1) % len(pages)
            groups = dict.fromkeys(section.group.lower() for section in pages[following])
            label = f"Next page ({following + 1}/{len(pages)}): {'; '.join(groups)}"
            part.footer.append(self._turn_to(first + following, label))
        return part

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
        spelt = () if said.folded and self.intent is Intent.PLAY else said.draft
        lines, marks, risky = [*said.next_steps, *spelt], [], False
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
        return QuestionPart([*map(escape, lines)], rows, [finish], marks)
