"""All that Awesome Kingdom says, behind the shared interface."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.engine.zones import HIDDEN
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, points, repeated, signed
from rules.core.text.old_words import OldWords
from rules.core.text.words import Names, Passage
from rules.kingdom.model.actions import Use
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import DAYS, HAND_SIZE
from rules.kingdom.model.world import Hero, World
from rules.kingdom.play.scoring import final_scores, running_score
from rules.kingdom.text import cards, labels, phrases, questions
from rules.kingdom.text.events import Storyteller
from rules.kingdom.text.forecasts import Forecaster

GOAL = "Score the most Awesome points: cards you claim, +1 a coin, −1 a wound."
TURN = "Play a card to move round the ring, and claim the card you land on."
HELP = [
    Passage(
        "Goal",
        f"{GOAL} The standings already count coins and wounds. "
        "End bonuses, such as the dungeon's, are only added after the third day.",
    ),
    Passage(
        "Your turn",
        f"{TURN} Only cards count as steps; other heroes are jumped. "
        "Every choice shows what it will do before you pick it.",
    ),
    Passage(
        "Cards in the ring",
        "STOP ends your move there. PASS strikes as you go by. LAND strikes if you end on it. "
        "NEAR strikes if you end next to it. KEEP works once the card is yours. "
        "A red drop is a wound, a green cross heals one, and a gold disc is a coin.",
    ),
    Passage(
        "Days",
        "You get three Action cards a day, so nine turns in all. Ties go to more coins, "
        "then fewer wounds, then rock-paper-scissors.",
    ),
]


def _included(hero: Hero) -> str:
    held = {"coin": hero.coins, "wound": hero.wounds}
    tokens = ", ".join(count(number, noun) for noun, number in held.items() if number)
    return f" (incl. {tokens})" if tokens else ""


class KingdomWords(OldWords[World, Pack]):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self._cards = cards.passages(pack)

    def _location_rules(self, dungeon: str) -> list[str]:
        return [cards.location_text(rule) for _, rule in self.pack.location_rules(dungeon)]

    def help(self) -> list[Passage]:
        return HELP

    def story(self, options: Mapping[str, str]) -> list[str]:
        dungeon = options["dungeon"]
        return [self.pack.dungeons[dungeon].story, " ".join(self._location_rules(dungeon))]

    def all_cards(self) -> Mapping[str, Passage]:
        return self._cards

    def in_sight(self, view: View[World]) -> list[str]:
        world = view.world
        heroes = [world.heroes[seat] for seat in world.seats_from(view.seat or 0)]
        ids = [card for hero in heroes for card in hero.hand.cards if card != HIDDEN]
        ids += [placed.card for placed in world.cards()]
        ids += [hero.id for hero in heroes]
        ids += self.pack.dungeons[world.dungeon].locations
        ids += [card for hero in heroes for card in hero.pile]
        return list(dict.fromkeys(ids))

    def welcome(self, view: View[World], names: Names) -> list[str]:
        assert view.seat is not None
        hero = self.pack.heroes[view.world.heroes[view.seat].id]
        rules = self.pack.location_rules(view.world.dungeon)
        bonuses = "; ".join(cards.location_gist(rule) for _, rule in rules)
        goal = f"{GOAL} Bonus at the end: {bonuses}." if bonuses else GOAL
        return [goal, TURN, f"You are the {hero.name}. {cards.hero_text(hero)}"]

    def headline(self, view: View[World]) -> str:
        world = view.world
        turns = DAYS * HAND_SIZE * len(world.heroes)
        if not world.dealt:
            return "Placing the heroes"
        if view.over or not (world.turn.action or any(hero.hand.cards for hero in world.heroes)):
            return f"The end of day {world.day}"
        return f"Day {world.day} of {DAYS}, turn {world.turns_taken + 1} of {turns}"

    def events(self, view: View[World], events: Sequence[Event], names: Names) -> list[str]:
        return Storyteller(self.pack, names, view.seat).tell(events)

    def standings(self, view: View[World], names: Names) -> list[str]:
        table, heroes = self.position(view), view.world.heroes
        if view.over:
            scores = [score.total for score in final_scores(table)]
        else:
            scores = [running_score(table, seat) for seat in range(len(heroes))]
        return [
            f"{names[seat]} ({self.pack.name(hero.id)}): {count(scores[seat], 'point')}"
            + _included(hero)
            for seat, hero in sorted(enumerate(heroes), key=lambda pair: -scores[pair[0]])
        ]

    def board(self, view: View[World], names: Names) -> list[str]:
        return self._ring(view, names, abilities=True)

    def sketch(self, view: View[World], names: Names) -> list[str]:
        return self._ring(view, names, abilities=False)

    def _ring(self, view: View[World], names: Names, *, abilities: bool) -> list[str]:
        world, lines = view.world, []
        for tile, placed in enumerate(world.ring):
            here = []
            if (seat := world.hero_at(tile)) is not None:
                here.append(f"{names[seat]} the {self.pack.name(world.heroes[seat].id)}.")
            if placed:
                card = self.pack.cards[placed.card]
                here += [f"{cards.dungeon_title(card)}.", cards.dungeon_text(card) * abilities]
                here += [f"Holds {count(placed.coins, 'coin')}."] * bool(placed.coins)
            lines.append(f"Tile {tile + 1}: {' '.join(filter(None, here)) or 'empty.'}")
        return [f"{self.pack.dungeons[world.dungeon].name}, clockwise:", *lines]

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        assert view.seat is not None
        hero = view.world.heroes[view.seat]
        held = [self.pack.actions[card] for card in sorted(hero.hand.cards)]
        passages = [Passage(cards.action_name(card), cards.action_text(card)) for card in held]
        if not held:
            passages.append(Passage("No Action cards", "Three are dealt at the start of each day."))
        face = self.pack.heroes[hero.id]
        passages.append(Passage(f"Your hero: {face.name}", cards.hero_text(face)))
        lasting = [
            f"{self.pack.name(card)}: {text}"
            for card in dict.fromkeys(hero.pile)
            if (text := cards.lasting_text(self.pack.cards[card]))
        ]
        if lasting:
            passages.append(Passage("Your lasting cards", "\n".join(lasting)))
        return passages

    def details(self, view: View[World], names: Names) -> list[Passage]:
        world = view.world
        passages = [
            Passage(
                f"{names[score.seat]}: {points(score.total)}{' if it ended now' * (not view.over)}",
                "\n".join(f"{signed(line.points)} {line.label}" for line in score.lines),
            )
            for score in final_scores(self.position(view))
        ]
        hands = (f"{names[seat]} {len(hero.hand)}" for seat, hero in enumerate(world.heroes))
        played = Counter(cards.action_name(self.pack.actions[card]) for card in world.discards)
        discards = (repeated(name, copies) for name, copies in sorted(played.items()))
        decks = (
            f"Dungeon deck: {len(world.deck)}. Action deck: {len(world.actions)}.\n"
            f"In hand: {', '.join(hands)}.\nFirst today: {names[world.first]}.\n"
            f"Discards: {', '.join(discards) or 'none'}."
        )
        return [*passages, Passage("Cards", decks)]

    def waiting(self, view: View[World], names: Names) -> str:
        return questions.task(view.masked.open_questions()[0])

    def question(self, view: View[World], prompt: Prompt, names: Names) -> str:
        return questions.question(self.position(view), prompt, names)

    def choice(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> str:
        return labels.label(self.position(view), prompt, choice, names)

    def foreseen(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        assert view.seat is not None
        asked = view.masked.open_questions()[0]
        return Forecaster(self.position(view), asked, view.seat, names).tell(forecast)

    def purpose(self, prompt: Prompt, choice: Choice) -> str:
        if isinstance(choice, Use):
            return f"Play {cards.action_name(self.pack.actions[choice.action])}"
        return questions.task(prompt.question).capitalize()

    def aliases(self, prompt: Prompt, choice: Choice) -> Sequence[str]:
        return phrases.aliases(choice)

    def keywords(self, view: View[World], prompt: Prompt, choice: Choice) -> Sequence[str]:
        return phrases.keywords(self.pack, prompt, choice)
