"""The screens for a person's settings and a server's."""

from collections.abc import Mapping, Sequence

from bot.input.quiet_hours import describe_quiet
from bot.input.time_zones import suggest_zones
from bot.input.times import Ambiguous
from bot.table.house_rules import SERVER_DEFAULTS
from bot.ui.ids import Control, Verb
from bot.ui.markup import escape, small, when
from bot.ui.options import changes, in_a_line
from bot.ui.screen import MOST_ITEMS, Button, Menu, Picker, Screen
from storage.values import GuildSettings, Preferences


def preferences_screen(
    own: Preferences, now: float, problems: Sequence[str], questions: Mapping[str, Ambiguous]
) -> Screen:
    away = own.away_until if own.away_until and own.away_until > now else None
    zone = suggest_zones(own.zone, now)[0][0] if own.zone else "not set"
    lines = [
        "**Your settings**, for every server",
        f"Time zone: {escape(zone)}",
        f"Quiet hours: {describe_quiet(own.quiet) if own.quiet else 'none'}",
        f"Away: {f'until {when(away, exact=True)}' if away else 'no'}",
        f"Reminders: {'by direct message' if own.by_dm else 'in the channel'}",
        small(
            "You are not pinged in quiet hours or while away, and your clocks wait for you. "
            "Change these with the options of /settings; /forget-me erases your data."
        ),
    ]
    screen = Screen([*lines, *(f"⚠️ {escape(problem)}" for problem in problems)])
    for field, question in questions.items():
        screen.lines.append(f"❓ {escape(str(question))}")
        keyed = [(label, f"{field}={text}") for label, text in question.readings]
        screen.rows.append([Button(label, Control(Verb.SETTING, key=key)) for label, key in keyed])
    return screen


def server_screen(server: GuildSettings) -> Screen:
    channels = " ".join(f"<#{channel}>" for channel in server.channels)
    openers = " ".join(f"<@&{role}>" for role in server.openers)
    items = [item for _, item in changes(SERVER_DEFAULTS, server.defaults)]
    ping = (server.ping_role,) if server.ping_role else ()

    def control(key: str) -> Control:
        return Control(Verb.SERVER, key=key)

    return Screen(
        [
            "**This server's settings**",
            f"Games can be opened in: {channels or 'any channel'}",
            f"By: {openers or 'anyone'}",
            f"New lobbies ping: {f'<@&{server.ping_role}>' if ping else 'nobody'}",
            escape(in_a_line(SERVER_DEFAULTS, server.defaults)),
            small("A ping reaches a role only if the role allows anyone to mention it."),
        ],
        rows=[
            Picker("Channels for games", control("channels"), server.channels, MOST_ITEMS, False),
            Picker("Roles that may open games", control("openers"), server.openers, MOST_ITEMS),
            Picker("Role to ping for new lobbies", control("ping"), ping, 1),
            Menu("Change a table default", control("defaults"), items),
        ],
    )
