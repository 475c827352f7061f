"""Running the leagues' rounds and sending their posts, one small step at a time."""

import logging
import sqlite3

import discord

from bot.delivery.fallback import as_much_as_fits
from bot.delivery.poster import refused
from bot.delivery.scheduled_job import ScheduledJob
from bot.discord_api.errors import CONNECTION_LOST
from bot.table import queries
from bot.table.house_rules import HOUR
from bot.table.leagues import league_lookup, league_posts, rounds
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.ui.leagues import league_screens
from bot.ui.leagues.standings_picture import standings_picture
from bot.ui.pictures.renderer import Renderer
from bot.ui.screen import Screen
from bot.workers.fair_queue import Requester
from bot.workers.pool import Workers
from storage.league_rows import League, Stage

log = logging.getLogger(__name__)

UNSENT = (discord.HTTPException, discord.RateLimited, TimeoutError, *CONNECTION_LOST)


class LeagueRunner:
    def __init__(
        self, client: discord.Client, tables: Tables, workers: Workers, renderer: Renderer
    ) -> None:
        self.client = client
        self.tables = tables
        self.workers = workers
        self.renderer = renderer
        self.job = ScheduledJob(client, tables.clock, "leagues", self._run)
        tables.listeners.append(self._changed)

    def _changed(self, table: Table) -> None:
        if table.row.table_state.league and not table.row.waits:  # It may have ended a round.
            self.job.run_by(0)

    async def _run(self) -> float | None:
        if (due := await rounds.next_due(self.tables)) is None:
            return None
        league_id, when = due
        if when <= self.tables.clock():
            try:
                await self._attend_to(league_id)
            except sqlite3.OperationalError:
                raise  # No fault of this league's.
            except Exception as error:
                if not (isinstance(error, Denied) and error.reason is Why.LEAGUE_GONE):
                    log.exception("league %d failed; trying again in an hour", league_id)
                await rounds.put_off(self.tables, league_id, self.tables.clock() + HOUR)
        return when

    async def _attend_to(self, league_id: int) -> None:
        league = await league_lookup.get(self.tables, league_id)
        posts = league.posts
        if posts.due_at is None or posts.due_at > self.tables.clock():
            await rounds.step(self.tables, self.workers, league_id)
            return
        try:
            sent = await (self._post(league) if posts.sent < posts.owed else self._edit(league))
        except Exception as error:
            level = logging.WARNING if isinstance(error, UNSENT) else logging.ERROR
            log.log(level, "league %d: a post failed (%r)", league_id, error)
            wait = error.retry_after if isinstance(error, discord.RateLimited) else 0
            await league_posts.note_failure(self.tables, league_id, wait)
        else:
            await league_posts.note_sent(self.tables, league, sent)

    async def _post(self, league: League) -> int:
        """It pings no player: each hears at their own table, in the way that they chose."""
        tables, game = self.tables, await league_lookup.game_of(self.tables, league)
        screen = league_screens.post(league, game, await league_lookup.threads(tables, league))
        renderer = self.renderer.serving(Requester(league.guild_id))
        screen.picture = await standings_picture(renderer, league)
        role = (await queries.server_settings(tables, league.guild_id)).ping_role
        roles = [discord.Object(role)] if role and league.posts.owed == 1 else []
        screen.lines += [f"<@&{each.id}>" for each in roles]
        channel = self.client.get_partial_messageable(league.channel_id)

        async def attempt(screen: Screen) -> discord.Message:
            return await channel.send(
                screen.content,
                files=screen.files(),
                embeds=screen.embeds(),
                view=screen.view(tables.era),
                nonce=league_posts.nonce(tables, league),
                silent=not roles and league.stage is not Stage.CLOSED,
                allowed_mentions=discord.AllowedMentions(roles=roles),
            )

        return (await as_much_as_fits(attempt, screen, None)).id

    async def _edit(self, league: League) -> None:
        """A sign-up post that is deleted, or past its quota of edits, is left as it is."""
        if league.posts.sign_up_id is None:
            return
        screen = league_screens.sign_up(league, await league_lookup.game_of(self.tables, league))
        channel = self.client.get_partial_messageable(league.channel_id)
        try:
            await channel.get_partial_message(league.posts.sign_up_id).edit(
                content=screen.content, embeds=screen.embeds(), view=screen.view(self.tables.era)
            )
        except discord.HTTPException as error:
            if not refused(error):
                raise
