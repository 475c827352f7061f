"""All that Super Dungeon says, behind the shared interface."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from rules.core.engine.choices import Choice
from rules.core.engine.events import Record
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.refusals import Reason
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text import words
from rules.core.text.grammar import listed
from rules.core.text.words import Caution, Merit, Names, Passage, Reference, Words
from rules.dungeon.model import refusals
from rules.dungeon.model.impacts import Destroys, Heals, Wounds
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.options import DIFFICULTY
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.refusals import Barred
from rules.dungeon.model.world import World
from rules.dungeon.play import sharing
from rules.dungeon.play.chosen.decision import SetUpQuestion
from rules.dungeon.text import cards, glossary, naming, setting_up, summary
from rules.dungeon.text.ending import ending
from rules.dungeon.text.events import account
from rules.dungeon.text.fallen import fallen_text
from rules.dungeon.text.forecasts import forecast_line, useless
from rules.dungeon.text.highlights import highlights
from rules.dungeon.text.labels import label, phrases
from rules.dungeon.text.naming import sentence
from rules.dungeon.text.party_forecasts import party_line
from rules.dungeon.text.questions import question_text, share_out, task_text
from rules.dungeon.text.typed_squares import typed_square

GOAL = "Destroy every spawning point, and then the boss. You all lose if every Hero falls."
TURN = "You have 3 actions a turn. Pick an attack, and the move comes with it."
HELP = [
    Passage("Goal", f"{GOAL} Each point but the last brings a mini-boss when it falls."),
    Passage(
        "A round",
        "Two Heroes take a turn, those who rested first. Then a card says what the monsters on "
        "your tiles and those next to them do. Most cards send them after the Hero with most "
        "wrath, and a monster that cannot reach that Hero attacks another.",
    ),
    Passage("Your turn", f"{TURN} /play 2F7 goes to an exact square: tile, column, row."),
    Passage(
        "Dice",
        "Dice roll stars: blue is weakest, then red, then green. An attack needs more stars than "
        "the monster's Armor, and a defense as many as its Strength. On a hit, a rolled heart "
        "heals any Hero and a rolled potion refills one.",
    ),
    Passage(
        "Gangs and wrath",
        "A minion within 2 squares of its elite strengthens it, and takes its wounds. Kills, "
        "chests, potions and support actions earn wrath.",
    ),
    Passage(
        "Growing",
        "Kills give loot, and chests and mini-bosses give treasure. A spawning point drops a "
        "princess coin, which once picked up fully heals or revives a Hero.",
    ),
    Passage(
        "Statuses", sentence((f"{s.title()}: {t}" for s, t in glossary.STATUSES.items()), "; ")
    ),
]
BARRED = {
    Barred.ALREADY_THERE: "You are already on {square}.",
    Barred.OCCUPIED: "{square} is occupied by {occupant}.",
    Barred.STRUCTURE: "{square} is a solid structure.",
    Barred.CHASM: "{square} is a chasm.",
    Barred.NOT_OFFERED: "{square} is out of reach.",
    Barred.KNOCKED_DOWN: "You are knocked down. Stand up before you go to {square}.",
    Barred.NO_ROOM: "There is no room for your base at {square}.",
    Barred.TOO_FAR: "{square} is out of reach: you have {movement} movement left.",
}


class DungeonWords(Words[World, Pack]):
    def reference(self) -> Reference:
        return Reference(HELP, cards.passages(self.pack), glossary.terms())

    def story(self, options: Mapping[str, str]) -> list[str]:
        difficulty = DIFFICULTY.chosen(options)
        return [
            f"The Dark Consul has filled a dungeon with monsters, and keeps sending more. {GOAL}",
            f"{difficulty.label}: {difficulty.about} Gentle suits a first game.",
        ]

    def plan(self, view: View[World]) -> words.PlanText:
        return words.PlanText(
            "Only attacks are repeated, and never a potion. If you are called to pick the order, "
            "you go first.",
            "With no action left, I end your Hero's turn.",
        )

    def welcome(self, view: View[World], names: Names) -> list[str]:
        about = self.pack.models[view.world.heroes[view.own_seat].kind].about
        hero = naming.hero(self.position(view), view.own_seat)
        return [GOAL, TURN, f"You are the {hero}. {about}"]

    def fallen(self, view: View[World], seat: int) -> str:
        return fallen_text(self.position(view), seat)

    def headline(self, view: View[World]) -> str:
        world = view.world
        if world.plan:
            return "Setting up"
        if not world.round:
            return "At the dungeon's door"
        return f"Round {world.round}" + (", the monsters' turn" if world.consul else "")

    def round_name(self, view: View[World]) -> str:
        return f"Round {view.world.round}" if view.world.round else self.headline(view)

    def events(self, view: View[World], records: Sequence[Record], names: Names) -> list[str]:
        return account(self.position(view), records, names)

    def highlights(self, view: View[World], records: Sequence[Record], names: Names) -> list[str]:
        return highlights(self.position(view), records, names)

    def ending(
        self, view: View[World], outcome: Outcome, records: Sequence[Record], names: Names
    ) -> list[str]:
        return ending(self.position(view), outcome, records, names)

    def standings(self, view: View[World], names: Names) -> list[str]:
        if view.world.plan:
            return [setting_up.progress(self.position(view))]
        return summary.standings(self.position(view), names)

    def board(self, view: View[World], names: Names) -> list[str]:
        if plan := view.world.plan:
            chosen = (f"{each.title}: {each.text}" for each in setting_up.picked(self.pack, plan))
            position = self.position(view)
            return [setting_up.progress(position), *chosen, *summary.tiles(position)]
        return summary.board(self.position(view), names)

    def details(self, view: View[World], names: Names) -> list[Passage]:
        if plan := view.world.plan:
            return list(setting_up.picked(self.pack, plan))
        return list(summary.details(self.position(view)))

    def in_sight(self, view: View[World]) -> list[str]:
        if plan := view.world.plan:
            return list(dict.fromkeys(card for group in plan.cards.values() for card in group))
        return list(dict.fromkeys(summary.in_sight(self.position(view), view.seat)))

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        if view.world.plan:
            hero = self.pack.models[view.world.heroes[view.own_seat].kind]
            return [Passage(hero.name, cards.profile_text(self.pack, hero))]
        return summary.hero_card(self.position(view), view.own_seat)

    def task(self, view: View[World], question: AnyQuestion, names: Names) -> str:
        if isinstance(question, SetUpQuestion):
            return setting_up.task(self.position(view), question)
        return task_text(self.position(view), question)

    def question(self, view: View[World], prompt: Prompt, names: Names) -> str:
        if isinstance(prompt.question, SetUpQuestion):
            return setting_up.question_text(self.position(view), prompt.question)
        return question_text(self.position(view), prompt.question)

    def label(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> words.Label:
        if isinstance(prompt.question, SetUpQuestion):
            return setting_up.label(self.position(view), prompt.question, choice)
        return label(self.position(view), prompt.seat, choice)

    def forecast(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        if isinstance(forecast.question, SetUpQuestion):
            return setting_up.forecast_line(self.position(view), forecast.question, forecast.choice)
        line = party_line(self.position(view), forecast.question, forecast.choice)
        if line is not None:
            return line
        return forecast_line(self.position(view), view.own_seat, forecast, names)

    def merits(self, view: View[World], forecast: Forecast[World]) -> list[Merit]:
        party = {model.id for model in view.world.party}
        kills = [each for hit, each in forecast.amounts(Destroys).items() if hit.model not in party]
        wounds = [each for hit, each in forecast.amounts(Wounds).items() if hit.model not in party]
        return [
            Merit("chance to destroy a foe", max((a.chance for a in kills), default=0), True),
            Merit("expected number of wounds", sum(amount.mean for amount in wounds)),
            Merit("expected healing", forecast.amount(Heals()).mean),
        ]

    def caution(self, view: View[World], forecast: Forecast[World]) -> Caution | None:
        if forecast.harmful:
            return Caution.HARMFUL
        return Caution.USELESS if useless(self.position(view), forecast) else None

    def form(self, view: View[World], prompt: Prompt, draft: str) -> words.FormText:
        return share_out(self.position(view), draft)

    def refusal(self, reason: Reason) -> str:
        match reason:
            case refusals.BadDraft.UNREADABLE:
                return "Share out the cards with the menus on your panel."
            case refusals.CurseUnworn(card):
                return f"{self.pack.name(card)} is Cursed, so someone must wear it."
            case refusals.NoSuchSquare(square, tiles):
                return (
                    f"There is no square {square}. Give a tile from 1 to {tiles}, a column up to "
                    f"{ascii_uppercase[SIDE - 1]} and a row up to {SIDE}, as in 1F7."
                )
            case refusals.AmbiguousSquare(meanings):
                return f"That could mean {listed(meanings, 'or')}. Say which."
            case refusals.BadSquare(why, square, occupant, movement):
                return BARRED[why].format(square=square, occupant=occupant, movement=movement)
        return super().refusal(reason)

    def phrases(self, view: View[World], prompt: Prompt, choice: Choice) -> words.Phrases:
        if isinstance(prompt.question, SetUpQuestion):
            return setting_up.phrases(self.position(view), prompt.question, choice)
        return phrases(self.position(view), prompt.seat, choice)

    def square(self, view: View[World], prompt: Prompt, name: str) -> Choice | None:
        return typed_square(self.position(view), prompt, name)

    def spells_out(self, view: View[World], prompt: Prompt, text: str) -> bool:
        """Every card needs its fate, or the rest would be handed out or discarded unasked."""
        settled = {word.partition("=")[0] for word in text.lower().split() if "=" in word}
        return settled >= sharing.items(self.position(view)).keys()
