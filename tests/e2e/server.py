"""A simulated Discord server, and people who use the bot there by what they can see."""

import itertools
import random
import re
import sqlite3
from contextlib import asynccontextmanager, closing

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, OverwriteType

from bot import Settings
from bot.client import Slowdelve
from bot.discord_api.permissions import NEEDED
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Request
from bot.table.turns import moves
from render.catalogue import PAINTERS
from rules.catalogue import GAMES
from rules.core.engine.prompts import Answer
from storage.rows import Place
from tests.toy.game import Toy
from tests.toy.painter import ToyPainter

MINUTE, HOUR, DAY = 60, 3600, 86_400
LOOK_UP = "Read about a word or card"
MOST_PAGES = 10
MOST_STEPS = 60
IN_ORDER = "Seat order: As joined"
HELD = "SELECT min(due_at) FROM outbox WHERE due_at > ? AND attempts = 0 AND lane GLOB 'news:*'"
SUMMARIES = "SELECT min(summary_at) FROM preferences"
AWAITED = """SELECT user_id FROM seats JOIN games ON id = game_id
             WHERE channel_id = ? AND json_extract(body, '$.wait') NOT NULL"""
NAMES = ("Red", "Blue", "Green", "Gold", "Onlooker")
INVITED = discord.Permissions(**dict.fromkeys(NEEDED, True))


def invite_bot(env, name="Test Guild"):
    """A new guild where the bot has only what its invite asks for, and a role for the people.

    The bot shares what @everyone has, so the rest of that goes to the people's role.
    """
    guild, backend = env.create_guild(name), env.backend
    usual = discord.Permissions(backend.get_role(guild.id, guild.id).permissions)
    (own,) = backend.get_member(guild.id, backend.bot_user.id).role_ids
    shared = INVITED | discord.Permissions(use_application_commands=True)
    backend.edit_role(guild.id, guild.id, {"permissions": shared.value})
    backend.edit_role(guild.id, own, {"permissions": INVITED.value})
    return guild, guild.create_role("People", permissions=usual)


def text_of(message):
    parts = [message.content]
    for embed in message.embeds:
        assert not re.search(r"^-# ", embed.description or "", re.MULTILINE), "subtext in an embed"
        parts += [embed.title, embed.description]
        parts += [f"{field.name}\n{field.value}" for field in embed.fields]
    return "\n".join(filter(None, parts))


def controls_of(message):
    return [item for row in message.components for item in row.children]


def buttons_of(message):
    return [c for c in controls_of(message) if isinstance(c, discord.Button) and not c.disabled]


def labels_of(message):
    return [button.label for button in buttons_of(message)]


def menus_of(message):
    return [c for c in controls_of(message) if isinstance(c, discord.SelectMenu)]


def move_menus_of(panel):
    return [menu for menu in menus_of(panel) if menu.placeholder != LOOK_UP]


def asked(panel):
    """The question, which is the first line in bold; nothing if there is none."""
    found = panel.embeds and re.search(r"^\*\*(.*)\*\*$", panel.content, re.MULTILINE)
    return found[1] if found else ""


def moves_of(panel):
    """The lettered buttons."""
    return [button for button in buttons_of(panel) if button.label[1:3] == ": "]


def kind_of_picture(message):
    """Its file's name, up to the hash or the suffix."""
    (picture,) = message.attachments
    return re.match(r"[a-z]+", picture.filename)[0]


def deadline_in(server, message):
    return int(re.search(r"Due <t:(\d+):R>", message.content)[1]) - server.now()


