"""Help, terms, cards and rules: looking them up and showing them."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from enum import IntEnum, auto

from msgspec import Struct

from bot.input.phrases import could_be_start_of, tokens
from bot.table.transaction.errors import Denied
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lookup.features import FEATURES
from bot.ui.lookup.glossary import TERM
from bot.ui.markup import clip, escape, paged
from bot.ui.screen import MOST_ITEMS, ActionRow, Button, Embed, Menu, MenuItem, Screen
from rules.core.game import AnyGame
from rules.core.lessons.lesson import lesson_of
from rules.core.text.grammar import capital, listed
from rules.core.text.words import Passage

MOST_RESULTS = 6
PAGE_LENGTH = 2400

ON_DISCORD = Passage(
    "Playing here",
    "/learn teaches a game in a short, private lesson. "
    "/game new opens a lobby, and /game find looks for players; press Join, then Start. "
    "When you are pinged, press Take turn and "
    "pick a move: only you see that panel. /games lists the games that wait for you, and "
    "/settings keeps pings out of your nights and holidays. Both work in a direct message with "
    "me, as does /turn. /league new runs a league.\n"
    "/play types a move, /hand and /board show the table, /rules looks up any word, card or rule, "
    "and /orders settles decisions that come out of turn. Anyone in the channel can watch.",
)


class Kind(IntEnum):
    """In the order in which equally good matches are shown."""

    TERM = auto()
    FEATURE = auto()
    CARD = auto()
    RULE = auto()


class Closeness(IntEnum):
    """How well an article matches a query, the best first."""

    NAME = auto()
    START_OF_NAME = auto()
    WORDS_IN_TEXT = auto()


class Article(Struct, frozen=True):
    kind: Kind
    value: str
    passage: Passage
    names: Sequence[str]
    """What it is looked up by."""
    elsewhere: bool = False
    """It belongs to another game than this channel's."""

    @property
    def suggestion(self) -> str:
        if self.kind is Kind.CARD:
            return self.passage.title
        lead = self.names[0] if self.kind is Kind.RULE else self.passage.title
        return clip(f"{lead}: {self.passage.text}", 100)


def _articles_of(game: AnyGame, here: str) -> Iterator[Article]:
    away = here not in ("", game.id)
    for term, meaning in game.words.terms.items():
        title = capital(term) if game.id == here else f"{capital(term)} ({game.title})"
        yield Article(Kind.TERM, f"{game.id}:{TERM}{term}", Passage(title, meaning), [term], away)
    for key, card in game.words.cards.items():
        passage = Passage(f"{card.title} ({game.title})", card.text) if away else card
        yield Article(Kind.CARD, f"{game.id}:{key}", passage, [card.name, card.title], away)
    for rule in game.rulebook().values():
        passage = Passage(f"{rule.id} ({rule.topic})", rule.text)
        yield Article(Kind.RULE, f"{game.id}:{rule.id}", passage, [rule.id], away)


def articles(games: Iterable[AnyGame], here: str) -> list[Article]:
    """`here` is the id of this channel's game, if it has one."""
    found = [article for game in games for article in _articles_of(game, here)]
    for names, text in FEATURES.items():
        passage = Passage(capital(names[0]), text)
        found.append(Article(Kind.FEATURE, f"bot:{names[0]}", passage, names))
    return found


def _singular(text: str) -> list[str]:
    return [word.removesuffix("s") for word in tokens(text)] or [text.strip()]


def _closeness(article: Article, query: str, singular: Sequence[str]) -> Closeness | None:
    if any(_singular(name) == singular for name in article.names):
        return Closeness.NAME
    if query and not tokens(query):
        return None
    if article.kind is not Kind.RULE and any(could_be_start_of(query, n) for n in article.names):
        return Closeness.START_OF_NAME
    text = f"{article.passage.title} {article.passage.text}"
    return Closeness.WORDS_IN_TEXT if could_be_start_of(query, text) else None


def search(among: Sequence[Article], query: str) -> list[Article]:
    """Best first: this game before any other, and in each a definition before anything else."""
    query, singular = query.strip(), _singular(query)
    for article in among:
        if query.casefold() in (article.value.casefold(), article.suggestion.casefold()):
            return [article]
    ranked = []
    for article in among:
        if (closeness := _closeness(article, query, singular)) is None:
            continue
        if closeness is Closeness.NAME and article.kind is Kind.RULE:
            return [article]
        begun = query and closeness is Closeness.START_OF_NAME
        shortness = len(article.passage.title) if begun else 0
        ranked.append(((article.elsewhere, closeness, article.kind, shortness), article))
    return [article for _, article in sorted(ranked, key=lambda each: each[0])]


def search_screen(games: Sequence[AnyGame], here: str, query: str) -> Screen:
    found = search(articles(games, here), query)
    if not found:
        titles = {c.name.casefold(): c.title for game in games for c in game.words.cards.values()}
        titles |= {term.casefold(): term for game in games for term in game.words.terms}
        near = [titles[name] for name in get_close_matches(query.casefold(), titles)]
        hint = f"Did you mean {listed(near, 'or')}?" if near else "Try one word, or /rules alone."
        raise Denied(f"No rule or card matches “{query[:60]}”. {hint}")
    screen = Screen(embed=Embed(passages=[article.passage for article in found[:MOST_RESULTS]]))
    if left_out := len(found[MOST_RESULTS:]):
        screen.lines.append(f"-# {left_out} more match; add a word to narrow it down.")
    return screen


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
    if lesson_of(type(game)):
        rows.append([buttons.learn(game.id)])
    if others:
        rows.append([Button(other.title, Control(Verb.HELP, key=other.id)) for other in others])
    embed = Embed(
        game.title, escape(f"{game.pitch} {seats}"), [*game.words.reference().help, ON_DISCORD]
    )
    return Screen(embed=embed, rows=rows)
