"""The lobby's message."""

from bot.table.house_rules import HOUSE_RULES, PACE
from bot.table.lobby import lobby_timers
from bot.table.lobby.server_packs import BUILT_IN
from bot.table.seats import terms
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lookup.game_list import named
from bot.ui.markup import bold, chunks, escape, people, small
from bot.ui.notice_text import happened
from bot.ui.options import changes, easing_note, in_a_line, seat_risk, setting_item
from bot.ui.screen import MOST_ITEMS, ActionRow, Button, Embed, Menu, MenuItem, Screen, Style
from bot.ui.setup.length import length_line
from rules.core.effort import Strength
from rules.core.engine.options import SEATING, complete
from rules.core.lessons.lesson import lesson_of
from rules.core.text.grammar import count, listed
from storage.rows import Status

MORE_OPTIONS, REMOVE, ONLY_WATCH = "more", "remove", "watch"
PACK = "pack"
HOSTING = MenuItem(
    "host", "Invite or remove people…", "For the host, who also sets the table's size."
)
COMPUTERS = {
    Strength.QUICK: ("Add a quick computer", "Thinks as far as the end of its turn."),
    Strength.STRONG: ("Add a strong computer", "Looks further ahead, and is harder to beat."),
}


def _chosen(table: Table) -> dict[str, str]:
    return table.options | complete(HOUSE_RULES, table.row.table_state.rules)


def _changes(table: Table) -> list[tuple[str, MenuItem]]:
    """The other packs, and the other settings of the options that have no menu of their own."""
    present, packs = table.row.table_state.pack, []
    if present:
        packs.append(MenuItem(f"{PACK}=", f"Pack: {BUILT_IN}", "The usual cards."))
    for pack in table.server_packs:
        if (pack.name, pack.digest) != (present, table.row.pack_hash):
            about = "A newer upload." if pack.name == present else "This server's own cards."
            packs.append(MenuItem(f"{PACK}={pack.id}", f"Pack: {pack.name}", about))
    options = [*HOUSE_RULES, *table.game.options()[1:]]
    return [("Pack", item) for item in packs] + changes(options, _chosen(table))


def options_screen(table: Table, news: str = "Change a table option.") -> Screen:
    """All the changes, where the lobby has room for only one menu of them."""
    every = changes(table.game.options()[:1], _chosen(table)) + _changes(table)
    screen = Screen([news])
    for number, part in enumerate(chunks(every, MOST_ITEMS)):
        labels, items = zip(*part, strict=True)
        control = Control(Verb.OPTION, table.id, menu=number * MOST_ITEMS)
        screen.rows.append(Menu(f"{labels[0]} to {labels[-1]}", control, items))
    return screen


def _computer_menu(table: Table) -> list[ActionRow]:
    row = table.row
    has_room = len(row.seats) < table.most_seats
    items = [MenuItem(each, *COMPUTERS[each]) for each in table.game.strengths if has_room]
    if any(seat.computer for seat in row.seats):
        items.append(MenuItem(REMOVE, "Remove a computer", "The last one added."))
    if len(row.players) == 1:
        about = "Computers take every seat, and start now."
        items.append(MenuItem(ONLY_WATCH, "Only watch", about))
    return [Menu("Computer players", Control(Verb.COMPUTER, table.id), items)] if items else []


def _menus(table: Table) -> list[ActionRow]:
    game, chosen = table.game, _chosen(table)
    menus: list[ActionRow] = []
    for first in game.options()[:1]:
        items = [setting_item(first, s, chosen=s.key == chosen[first.key]) for s in first.settings]
        menus.append(Menu(first.label, Control(Verb.OPTION, table.id), items))
    if len(items := [HOSTING, *(item for _, item in _changes(table))]) > MOST_ITEMS:
        items[MOST_ITEMS - 1 :] = [MenuItem(MORE_OPTIONS, "More options…")]
    menus.append(Menu("Change a table option", Control(Verb.OPTION, table.id, menu=0), items))
    taken = {seat.role for seat in table.row.seats if game.unique_roles}
    if free := [role for role in game.roles(chosen) if role.key not in taken]:
        items = [MenuItem(role.key, role.label, role.about) for role in free]
        menus.append(Menu("Pick your hero", Control(Verb.ROLE, table.id), items))
    return menus + _computer_menu(table)


