"""The screens for a person's settings and a server's."""

from collections.abc import Mapping, Sequence

from bot.input.quiet_hours import describe_quiet
from bot.input.time_zones import suggest_zones
from bot.input.times import Ambiguous
from bot.table.deadlines.availability import AFTER_SUMMARY
from bot.table.house_rules import SERVER_DEFAULTS
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import escape, small, when
from bot.ui.options import changes, in_a_line
from bot.ui.screen import MOST_ITEMS, MOST_ROWS, Button, Menu, MenuItem, Picker, Screen
from rules.core.text.grammar import count
from storage.values import GuildSettings, Preferences

REMINDERS, HOUR = "reminders", "hour"
IN_CHANNEL, BY_DM, ALL_BY_DM, SUMMARY = "channel", "dm", "all-dm", "summary"
WAYS = {
    IN_CHANNEL: "In the game's channel",
    BY_DM: "By direct message",
    ALL_BY_DM: "By direct message, new turns too",
    SUMMARY: "One daily summary, in place of pings",
}
ABOUT_SUMMARY = (
    "It comes by direct message, if anything waits or has happened, and leaves you at least "
    f"{AFTER_SUMMARY // 3600} hours for each new turn. Live games, lobbies, and a deadline that "
    "runs out still ping you."
)


def _way(own: Preferences) -> str:
    if own.summary_hour is not None:
        return SUMMARY
    if own.turns_by_dm:
        return ALL_BY_DM
    return BY_DM if own.by_dm else IN_CHANNEL


def _reminder_menus(own: Preferences) -> list[Menu]:
    way = _way(own)
    others = [MenuItem(key, label) for key, label in WAYS.items() if key != way]
    menus = [Menu("Change how I remind you", Control(Verb.SETTING, key=REMINDERS), others)]
    if way == SUMMARY:
        hours = [MenuItem(str(hour), f"{hour:02}:00") for hour in range(24)]
        menus.append(Menu("Change the summary's hour", Control(Verb.SETTING, key=HOUR), hours))
    return menus


def _reminder_lines(own: Preferences, summary_at: float | None) -> list[str]:
    if summary_at is None:
        return [f"Reminders: {WAYS[_way(own)].lower() if own.by_dm else 'in the channel'}"]
    daily = f"one daily summary at {own.summary_hour:02}:00, next {when(summary_at)}"
    return [f"Reminders: {daily}", small(ABOUT_SUMMARY)]


def preferences_screen(
    own: Preferences,
    now: float,
    problems: Sequence[str],
    questions: Mapping[str, Ambiguous],
    summary_at: float | None,
    waiting: int,
) -> Screen:
    """Games that are `waiting` already may fall due before the summary, so they are pointed out."""
    away = own.away_until if own.away_until and own.away_until > now else None
    zone = suggest_zones(own.zone, now)[0][0] if own.zone else "not set"
    lines = [
        "**Your settings**, for every server",
        f"Time zone: {escape(zone)}",
        f"Quiet hours: {describe_quiet(own.quiet) if own.quiet else 'none'}",
        f"Away: {f'until {when(away, exact=True)}' if away else 'no'}",
        *_reminder_lines(own, summary_at),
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
    if waiting:
        screen.lines.append(f"⏰ It is your turn in {count(waiting, 'game')} now.")
        screen.rows.append([buttons.next_game("Take turn"), buttons.all_games()])
    screen.rows = [*screen.rows, *_reminder_menus(own)][:MOST_ROWS]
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
