"""A message described as data, and fitted to Discord's limits in one place."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord
from msgspec import Struct

from bot.ui.ids import Control
from bot.ui.markup import clip, escape, length
from rules.core.text.words import Passage

MOST_CONTENT = 2000
MOST_ALT = 1024
MOST_ROWS = 5
MOST_BUTTONS = 5
MOST_ITEMS = 25
MOST_DESCRIPTION = 4096
MOST_EMBEDDED = 6000
COLOUR = 0xE0A32E

Style = discord.ButtonStyle
Component = discord.ui.Item[discord.ui.View]


class Button(Struct, frozen=True):
    label: str
    control: Control | str
    """A string is a link."""
    style: Style = Style.secondary
    enabled: bool = True

    def component(self, era: str) -> Component:
        if isinstance(self.control, str):
            return discord.ui.Button(label=self.label, url=self.control)
        return discord.ui.Button(
            label=clip(self.label, 80),
            custom_id=self.control.sent_in(era),
            style=self.style,
            disabled=not self.enabled,
        )


class MenuItem(Struct, frozen=True):
    value: str
    label: str
    about: str = ""
    chosen: bool = False


class Menu(Struct, frozen=True):
    placeholder: str
    control: Control
    items: Sequence[MenuItem]

    def component(self, era: str) -> Component:
        options = [
            discord.SelectOption(
                label=clip(item.label, 100),
                value=item.value,
                description=clip(item.about, 100) or None,
                default=item.chosen,
            )
            for item in self.items
        ]
        custom_id, placeholder = self.control.sent_in(era), clip(self.placeholder, 150)
        return discord.ui.Select(custom_id=custom_id, placeholder=placeholder, options=options)


class Picker(Struct, frozen=True):
    """A menu of the server's roles, or else of its channels."""

    placeholder: str
    control: Control
    chosen: Sequence[int]
    most: int
    roles: bool = True

    def component(self, era: str) -> Component:
        shared: dict[str, Any] = {
            "custom_id": self.control.sent_in(era),
            "placeholder": self.placeholder,
            "min_values": 0,
            "max_values": self.most,
            "default_values": [*map(discord.Object, self.chosen)],
        }
        if self.roles:
            return discord.ui.RoleSelect(**shared)
        types = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]
        return discord.ui.ChannelSelect(channel_types=types, **shared)


class PeoplePicker(Struct, frozen=True):
    placeholder: str
    control: Control
    most: int

    def component(self, era: str) -> Component:
        custom_id = self.control.sent_in(era)
        return discord.ui.UserSelect(
            custom_id=custom_id, placeholder=self.placeholder, max_values=self.most
        )


ActionRow = Menu | Picker | PeoplePicker | Sequence[Button]


class Picture(Struct, frozen=True):
    name: str
    """The same name means the same picture."""
    alt: str
    data: bytes | None
    """None if the message being edited already shows it."""


class Embed(Struct, frozen=True):
    """`text` is markup; `title` and `passages` are plain."""

    title: str = ""
    text: str = ""
    passages: Sequence[Passage] = ()


class Screen(Struct):
    lines: list[str] = []
    """Markup."""
    picture: Picture | None = None
    """Never more, since Discord crops several into a mosaic."""
    embed: Embed | None = None
    rows: list[ActionRow] = []

    @property
    def content(self) -> str:
        return clip("\n".join(self.lines).strip(), MOST_CONTENT)

    def files(self) -> list[discord.File]:
        picture = self.picture
        if picture is None or picture.data is None:
            return []
        return [
            discord.File(
                BytesIO(picture.data), picture.name, description=clip(picture.alt, MOST_ALT)
            )
        ]

    def embeds(self) -> list[discord.Embed]:
        if self.embed is None:
            return []
        title = clip(escape(self.embed.title), 256)
        text = clip(self.embed.text, MOST_DESCRIPTION)
        embed = discord.Embed(title=title or None, description=text or None, colour=COLOUR)
        room = MOST_EMBEDDED - length(title) - length(text)
        passages = self.embed.passages[:MOST_ITEMS]
        for index, passage in enumerate(passages):
            name = clip(escape(passage.title), 100)
            share = room - length(name) - 150 * (len(passages) - index - 1)
            value = clip(escape(passage.text), max(min(share, 1024), 1)) or "\N{ZERO WIDTH SPACE}"
            embed.add_field(name=name, value=value, inline=False)
            room -= length(name) + length(value)
        return [embed]

    def view(self, era: str) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            for control in row if isinstance(row, Sequence) else [row]:
                item = control.component(era)
                item.row = number
                view.add_item(item)
        # A stopped view is not kept by discord.py; presses are routed by their ids instead.
        view.stop()
        return view
