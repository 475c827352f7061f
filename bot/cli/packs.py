"""The `slowdelve pack` commands."""

# Each command imports what it needs, so that the other commands do not wait for the painters.
# ruff: noqa: PLC0415

import asyncio
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from bot.cli.terminal import GameName, fail, failing_on, game_named, game_with_pack
from rules.core.packs.differences import differences
from rules.core.packs.faults import PackError

app = typer.Typer(help="Export, check, draw and look up a game's cards.", no_args_is_help=True)

_PACK = "A .toml file or a folder of them: a whole pack, or only its changes."


@app.command()
def export(
    game: GameName,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file; by default, print it.")
    ] = None,
) -> None:
    """Write a game's built-in pack as one TOML file."""
    from bot.packs import files

    with failing_on(PackError, OSError):
        text = files.export(game_named(game)).encode()
        if output is None:
            typer.echo(text, nl=False)
            return
        # Never over a file that is there: it may hold somebody's evening of typing.
        with output.open("xb") as file:
            file.write(text)
    typer.echo(f"Wrote {output}.")


@app.command()
def reference(
    game: GameName,
    word: Annotated[
        str | None, typer.Argument(help="A section, field, effect or word; by default, all.")
    ] = None,
) -> None:
    """Explain every field and effect of a game's packs, as Markdown."""
    from rich.markdown import Markdown

    from bot.packs.reference import pages

    kind = game_named(game)
    with failing_on(pages.UnknownWord):
        text = pages.whole(kind) if word is None else pages.about(kind, word)
    if (console := Console()).is_terminal:
        console.print(Markdown(text))
    else:
        typer.echo(text.encode(), nl=False)


@app.command()
def check(
    game: GameName,
    pack: Annotated[Path, typer.Argument(help=_PACK)],
    trials: Annotated[bool, typer.Option(help="Also play trial games, as an upload does.")] = True,
) -> None:
    """Say what a pack changes, or what is wrong with it."""
    from bot.packs.checking import PackChecker
    from render.catalogue import PAINTERS

    rules = game_with_pack(game, pack)
    typer.echo("\n".join(differences(rules.builtin().pack, rules.pack).lines()))
    if trials:
        with failing_on(PackError, OSError), Console(stderr=True).status("Playing trial games"):
            tried = asyncio.run(PackChecker(PAINTERS).check(rules))
        typer.echo(f"{tried.games} trial games finished, in {tried.decisions:,} decisions.")


@app.command()
def sheet(
    game: GameName,
    pack: Annotated[Path | None, typer.Argument(help=f"{_PACK} By default, the built-in.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default, GAME-cards.png.")
    ] = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Only the cards that the pack changes or adds.")
    ] = False,
) -> None:
    """Draw every card on one contact sheet, as a PNG."""
    from render.catalogue import PAINTERS
    from render.kit.encoding import encode
    from render.kit.sheet import draw_sheet

    rules = game_with_pack(game, pack)
    cards = rules.words.cards.keys()
    keys = differences(rules.builtin().pack, rules.pack).own(cards) if changed else list(cards)
    if not keys:
        fail("this pack changes no card, so there is nothing to draw")
    output = output or Path(f"{rules.id}-cards.png")
    if output.suffix.lower() != ".png":
        fail(f"{output}: the sheet's name has to end in .png")
    with failing_on(OSError):
        output.write_bytes(encode(draw_sheet(PAINTERS[rules.id](rules), keys)))
    typer.echo(f"Drew {len(keys)} cards on {output}.")
