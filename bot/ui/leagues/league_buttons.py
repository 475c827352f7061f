"""The controls that appear on several of a league's screens."""

from bot.ui.ids import Control, Verb
from bot.ui.screen import Button, Style
from storage.league_rows import League, Presence, Stage


def join(league: League, label: str = "Join") -> Button:
    return Button(label, Control(Verb.JOIN_LEAGUE, league=league.id), Style.success)


def leave(league: League, label: str = "Leave") -> Button:
    return Button(label, Control(Verb.LEAVE_LEAGUE, league=league.id))


def organise(league: League) -> Button:
    return Button("Organise", Control(Verb.ORGANISE, league=league.id, page=0))


def own_entry(league: League, user_id: int) -> list[Button]:
    """In a league under way: the reader's way out, or back in."""
    index = league.index_of(user_id)
    if index is None or league.stage is not Stage.RUNNING:
        return []
    if league.players[index].presence is Presence.OUT:
        return [join(league, "Come back")]
    return [leave(league, "Drop out")] if index in league.active else []
