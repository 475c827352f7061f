"""The private screen on which a lobby's host decides who sits at it."""

from bot.table.lobby import admission, hosting
from bot.table.seats.seat_rights import person_hash
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import escape
from bot.ui.screen import Button, Menu, MenuItem, PeoplePicker, Screen
from rules.core.text.grammar import count

TURN_OUT, SIZE, INVITED_ONLY, ANYONE = "out", "size", "invited", "anyone"
MOST_GUESTS = 10
"""At a time."""


def host_button(game_id: int) -> Button:
    return Button("Invite or remove people", Control(Verb.HOST, game_id))


def host_screen(table: Table, news: str = "You are this lobby's host.") -> Screen:
    row, closed = table.row, table.row.table_state.by_invitation
    who = "Only those whom you invite can join" if closed else "Anyone who can see it can join"
    screen = Screen([escape(news), f"{who}, and it is full at {count(table.most_seats, 'seat')}."])
    screen.rows.append(PeoplePicker("Invite people", Control(Verb.INVITE, table.id), MOST_GUESTS))
    if guests := row.named(user for user in row.players if not admission.hosts(row, user)):
        items = [
            MenuItem(f"{TURN_OUT}={person_hash(row, user)}", f"Remove {name}", "For good.")
            for user, name in guests.items()
        ]
        screen.rows.append(Menu("Remove someone", Control(Verb.HOST_EDIT, table.id, menu=0), items))
    if sizes := [size for size in hosting.sizes(table) if size != table.most_seats]:
        about = "It starts by itself once people fill them."
        items = [MenuItem(f"{SIZE}={size}", count(size, "seat"), about) for size in sizes]
        screen.rows.append(Menu("Table size", Control(Verb.HOST_EDIT, table.id, menu=1), items))
    label, key = ("Open it to anyone", ANYONE) if closed else ("By invitation only", INVITED_ONLY)
    screen.rows.append([Button(label, Control(Verb.HOST_EDIT, table.id, key))])
    return screen
