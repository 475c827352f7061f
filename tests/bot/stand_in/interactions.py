"""Commands and presses on their way to the bot, and its replies."""

import asyncio
import time

from tests.bot.stand_in import payloads
from tests.bot.stand_in.payloads import BODY, refusal, reply

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
MESSAGE, THINKING, CHOICES = 4, 5, 8
OPTION_TYPES = {str: 3, bool: 5}
UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK, ALREADY_ACKNOWLEDGED = 10062, 10015, 40060


class Interaction:
    def __init__(self, user_id, channel, pressed):
        self.id = next(payloads.snowflakes)
        self.user_id = user_id
        self.channel = channel
        self.original = pressed
        """The message that an edit changes."""
        self.sent_at = time.monotonic()
        self.acknowledged = False
        self.acknowledged_at = None
        self.reply = asyncio.get_running_loop().create_future()
        """The first thing that the user is shown; None if nothing will ever be."""

    def show(self, message):
        if not self.reply.done():
            self.reply.set_result(message and dict(message))


class Interactions:
    def __init__(self, gateway):
        self.gateway = gateway
        self.deadline = None
        """Seconds for the first response. Discord allows 3."""
        self.deliveries = 1
        self._sent = {}

    async def _send(self, user_id, channel, kind, data, pressed=None):
        asked = Interaction(user_id, channel, pressed)
        self._sent[asked.id] = asked
        payload = payloads.interaction(asked, kind, data)
        for _ in range(self.deliveries):
            await self.gateway.send(channel.guild_id, "INTERACTION_CREATE", payload)
        if self.deadline:
            loop = asyncio.get_running_loop()
            loop.call_later(self.deadline, lambda: asked.acknowledged or asked.show(None))
        return asked

    async def slash(self, user_id, channel, command, *, typing=False, **values):
        name, *subcommand = command.split()
        options = [
            {"name": k, "type": OPTION_TYPES[type(v)], "value": v, "focused": typing}
            for k, v in values.items()
        ]
        if subcommand:
            options = [{"name": subcommand[0], "type": 1, "options": options}]
        data = {"id": "1", "name": name, "type": 1, "options": options}
        return await self._send(user_id, channel, AUTOCOMPLETE if typing else COMMAND, data)

    async def press(self, user_id, channel, message, custom_id, value=None):
        picked = {"component_type": 3, "values": [value]} if value else {"component_type": 2}
        data = {"custom_id": custom_id, **picked}
        return await self._send(user_id, channel, COMPONENT, data, message)

    def abandon(self):
        """The bot has died, so nobody need wait for its replies."""
        for asked in self._sent.values():
            asked.show(None)
        self._sent.clear()

    def _asked(self, request):
        return self._sent.get(int(request.match_info["token"]))

    async def callback(self, request):
        asked, body = self._asked(request), request[BODY]
        if asked and asked.acknowledged:
            return refusal(400, ALREADY_ACKNOWLEDGED)
        if not asked or (self.deadline and time.monotonic() > asked.sent_at + self.deadline):
            return refusal(404, UNKNOWN_INTERACTION)
        asked.acknowledged, asked.acknowledged_at = True, time.monotonic()
        if body["type"] in (MESSAGE, THINKING):
            asked.original = payloads.message(asked.channel.id, body.get("data") or {})
        if body["type"] in (MESSAGE, CHOICES):
            asked.show(asked.original or body["data"])
        return reply({"interaction": {"id": str(asked.id), "type": COMMAND}})

    async def webhook(self, request):
        """An edit of the original response, or else a follow-up."""
        asked, body = self._asked(request), request[BODY]
        if not asked or not asked.acknowledged:
            return refusal(404, UNKNOWN_WEBHOOK)
        if request.method == "PATCH":
            message = payloads.edit(asked.original, body)
        else:
            message = payloads.message(asked.channel.id, body)
        asked.show(message)
        return reply(message)
