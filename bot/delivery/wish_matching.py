"""One look at a server's wishes, with what only Discord knows: who may see and open what, where."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy

import discord
from msgspec.structs import replace

from bot.discord_api import access
from bot.discord_api.permissions import lacking
from bot.discord_api.threads import may_open_thread
from bot.table import queries
from bot.table.house_rules import PACE
from bot.table.lobby import game_limits
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.wishes import granting, matching
from bot.table.wishes.matching import Agreement, Obstacle
from storage.rows import Place, Seat
from storage.values import GuildSettings, StoredWish


class WishMatching:
    """It asks Discord about a person only if their wish fits something."""

    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        guild: discord.Guild,
        waiting: Sequence[StoredWish],
    ) -> None:
        self.client, self.tables, self.guild = client, tables, guild
        self.waiting = [*waiting]
        self.seated: dict[int, Table] = {}
        """By wish."""
        self.obstacles: dict[int, Obstacle] = {}
        """By wish: what keeps it from a table that enough people want."""
        self.again_at: list[float] = []
        """When lobbies that are still being set up begin to take wishes."""
        self._members: dict[int, discord.Member | None] = {}

    async def run(self, new_wish: int | None) -> None:
        """Raises Denied if a lobby or a wish has changed in the meantime."""
        for lobby in await granting.open_lobbies(self.tables, self.guild.id):
            await self._fill(lobby, new_wish)
        server = await queries.server_settings(self.tables, self.guild.id)
        while await self._open_one(server):
            pass

    async def _member(self, stored: StoredWish) -> discord.Member | None:
        """None if they have left the server, or cannot take a seat just now."""
        user_id = stored.user_id
        if user_id not in self._members:
            self._members[user_id] = None
            own = await queries.preferences_of(self.tables, user_id)
            if (own.away_until or 0) <= self.tables.clock():
                with suppress(Denied):
                    await queries.require_room(self.tables, user_id)
                    self._members[user_id] = await access.find_member(self.guild, user_id)
        return self._members[user_id]

    async def _sees(self, stored: StoredWish, place: Place) -> bool:
        member = await self._member(stored)
        return member is not None and await access.can_see(self.client, member, place)

    def _note_seated(self, table: Table, wishers: Sequence[StoredWish]) -> None:
        self.seated |= {stored.id: table for stored in wishers}
        self.waiting = [stored for stored in self.waiting if stored.id not in self.seated]
        for stored in wishers:  # The seat may have taken them to their limit.
            del self._members[stored.user_id]

    async def _fill(self, lobby: Table, new_wish: int | None) -> None:
        now, takes_wishes_at = self.tables.clock(), matching.takes_wishes_at(lobby.row)
        if takes_wishes_at > now:
            self.again_at.append(takes_wishes_at)
        row = replace(lobby.row, seats=[*lobby.row.seats], table_state=copy(lobby.row.table_state))
        supposed = Table(row, None)
        if lobby.readable:
            supposed.game = lobby.game
        wishers = []
        for stored in self.waiting:
            due = takes_wishes_at <= now or stored.id == new_wish
            fitting = due and matching.fits(stored.wish, supposed, now)
            if fitting and await self._sees(stored, lobby.row.place):
                wishers.append(stored)
                row.seats.append(Seat(stored.user_id, stored.wish.who.name))
                matching.keep_to_size(supposed, stored.wish)
        if wishers:
            self._note_seated(await granting.join(self.tables, lobby, wishers), wishers)

    async def _can_host(self, place: Place) -> bool:
        granted = access.inherited(self.guild, self.guild.me, place)
        if granted is None or lacking(granted, thread=place.parent_id is not None):
            return False
        if place.parent_id:  # One that is archived or deleted is not in the cache.
            thread = self.guild.get_thread(place.channel_id)
            if thread is None or thread.locked:
                return False
        return await queries.place_is_free(self.tables, place)

    async def _places(self, agreed: Agreement, server: GuildSettings) -> list[Place]:
        """A new thread where a wish was made, or else that channel itself."""
        threads, channels = [], []
        for place in dict.fromkeys(stored.wish.place for stored in agreed.wishes):
            parent_id = place.parent_id or place.channel_id
            if not game_limits.is_allowed(place, server):
                continue
            if not place.private and may_open_thread(self.guild.get_channel(parent_id)):
                threads.append(Place.new_thread(place.guild_id, parent_id))
            elif await self._can_host(place):
                channels.append(place)
        return [*dict.fromkeys(threads), *channels]

    async def _may_open(self, stored: StoredWish, server: GuildSettings) -> bool:
        if (member := await self._member(stored)) is None:
            return False
        roles = frozenset(role.id for role in member.roles)
        person = Person(member.id, "", roles, member.guild_permissions.manage_guild)
        return game_limits.is_opener(person, server)

    async def _open(self, agreed: Agreement, server: GuildSettings) -> Obstacle | None:
        obstacle = Obstacle.NO_PLACE
        for place in await self._places(agreed, server):
            able = [stored for stored in agreed.wishes if await self._sees(stored, place)]
            openers = [stored for stored in able if await self._may_open(stored, server)]
            if len(able) < agreed.fewest:
                obstacle = Obstacle.TOO_FEW_ABLE
            elif not openers:
                obstacle = Obstacle.NO_OPENER
            else:
                wishers = [openers[0], *(s for s in able if s is not openers[0])][: agreed.most]
                table = await granting.open_table(self.tables, place, agreed, wishers)
                self._note_seated(table, wishers)
                return None
        return obstacle

    async def _open_one(self, server: GuildSettings) -> bool:
        self.obstacles = {}
        usual_pace = PACE.chosen(server.defaults).key
        for agreed in matching.agreements(self.tables.library, self.waiting, usual_pace):
            if (obstacle := await self._open(agreed, server)) is None:
                return True
            self.obstacles |= {stored.id: obstacle for stored in agreed.wishes}
        return False
