"""What happened, a line for each thing, and what each turn made of the scores."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from rules.core.engine.events import Event, Ordered, Record
from rules.core.text.grammar import count, listed, points, repeated
from rules.core.text.words import Names
from rules.kingdom.model import actions
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import Pack
from rules.kingdom.model.powers import KindStops, RaiseNumeral, RivalSteers
from rules.kingdom.model.terms import DAYS, Kind, Way
from rules.kingdom.play.ending import knocked_out
from rules.kingdom.play.happenings import Effect, Happening, by_turn, happenings, scores_are_right
from rules.kingdom.play.orders import TRADE
from rules.kingdom.text.cards import DIRECTIONS, action_name, kind_name, shove_goal
from rules.kingdom.text.context import (
    claimed_cards,
    claims_after_landing,
    claims_none_in_passing,
    claims_unlanded,
    is_routine,
    jumps_between_cards,
)
from rules.kingdom.text.effects import EffectWriter
from rules.kingdom.text.worth import card_sum

_ONLY_CARDS = " (counting only cards)"
_RAISED: dict[type, str] = {actions.Switch: "coin", actions.Shove: "coin", actions.Rest: "heal"}
_CAPTION_LETTERS = 72


def _steps(move: actions.Move, way: Way) -> str:
    verb = "change places and move" if move.switch else "move"
    return f" to {verb} {count(move.count, 'step')} {DIRECTIONS[way]}"


def _extra(pack: Pack, played: ev.Played) -> str:
    raised = pack.raisings[played.action][played.numeral]
    return f"1 extra {raised.token or _RAISED.get(type(raised.does), 'step')}"


def _purpose(pack: Pack, played: ev.Played, turn: Sequence[Happening]) -> str:
    way = DIRECTIONS[played.way] if played.way else ""
    match action := pack.as_played(played.action, played.raising).does:
        case actions.Move():
            assert played.way
            move = _steps(action, played.way)
            if jumps_between_cards(turn, played.way):
                move += _ONLY_CARDS
            if action.grab and not claims_none_in_passing(turn):
                kinds = listed([*map(kind_name, action.grab)], "or")
                any_kind = set(action.grab) == set(Kind)
                move += f", claiming any {'card' if any_kind else kinds} passed"
            if action.give:
                move += f", giving away one {kind_name(action.give)} if any is passed"
            return move
        case actions.StepTwice():
            return f" to make two separate 1-step moves {way}"
        case actions.Seek():
            return f" to move {way} to the first {kind_name(action.kind)}"
        case actions.Whirl():
            return " to claim the nearest card each way without landing"
        case actions.Switch():
            return f" to change places and gain {count(action.count, 'coin')}"
        case actions.Rest():
            return f" to stay put, heal and gain {count(action.coins, 'coin')}"
        case actions.Shove():
            return f" to shove a rival {way} onto {shove_goal(action)}"
        case _:
            assert_never(action)


def _all_placed_at_once(happening: Happening) -> bool:
    placed = [event for event in happening.events if isinstance(event, ev.HeroPlaced)]
    return len(placed) == len(happening.after.position.world.heroes)


def _totals(turn: Sequence[Happening], names: Names) -> list[str]:
    """As in "Points: Red 5 → 7", for each seat that a line gave or cost points."""
    seats = dict.fromkeys(seat for happening in turn for seat in happening.points)
    before, after = turn[0].before.scores, turn[-1].after.scores
    totals = [
        f"{names[seat]} {points(before[seat])} → {points(after[seat])}"
        for seat in sorted(seats, key=lambda seat: seat != turn[0].mover)
    ]
    return [f"Points: {'; '.join(totals)}."] if totals else []


class EventWriter:
    """`position` is the one that the events led to."""

    def __init__(self, position: Position, names: Names, viewer: int | None) -> None:
        self.position, self.pack = position, position.pack
        self.names = names
        self.viewer = viewer

    def turns(self, records: Sequence[Record], *, routine: bool) -> list[list[str]]:
        """The lines of each. What a day's end or start brings goes with the turn before."""
        told, found = list[list[str]](), happenings(self.position, records)
        right = scores_are_right(found)
        for turn in by_turn(found):
            effects = EffectWriter(self.pack, self.names, scored=right is not False)
            if not told or isinstance(turn[0].events[0], ev.Played):
                told.append([])
            told[-1] += [f"{text}." for text in self._turn(turn, effects, routine=routine)]
            if right:
                told[-1] += _totals(turn, self.names)
        return list(filter(None, told))

    def tell(self, records: Sequence[Record], *, routine: bool) -> list[str]:
        return [line for turn in self.turns(records, routine=routine) for line in turn]

    def _turn(
        self, turn: Sequence[Happening], effects: EffectWriter, *, routine: bool
    ) -> list[str]:
        said: list[str] = []
        for index, happening in enumerate(turn):
            if not routine and is_routine(happening, turn):
                continue
            if not routine and _all_placed_at_once(happening):
                said.append(self._who_plays_whom())
            elif index and claims_after_landing(turn[index - 1], happening):
                said[-1] += f", {effects.card(happening, just_named=True)}"
            elif text := self._sentence(happening, turn, effects):
                if claims_unlanded(happening, turn):
                    text += ", with no landing effect"
                said.append(text)
        return said

    def caption(self, happening: Happening, turn: Sequence[Happening]) -> str:
        """With no points, and a move without its card's other rules, for which there is no room."""
        played = happening.events[0]
        if isinstance(played, ev.Played) and played.way:
            does = self.pack.as_played(played.action, played.raising).does
            if isinstance(does, actions.Move):
                name, steps = self.pack.name(played.action), _steps(does, played.way)
                extra = f" ({_extra(self.pack, played)})" if played.raised else ""
                return f"{self.names[played.seat]} played {name}{extra}{steps}"
        if isinstance(played, ev.Played):
            return self._play(played, turn, brief=True)
        text = self._sentence(happening, turn, EffectWriter(self.pack, self.names, scored=False))
        if isinstance(claim := happening.events[0], ev.Claimed):
            reasons = card_sum(happening, claim.seat, claim.card, self.names)
            if reasons and len(text + reasons) < _CAPTION_LETTERS:
                return f"{text}: {reasons}"
        return text

    def _sentence(
        self, happening: Happening, turn: Sequence[Happening], effects: EffectWriter
    ) -> str:
        """Without its full stop; empty if there is nothing to say."""
        events, first = happening.events, happening.events[0]
        if isinstance(first, Effect):
            return effects.ability(happening)
        match first:
            case ev.Claimed() | ev.Gave():
                return effects.card(happening)
            case ev.Refilled():
                new = Counter(each.card for each in events if isinstance(each, ev.Refilled))
                again = {card for card in claimed_cards(turn) if new[card] == 1}
                cards = [
                    f"another {self.pack.name(card)}"
                    if card in again
                    else repeated(self.pack.name(card), copies)
                    for card, copies in new.items()
                ]
                return f"New from the deck: {listed(cards)}"
            case ev.HeroPlaced():
                return self._placings([each for each in events if isinstance(each, ev.HeroPlaced)])
            case Ordered() | ev.Traded():
                return self._trade(events)
            case ev.DayBegan() if first.first == happening.mover:
                return f"{self._game_progress(first)}, so they play twice running"
            case ev.Peeked():
                return self._peek(first, happening)
            case ev.Landed(stopped=True):
                return self._stop(first, happening)
        return self._move(first, turn) or self._cards(first) or self._game_progress(first)

    def _stop(self, landed: ev.Landed, happening: Happening) -> str:
        """A card with no STOP of its own stops a hero because of something that they own."""
        who, card = self.names[landed.seat], self.pack.cards[landed.card]
        hero = happening.before.position.world.heroes[landed.seat]
        for source, power in self.pack.powers_of(hero, KindStops):
            if power.kind is card.kind and not card.stop:
                owned = f"{who}'s {self.pack.name(source)}"
                return (
                    f"{owned} stops them at every {kind_name(card.kind)}, so the move ended early"
                )
        return f"{card.name}, a STOP card, ended {who}'s move early"

    def _peek(self, peek: ev.Peeked, happening: Happening) -> str:
        looker, other, source = self.names[peek.seat], self.names[peek.other], happening.source
        if peek.other == happening.mover and source in self.pack.heroes:
            return (
                f"{other} passed {looker}, who as the {self.pack.name(source)} saw {other}'s hand"
            )
        return f"{looker} looked at {other}'s hand"

    def _actions(self, *cards: str) -> str:
        return listed([action_name(self.pack.actions[card]) for card in cards])

    def _you(self, seat: int) -> str:
        """A finished game's private events are told to everyone."""
        return "You" if seat == self.viewer else self.names[seat]

    def _who_plays_whom(self) -> str:
        """Where nobody chose a tile, who plays whom is the news."""
        heroes = zip(self.names, self.position.world.heroes, strict=True)
        return listed([f"{name} is the {self.pack.name(hero.id)}" for name, hero in heroes])

    def _placings(self, placed: Sequence[ev.HeroPlaced]) -> str:
        verbs = ["starts on tile", *["on"] * (len(placed) - 1)]
        pairs = zip(placed, verbs, strict=True)
        return listed([f"{self.names[each.seat]} {verb} {each.tile + 1}" for each, verb in pairs])

    def _play(self, played: ev.Played, turn: Sequence[Happening], *, brief: bool = False) -> str:
        pack, card = self.pack, self.pack.actions[played.action]
        hero = turn[0].before.position.world.heroes[played.seat]
        text = f"{self.names[played.seat]} played {card.name}"
        if played.raised:
            by_hero = not brief and hero.id in pack.granting[RaiseNumeral]
            text += f" ({_extra(pack, played)}{f' as the {pack.name(hero.id)}' if by_hero else ''})"
        if card.arrows and not played.way:
            owned = next((pack.name(each) for each, _ in pack.powers_of(hero, RivalSteers)), "card")
            return f"{text}, but their {owned} lets the next player pick the direction"
        return text + _purpose(pack, played, turn)

    def _move(self, event: Event, turn: Sequence[Happening]) -> str:
        who, name = self.names, self.pack.name
        match event:
            case ev.Played():
                return self._play(event, turn)
            case ev.Steered():
                return f"{who[event.seat]} steered the move {DIRECTIONS[event.way]}"
            case ev.Skipped():
                return f"{who[event.seat]} skipped {name(event.card)} instead of stopping there"
            case ev.Halted():
                return f"{who[event.seat]} found nothing to land on"
            case ev.Ignored():
                return f"{who[event.seat]} paid to avoid the “Land” effect of {name(event.card)}"
            case ev.Tumbled():
                return (
                    f"{who[event.seat]} landed next to {name(event.card)}, so they swapped places"
                )
            case ev.Switched():
                return f"{who[event.seat]} changed places with {who[event.other]}"
            case ev.Shoved(seat, other, card=str(card)):
                return f"{who[seat]} shoved {who[other]} onto {name(card)}"
            case ev.Shoved(seat, other):
                return f"{who[seat]} knocked {who[other]} back to where the move began"
        return ""

    def _cards(self, event: Event) -> str:
        match event:
            case ev.Escaped():
                return f"{self.pack.name(event.card)} escaped into the deck, unclaimed"
            case ev.SawHand():
                return f"{self._you(event.seat)} saw {self._actions(*event.cards)}"
            case ev.Drew():
                return f"{self._you(event.seat)} drew {self._actions(*event.cards) or 'nothing'}"
            case ev.Discarded():
                return f"{self.names[event.seat]} discarded {self._actions(event.action)}"
            case ev.MissedTurn():
                return f"{self.names[event.seat]} had no Action card left for another turn"
            case ev.Reshuffled():
                return "The Action discards were shuffled into a new deck"
        return ""

    def _game_progress(self, event: Event) -> str:
        match event:
            case ev.ChoseFirst():
                return f"{self.names[event.seat]} named {self.names[event.first]} as first player"
            case ev.DayBegan(day=1):
                return f"Day 1 of {DAYS} begins, with {self.names[event.first]} first"
            case ev.DayBegan():
                return f"Day {event.day}: new hands, and {self.names[event.first]}'s turn to start"
            case ev.DayEnded():
                return f"Day {event.day} is over"
            case ev.DeckRanOut():
                return "The Dungeon deck cannot fill the ring, so the game ends here"
            case ev.Tied():
                tied = listed([self.names[seat] for seat in event.seats])
                return f"{tied} are level on points, coins and wounds: rock-paper-scissors decides"
            case ev.Threw():
                return self._throws(dict(event.throws))
        return ""

    def _trade(self, events: Sequence[Event]) -> str:
        first, last = events[0], events[-1]
        ordered = isinstance(first, Ordered) and (first.order, first.seat) == (
            TRADE.key,
            self.viewer,
        )
        if not isinstance(last, ev.Traded):
            return "Your standing order made no trade" if ordered else ""
        gave, took = self._actions(last.gave), self._actions(last.took)
        trader, other = self.names[last.seat], self.names[last.other]
        if last.other == self.viewer:
            return f"{trader} took your {took} and gave you {gave}"
        if last.seat != self.viewer:
            return f"{trader} traded {gave} for {other}'s {took}"
        if ordered:
            return f"Your standing order traded your {gave} for {other}'s stronger {took}"
        return f"You traded your {gave} for {other}'s {took}"

    def _throws(self, throws: dict[int, str]) -> str:
        shown = listed([f"{self.names[seat]} threw {sign}" for seat, sign in throws.items()])
        out = knocked_out(throws)
        left = [self.names[seat] for seat in throws if seat not in out]
        if len(left) == 1:
            return f"{shown}: {left[0]} wins the tie"
        return f"{shown}: {listed(left) if out else 'a draw, so they'} throw again"