class User:
    def __init__(self, server, member, channel):
        self.server = server
        self.member = member
        self.channel = channel
        self.id = member.id
        self.name = member.name
        self.named = f"{self.name} (<@{self.id}>)"
        self.taps = 0

    def at(self, channel):
        return User(self.server, self.member, channel)

    def in_dms(self):
        """The same person, in their direct messages with the bot."""
        return DirectUser(self.server, self.member.user, self.member.user.dm_channel)

    def _reply(self, result):
        assert result.acknowledged
        shown = result.followups[-1] if result.followups else result.response
        return shown and shown.message

    async def slash(self, command, /, **options):
        return self._reply(await self.member.slash(self.channel, command, **options))

    async def press(self, message, label):
        """Press the one button whose label starts so."""
        (button,) = [b for b in buttons_of(message) if b.label.startswith(label)]
        self.taps += 1
        return self._reply(await self.member.click(message, custom_id=button.custom_id))

    async def choose(self, message, label):
        """Pick the first menu entry whose label starts so."""
        menu, option = next(
            (menu, option)
            for menu in menus_of(message)
            for option in menu.options
            if option.label.startswith(label)
        )
        return await self.select(message, menu, option)

    async def pick(self, panel, start):
        """The move whose name starts so, be it a button or in a menu on any page."""
        for _ in range(MOST_PAGES):
            for button in buttons_of(panel):
                if re.sub(r"^\w: ", "", button.label).startswith(start):
                    self.taps += 1
                    return self._reply(await self.member.click(panel, custom_id=button.custom_id))
            for menu in move_menus_of(panel):
                if option := next((o for o in menu.options if o.label.startswith(start)), None):
                    return await self.select(panel, menu, option)
            onward = "All moves" if "All moves" in labels_of(panel) else "Next page"
            panel = await self.press(panel, onward)
        raise AssertionError(f"no move starts with {start!r}")

    async def select(self, message, menu, option):
        self.taps += 1
        picked = await self.member.select(message, [option.value], custom_id=menu.custom_id)
        return self._reply(picked)

    async def suggestions(self, command, option, typed, **filled):
        return await self.member.autocomplete(self.channel, command, option, typed, **filled)

    async def action(self, label):
        """Pick from the menu behind More."""
        return await self.choose(await self.slash("game status"), label)

    async def actions(self):
        return [option.label for option in menus_of(await self.slash("game status"))[0].options]

    async def board(self):
        """The alt text of the table as it stands."""
        return (await self.slash("board")).attachments[0].description

    async def resign(self):
        return await self.press(await self.slash("game leave"), "Resign")

    async def move(self):
        """One whole turn, typed."""
        announced = self.server.query("SELECT sum(announced) FROM games")
        while self.server.query("SELECT sum(announced) FROM games") == announced:
            assert await self.suggestions("play", "move", ""), f"{self.name} is not awaited"
            reply = await self.slash("play", move="a")
        return reply

    async def finish_turn(self, panel):
        """Finish each form that can be, and take each first choice, until nothing is asked."""
        for _ in range(MOST_STEPS):
            finish = [b for b in buttons_of(panel) if b.label.startswith("Finish")]
            if pressable := finish or moves_of(panel):
                panel = await self.press(panel, pressable[0].label)
            elif menus := move_menus_of(panel):
                panel = await self.select(panel, menus[0], menus[0].options[0])
            else:
                return panel
        raise AssertionError(f"the turn does not end:\n{panel.content}")

    async def open_panel(self):
        return await self.press(self.server.posts(self.channel)[-1], "Take turn")

    async def take_turn(self, rng):
        """Answer at random until the panel has nothing more that play waits for."""
        panel = await self.open_panel()
        assert panel.flags.ephemeral
        posts = len(self.server.posts(self.channel))
        while len(self.server.posts(self.channel)) == posts:
            if moves := moves_of(panel):
                panel = await self.press(panel, rng.choice(moves).label[:2])
            else:
                panel = await self.choose(panel, rng.choice(menus_of(panel)[0].options).label)
        return panel


class DirectUser(User):
    def in_dms(self):
        return self

    async def slash(self, command, /, **options):
        return self._reply(await self.member.slash(command, **options))

    async def suggestions(self, command, option, typed, **filled):
        return await self.member.autocomplete(command, option, typed, **filled)

    async def move(self):
        """One whole turn, in the game that is due soonest."""
        return await self.finish_turn(await self.slash("turn"))


