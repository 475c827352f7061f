"""Help, rules and cards: looking them up and showing them."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from msgspec import Struct

from bot.input.phrases import could_be_start_of, tokens
from bot.table.transaction.errors import Denied
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, clip, escape, paged
from bot.ui.screen import MOST_ITEMS, ActionRow, Button, Embed, Menu, MenuItem, Screen
from rules.core.game import AnyGame
from rules.core.text.grammar import listed
from rules.core.text.words import CardText, Passage

MOST_RESULTS = 6
PAGE_LENGTH = 2400

ON_DISCORD = Passage(
    "Playing here",
    "/game new opens a lobby; press Join, then Start. When you are pinged, press Take turn and "
    "pick a move: only you see that panel. /games lists the games that wait for you, and "
    "/settings keeps pings out of your nights and holidays.\n"
    "/play types a move, /hand and /board show the table, /rules looks up any rule or card, "
    "and /orders settles decisions that come out of turn. Anyone in the channel can watch.",
)


class Article(Struct, frozen=True):
    game: str
    key: str
    passage: Passage

    @property
    def value(self) -> str:
        return f"{self.game}:{self.key}"

    @property
    def is_card(self) -> bool:
        return isinstance(self.passage, CardText)

    @property
    def suggestion(self) -> str:
        return self.passage.title if self.is_card else clip(f"{self.key}: {self.passage.text}", 100)


def articles(games: Iterable[AnyGame]) -> list[Article]:
    found = []
    for game in games:
        found += [Article(game.id, key, card) for key, card in game.words.cards.items()]
        for rule in game.rulebook().values():
            passage = Passage(f"{rule.id} ({rule.topic})", rule.text)
            found.append(Article(game.id, rule.id, passage))
    return found


def search(among: Sequence[Article], query: str) -> list[Article]:
    """Best first: an id, then cards by name, then whatever holds every word."""
    folded, typed = query.strip().casefold(), tokens(query)
    for article in among:
        if folded in (article.value.casefold(), article.suggestion.casefold()):
            return [article]
    by_id = [a for a in among if not a.is_card and tokens(a.key) == typed]

    named = [a for a in among if a.is_card and could_be_start_of(query, a.passage.title)]
    named.sort(key=lambda article: len(article.passage.title) if typed else 0)
    rest = [a for a in among if a not in named]
    rest = [a for a in rest if could_be_start_of(query, f"{a.passage.title} {a.passage.text}")]
    return by_id or named + sorted(rest, key=lambda article: article.is_card)


def search_screen(games: Sequence[AnyGame], query: str) -> Screen:
    found = search(articles(games), query)
    if not found:
        titles = {c.name.casefold(): c.title for game in games for c in game.words.cards.values()}
        near = [titles[name] for name in get_close_matches(query.casefold(), titles)]
        hint = f"Did you mean {listed(near, 'or')}?" if near else "Try one word, or /rules alone."
        raise Denied(f"No rule or card matches “{query[:60]}”. {hint}")
    screen = Screen(embed=Embed(passages=[article.passage for article in found[:MOST_RESULTS]]))
    if left_out := len(found[MOST_RESULTS:]):
        screen.lines.append(f"-# {left_out} more match; add a word to narrow it down.")
    return screen


def card_screen(game: AnyGame, card: str) -> Screen:
    passage = game.words.cards.get(card)
    if passage is None:
        raise Denied("There is no such card in this game.")
    return Screen([bold(passage.title), escape(passage.text)])


def _topics(game: AnyGame) -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for rule in game.rulebook().values():
        topics.setdefault(rule.topic, []).append(f"**{rule.id}** {escape(rule.text)}")
    return topics


def _topic_menu(game: AnyGame) -> list[ActionRow]:
    items = [MenuItem(topic, topic) for topic in _topics(game)][:MOST_ITEMS]
    return [Menu("Read the full rules", Control(Verb.RULES, key=game.id), items)] if items else []


def topic_screen(game: AnyGame, topic: str, page: int) -> Screen:
    pages = paged(_topics(game).get(topic, ["That chapter has moved; pick another."]), PAGE_LENGTH)
    page %= len(pages)
    rows = _topic_menu(game)
    if len(pages) > 1:
        onward = Control(Verb.RULES, key=f"{game.id}:{topic}", page=page + 1)
        rows.append([Button(f"Next page ({page + 1}/{len(pages)})", onward)])
    return Screen(embed=Embed(f"{game.title}: {topic}", pages[page]), rows=rows)


def help_screen(game: AnyGame, others: Sequence[AnyGame]) -> Screen:
    seats = f"{game.seat_counts[0]}–{game.seat_counts[-1]} players."
    rows = _topic_menu(game)
    if others:
        rows.append([Button(other.title, Control(Verb.HELP, key=other.id)) for other in others])
    embed = Embed(
        game.title, escape(f"{game.pitch} {seats}"), [*game.words.reference().help, ON_DISCORD]
    )
    return Screen(embed=embed, rows=rows)
