"""TRANSITION: the earlier interface, until every game has the new one."""
# mypy: ignore-errors
# ruff: noqa

from rules.core.text.words import *


class OldWords(Words[W, P]):
    def reference(self):
        return Reference(self.help(), self.all_cards())

    def summary(self, view, names):
        return Summary(
            self.standings(view, names),
            self.board(view, names),
            self.sketch(view, names),
            self.details(view, names),
            self.in_sight(view),
        )

    def sketch(self, view, names):
        return self.board(view, names)

    def task(self, view, question, names):
        if question is view.masked.agenda[-1] or not hasattr(self, "overlapping"):
            return self.waiting(view, names)
        return self.overlapping(view, question, names)

    def label(self, view, prompt, choice, names):
        text = self.choice(view, prompt, choice, names)
        return Label(text, self.purpose(prompt, choice), self.prominent(prompt, choice))

    def prominent(self, prompt, choice):
        return False

    def forecast(self, view, forecast, names):
        return self.foreseen(view, forecast, names)

    def form(self, view, prompt, draft):
        return FormText(self.draft(view, prompt, draft), self.controls(view, prompt, draft))

    def phrases(self, view, prompt, choice):
        return Phrases(self.keywords(view, prompt, choice), self.aliases(prompt, choice))
