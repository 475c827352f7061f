"""What a table may choose before play."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules.core.engine.refusals import BadSetup, UnknownOption, UnknownSetting


class Setting(Struct, frozen=True):
    key: str
    label: str
    about: str = ""


class Option(Struct, frozen=True):
    """One thing to choose. The first setting is the default."""

    key: str
    label: str
    settings: tuple[Setting, ...]

    def chosen(self, choices: Mapping[str, str]) -> Setting:
        return self.find(choices.get(self.key, self.settings[0].key))

    def find(self, key: str) -> Setting:
        for setting in self.settings:
            if setting.key == key:
                return setting
        raise BadSetup(UnknownSetting(self.key, key, [each.key for each in self.settings]))


SHUFFLED = Setting("random", "Random", "Seats and the first player are drawn by lot.")
AS_JOINED = Setting("joined", "As joined", "Whoever joined first goes first.")
SEATING = Option("seating", "Seat order", (SHUFFLED, AS_JOINED))


def find_option(options: Sequence[Option], key: str) -> Option:
    for option in options:
        if option.key == key:
            return option
    raise BadSetup(UnknownOption(key, [option.key for option in options]))


def complete(options: Sequence[Option], choices: Mapping[str, str]) -> dict[str, str]:
    """The choices, checked, with defaults for the rest."""
    for key in choices:
        find_option(options, key)
    return {option.key: option.chosen(choices).key for option in options}
