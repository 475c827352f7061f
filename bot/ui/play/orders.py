"""The screen for a seat's standing orders."""

from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, chunks
from bot.ui.play.hand_and_board import back_to_turn, next_seat
from bot.ui.screen import MOST_ROWS, Button, Embed, Menu, MenuItem, Screen
from rules.core.engine.orders import in_force
from rules.core.text.words import Passage

PER_PAGE = MOST_ROWS - 1
ABOUT = (
    "Some decisions come up outside your turn. These orders answer them, so that nobody has to "
    "wait for you. Choose “Ask me” to decide each time."
)


def orders_screen(table: Table, person: Person, seat: int, page: int) -> Screen:
    orders, given = table.game.orders_for(table.view(seat)), table.row.seats[seat].orders
    pages = chunks(orders, PER_PAGE) or [[]]
    page %= len(pages)
    menus = []
    for order in pages[page]:
        chosen = in_force(order, given)
        items = [
            MenuItem(s.key, f"{s.label}: {order.label}", s.about, s is chosen)
            for s in order.settings
        ]
        control = Control(Verb.SET_ORDER, table.id, order.key, seat=seat, page=page)
        menus.append(Menu(order.label, control, items))
    footer = [*back_to_turn(table, person), *next_seat(table, person, seat, Verb.ORDERS)]
    if len(pages) > 1:
        onward = Control(Verb.ORDERS, table.id, about_seat=seat, page=(page + 1) % len(pages))
        footer.append(Button(f"Next page ({page + 1}/{len(pages)})", onward))
    now = [
        Passage(o.label, f"{in_force(o, given).label}. {in_force(o, given).about}") for o in orders
    ]
    return Screen(
        [bold(f"{table.names[seat]}: your standing orders"), ABOUT],
        embed=Embed(passages=now) if now else Embed(text="This game has none for you."),
        rows=[*menus, [*footer, buttons.more(table.id)]],
    )
