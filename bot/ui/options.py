"""Table options as menu entries and in words, with the terms under which a seat can be lost."""

from collections.abc import Iterable, Mapping

from bot.table.house_rules import LATENESS, PACE, SECONDS
from bot.table.seats.terms import BEGINNER, Terms, can_forfeit, present
from bot.table.transaction.table import Table
from bot.ui.screen import MenuItem
from rules.core.engine.options import Option, Setting

FORFEIT = "Miss two deadlines running, beyond your time bank, and you lose your seat."
BY_VOTE = "Only a vote can free the seat of someone who holds up the game."


def setting_item(option: Option, setting: Setting, *, chosen: bool = False) -> MenuItem:
    label = f"{option.label}: {setting.label}"
    return MenuItem(f"{option.key}={setting.key}", label, setting.about, chosen)


def changes(options: Iterable[Option], chosen: Mapping[str, str]) -> list[tuple[str, MenuItem]]:
    """Every setting that is not in force, after its option's label."""
    return [
        (option.label, setting_item(option, setting))
        for option in options
        for setting in option.settings
        if setting != option.chosen(chosen)
    ]


def in_a_line(options: Iterable[Option], chosen: Mapping[str, str]) -> str:
    return " · ".join(f"{option.label}: {option.chosen(chosen).label}" for option in options)


def seat_risk(rules: Mapping[str, str]) -> str:
    return FORFEIT if can_forfeit(rules) else BY_VOTE


def terms_in_words(rules: Mapping[str, str]) -> str:
    pace = PACE.chosen(rules)
    words = [f"{PACE.label}: {pace.label}.", pace.about]
    if SECONDS[pace.key]:
        words.append(f"{LATENESS.label}: {LATENESS.chosen(rules).label}.")
    return " ".join(filter(None, [*words, seat_risk(rules)]))


def easing_in_words(table: Table, shown: Terms) -> list[str]:
    """Under these terms: the settings that depend on whether a newcomer plays, if any do."""
    easier = table.open_to_easing
    options = [option for option in table.game.options() if option.key in easier]
    if not options:
        return []
    if not shown[BEGINNER]:
        return [f"{in_a_line(options, {})}."]
    why = "Someone here has yet to finish this game, so it is on its beginner setting"
    return [f"{why} ({in_a_line(options, easier)}). Any player can change that."]


def easing_note(table: Table) -> list[str]:
    """Only while the beginner setting is in force."""
    return easing_in_words(table, present(table)) if table.eased else []
