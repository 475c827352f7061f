"""The private screens beside the panel: the hand, the board and the standing orders."""

from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lookup import glossary
from bot.ui.markup import bold, chunks, escape, isolated, small
from bot.ui.pictures.renderer import Renderer
from bot.ui.refusals import waiting_line
from bot.ui.screen import MOST_ROWS, Button, Embed, Menu, MenuItem, Screen
from render.kit.painter import Subject
from rules.core.engine.orders import in_force
from rules.core.text.words import Passage

ORDERS_PER_PAGE = MOST_ROWS - 1
ABOUT_ORDERS = (
    "Some decisions come up outside your turn. These orders answer them, so that nobody has to "
    "wait for you. Choose “Ask me” to decide each time."
)


def status_lines(table: Table) -> list[str]:
    words, view = table.game.words, table.view(None)
    standings = map(small, words.standings(view, isolated(table.names)))
    waiting = waiting_line(table) if table.running else "The game is over."
    return [bold(words.headline(view)), *standings, escape(waiting)]


def back_to_turn(table: Table, person: Person) -> list[Button]:
    return [buttons.take_turn(table.id)] if table.prompts_of(person) else []


def _seat_buttons(table: Table, person: Person, seat: int, verb: Verb) -> list[Button]:
    """Back to the turn; and for a person with several seats, the same screen for their next."""
    seats, row = table.seats_of(person), back_to_turn(table, person)
    other = seats[(seats.index(seat) + 1) % len(seats)]
    button = Button(f"Switch to {table.names[other]}", Control(verb, table.id, about_seat=other))
    return [*row, button] if other != seat else row


async def hand_screen(renderer: Renderer, table: Table, person: Person, seat: int) -> Screen:
    view = table.view(seat)
    passages = table.game.words.hand(view, isolated(table.names))
    row = _seat_buttons(table, person, seat, Verb.HAND)
    screen = Screen(
        [bold(f"{table.names[seat]}: your hand")],
        await renderer.draw(table.game, "hand", Subject(view, table.names)),
        Embed(passages=passages),
        [[*row, buttons.more(table.id)]],
    )
    return glossary.with_menu(screen, table, seat)


async def board_screen(renderer: Renderer, table: Table, person: Person) -> Screen:
    view = table.view(None)
    lines = table.game.words.board(view, isolated(table.names))
    screen = Screen(
        status_lines(table),
        await renderer.draw(table.game, "overview", Subject(view, table.names)),
        Embed(text="\n".join(map(escape, lines))),
        [[*back_to_turn(table, person), buttons.more(table.id)]],
    )
    return glossary.with_menu(screen, table, None)


def orders_screen(table: Table, person: Person, seat: int, page: int) -> Screen:
    orders, given = table.game.orders_for(table.view(seat)), table.orders[seat]
    pages = chunks(orders, ORDERS_PER_PAGE) or [[]]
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
    footer = _seat_buttons(table, person, seat, Verb.ORDERS)
    if len(pages) > 1:
        onward = Control(Verb.ORDERS, table.id, about_seat=seat, page=(page + 1) % len(pages))
        footer.append(Button(f"Next page ({page + 1}/{len(pages)})", onward))
    now = [
        Passage(o.label, f"{in_force(o, given).label}. {in_force(o, given).about}") for o in orders
    ]
    return Screen(
        [bold(f"{table.names[seat]}: your standing orders"), ABOUT_ORDERS],
        embed=Embed(passages=now) if now else Embed(text="This game has none for you."),
        rows=[*menus, [*footer, buttons.more(table.id)]],
    )
