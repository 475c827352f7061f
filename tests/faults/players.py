"""People who play by what Discord shows them, and remember what they were told."""

import asyncio
import itertools
import re
from dataclasses import dataclass

from bot.ui.ids import Control, Verb

COMPANY = {"kingdom": (2, 1), "gargoyles": (2, 0), "amulet": (1, 1), "dungeon": (2, 1)}
"""People and computers at each game's table."""
REPLY_SECONDS = 30
"""Then a person presses again."""

user_ids = itertools.count(1000)


@dataclass
class Attempt:
    """One answer to one question, however often its control was pressed."""

    game_id: int
    seat: int
    key: str | None
    """None for a form, whose answer is not on the control."""
    confirmations: int = 0
    unanswered: bool = True
    """Some press got no verdict, so it may or may not have counted."""


def controls(message, *verbs):
    """Those that can be used, each with the value to pick if it is a menu."""
    found = []
    for item in (item for row in message["components"] for item in row["components"]):
        control = Control.parse(item.get("custom_id", ""))
        if control and control.verb in verbs and not item.get("disabled"):
            found += [(control, entry["value"]) for entry in item.get("options", [{"value": None}])]
    return found


def verdict(reply):
    """Whether the player was told that their move counted; None if they were told neither."""
    if reply is None:
        return None
    if not reply["components"]:
        return "What you did was saved" in reply["content"] or None
    return not reply["content"].startswith("⚠️")


class Party:
    """One channel's players. When a game ends, they open another."""

    def __init__(self, stand_in, kind, rng, *, shard=0, company=None, options=()):
        self.stand_in = stand_in
        self.kind = kind
        self.rng = rng
        self.channel = stand_in.add_channel(shard)
        people, self.computers = company or COMPANY.get(kind, (2, 0))
        self.users = [next(user_ids) for _ in range(people)]
        self.options = options
        """Values to pick from the lobby's menu of table options."""
        self.attempts = []
        self.replies = {}
        """By verb: the last private reply that had such a control, with whom it was for."""
        self.waiting = False
        """While it is set, `play` makes no new move."""
        self.since = 0
        """The channel's posts before this one no longer say how its game stands."""

    async def _reply(self, send):
        """None if none comes."""
        while not self.stand_in.gateway.connected(self.channel.guild_id):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        asked = await send()
        await asyncio.wait([asked.reply], timeout=REPLY_SECONDS)
        reply = asked.reply.result() if asked.reply.done() else None
        for control, _ in controls(reply, *Verb) if reply else ():
            self.replies[control.verb] = asked.user_id, reply
        return reply

    async def slash(self, user, command, **values):
        send = self.stand_in.interactions.slash
        return await self._reply(lambda: send(user, self.channel, command, **values))

    async def press(self, user, message, control, value=None):
        send = self.stand_in.interactions.press
        return await self._reply(lambda: send(user, self.channel, message, str(control), value))

    async def set_up(self):
        host, *guests = self.users
        await self.slash(host, "game new", game=self.kind)
        for guest in guests:
            await self.slash(guest, "game join")
        while (lobby := await self.slash(host, "game status")) and controls(lobby, Verb.START):
            if not all(f"<@{user}>" in lobby["content"] for user in self.users):
                return
            if unset := [each for each in controls(lobby, Verb.OPTION) if each[1] in self.options]:
                await self.press(host, lobby, *unset[0])
            elif lobby["content"].count("🤖") < self.computers:
                await self.press(host, lobby, controls(lobby, Verb.COMPUTER)[0][0], "quick")
            else:
                await self.slash(host, "game start")

    async def answer(self, user, panel, control, value=None):
        """Press, at times twice at once, and again until the bot says what became of it."""
        key = None if control.verb is Verb.FINISH else value or control.key
        attempt, silent = Attempt(control.game_id, control.seat, key), False
        self.attempts.append(attempt)
        while True:
            presses = 2 if self.rng.random() < 0.1 else 1
            replies = await asyncio.gather(
                *(self.press(user, dict(panel), control, value) for _ in range(presses))
            )
            verdicts = [*map(verdict, replies)]
            attempt.confirmations += verdicts.count(True)
            silent |= None in verdicts
            if told := [reply for reply in replies if verdict(reply) is not None]:
                attempt.unanswered = silent
                return told[-1]

    async def decide(self, user, panel):
        """The next panel; or None if this one asks nothing."""
        finish, edits = controls(panel, Verb.FINISH), controls(panel, Verb.EDIT)
        if edits and not (finish and self.rng.random() < 0.4):
            return await self.press(user, panel, *self.rng.choice(edits))
        answers = finish or controls(panel, Verb.PICK)
        return await self.answer(user, panel, *self.rng.choice(answers)) if answers else None

    def latest_turn(self):
        """The last post of the game under way, if one is."""
        for post in reversed(self.channel.messages[self.since :]):
            if controls(post, Verb.TURN, Verb.REMATCH):
                return post if controls(post, Verb.TURN) else None
        return None

    def called(self):
        """Those whom the latest post calls on."""
        calls = re.findall(r".*your turn to", self.latest_turn()["content"])
        return [*map(int, re.findall(r"<@(\d+)>", " ".join(calls)))]

    async def open_panel(self, user, post=None):
        if post := post or self.latest_turn():
            return await self.press(user, post, controls(post, Verb.TURN)[0][0])
        return await self.slash(user, "turn")

    async def _news(self, seen):
        for _ in range(50):
            if len(self.channel.messages) == seen:
                await asyncio.sleep(0.02)

    async def _wait(self):
        while self.waiting:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def play(self):
        """Until cancelled."""
        while True:
            await self._wait()
            seen = len(self.channel.messages)
            if not (post := self.latest_turn()):
                await self.set_up()
            for user in self.rng.sample(self.users, len(self.users)):
                panel = await self.open_panel(user, post)
                while panel:
                    await self._wait()
                    panel = await self.decide(user, panel)
            await self._news(seen)
