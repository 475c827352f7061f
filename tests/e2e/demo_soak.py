"""Presses in the browser demo on a busy machine: `python -m tests.e2e.demo_soak --help`."""

import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from itertools import islice
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from tests.e2e.browser import Tab, chromium, running_demo

MOVE, MORE = re.compile("^A: "), re.compile("^More$")
TURNS = 9
"""Of one player, in a game of Kingdom."""
BROWSING = 0.9
"""The share of presses that change a panel in place. SimCord takes longer over every press as the
channel fills, so new messages are kept for the rest."""
BURN = """
import os, sys
os.nice(int(sys.argv[1]))
parent = os.getppid()
while os.getppid() == parent:
    sum(range(10**6))
"""


@contextmanager
def busy_core(niceness):
    with subprocess.Popen([sys.executable, "-c", BURN, str(niceness)]) as burner:
        try:
            yield
        finally:
            burner.kill()


def newest(tab, label):
    """The labels on the newest message that has such a button."""
    button = tab.page.locator("button.component-button", has_text=label)
    message = tab.channel.locator(".channel-message", has=button).last
    return message.locator("button.component-button").all_inner_texts()


def over(tab):
    return "Rematch" in newest(tab, MORE)


def play_game(tab, looks):
    """At each turn, the player goes to More and back so many times."""
    tab.press("Start")
    yield "playing"
    while not over(tab):
        tab.press("Take turn")
        yield "playing"
        for label in ["More", "Take turn"] * looks:
            tab.press_at_once(label)
            yield "browsing"
        while any(map(MOVE.match, newest(tab, MORE))):
            tab.press(MOVE)
            yield "playing"


def watch_game(tab):
    """Here the clock posts a turn every few seconds, so presses meet refreshes too."""
    tab.choose("Computer players", "Only watch")
    while not over(tab):
        tab.press(MORE)
        yield "watching"


def open_lobby(tab):
    tab.command("game new")
    tab.press("Kingdom")


def presses_in(tab, looks):
    tab.press("Play Awesome Kingdom")
    yield from play_game(tab, looks)
    while True:
        open_lobby(tab)
        yield from watch_game(tab)
        open_lobby(tab)
        tab.choose("Computer players", "Add a quick computer")
        yield from play_game(tab, 0)


def main(
    presses: int = 2000,
    niceness: Annotated[int, typer.Option(help="Of the process that keeps a core busy.")] = 0,
):
    """Play and watch games in one tab, never reloaded, and fail at the first press that is lost."""
    made, began = Counter(), time.monotonic()
    looks = int(presses * BROWSING / TURNS / 2)
    with (
        TemporaryDirectory() as folder,
        busy_core(niceness),
        running_demo(folder) as url,
        chromium() as browser,
    ):
        for kind in islice(presses_in(Tab(browser, url, height=700), looks), presses):
            made[kind] += 1
            if made.total() % 50 == 0:
                typer.echo(f"{made.total()} presses, {time.monotonic() - began:.0f} s", err=True)
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in made.items())
    typer.echo(f"{made.total():,} presses ({kinds}), none lost.")


if __name__ == "__main__":
    typer.run(main)