class Server:
    def __init__(self, database, seed=1, painters=None, toy=False):
        self.database = database
        self.seeds = itertools.count(seed * 1000)
        self.games = {**GAMES, Toy.id: Toy} if toy else GAMES
        self.painters = {**PAINTERS, Toy.id: ToyPainter, **(painters or {})}
        self.skipped = 0.0
        self.unnoticed = 0.0
        self.bot = self._new_bot()

    def _new_bot(self):
        return Slowdelve(
            Settings(database=self.database),
            games=self.games,
            painters=self.painters,
            clock=self.now,
            seed=lambda: next(self.seeds),
            draw_apart=False,
            wall=lambda: self.unnoticed,
        )

    def now(self):
        return self.env.now().timestamp() + self.skipped

    def furnish(self, env, names):
        self.guild, self.people = invite_bot(env)
        self.channel = self.guild.create_text_channel("games")
        members = [self.guild.add_member(env.create_user(n), roles=[self.people]) for n in names]
        self.users = [User(self, member, self.channel) for member in members]

    def neighbour(self, name):
        """Another server that has the same bot, clock and people."""
        other = Neighbour(self)
        other.guild, other.people = invite_bot(self.env, name)
        other.channel = other.guild.create_text_channel("tables")
        members = [other.guild.add_member(u.member.user, roles=[other.people]) for u in self.users]
        other.users = [User(other, member, other.channel) for member in members]
        return other

    async def restart(self):
        """As after a crash: the old bot gets no chance to note the time."""
        old, self.bot = self.bot, self._new_bot()
        await self.env.restart_bot(self.bot)
        await old.close()

    async def jump(self, seconds):
        """The machine's clock moves at a stroke, as it seems to after a stop or a sleep."""
        self.skipped += seconds
        self.unnoticed += seconds
        await self.wait(0)

    async def wait(self, seconds, after_each=lambda: None):
        """Let time pass on the injected clock, stopping at every timer on the way."""
        end = self.now() + seconds
        while True:
            soonest = "SELECT min(wake_at), min(think_at) FILTER (WHERE think_at > ?) FROM games"
            (timers,) = self.query(soonest, self.now())
            (held,) = self.query(HELD, self.now())
            (summary,) = self.query(SUMMARIES)
            wishes = self.bot.services.matchmaker
            (league,) = self.query("SELECT min(wake_at) FROM leagues")
            due = min(
                filter(None, [*timers, *held, *summary, *league, wishes.next_look]), default=None
            )
            stop = min(end, max(due or end, self.now()))
            self.skipped += stop - self.now()
            self.bot.services.timers.job.run_by(0)
            self.bot.services.computers.job.run_by(0)
            if summary[0] and summary[0] <= stop:
                self.bot.services.summaries.job.run_by(0)
            if league[0] and league[0] <= stop:
                self.bot.services.leagues.job.run_by(0)
            if (wishes.next_look or end + 1) <= stop:
                wishes.job.run_by(0)
            if held[0] and held[0] <= stop:
                self.bot.services.sender.job.run_by(0)
            await self.env.settle()
            after_each()
            if stop == end:
                return

    def inbox(self, user):
        """What the bot has sent them by itself, without its replies."""
        return self.posts(user.in_dms().channel)

    def last(self, channel=None):
        return self.posts(channel)[-1]

    def named(self, ids):
        return sorted(user.name for user in self.users if user.id in ids)

    def add_user(self, name, **permissions):
        role = self.guild.create_role(name, permissions=discord.Permissions(**permissions))
        member = self.guild.add_member(self.env.create_user(name), roles=[self.people, role])
        self.users.append(User(self, member, self.channel))
        return self.users[-1]

    def posts(self, channel=None):
        """What everyone in the channel sees from the bot."""
        history = (channel or self.channel).history()
        return [m for m in history if m.author.bot and not (m.flags.ephemeral or m.is_system())]

    def pinged(self, post):
        """The ids of those whom the post's mentions were allowed to reach."""
        return list(self.env.backend.get_message(post.channel.id, post.id).ping_user_ids)

    def awaited(self, channel=None):
        """Whoever the last post pinged."""
        pinged = self.pinged(self.posts(channel)[-1])
        return [user.at(channel or self.channel) for user in self.users if user.id in pinged]

    def idle(self, players=2):
        (awaited,) = self.awaited()
        return next(user for user in self.users[:players] if user.id != awaited.id)

    def over(self, channel=None):
        return "Game over" in self.posts(channel)[-1].content

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.database)) as db, db:
            return db.execute(sql, values).fetchall()

    def empty_time_banks(self):
        self.query("UPDATE seats SET body = json_set(body, '$.bank_drawn', 3)")

    def moves(self):
        return self.query("SELECT count(*) FROM moves WHERE seat IS NOT NULL")[0][0]

    async def lobby(self, players=2, options=(), game="kingdom", channel=None):
        first, *others = (user.at(channel or self.channel) for user in self.users[:players])
        await first.slash("game new", game=game)
        for option in options:
            screen = self.posts(channel)[-1]
            if not any(o.label.startswith(option) for m in menus_of(screen) for o in m.options):
                screen = await first.choose(screen, "More options")
            await first.choose(screen, option)
        for user in others:
            await user.press(self.posts(channel)[-1], "Join")
        return self.posts(channel)[-1]

    async def begin(self, players=2, options=(), game="kingdom", channel=None):
        lobby = await self.lobby(players, options, game, channel)
        await self.users[0].at(channel or self.channel).press(lobby, "Start")

    async def play(self, turns, channel=None, seed=0):
        rng = random.Random(seed)
        for _ in range(turns):
            if not self.over(channel):
                await self.awaited(channel)[0].take_turn(rng)

    async def play_out(self):
        """To the end of a game of lettered choices, whatever its last post says."""
        while not self.over():
            (user_id,), *_ = self.query(AWAITED, self.channel.id)
            await next(user for user in self.users if user.id == user_id).slash("play", move="a")

    async def move_directly(self, channel, user=None):
        """Finish the awaited player's turn with default answers, without an interaction."""
        tables, (user,) = self.bot.services.tables, [user] if user else self.awaited(channel)
        request = Request(Person(user.id, user.name), Place(self.guild.id, channel.id))
        table = await tables.get(request)
        while prompts := table.prompts_of(request.person):
            answer = Answer(prompts[0].id, prompts[0].default)
            table = await moves.play(tables, request, prompts[0].seat, answer)

    async def set_bot_permissions(self, channel=None, **flags):
        """As a server manager would, with an overwrite on the channel."""
        await self.set_permissions(self.bot.user, channel, **flags)

    async def set_permissions(self, user, channel=None, **flags):
        allow, deny = discord.PermissionOverwrite(**flags).pair()
        overwrite = Overwrite(user.id, OverwriteType.MEMBER, allow.value, deny.value)
        self.env.backend.set_overwrite((channel or self.channel).id, overwrite)
        await self.env.settle()

    async def allow_team_threads(self):
        """Discord lets a private thread's creator remove people. SimCord wants Manage Threads."""
        await self.set_bot_permissions(create_private_threads=True, manage_threads=True)

    async def open_thread(self, name, *members, parent=None, private=False):
        """As the first person would. Even the bot is in a private one only if it is named."""
        parent, backend = parent or self.channel, self.env.backend
        kind = ChannelType.PRIVATE_THREAD if private else ChannelType.PUBLIC_THREAD
        thread = backend.create_thread(parent.id, name, self.users[0].id, type=kind)
        for member in members:
            backend.add_thread_member(thread.id, member.id)
        await self.env.settle()
        return parent.threads[-1]

    async def edit_thread(self, thread, **metadata):
        self.env.backend.edit_channel(thread.id, {}, thread_metadata=metadata)
        await self.env.settle()

    async def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()


class Neighbour(Server):
    def __init__(self, home):
        self.home = home

    def __getattr__(self, name):
        return getattr(self.home, name)


@asynccontextmanager
async def serving(database, names=NAMES, **options):
    server = Server(database, **options)
    env = server.env = simcord.Env(server.bot, settle_timeout=60)
    try:
        await env.start()
        server.furnish(env, names)
        yield server
    finally:
        await env.shutdown()
        await server.bot.close()
    env.raise_errors()
    for messages in env.backend.messages.values():
        assert all(len(m.attachments) <= 1 for m in messages.values()), "Discord crops a mosaic"
