"""A league from `/league new` until its sign-up opens, which fixes its options."""

from bot.table.house_rules import DAY
from bot.table.leagues import league_change, league_lookup, league_options
from bot.table.lobby import game_limits
from bot.table.transaction.errors import About, AgainstRules, Denied, Why
from bot.table.transaction.tables import Request, Tables
from rules.core.engine.options import find_option
from rules.core.engine.refusals import Refusal
from rules.core.engine.runner import Runaway
from rules.core.game import AnyGame
from storage import leagues, packs, settings
from storage.database import Session
from storage.league_rows import League, Posts, Stage
from storage.values import ServerPack

MOST_LEAGUES = 10
"""Open at once on one server."""
MOST_ORGANISED = 2
"""Of those, by one person who does not manage the server."""
DRAFT_LIFE = DAY
SIGN_UP_LIFE = 30 * DAY
PACK = "pack"


async def _require_room(db: Session, request: Request) -> None:
    guild_id, person = request.place.guild_id, request.person
    game_limits.require_may_open(request, await settings.of_guild(db, guild_id))
    organisers = await leagues.open_organisers(db, guild_id)
    if len(organisers) >= MOST_LEAGUES:
        raise Denied(About(Why.TOO_MANY_LEAGUES, MOST_LEAGUES))
    if organisers.count(person.id) >= MOST_ORGANISED and not person.manager:
        raise Denied(About(Why.TOO_MANY_OWN_LEAGUES, MOST_ORGANISED))


def _is_cooperative(league: League, game: AnyGame) -> bool:
    """Only a game that has been set up says who its sides are."""
    options = league_options.chosen_options(league, game)
    seats = league_options.table_size(league, game)
    try:
        opening = game.setup(game.cast([None] * seats, range(seats), options), options, seed=0)
    except Runaway as error:
        raise Denied(Why.ENDLESS_SETUP) from error
    return len(game.result(opening.state.world).teams) == 1


async def server_packs(tables: Tables, league: League) -> list[ServerPack]:
    kept = await packs.of_server(tables.database.latest, league.guild_id)
    return [pack for pack in kept if pack.kind == league.kind]


async def create(tables: Tables, request: Request, kind: str, name: str) -> League:
    game, place = tables.library.builtin(kind), request.place
    league = League(0, place.guild_id, place.channel_id, kind, name, request.person.who, Posts())
    league.cooperative = _is_cooperative(league, game)
    async with tables.writing() as (db, now):
        await _require_room(db, request)
        league.rules = (await settings.of_guild(db, place.guild_id)).defaults
        league.ends_at = league.step_at = now + DRAFT_LIFE
        await leagues.create(db, league, now)
    return league


def _require_draft(league: League, request: Request) -> None:
    if league.stage is not Stage.DRAFT or league.organiser.user_id != request.person.id:
        raise Denied(Why.LEAGUE_OPTIONS_FIXED)


async def _choose_pack(tables: Tables, league: League, number: str) -> None:
    pack = next((p for p in await server_packs(tables, league) if str(p.id) == number), None)
    if number and pack is None:
        raise Denied(Why.PACK_GONE)
    league.pack_hash, league.pack = (pack.digest, pack.name) if pack else (None, None)


def _choose(league: League, game: AnyGame, key: str, setting: str) -> None:
    own, rules = league_options.own_options(league, game), league_options.TABLE_RULES
    option = find_option([*own, *rules, *league_options.game_options(game)], key)
    if option in own:
        chosen = league.settings
    else:
        chosen = league.rules if option in rules else league.options
    chosen[key] = option.find(setting).key


async def set_option(
    tables: Tables, request: Request, league_id: int, key: str, setting: str
) -> League:
    async with league_change.changing(tables, league_id) as (_, league, _):
        _require_draft(league, request)
        if key == PACK:
            await _choose_pack(tables, league, setting)
        game = await league_lookup.game_of(tables, league)
        try:
            if key != PACK:
                _choose(league, game, key, setting)
            league.cooperative = _is_cooperative(league, game)
        except Refusal as refusal:
            raise Denied(AgainstRules(game, refusal)) from refusal
    return league


async def open_sign_up(tables: Tables, request: Request, league_id: int) -> League:
    """The league keeps its pack as it is now, so that every round has the same cards."""
    async with league_change.changing(tables, league_id) as (db, league, now):
        _require_draft(league, request)
        await _require_room(db, request)
        game = await league_lookup.game_of(tables, league)
        league.pack_hash = league.pack_hash or await tables.library.store(db, game)
        league.stage = Stage.SIGN_UP
        league.ends_at = league.step_at = now + SIGN_UP_LIFE
        league.owe_post(now)
    return league