def _buttons(table: Table) -> list[Button]:
    shown = terms.to_key(terms.present(table))
    row = [
        buttons.join(table.id, shown),
        Button("Start", Control(Verb.START, table.id, key=shown), Style.primary),
        buttons.leave(table.id),
    ]
    if table.game.seats_per_person > 1:
        row.append(Button("Extra seat", Control(Verb.EXTRA_SEAT, table.id)))
    teaching = buttons.learn if lesson_of(type(table.game)) else buttons.how_to_play
    return [*row, teaching(table.row.kind)]


def _holder(table: Table, number: int) -> str:
    seat = table.row.seats[number]
    if seat.computer:
        return f"🤖 {table.names[number]}"
    return "vacant" if seat.vacant else people({seat.user_id: seat.name})


def _seat_lines(table: Table) -> list[str]:
    roles = {role.key: role.label for role in table.game.roles(table.options)}
    return [
        f"Seat {number + 1}: "
        + _holder(table, number)
        + (f" as {escape(roles[seat.role])}" if seat.role else "")
        for number, seat in enumerate(table.row.seats)
    ]


def _settings_line(table: Table) -> str:
    """The mode and the pace, and whatever else is not the default."""
    options, chosen = [*table.game.options(), *HOUSE_RULES], _chosen(table)
    always = [*table.game.options()[:1], PACE]
    changed = [o for o in options if o in always or o.chosen(chosen) != o.settings[0]]
    return small(in_a_line(changed, chosen))


def _effect_of_options(table: Table) -> list[str]:
    """The story ends on what the options mean for play, which matters once some are changed."""
    chosen = table.row.options
    options = (option for option in table.game.options() if option.key != SEATING.key)
    if all(option.chosen(chosen) == option.settings[0] for option in options):
        return []
    return [*map(small, filter(None, table.game.words.story(_chosen(table))))][-1:]


def _room(table: Table) -> str:
    game, taken, most = table.game, len(table.row.seats), table.most_seats
    fewest = game.seats_for(table.options)[0]
    if taken > most:
        return f"These options seat only {most}: change them, or press **Leave**."
    if taken < fewest:
        needs = f"Needs {count(fewest - taken, 'more player')}: press **Join**."
        if len(table.row.players) != 1:
            return needs
        alone = "Press **Extra seat**, or add" if game.seats_per_person >= fewest else "Add"
        needs += f" Playing alone? {alone} a computer from the last menu."
        if taken in game.seat_counts:
            needs += f" Or pick another {escape(game.options()[0].label.lower())} below."
        return needs
    if taken < most:
        return f"Room for {most - taken} more. Any player can press **Start**."
    if lobby_timers.is_full(table):
        return "The table is full, and will start by itself. Any player can press **Start** now."
    return "The table is full. Any player can press **Start**."


def _status(table: Table) -> str:
    status, table_state = _room(table), table.row.table_state
    if table_state.by_invitation:
        status = f"By invitation only. {status}"
    if table_state.rematch_of:
        status = f"A rematch. {status}"
    if waiting := [table.names[seat] for seat in terms.yet_to_accept(table)]:
        status += f" {escape(listed(waiting))} joined under other terms, and will be asked first."
    return status


def lobby_screen(table: Table, closed_by: Happened | None = None) -> Screen:
    """It always gives the pace and the risk to a seat, since Join accepts them."""
    game, row = table.game, table.row
    if row.status is Status.ENDED and row.snapshot is None:
        why = closed_by if row.players or closed_by else Happened(What.ALL_LEFT)
        reason = [escape(happened(table, why))] if why else []
        closed = f"{bold(game.title)}: this lobby was closed."
        return Screen([" ".join([closed, *reason, "Open another with `/game new`."])])
    title, seats = named(row, game.title), _seat_lines(table)
    pack = [f"Played with the pack {bold(row.table_state.pack)}."] if row.table_state.pack else []
    if row.status is not Status.LOBBY:
        story = "\n\n".join(escape(line) for line in game.words.story(_chosen(table)) if line)
        lines = [f"{bold(title)} has begun.", *pack, *seats, _settings_line(table)]
        return Screen(lines, embed=Embed(text=story))
    lines = [f"## {escape(title)}", escape(game.pitch), *pack, *seats, _status(table)]
    lines += [*map(escape, easing_note(table)), _settings_line(table), *_effect_of_options(table)]
    lines += [
        small(text) for text in (length_line(table), seat_risk(row.table_state.rules)) if text
    ]
    return Screen(lines, rows=[*_menus(table), _buttons(table)])
