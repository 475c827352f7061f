"""Private looks at a game that change nothing: the hand and the board."""

from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, small
from bot.ui.pictures.renderer import Renderer
from bot.ui.posts import alt_text
from bot.ui.refusals import waiting_line
from bot.ui.screen import Button, Embed, Screen
from render.kit.painter import Subject


def status_lines(table: Table) -> list[str]:
    words, view = table.game.words, table.view(None)
    standings = map(small, words.summary(view, isolated(table.names)).standings)
    waiting = waiting_line(table) if table.running else "The game is over."
    return [bold(words.headline(view)), *standings, escape(waiting)]


def back_to_turn(table: Table, person: Person) -> list[Button]:
    return [buttons.take_turn(table.id)] if table.prompts_of(person) else []


def next_seat(table: Table, person: Person, seat: int, verb: Verb) -> list[Button]:
    """For a person with several seats: the same screen for their next one."""
    seats = table.seats_of(person)
    other = seats[(seats.index(seat) + 1) % len(seats)]
    button = Button(f"Switch to {table.names[other]}", Control(verb, table.id, about_seat=other))
    return [button] if other != seat else []


async def hand_screen(renderer: Renderer, table: Table, person: Person, seat: int) -> Screen:
    view = table.view(seat)
    passages = table.game.words.hand(view, isolated(table.names))
    alt = " ".join(f"{passage.title}: {passage.text}" for passage in passages)
    row = [*back_to_turn(table, person), *next_seat(table, person, seat, Verb.HAND)]
    return Screen(
        [bold(f"{table.names[seat]}: your hand")],
        await renderer.draw(table.game, "hand", Subject(view, table.names), alt),
        Embed(passages=passages),
        [[*row, buttons.more(table.id)]],
    )


async def board_screen(renderer: Renderer, table: Table, person: Person) -> Screen:
    view = table.view(None)
    summary = table.game.words.summary(view, isolated(table.names))
    subject, alt = Subject(view, table.names), alt_text(table, view)
    return Screen(
        status_lines(table),
        await renderer.draw(table.game, "overview", subject, alt),
        Embed(text="\n".join(map(escape, summary.board))),
        [
            *buttons.card_menus(table, summary, 1),
            [*back_to_turn(table, person), buttons.more(table.id)],
        ],
    )
