"""Discord's objects, with only the fields that discord.py reads."""

import itertools
import json
from functools import reduce
from operator import or_

import discord
from aiohttp import web

TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.made-up.token"
APPLICATION = 123456789012345678
GRANTED = discord.Permissions(274878024704)
BODY = web.RequestKey("body", object) if hasattr(web, "RequestKey") else "body"
"""Where a request keeps its JSON. The oldest aiohttp that the bot allows has only text keys."""

snowflakes = itertools.count(1 << 60)


def reply(data, status=200, headers=None):
    headers = {"Content-Type": "application/json", "Via": "1.1 google", **(headers or {})}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def refusal(status, code=0):
    return reply({"message": "Refused", "code": code}, status)


def user(user_id):
    name = "slowdelve" if user_id == APPLICATION else f"Player {user_id}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


def application():
    blank = dict.fromkeys(("name", "description", "verify_key"), "")
    flags = {"bot_public": True, "bot_require_code_grant": False}
    return {"id": str(APPLICATION), "icon": None, "owner": user(APPLICATION), **blank, **flags}


def member(user_id):
    return {"user": user(user_id), "roles": [], "flags": 0, "permissions": str(GRANTED.value)}


def channel(place):
    ids = {"id": str(place.id), "guild_id": str(place.guild_id)}
    return {**ids, "type": 0, "name": "games", "position": 0}


def thread(place, parent, body):
    state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2026-01-01"}
    ids = {"parent_id": str(parent.id), "owner_id": str(APPLICATION)}
    counts = {"message_count": 0, "member_count": 1}
    named = {"name": body["name"], "type": body["type"]}
    return {**channel(place), **ids, **counts, **named, "thread_metadata": state}


def guild(guild_id, channels):
    """@everyone has the invite's permissions, and any others that a channel grants."""
    everyone = reduce(or_, (place.granted for place in channels), GRANTED)
    return {
        "id": str(guild_id),
        "unavailable": False,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(everyone.value)}],
        "members": [member(APPLICATION)],
        "channels": [*map(channel, channels)],
    }


def message(channel_id, body):
    blank = {
        "id": str(next(snowflakes)),
        "channel_id": str(channel_id),
        "author": user(APPLICATION),
        "type": 0,
        "content": "",
        "flags": body.get("flags", 0),
        "edited_timestamp": None,
        **{key: [] for key in ("attachments", "embeds", "components", "mentions", "mention_roles")},
        **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
    }
    return edit(blank, body)


def edit(shown, body):
    """An edit keeps exactly the files that it lists."""
    shown |= {key: body[key] for key in ("content", "embeds", "components") if key in body}
    if "attachments" in body:
        kept = {each["id"]: each for each in shown["attachments"]}
        shown["attachments"] = [kept.get(str(a["id"])) or _upload(a) for a in body["attachments"]]
    return shown


def _upload(described):
    return {**described, "id": str(next(snowflakes)), "size": 1, "url": "", "proxy_url": ""}


def interaction(asked, kind, data):
    place = asked.channel
    return {
        "id": str(asked.id),
        "token": str(asked.id),
        "application_id": str(APPLICATION),
        "version": 1,
        "type": kind,
        "data": data,
        "guild_id": str(place.guild_id),
        "channel": channel(place),
        "member": member(asked.user_id),
        "app_permissions": str(place.granted.value),
        "attachment_size_limit": 10 << 20,
        **({"message": asked.original} if asked.original else {}),
    }
