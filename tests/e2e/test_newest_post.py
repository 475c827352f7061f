"""The channel's newest post is always true, and what has closed keeps no buttons."""

import asyncio
import random
import re
from contextlib import suppress

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.table import queries
from bot.table.deadlines import rotation
from bot.table.lobby import lobbies
from bot.table.management import moderation, personal, seating, vote_actions
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Request
from bot.table.turns import moves, proposals, undo
from bot.ui.markup import escape
from render.kit.painter import Painter
from rules.catalogue import GAMES
from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.prompts import Answer
from storage.rows import Motion, Place
from tests.e2e import amulet_player
from tests.e2e.server import DAY, HOUR, IN_ORDER, controls_of, labels_of, menus_of, serving

CALL = re.compile(
    r"^(.*?)(?:,|It is) your turn to (.+?)\.(?: [\w ]+ <t:(\d+):R>\.)?$", re.MULTILINE
)
TABLES = [
    ("kingdom", []),
    ("gargoyles", []),
    ("amulet", ["Mode: Cooperative"]),
    ("dungeon", []),
]
STEPS = 60


class Blank(Painter):
    def board(self, subject):
        return Image.new("RGB", (8, 8))

    hand = board


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "games.db", painters=dict.fromkeys(GAMES, Blank)) as running:
        yield running


def request_of(server, user):
    return Request(Person(user.id, user.name), Place(server.guild.id, server.channel.id))


async def table_of(server):
    return await server.bot.services.tables.get(request_of(server, server.users[0]))


async def settle(server):
    """SimCord does not wait for posts that a change made without an interaction set going."""
    sending = server.bot.services.sender._rounds
    await server.wait(0)
    while sending:
        await asyncio.wait(list(sending.values()))
        await server.wait(0)


def called(post):
    """Each user id, task and deadline."""
    text = post.content.replace("\n⏰ It is", " It is")  # Personal news names its reader first.
    return {
        (int(user), task, int(due) if due else None)
        for names, task, due in CALL.findall(text)
        for user in re.findall(r"<@(\d+)>", names)
    }


async def check(server):
    table, posts = await table_of(server), server.posts()
    post = posts[-1]
    tasks = table.game.tasks(table.view(None), table.names)
    assert called(post) == {
        (table.row.seats[seat].user_id, escape(tasks[seat]), wait.deadline and int(wait.deadline))
        for seat, wait in table.row.waits.items()
    }, post.content
    if not table.running:
        assert re.search("Game over|game is over", post.content)
    else:
        assert bool(re.search("Paused|game is paused", post.content)) == (not table.playing)
    open_votes = {str(vote.number) for vote in table.row.table_state.votes}
    ids = [control.custom_id or "" for each in posts for control in controls_of(each)]
    assert set(re.findall(r":ballot:\d+:(\d+)", " ".join(ids))) <= open_votes


