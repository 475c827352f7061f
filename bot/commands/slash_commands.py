"""The slash commands: their names, options and help texts."""

from collections.abc import Mapping
from functools import partial

import discord

from bot.commands import (
    custom_packs,
    finding,
    game_listing,
    game_lookup,
    inbox,
    information,
    leagues,
    learning,
    looking_back,
    membership,
    moderating,
    new_game,
    personal,
    playing,
    reviewing,
    spectating,
    voting,
)
from bot.commands.registry import CommandOption as Option
from bot.commands.registry import CommandRegistry
from bot.table.house_rules import PACE
from bot.ui.play.more import FOLLOWING, STOP
from bot.ui.setup.settings import WAYS
from rules.core.game import AnyGame
from storage.rows import Motion

WHICH_GAME = Option("This channel's by default", game_lookup.suggest)
PLAYED_GAME = Option("Running or over; this channel's by default", game_lookup.suggest_played)
MANAGE_SERVER = discord.Permissions(manage_guild=True)


def add_commands(registry: CommandRegistry, games: Mapping[str, type[AnyGame]]) -> None:
    add = registry.add
    titles = {name: game.title for name, game in games.items()}

    registry.group("game", "Find, open, join, start or end a game here")
    add(
        "game new",
        "Open a lobby in this channel",
        new_game.new,
        game=Option("Which game to play", choices=titles),
        thread=Option("Open it in a new public thread"),
        name=Option("A name for the table"),
        invite=Option("People to ping, each as an @mention"),
        invited_only=Option("Let nobody else join"),
        take_seat=Option("False to organise it without playing"),
    )
    add(
        "game find",
        "Get a seat as soon as others want the same game; or see what you are looking for",
        finding.find,
        game=Option("Any by default", choices=titles),
        players=Option("How many at the table; any number by default"),
        pace=Option("Any but live by default", choices={s.key: s.label for s in PACE.settings}),
    )
    add("game join", "Take a seat in the lobby, or a vacant one", membership.join)
    add("game leave", "Leave the lobby, or resign", membership.leave)
    add("game start", "Begin the game with those who have joined", membership.start)
    add("game status", "See the scores and whose turn it is", membership.status)
    add("game pause", "Vote to stop the clocks", partial(voting.propose, motion=Motion.PAUSE))
    add("game resume", "Vote to play on, or take up a shelved game", voting.resume)
    add("game end", "Close the lobby, or vote to call the game off", voting.ask_to_end)

    add("turn", "Open your private panel and take your turn", inbox.turn)
    add("hand", "See your hand, privately", information.hand)
    add("board", "See the board as it stands, in a picture and in words", information.board)
    add("undo", "Take back your last step, if nothing was revealed", playing.take_back)
    add("orders", "Decide in advance what happens out of your turn", information.orders)
    move = Option("A letter or a few words", playing.suggest)
    add("play", "Make a move by typing it", playing.play_typed, move=move)
    query = Option("A card, a rule's number or a word", information.suggest)
    add("rules", "Look up a rule or a card", information.rules, query=query)
    game = Option("Which game to explain", choices=titles)
    add("help", "How to play, in one screen", information.show_help, game=game)
    game = Option("Which game to learn", choices=titles)
    add("learn", "Learn a game by playing a short, private lesson", learning.learn, game=game)

    add("games", "Your games, and this server's", game_listing.list_games)
    add("history", "Page through a game's turns", looking_back.history, game=PLAYED_GAME)
    add("replay", "Watch a game as an animation", looking_back.replay, game=PLAYED_GAME)
    game = Option(
        "This channel's last by default", partial(game_lookup.suggest_played, only_over=True)
    )
    add("review", "See where a finished game was won and lost", reviewing.review, game=game)
    add("export", "Download a game that you have finished", looking_back.export)
    add("forget-me", "Erase all that the bot keeps about you", personal.ask_to_forget)
    add(
        "watch",
        "Follow a game by direct message, or in another channel",
        spectating.watch,
        how=Option("How often; every turn by default", choices={**FOLLOWING, STOP: "Stop"}),
        game=WHICH_GAME,
        feed=Option("A channel or thread that you manage"),
    )
    add(
        "stats",
        "Games, wins and heroes, and the server's leaderboard",
        spectating.stats,
        player=Option("You by default"),
        game=Option("Whose leaderboard to show", choices=titles),
    )
    add(
        "settings",
        "Your time zone, quiet hours, holidays and reminders",
        personal.settings,
        timezone=Option("A city or zone", personal.zones),
        quiet_hours=Option("Such as 10pm-7am, or off"),
        away_until=Option("Such as 3d, friday or 5 jan; or off"),
        reminders=Option("Where to remind you, or one daily summary", choices=WAYS),
    )

    registry.group("league", "Rounds of games for many players, with standings")
    add(
        "league new",
        "Choose a league's options, and open its sign-up in this channel",
        leagues.new,
        game=Option("Which game to play", choices=titles),
        name=Option("A name for the league"),
    )
    league = Option("This channel's by default", leagues.suggest)
    add("league standings", "See a league, and your place in it", leagues.standings, league=league)

    needs = discord.Permissions(manage_messages=True)
    registry.group("moderate", "Step in on a game; always announced", needs)
    for name, description, handler in (
        ("pause", "Stop a game's clocks", partial(moderating.decide, motion=Motion.PAUSE)),
        ("resume", "Let a paused game go on", partial(moderating.decide, motion=Motion.RESUME)),
        ("end", "Call a game off", partial(moderating.decide, motion=Motion.END)),
        ("stand-in", "Have the stand-in play the present turn", moderating.stand_in),
    ):
        add(f"moderate {name}", description, handler, game=WHICH_GAME)
    add(
        "moderate replace",
        "Free a player's seat, or give it to a substitute",
        moderating.replace_player,
        player=Option("Who leaves"),
        substitute=Option("A stand-in by default"),
        game=WHICH_GAME,
    )
    add(
        "moderate rewind",
        "Go back to the start of a turn; the game is then unrated",
        moderating.rewind,
        to=Option("Pick a suggestion", moderating.suggest_turns),
        game=WHICH_GAME,
    )
    game = Option("Pick a suggestion", game_lookup.suggest)
    add("moderate move", "Move a game to this channel", moderating.move_here, game=game)
    description = "Where games are played, who opens them, and table defaults"
    add("server", description, moderating.server_settings).default_permissions = MANAGE_SERVER

    names = custom_packs.suggest
    game = Option("Which game the pack is for", choices=titles)
    # Discord hides only whole groups, and a download is for everyone. The handlers guard the rest.
    registry.group("pack", "A game's cards as a text file, and this server's own")
    add(
        "pack download",
        "Get a game's cards as a text file to edit",
        custom_packs.download,
        game=game,
        name=Option("The built-in pack by default; managers may name this server's", names),
    )
    add(
        "pack upload",
        "Managers: check a pack, and offer it in this server's lobbies",
        custom_packs.upload,
        game=game,
        file=Option("A whole pack, or only your changes"),
        name=Option("The file's name by default. A name in use replaces that pack", names),
    )
    add("pack list", "Managers: see this server's packs", custom_packs.list_packs)
    add(
        "pack remove",
        "Managers: stop offering a pack; games that have it keep it",
        custom_packs.remove,
        game=game,
        name=Option("Pick a suggestion", names),
    )
