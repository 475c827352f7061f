"""What only a league's organiser sees: its draft, and the controls for running it."""

from collections.abc import Mapping, Sequence

from bot.table.leagues import league_options
from bot.table.leagues.drafting import PACK
from bot.table.leagues.organising import player_key
from bot.table.lobby.server_packs import BUILT_IN
from bot.ui.ids import Control, Verb
from bot.ui.leagues import league_text
from bot.ui.markup import chunks, escape
from bot.ui.options import changes
from bot.ui.screen import MOST_ITEMS, ActionRow, Button, Menu, MenuItem, Screen, Style
from rules.core.engine.orders import in_force
from rules.core.game import AnyGame
from rules.core.text.grammar import count
from storage.league_rows import League, Player, Presence, Stage
from storage.rows import NOBODY
from storage.values import ServerPack

MOST_AWAITED_LISTED = 20
SURE = "sure"


def draft_screen(league: League, game: AnyGame, packs: Sequence[ServerPack]) -> Screen:
    def menu(number: int, placeholder: str, items: Sequence[MenuItem]) -> Menu:
        return Menu(placeholder, Control(Verb.LEAGUE_OPTION, league=league.id, menu=number), items)

    own = league_options.own_options(league, game)
    items = [
        item for _, item in changes(own, {o.key: in_force(o, league.settings).key for o in own})
    ]
    rows: list[ActionRow] = [menu(0, "Change the league: rounds, table size…", items)]
    chosen = league_options.chosen_options(league, game) | league_options.chosen_rules(league)
    every = changes([*league_options.TABLE_RULES, *league_options.game_options(game)], chosen)
    offered = {"": BUILT_IN} if league.pack else {}
    offered |= {str(pack.id): pack.name for pack in packs if pack.digest != league.pack_hash}
    every[:0] = [("Pack", MenuItem(f"{PACK}={n}", f"Pack: {name}")) for n, name in offered.items()]
    for number, part in enumerate(chunks(every, MOST_ITEMS)[:3], start=1):
        labels, settings = zip(*part, strict=True)
        rows.append(menu(number, f"Change the tables: {labels[0]} to {labels[-1]}", settings))
    rows.append(
        [Button("Open sign-up", Control(Verb.OPEN_LEAGUE, league=league.id), Style.primary)]
    )
    lines = [
        f"{league_text.title(league)}, a draft that only you see",
        *league_text.terms(league, game),
    ]
    return Screen([*lines, "Choose the options now: they are fixed once sign-up opens."], rows=rows)


def _awaited(league: League, threads: Mapping[int, int]) -> str:
    playing = league.rounds[-1]
    links = [f"<#{threads[t.game_id]}>" for t in playing.unfinished if t.game_id in threads]
    waits = f"Round {len(league.rounds)} waits for {count(len(playing.unfinished), 'game')}"
    if links and len(links) <= MOST_AWAITED_LISTED:
        waits += ": " + " ".join(links)
    sentences = [f"{waits}."]
    if playing.unopened:
        sentences.append(f"Yet to open: {len(playing.unopened)}.")
    if stranded := len(playing.unfinished) - len(playing.unopened) - len(links):
        sentences.append(f"With no thread that I can post in: {stranded}.")
    return " ".join(sentences)


def organiser_screen(
    league: League, threads: Mapping[int, int], page: int, news: str = ""
) -> Screen:
    lines = [f"Organising {league_text.title(league)}.", *filter(None, [escape(news)])]
    row, rows = [], list[ActionRow]()
    if league.stage is Stage.RUNNING and league.rounds:
        lines.append(_awaited(league, threads))
        control = Control(Verb.END_ROUND, league=league.id, round=len(league.rounds))
        row.append(Button("End the round now", control))
    row.append(Button("Close the league", Control(Verb.CLOSE_LEAGUE, league=league.id)))
    items = [
        MenuItem(player_key(league, player), name)
        for player, name in zip(league.players, league_text.names(league), strict=True)
        if player.presence is not Presence.REMOVED and player.user_id != NOBODY
    ]
    if pages := chunks(sorted(items, key=lambda item: item.label.casefold()), MOST_ITEMS):
        page %= len(pages)
        control = Control(Verb.REMOVE_FROM_LEAGUE, league=league.id, page=page)
        rows.append(Menu("Remove a player for good", control, pages[page]))
    if len(pages) > 1:
        row.append(Button("More players", Control(Verb.ORGANISE, league=league.id, page=page + 1)))
    return Screen(lines, rows=[*rows, row])


def ask_to_end_round(league: League, number: int) -> Screen:
    question = (
        f"End round {number} now? Its games under way are called off, and count as they stand."
    )
    control = Control(Verb.END_ROUND, key=SURE, league=league.id, round=number)
    return Screen([question], rows=[[Button("End the round", control, Style.danger)]])


def ask_to_remove(league: League, player: Player, page: int) -> Screen:
    name = league_text.named(league, [league.players.index(player)])
    key = player_key(league, player)
    remove = Control(Verb.REMOVE_FROM_LEAGUE, key=key, league=league.id, page=page)
    back = Control(Verb.ORGANISE, league=league.id, page=page)
    row = [Button("Remove", remove, Style.danger), Button("Back", back)]
    return Screen([f"Remove {name} from the league? They cannot come back."], rows=[row])


def ask_to_close(league: League) -> Screen:
    question = f"Close {league_text.title(league)} for good?"
    if league.rounds:
        question += " The standings become final. Games under way go on, but no longer count."
    control = Control(Verb.CLOSE_LEAGUE, key=SURE, league=league.id)
    return Screen([question], rows=[[Button("Close the league", control, Style.danger)]])
