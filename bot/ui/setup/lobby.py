"""The lobby's message."""

from collections.abc import Collection

from bot.table.house_rules import HOUSE_RULES, LATENESS, PACE
from bot.table.lobby import admission, lobby_timers
from bot.table.lobby.server_packs import BUILT_IN
from bot.table.seats import terms
from bot.table.seats.seat_rights import person_hash
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lookup.game_list import named
from bot.ui.markup import bold, chunks, escape, people, small
from bot.ui.notice_text import happened
from bot.ui.options import changes, easing_note, in_a_line, seat_risk, setting_item
from bot.ui.screen import MOST_ITEMS, ActionRow, Button, Embed, Menu, MenuItem, Screen, Style
from rules.core.effort import Strength
from rules.core.engine.options import complete
from rules.core.game import AnyGame
from rules.core.lessons.lesson import lesson_of
from rules.core.text.grammar import count, listed
from rules.core.text.words import Passage
from storage.rows import GameRow, Status

MORE_OPTIONS, REMOVE, ONLY_WATCH = "more", "remove", "watch"
PACK = "pack"
TURN_OUT, INVITED_ONLY, ANYONE = "out=", "invited", "anyone"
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


def _host_items(row: GameRow) -> list[MenuItem]:
    about = "For the organiser, or else the first player."
    door = MenuItem(INVITED_ONLY, "By invitation only", f"Nobody else can join. {about}")
    if row.table_state.by_invitation:
        door = MenuItem(ANYONE, "Open to anyone", about)
    guests = row.named(user for user in row.players if not admission.hosts(row, user))
    return [
        *(
            MenuItem(TURN_OUT + person_hash(row, user), f"Turn out {name}", about)
            for user, name in guests.items()
        ),
        door,
    ]


def _computer_menu(table: Table) -> list[ActionRow]:
    row = table.row
    has_room = len(row.seats) < table.most_seats
    items = [MenuItem(each, *COMPUTERS[each]) for each in table.game.strengths if has_room]
    if any(seat.computer for seat in row.seats):
        items.append(MenuItem(REMOVE, "Remove a computer", "The last one added."))
    if len(row.players) == 1:
        about = "Computers take every seat, and start now."
        items.append(MenuItem(ONLY_WATCH, "Only watch", about))
    items += _host_items(row)
    return [Menu("Computer players", Control(Verb.COMPUTER, table.id), items)]


def _menus(table: Table) -> list[ActionRow]:
    game, chosen = table.game, _chosen(table)
    menus: list[ActionRow] = []
    for first in game.options()[:1]:
        items = [setting_item(first, s, chosen=s.key == chosen[first.key]) for s in first.settings]
        menus.append(Menu(first.label, Control(Verb.OPTION, table.id), items))
    if len(items := [item for _, item in _changes(table)]) > MOST_ITEMS:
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
        Button("Leave", Control(Verb.LEAVE, table.id)),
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


def lobby_screen(table: Table, closed_by: Happened | None = None) -> Screen:
    game, row = table.game, table.row
    if row.status is Status.ENDED and row.snapshot is None:
        why = closed_by if row.players or closed_by else Happened(What.ALL_LEFT)
        reason = [escape(happened(table, why))] if why else []
        closed = f"{bold(game.title)}: this lobby was closed."
        return Screen([" ".join([closed, *reason, "Open another with `/game new`."])])
    chosen, names, title = _chosen(table), table.names, named(row, game.title)
    roles = {role.key: role.label for role in game.roles(chosen)}
    seats = [
        f"Seat {number + 1}: "
        + _holder(table, number)
        + (f" as {escape(roles[seat.role])}" if seat.role else "")
        for number, seat in enumerate(row.seats)
    ]
    options = [*game.options(), *HOUSE_RULES]
    always = (options[0], PACE, LATENESS) if row.status is Status.LOBBY else (options[0], PACE)
    changed = [o for o in options if o in always or o.chosen(chosen) != o.settings[0]]
    settings = small(in_a_line(changed, chosen))
    pack = [f"Played with the pack {bold(row.table_state.pack)}."] if row.table_state.pack else []
    story = Embed(text="\n\n".join(escape(line) for line in game.words.story(chosen) if line))
    if row.status is not Status.LOBBY:
        return Screen([f"{bold(title)} has begun.", *pack, *seats, settings], embed=story)
    allowed = game.seats_for(chosen)
    fewest, most = allowed[0], table.most_seats
    if len(seats) > most:
        status = f"These options seat only {most}: change them, or press **Leave**."
    elif len(seats) < fewest:
        status = f"Needs {count(fewest - len(seats), 'more player')}: press **Join**."
        alone = "Press **Extra seat**, or add" if game.seats_per_person >= fewest else "Add"
        status += f" Playing alone? {alone} a computer from the last menu."
        if len(seats) in game.seat_counts:
            status += f" Or pick another {escape(options[0].label.lower())} below."
    elif len(seats) < most:
        status = f"Room for {most - len(seats)} more. Any player can press **Start**."
    elif lobby_timers.is_full(table):
        status = "The table is full, and will start by itself. Any player can press **Start** now."
    else:
        status = "The table is full. Any player can press **Start**."
    if row.table_state.by_invitation:
        status = f"By invitation only. {status}"
    if row.table_state.rematch_of:
        status = f"A rematch. {status}"
    if waiting := [names[seat] for seat in terms.yet_to_accept(table)]:
        status += f" {escape(listed(waiting))} joined under other terms, and will be asked first."
    lines = [f"## {escape(title)}", escape(game.pitch), *pack, *seats, status]
    lines += [*map(escape, easing_note(table)), settings, small(seat_risk(row.table_state.rules))]
    return Screen(lines, embed=story, rows=[*_menus(table), _buttons(table)])


def game_menu(kinds: Collection[type[AnyGame]], in_thread: bool | None) -> Screen:
    row = [
        Button(kind.title, Control(Verb.NEW, key=kind.id, in_thread=in_thread), Style.primary)
        for kind in kinds
    ]
    pitches = [Passage(kind.title, kind.pitch) for kind in kinds]
    return Screen(["Which game?"], embed=Embed(passages=pitches), rows=[row])
