"""The commands around play: finding and watching games, statistics, and one's own settings."""

import discord
from discord import app_commands

from bot.commands import game_lookup, personal, spectating
from bot.commands.slash.registry import CommandRegistry, Text
from bot.ui.play.more import FOLLOWING, STOP
from storage.watchers import Mode


def declare(registry: CommandRegistry) -> None:
    registry.plain(
        "games", "Your games, and this server's lobbies and seats", game_lookup.list_games
    )
    registry.plain("history", "Page through this game's turns", spectating.history)
    registry.plain("replay", "Watch this game as an animation", spectating.replay)
    registry.plain("export", "Download a game that you have finished", spectating.export)
    registry.plain("forget-me", "Erase all that the bot keeps about you", personal.ask_to_forget)
    modes: dict[str, str] = {**FOLLOWING, STOP: "Stop"}

    @registry.tree.command(description="Follow a game by direct message, or in another channel")
    @app_commands.describe(
        how="How often; every turn by default",
        game="This channel's by default",
        feed="A channel or thread that you manage",
    )
    @app_commands.choices(how=[app_commands.Choice(name=n, value=str(v)) for v, n in modes.items()])
    @app_commands.autocomplete(game=registry.suggests(game_lookup.suggest))
    async def watch(
        interaction: discord.Interaction,
        how: str = Mode.TURNS.value,
        game: Text | None = None,
        feed: spectating.Feed | None = None,
    ) -> None:
        await registry.run(interaction, lambda ctx: spectating.watch(ctx, game, how, feed))

    @registry.tree.command(description="Games, wins and heroes, and the server's leaderboard")
    @app_commands.describe(player="You by default", game="Whose leaderboard to show")
    @app_commands.choices(game=registry.games)
    async def stats(
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: str | None = None,
    ) -> None:
        await registry.run(interaction, lambda ctx: spectating.stats(ctx, player, game))

    @registry.tree.command(description="Your time zone, quiet hours, holidays and reminders")
    @app_commands.describe(
        timezone="A city or zone",
        quiet_hours="Such as 10pm-7am, or off",
        away_until="Such as 3d, friday or 5 jan; or off",
        reminders="Where to remind you",
    )
    @app_commands.autocomplete(timezone=registry.suggests(personal.zones))
    @app_commands.choices(
        reminders=[
            app_commands.Choice(name="In the game's channel", value="channel"),
            app_commands.Choice(name="By direct message", value=personal.BY_DM),
        ]
    )
    async def settings(
        interaction: discord.Interaction,
        timezone: Text | None = None,
        quiet_hours: Text | None = None,
        away_until: Text | None = None,
        reminders: str | None = None,
    ) -> None:
        typed = {
            personal.ZONE: timezone,
            personal.QUIET: quiet_hours,
            personal.AWAY: away_until,
            personal.REMINDERS: reminders,
        }
        await registry.run(interaction, lambda ctx: personal.settings(ctx, typed))
