"""Reading, writing and erasing leagues."""

from msgspec import json

from storage.database import Session
from storage.facts import Who
from storage.league_rows import League, Listed, Player, Presence, Stage
from storage.rows import NOBODY

_DOWNTIME = """(SELECT total(until - since) FROM outages
                WHERE id > leagues.outage AND (leagues.guild_id >> 22) % shard_count = shard)"""
_PUBLIC = "stage IN ('sign-up', 'running')"


async def create(db: Session, league: League, now: float) -> None:
    """It is given its id, and takes the place of its organiser's earlier draft."""
    organiser = league.organiser.user_id
    await db.rows("DELETE FROM leagues WHERE stage = 'draft' AND organiser = ?", organiser)
    await db.rows("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", league.guild_id)
    ((league.id,),) = await db.rows(
        """INSERT INTO leagues (guild_id, channel_id, stage, organiser, body, updated_at)
           VALUES (?, ?, 'draft', ?, '', ?) RETURNING id""",
        *(league.guild_id, league.channel_id, organiser, now),
    )
    await save(db, league, now)


async def by_id(db: Session, league_id: int) -> League | None:
    """With any downtime since it was saved added to its deadline."""
    found = await db.row(f"SELECT body, {_DOWNTIME} FROM leagues WHERE id = ?", league_id)  # noqa: S608
    if found is None:
        return None
    league = json.decode(found[0], type=League)
    league.ends_at = league.ends_at and league.ends_at + found[1]
    return league


async def save(db: Session, league: League, now: float) -> None:
    """One that is closed keeps the time of its end, from which its erasure is counted."""
    await db.rows(
        """UPDATE leagues SET stage = ?, organiser = ?, pack_hash = ?, body = ?, wake_at = ?,
                              updated_at = iif(stage = 'closed', updated_at, ?),
                              outage = (SELECT ifnull(max(id), 0) FROM outages) WHERE id = ?""",
        *(league.stage, league.organiser.user_id, league.pack_hash, json.encode(league).decode()),
        *(league.wake_at, now, league.id),
    )
    users = str([player.user_id for player in league.players if player.user_id != NOBODY])
    await db.rows(
        """DELETE FROM league_players
           WHERE league_id = ? AND user_id NOT IN (SELECT value FROM json_each(?))""",
        *(league.id, users),
    )
    await db.rows(
        "INSERT OR IGNORE INTO league_players SELECT value, ? FROM json_each(?)", league.id, users
    )


async def delete(db: Session, league_id: int) -> None:
    await db.rows("DELETE FROM leagues WHERE id = ?", league_id)


async def of_guild(db: Session, guild_id: int) -> list[Listed]:
    """Without drafts. Open ones come first, and then the newest."""
    rows = await db.rows(
        """SELECT id, channel_id, json_extract(body, '$.name'), stage FROM leagues
           WHERE guild_id = ? AND stage != 'draft' ORDER BY stage = 'closed', id DESC""",
        guild_id,
    )
    return [
        Listed(league_id, channel, name, Stage(stage)) for league_id, channel, name, stage in rows
    ]


async def open_organisers(db: Session, guild_id: int) -> list[int]:
    """One for each of the server's open leagues."""
    return await db.column(
        f"SELECT organiser FROM leagues WHERE guild_id = ? AND {_PUBLIC}",  # noqa: S608
        guild_id,
    )


async def open_ids(db: Session) -> list[int]:
    return await db.column(f"SELECT id FROM leagues WHERE {_PUBLIC}")  # noqa: S608


async def of_player(db: Session, user_id: int) -> list[int]:
    return await db.column("SELECT league_id FROM league_players WHERE user_id = ?", user_id)


async def forget(db: Session, user_id: int, name: str, now: float) -> None:
    """Their results stay, under `name`, since the others' standings rest on them."""
    organised = await db.column("SELECT id FROM leagues WHERE organiser = ?", user_id)
    for league_id in {*organised, *await of_player(db, user_id)}:
        league = await by_id(db, league_id)
        assert league
        if league.stage is Stage.DRAFT:
            await delete(db, league_id)
            continue
        if league_id in organised:
            league.organiser = Who(NOBODY, name)
        if (index := league.index_of(user_id)) is not None:
            league.players[index] = Player(NOBODY, name, Presence.OUT)
            if league.stage is Stage.SIGN_UP:
                del league.players[index]
        if league.stage is Stage.SIGN_UP:
            league.owe_edit(now)
        await save(db, league, now)


async def erase_closed(db: Session, before: float, most: int) -> int:
    """Some leagues that have been over since then. Returns how many."""
    old = "SELECT id FROM leagues WHERE stage = 'closed' AND updated_at < ? LIMIT ?"
    return len(await db.rows(f"DELETE FROM leagues WHERE id IN ({old}) RETURNING id", before, most))  # noqa: S608
