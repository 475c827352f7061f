"""Ways for a request to fail. Each takes the request, and what would have answered it."""

import socket
import struct

from aiohttp import web

from tests.bot.stand_in.limits import too_many
from tests.bot.stand_in.payloads import refusal


def status(number, code=0):
    async def fail(request, handle):
        return refusal(number, code)

    return fail


def limited(seconds, *, everywhere=False):
    async def fail(request, handle):
        return too_many(seconds, everywhere=everywhere)

    return fail


async def cloudflare(request, handle):
    """A 429 from in front of Discord, which discord.py does not wait out."""
    return web.Response(status=429, text="error code: 1015")


async def reset(request, handle):
    if transport := request.transport:
        no_linger = struct.pack("ii", 1, 0)
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, no_linger
        )
        transport.abort()
    return web.Response()


def afterwards(failure):
    """The request takes effect, but the client hears only of the failure."""

    async def fail(request, handle):
        await handle(request)
        return await failure(request, handle)

    return fail