class Chaos:
    """Any of the things that can change whom a game waits for."""

    def __init__(self, server, rng):
        self.server, self.rng, self.tables = server, rng, server.bot.services.tables

    async def step(self):
        often = [self.answer] * 12 + [self.undo, self.wait, self.cast] * 2
        seldom = [self.propose, self.vote, self.hours, self.resign, self.join, self.moderate]
        table = await table_of(self.server)
        someone = request_of(self.server, self.rng.choice(self.server.users[:4]))
        act = self.rng.choice(often + seldom + [self.rewind, self.hand_on])
        with suppress(Denied):
            await act(table, someone)
        await settle(self.server)

    def _prompt(self, table):
        """Out of turn, too."""
        prompts = [p for p in table.prompts() if table.row.seats[p.seat].attended]
        if not prompts:
            raise Denied("nobody is asked anything")
        prompt = self.rng.choice(prompts)
        (user,) = [u for u in self.server.users if u.id == table.row.seats[prompt.seat].user_id]
        key = self.rng.choice(prompt.choices).key if prompt.choices else prompt.default
        return request_of(self.server, user), prompt, key

    async def answer(self, table, someone):
        if table.row.table_state.paused and self.rng.random() < 0.3:
            await moderation.decide(self.tables, someone, Motion.RESUME)
            return
        request, prompt, key = self._prompt(table)
        await moves.play(self.tables, request, prompt.seat, Answer(prompt.id, key))

    async def propose(self, table, _):
        request, prompt, key = self._prompt(table)
        await proposals.propose(self.tables, request, prompt.seat, prompt.id, key)

    async def undo(self, table, _):
        last = table.row.seats[max(range(3), key=lambda n: table.row.seats[n].acted)]
        (user,) = [u for u in self.server.users if u.id == last.user_id]
        await undo.undo(self.tables, request_of(self.server, user))

    async def wait(self, *_):
        await self.server.wait(self.rng.choice([HOUR, 13 * HOUR]))

    async def vote(self, table, someone):
        motion = Motion.RESUME if table.row.table_state.paused else Motion.PAUSE
        await vote_actions.propose(self.tables, someone, motion)

    async def cast(self, table, someone):
        for vote in table.row.table_state.votes:
            await vote_actions.cast(self.tables, someone, vote.number, aye=self.rng.random() < 0.6)

    async def hours(self, _, someone):
        until = self.rng.choice([None, self.server.now() + 5 * HOUR])
        user = someone.person.id
        await personal.change_preferences(self.tables, user, lambda p: replace(p, away_until=until))

    async def resign(self, table, someone):
        if len(table.row.players) > 2:
            await seating.resign(self.tables, someone)

    async def hand_on(self, _, someone):
        await rotation.call_first(self.tables, someone, self.rng.randrange(3))

    async def join(self, _, someone):
        await lobbies.join(self.tables, someone)

    async def moderate(self, _, someone):
        await moderation.decide(self.tables, someone, Motion.PAUSE)

    async def rewind(self, table, someone):
        stop = self.rng.choice(await queries.stops(self.tables, table))
        await moderation.rewind(self.tables, someone, stop.move)


@pytest.mark.parametrize(("game", "options"), TABLES)
async def test_the_newest_post_is_true_after_every_change(server, game, options):
    await server.begin(3, options, game)
    chaos = Chaos(server, random.Random(game))
    for _ in range(STEPS):
        await chaos.step()
        await check(server)
    with suppress(Denied):
        await moderation.decide(chaos.tables, request_of(server, server.users[4]), Motion.END)
    await settle(server)
    await check(server)


def to_channel(server, since):
    path = f"/channels/{server.channel.id}/"
    return [r.method for r in server.env.http_requests[since:] if r.path.startswith(path)]


async def test_an_ordinary_turn_is_one_request_even_with_a_computers_after_it(server):
    red = server.users[0]
    lobby = await server.lobby(1, [IN_ORDER])
    await red.choose(lobby, "Add a quick computer")
    await red.press(lobby, "Start")
    before = len(server.env.http_requests)
    await red.slash("play", move="a")
    assert "turn 3 of 18" in server.last().content
    assert to_channel(server, before) == ["POST"]


async def test_a_withdrawn_trade_gives_the_turn_back_in_the_newest_post(server):
    red, blue, *_ = server.users
    await server.begin(2, [IN_ORDER, "Mode: Cooperative"], "amulet")
    await red.pick(await red.open_panel(), "Fair")
    panel = await blue.pick(await blue.pick(await blue.open_panel(), "Fair"), "Trade with Red")
    (asking,) = [m for m in menus_of(panel) if "ask for" in m.placeholder]
    await blue.press(await blue.select(panel, asking, asking.options[1]), "Finish")
    assert amulet_player.called(server) == [red]

    await blue.slash("undo")

    assert amulet_player.called(server) == [blue]
    await check(server)


async def test_placing_xp_during_anothers_turn_takes_its_player_off_the_newest_post(server):
    red, blue, *_ = server.users
    await server.begin(2, [IN_ORDER], "amulet")
    tables, request = server.bot.services.tables, request_of(server, red)
    tasks = []
    while prompt := (table := await table_of(server)).awaited_from(0):
        tasks.append(table.game.tasks(table.view(None), table.names)[0])
        key = choose(table.game, table.view(0), prompt, 0, Strength.QUICK)
        await moves.play(tables, request, 0, Answer(prompt.id, key))
        await settle(server)
        await check(server)

    assert tasks[-1].startswith("spend XP")
    assert amulet_player.called(server) == [blue]


