"""One interaction: acknowledged first, answered privately, and never left without a reply."""

import logging
import secrets
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from enum import Enum, auto
from typing import Self

import discord
from msgspec.structs import replace

from bot.commands.services import Services
from bot.commands.user_limiter import MOST_IN_FLIGHT, Flooding
from bot.delivery.fallback import as_much_as_fits
from bot.discord_api.access import place_of
from bot.discord_api.errors import CONNECTION_LOST, cause_of, explanation_for, retry_on_reset
from bot.discord_api.visits import Visit, visit_of
from bot.table.lobby import editing
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import Person, clean_name
from bot.table.transaction.table import Table
from bot.table.transaction.tables import DIRECT, Request
from bot.ui import server_only
from bot.ui.lookup.game_list import heading
from bot.ui.markup import escape
from bot.ui.refusals import explain
from bot.ui.screen import Screen
from bot.workers.fair_queue import Requester
from storage.rows import Place

log = logging.getLogger(__name__)

ALREADY_ACKNOWLEDGED = 40060
STOPPING = "I am being stopped, so nothing changed. Your clocks wait; try again once I am back."
FLOODING = (
    f"I am still working on your last {MOST_IN_FLIGHT} commands, so this one was ignored. "
    "Try it again once they are answered."
)
NEEDS_SERVER = (
    "That needs a server. Open a game there with /game new; you can then take your turns here."
)
SAVED = "What you did was saved; see /turn."
RETRY_PAUSE = 1
"""Seconds after which discord.py repeats a request that got a 5xx, without telling us."""
UNDELIVERED = (discord.HTTPException, TimeoutError, *CONNECTION_LOST)


class Reply(Enum):
    NEW = auto()
    """In a new private message."""
    IN_PLACE = auto()
    """By editing the private message that was pressed."""
    IF_NEEDED = auto()
    """Success shows in the public message that was pressed."""
    BESIDE = auto()
    """In a new private message, leaving the one whose menu was used."""
    FORM = auto()
    """By opening a form, which cannot follow an acknowledgement."""


async def turn_away(interaction: discord.Interaction, reason: str) -> None:
    with suppress(*UNDELIVERED):
        await interaction.response.send_message(reason, ephemeral=True)


