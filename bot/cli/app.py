"""The `slowdelve` command."""

# Each command imports what it needs, so that `simulate` does not wait for discord.py.
# ruff: noqa: PLC0415

import asyncio
import os
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import Progress

from bot.cli import packs
from bot.cli.database import COMMANDS
from bot.cli.terminal import GameName, fail, failing_on, game_with_pack, read_settings
from bot.logs import set_up_logging
from bot.settings import APPLICATION_ID, TOKEN
from bot.simulation.games import Plan, read_strengths
from bot.simulation.report import in_words
from bot.simulation.running import play_games
from rules.core.engine.refusals import Refusal
from storage.schema import StorageError

# Tracebacks stay plain: the decorated ones can print local variables, the token among them.
app = typer.Typer(
    help="A Discord bot that referees tabletop dungeon games, a turn at a time.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(packs.app, name="pack")
for command in COMMANDS:
    app.command(rich_help_panel="Looking after the database")(command)


@app.command()
def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="Start the demo if there is no token.")
    ] = False,
) -> None:
    """Connect to Discord and referee games until stopped."""
    from bot.serve import StartError, serve

    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop

    settings = read_settings()
    if settings.token is None:
        if not or_demo:
            fail(f"{TOKEN} is not set. Put it in the environment or .env, or try `slowdelve demo`.")
        typer.echo(f"{TOKEN} is not set, so this starts the demo instead of connecting to Discord.")
        demo()
        return
    with failing_on(StartError, StorageError):
        run_loop(serve(settings, settings.token))


def _has_desktop() -> bool:
    display = "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return (display or sys.platform in ("darwin", "win32")) and sys.stdout.isatty()


@app.command()
def demo(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="On 127.0.0.1; any free one by default.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page, if there is a desktop.")] = True,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Erase the games kept in slowdelve-demo.db first.")
    ] = False,
) -> None:
    """Play computers, or every seat, in a browser on a simulated Discord. Needs no token."""
    if find_spec("simcord") is None:
        fail("The demo needs the `demo` extra: run pip install '.[demo]' in a checkout.")
    settings = read_settings()
    # SimCord's own start-up and the simulated server's routine news would only distract.
    set_up_logging("ERROR", settings.token)
    from bot.demo.running import run_demo
    from bot.serve import StartError

    set_up_logging(
        "WARNING" if settings.log_level == "INFO" else settings.log_level, settings.token
    )
    if port is not None:
        settings = replace(settings, demo_port=port)
    with failing_on(StartError):
        asyncio.run(run_demo(settings, open_browser=browser and _has_desktop(), fresh=fresh))


@app.command()
def invite(
    threads: Annotated[
        bool, typer.Option("--threads", help="Also ask to create threads, for lobbies and teams.")
    ] = False,
) -> None:
    """Print the link that adds the bot to a server, with the least permissions."""
    from bot.discord_api.permissions import application_id_in, invite_url

    settings = read_settings()
    if not (settings.application_id or settings.token):
        fail(f"Set {TOKEN} or {APPLICATION_ID}, so that the link can name your application.")
    application = settings.application_id or application_id_in(settings.token or "")
    if application is None:
        fail(f"{TOKEN} does not look like a bot token. Check it, or set {APPLICATION_ID}.")
    typer.echo(invite_url(application, threads=threads))


@app.command()
def simulate(
    game: GameName,
    players: Annotated[
        int | None, typer.Option(min=1, help="By default, each count in turn.")
    ] = None,
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: Annotated[int, typer.Option(help="The first game's seed; each next one adds 1.")] = 0,
    strength: Annotated[
        str,
        typer.Option(
            help="random, naive, quick or strong. Several, with commas, take the seats in rotation."
        ),
    ] = "random",
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=SETTING", help="A table option; repeatable.")
    ] = None,
    answer_hours: Annotated[
        float, typer.Option(help="How long a person takes to answer, for a game's length in days.")
    ] = 6,
    pack_file: Annotated[
        Path | None, typer.Option("--pack", help="A pack to play instead of the built-in one.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; by default, one for each core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play seeded games, report who wins and what goes unused, and fail if one does not finish."""
    if not 0 < answer_hours <= 1000:
        fail("--answer-hours has to be more than 0, and 1000 at most.")
    pairs = (text.lower().partition("=") for text in option or ())
    options = {name.strip(): setting.strip() for name, _, setting in pairs}
    rules, console = game_with_pack(game, pack_file), Console(stderr=True)
    with failing_on(ValueError):
        plan = Plan(games, seed, players, options, read_strengths(strength), answer_hours)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(rules.title, total=games)
            report = play_games(rules, plan, jobs, lambda: bar.advance(task))
    except Refusal as refusal:
        fail(rules.words.refusal(refusal.reason))
    typer.echo(msgspec.json.encode(report).decode() if as_json else in_words(rules, report))
    if report.unfinished_seeds:
        fail(f"These seeds did not finish: {report.unfinished_seeds[:20]}")


def main() -> None:
    app(prog_name="slowdelve")