async def test_new_hours_move_the_deadline_in_the_post_and_keep_its_picture(server):
    await server.begin(options=[IN_ORDER])
    before = server.last()
    await server.users[0].slash("settings", away_until="3d")

    assert server.last().id == before.id
    assert called(server.last()) != called(before)
    assert server.last().attachments[0].id == before.attachments[0].id
    await check(server)


async def test_a_post_that_cannot_be_edited_is_followed_by_a_silent_one(server):
    await server.begin(options=[IN_ORDER])
    board = server.last()
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=30046)
    await server.users[0].slash("settings", away_until="3d")

    assert server.last().id != board.id
    assert server.last().flags.silent
    assert "Take turn" in labels_of(server.last())
    await check(server)


async def test_a_vote_that_closes_two_to_one_shows_that_and_has_no_buttons(server):
    red, blue, green, *_ = server.users
    await server.begin(3)
    await red.slash("game pause")
    vote = server.last()
    await blue.press(vote, "No")
    assert f"Your answer, {green.named}?" in server.last().content
    await green.press(vote, "Yes")

    closed, _ = server.posts()[-2:]
    assert (closed.id, closed.components) == (vote.id, [])
    assert "voted 2 to 1 to pause" in closed.content


async def test_a_rewind_during_a_pause_says_that_it_holds(server):
    moderator = server.add_user("Moderator", manage_messages=True)
    await server.begin()
    await server.play(2)
    await moderator.slash("moderate pause")
    (turn,) = await moderator.suggestions("moderate rewind", "to", "turn 2 ")
    await moderator.slash("moderate rewind", to=turn["value"])

    assert server.last().attachments
    assert server.last().content.endswith("The game is paused until a moderator resumes it.")


async def test_a_started_lobby_and_its_question_about_terms_keep_no_controls(server):
    red, blue, *_ = server.users
    lobby = await server.lobby()
    await red.choose(lobby, "Pace: Live")
    await red.press(server.last(), "Start")
    await blue.press(server.last(), "Accept and start")

    lobby, terms, _ = server.posts()
    assert (lobby.components, terms.components) == ([], [])
    assert "has begun" in lobby.content
    assert "has begun" in terms.content


@pytest.mark.parametrize(("how", "why"), [("end", "Red closed it"), ("leave", "has left")])
async def test_a_closed_lobby_says_why_and_keeps_no_controls(server, how, why):
    await server.lobby(1)
    await server.users[0].slash(f"game {how}")
    (lobby,) = server.posts()
    assert why in lobby.content
    assert not lobby.components


@pytest.mark.parametrize("started", [False, True])
async def test_a_lobby_or_vote_that_is_left_behind_says_where_it_went(server, started):
    moderator = server.add_user("Moderator", manage_messages=True)
    new = server.guild.create_text_channel("new")
    await (server.begin() if started else server.lobby())
    await server.users[0].slash("game pause")
    left = server.last()
    (game,) = await moderator.at(new).suggestions("moderate move", "game", "")
    await moderator.at(new).slash("moderate move", game=game["value"])

    (edited,) = [post for post in server.posts() if post.id == left.id]
    assert not edited.components
    assert f"moved to <#{new.id}>" in edited.content


async def test_late_news_of_the_last_game_does_not_bury_the_next_ones_turn(server):
    red, blue, green, *_ = server.users
    moderator = server.add_user("Moderator", manage_messages=True)
    await server.begin(3)
    await green.slash("settings", away_until="3h")
    await moderator.slash("moderate end")
    await red.slash("game new", game="kingdom")
    await blue.slash("game join")
    await red.slash("game start")
    await server.wait(DAY / 6)

    assert "news for you" in server.posts()[-2].content
    await check(server)
