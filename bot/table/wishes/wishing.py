"""Making and withdrawing a wish."""

from bot.table.house_rules import DAY, HOUR, LIVE, PACE, default_rules
from bot.table.lobby import game_limits
from bot.table.seats import terms
from bot.table.transaction.errors import About, Denied, Why, WrongTableSize
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.tables import Request, Tables
from storage import settings, wishes
from storage.values import StoredWish, Wanted, Wish

LIFE = 7 * DAY
LIVE_LIFE = HOUR
MOST_OWN = 5
"""For one person in one server."""
MOST_IN_SERVER = 200


def _require_possible(library: GameLibrary, wanted: Wanted) -> None:
    if wanted.kind:
        game = library.builtin(wanted.kind)
        allowed = game.seats_for({})
        if wanted.players and wanted.players not in allowed:
            raise Denied(WrongTableSize(game.title, allowed[0], allowed[-1]))


async def make(tables: Tables, request: Request, wanted: Wanted) -> int:
    """It accepts the server's default terms, at the pace asked for. A repeat replaces the first."""
    _require_possible(tables.library, wanted)
    person, place = request.person, request.place
    async with tables.writing() as (db, now):
        server = await settings.of_guild(db, place.guild_id)
        game_limits.require_allowed_place(request, server)
        await game_limits.require_room(db, person.id)
        others = []
        for stored in await wishes.in_guild(db, place.guild_id):
            if (stored.user_id, stored.wish.wanted) == (person.id, wanted):
                await wishes.remove(db, stored.id, person.id)
            elif stored.expires_at > now:
                others.append(stored)
        if sum(stored.user_id == person.id for stored in others) >= MOST_OWN:
            raise Denied(About(Why.TOO_MANY_WISHES, MOST_OWN))
        if len(others) >= MOST_IN_SERVER:
            raise Denied(About(Why.TOO_MANY_WISHES_HERE, MOST_IN_SERVER))
        accepted = terms.of(default_rules(server))
        accepted[PACE.key] = wanted.pace or accepted[PACE.key]
        life = LIVE_LIFE if accepted[PACE.key] == LIVE.key else LIFE
        return await wishes.add(db, Wish(person.who, place, wanted, accepted, now), now + life)


async def withdraw(tables: Tables, wish_id: int, user_id: int) -> bool:
    """Whether it still stood."""
    async with tables.writing() as (db, _):
        return await wishes.remove(db, wish_id, user_id)


async def end_all(tables: Tables) -> None:
    """After a restore, when any of them may have been granted or withdrawn since the backup."""
    async with tables.writing() as (db, now):
        await wishes.expire_all(db, now)


async def as_of_now(tables: Tables, guild_id: int) -> tuple[list[StoredWish], float]:
    """A server's wishes and the time, read so that no gap in the bot's running expires one."""
    async with tables.writing() as (db, now):
        return await wishes.in_guild(db, guild_id), now
