"""Table options, as menu entries and as a line of text."""

from collections.abc import Iterable, Mapping

from bot.ui.screen import MenuItem
from rules.core.engine.options import Option, Setting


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