class InteractionContext:
    def __init__(
        self,
        services: Services,
        interaction: discord.Interaction,
        reply: Reply = Reply.NEW,
        game_id: int | None = None,
    ) -> None:
        self.services = services
        self.tables = services.tables.for_one_request(self._now_about)
        self.renderer = services.renderer.serving(Requester(interaction.guild_id or 0))
        self.interaction = interaction
        self.reply = reply
        self.game_id = game_id
        self.cleared = False
        self.at_private_table = False
        """If so, it may be in a direct message."""
        self.began_at = self.tables.clock()
        self._edited = False
        self._up_to_date: int | None = None
        """The id of a game that was found to owe no post."""

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def may_attach(self) -> bool:
        return self.in_dm or self.interaction.app_permissions.attach_files

    def begin_visit(self, visit: Visit) -> None:
        """Go on as if in that game's channel. Its screens then say which game they show."""
        visit.begin(self.interaction)
        self.game_id = visit.row.id
        self.renderer = self.services.renderer.serving(Requester(visit.row.place.guild_id))

    @property
    def request(self) -> Request:
        if self.in_dm and not (self.at_private_table or visit_of(self.interaction)):
            raise Denied(NEEDS_SERVER)
        return self.request_anywhere

    @property
    def request_anywhere(self) -> Request:
        """For what needs neither a server nor a table."""
        return Request(*self._asker, self.game_id, self.cleared)

    @property
    def _asker(self) -> tuple[Person, Place]:
        interaction, visit = self.interaction, visit_of(self.interaction)
        user = visit.member if visit else interaction.user
        granted = visit.member.guild_permissions if visit else interaction.permissions
        roles = user.roles if isinstance(user, discord.Member) else ()
        person = Person(
            user.id,
            clean_name(user.display_name),
            frozenset(role.id for role in roles),
            granted.manage_guild or granted.administrator,
        )
        if visit:
            return person, visit.row.place
        guild_id, channel_id = interaction.guild_id or DIRECT, interaction.channel_id or 0
        return person, place_of(guild_id, channel_id, interaction.channel)

    @property
    def person(self) -> Person:
        return self._asker[0]

    @property
    def showing(self) -> dict[str, discord.Attachment]:
        """The pictures of the message that a reply will replace, by name."""
        message = self.interaction.message
        as_pressed = self.reply is Reply.IN_PLACE and not self._edited
        kept = message.attachments if message and as_pressed else ()
        return {attachment.filename: attachment for attachment in kept}

    def managed_server(self) -> int:
        """The server's id, for someone who may manage it."""
        if not self.person.manager:
            raise Denied("That needs the Manage Server permission.")
        return self.request.place.guild_id

    async def table(self) -> Table:
        table = await self.tables.get(self.request)
        self._now_about(table)
        self._up_to_date = None if table.row.owes_posts else table.id
        return table

    def _now_about(self, table: Table) -> None:
        self.game_id = table.id

    async def _acknowledge(self) -> bool:
        tries, began = 0, time.monotonic()

        async def defer() -> None:
            nonlocal tries
            tries += 1
            # On a component, `thinking` is what makes the reply a new, private message.
            await self.interaction.response.defer(ephemeral=True, thinking=self.reply is Reply.NEW)

        try:
            await retry_on_reset(defer)
        except UNDELIVERED as error:
            taken = isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED
            repeated = tries > 1 or time.monotonic() - began >= RETRY_PAUSE
            if taken and repeated:  # By our own earlier try.
                return True
            log.warning("an interaction could not be acknowledged (%s), so it was ignored", error)
            return False
        return True

    async def run(self, action: Callable[[Self], Awaitable[None]]) -> None:
        if not self.services.limiter.is_new(self.interaction.id):
            return
        form = self.reply is Reply.FORM  # It is due within 3 s, so it cannot wait in line.
        try:
            with self.services.limiter.admit(self.interaction.user.id) as at_work:
                if form or await self._acknowledge():
                    async with nullcontext() if form else at_work:
                        await self._serve(action)
        except Flooding:
            await turn_away(self.interaction, FLOODING)

    async def guarded(self, action: Callable[[Self], Awaitable[None]]) -> None:
        """The person is told of any refusal or failure."""
        try:
            try:
                await action(self)
            except Denied as denied:
                await self.tell(explain(denied))
        except Exception as error:
            await self._apologise(error)

    async def _serve(self, action: Callable[[Self], Awaitable[None]]) -> None:
        await self.guarded(action)
        await self._reset_menu()
        if self.game_id and self.game_id != self._up_to_date and not self.tables.committed:
            self.services.sender.send_now(self.game_id)  # Abandoned posts get another try.

    async def _reset_menu(self) -> None:
        """Discord keeps a pick chosen, and sends no second one, until the message is edited."""
        message, picked = self.interaction.message, "values" in (self.interaction.data or {})
        if not (message and picked) or self._edited or self.reply in (Reply.NEW, Reply.FORM):
            return
        with suppress(*UNDELIVERED, Denied, sqlite3.Error):  # The pick has had its answer.
            if message.flags.ephemeral:
                view = discord.ui.View.from_message(message, timeout=None)
                for item in view.children:
                    item.id = None  # Discord numbers them itself, as in any other message.
                view.stop()
                await self.interaction.edit_original_response(view=view)
            elif self.game_id and not self.tables.committed:
                await editing.show_again(self.tables, self.game_id)

    async def _apologise(self, cause: Exception) -> None:
        reference = secrets.token_hex(4)
        log.error("game %s: error with reference %s", self.game_id, reference, exc_info=cause)
        state = SAVED if self.tables.committed else "The game is as it was."
        try:
            await self.tell(
                f"Sorry, {cause_of(cause)}. {state} If it happens again, "
                f"give whoever hosts the bot this reference: {reference}."
            )
        except UNDELIVERED as error:
            log.warning("the apology for %s could not be sent (%s)", reference, error)

    async def tell(self, text: str) -> None:
        """A private note that leaves any pressed message as it is."""
        screen = Screen([escape(text)])
        if self.reply is Reply.NEW:
            await self.show(screen)
            return
        content = self._for_here(screen).content
        if self.reply is Reply.FORM and not self.interaction.response.is_done():
            await self.interaction.response.send_message(content, ephemeral=True)
        else:
            await retry_on_reset(lambda: self.interaction.followup.send(content, ephemeral=True))

    async def confirm(self, text: str) -> None:
        if self.reply is not Reply.IF_NEEDED:
            await self.show(Screen([escape(text)]))

    async def post_failure(self) -> str:
        """Sentences on why the game is not being posted; empty if it is, or soon will be."""
        error = await self.services.sender.failure(self.game_id or 0)
        if error is None:
            return ""
        known = explanation_for(error)
        remedy = known.remedy if known else "I will keep trying."
        return f"I could not post in the game's channel: {cause_of(error)}. {remedy}"

    async def confirm_post(self, done: str, *, posted: str = "") -> None:
        """`posted`, if given, is said instead of `done` when nothing kept the post back."""
        if failure := await self.post_failure():
            await self.tell(f"{done} {failure}")
        else:
            await self.confirm(posted or done)

    def _for_here(self, screen: Screen) -> Screen:
        return server_only.with_note(screen) if self.in_dm else screen

    async def show(self, screen: Screen) -> None:
        screen = self._for_here(screen)
        if (visit := visit_of(self.interaction)) and visit.row.id == self.game_id:
            where = heading(self.tables.library, visit.row, visit.member.guild.name)
            screen = replace(screen, lines=[f"📍 {where}", *screen.lines])
        await retry_on_reset(lambda: as_much_as_fits(self._send, screen, self.game_id))

    async def _send(self, screen: Screen) -> None:
        files = screen.files() if self.may_attach else []
        if self.reply in (Reply.IF_NEEDED, Reply.BESIDE):  # The pressed message stays.
            await self.interaction.followup.send(
                screen.content,
                files=files,
                embeds=screen.embeds(),
                view=screen.view(self.tables.era),
                ephemeral=True,
            )
            return
        shown = self.showing.get(screen.picture.name) if screen.picture else None
        kept = [shown] if shown and not files else []
        await self.interaction.edit_original_response(
            content=screen.content,
            embeds=screen.embeds(),
            attachments=[*kept, *files],
            view=screen.view(self.tables.era),
        )
        self._edited = True
