"""What an ability or a claim did: its cause, then its effect, with the points that it came to."""

from collections import Counter
from collections.abc import Sequence

from rules.core.text.grammar import count, listed, signed
from rules.core.text.words import Names
from rules.kingdom.model import effects
from rules.kingdom.model import events as ev
from rules.kingdom.model.content import Pack
from rules.kingdom.model.powers import ExtraClaimCoins, HalveRivalCoins
from rules.kingdom.model.terms import Token, Trigger
from rules.kingdom.play.happenings import Effect, Happening
from rules.kingdom.text.cards import kind_name
from rules.kingdom.text.worth import card_sum, drink_sum, signed_points, token_reasons

_DONE = (ev.Coins, ev.Wounds, ev.Boxed)
_VERBS = {Token.COIN: ("gained", "lost"), Token.WOUND: ("took", "healed")}
_NONE = {Token.COIN: "had no coins to lose", Token.WOUND: "had no wounds to heal"}
_MEETINGS = {
    Trigger.PASS: "passed",
    Trigger.JUMP: "passed",
    Trigger.LAND: "landed on",
    Trigger.ADJACENT: "landed next to",
    Trigger.BESIDE: "landed next to",
}
_RIVALS_MET = {Trigger.JUMP: "any player they pass", Trigger.BESIDE: "any player they land next to"}
_TO_RIVALS: dict[type[effects.Effect], str] = {
    effects.Steal: "robs",
    effects.Wound: "wounds",
    effects.LoseCoins: "shakes coins off",
    effects.Heal: "heals",
    effects.GiveWounds: "unloads wounds on",
}
_REWARDS: dict[type[effects.Effect], str] = {effects.Heal: "heals", effects.GainCoins: "is paid"}


def _token_deeds(events: Sequence[Effect]) -> list[str]:
    """Of one seat, with like changes summed."""
    changes: Counter[tuple[Token, bool]] = Counter()
    for event in events:
        if isinstance(event, ev.Coins | ev.Wounds):
            token = Token.COIN if isinstance(event, ev.Coins) else Token.WOUND
            changes[token, event.change < 0] += abs(event.change)
    lacked = [each.token for each in events if isinstance(each, ev.Lacked) and each.token]
    deeds = [_NONE[token] for token in dict.fromkeys(lacked) if (token, True) not in changes]
    for (token, fewer), number in changes.items():
        amount = count(number, token)
        if fewer and token in lacked:
            amount = f"their last {token if number == 1 else amount}"
        up, down = _VERBS[token]
        deeds.append(f"{down if fewer else up} {amount}")
    return deeds


def _card_deed(pack: Pack, event: Effect) -> str:
    match event:
        case ev.Boxed():
            return f"{'drank' if event.card == event.source else 'lost'} {pack.name(event.card)}"
        case ev.Lacked() if event.kind:
            return f"had no {kind_name(event.kind)} to lose"
        case ev.FoundNone() if event.kind:
            purpose = "shove a rival onto" if pack.shoves(event.source) else "claim"
            return f"found no {kind_name(event.kind)} to {purpose}"
        case ev.FoundNone():
            return "found no coins on it"
        case ev.EarnedCards(count=0):
            return "could draw no more extra cards today"
        case ev.EarnedCards():
            return f"got {count(event.count, 'extra Action card')}"
        case ev.EarnedTurn():
            return "earned another turn"
    return ""


def _deeds(happening: Happening) -> dict[int, list[str]]:
    pack = happening.after.position.pack
    by_seat: dict[int, list[Effect]] = {}
    for event in happening.events:
        if isinstance(event, Effect):
            by_seat.setdefault(event.seat, []).append(event)
    if happening.trigger in _RIVALS_MET and len(by_seat) > 1:
        by_seat = {  # A reward that came to nothing only puzzles.
            seat: own
            for seat, own in by_seat.items()
            if seat != happening.mover or not all(isinstance(each, ev.Lacked) for each in own)
        }
    return {
        seat: [*filter(None, (_card_deed(pack, e) for e in own)), *_token_deeds(own)]
        for seat, own in by_seat.items()
    }


def _claim_reason(pack: Pack, source: str) -> str:
    """For an ability or a power that only a claim sets off."""
    if source in pack.granting[ExtraClaimCoins]:
        return " for an extra claim this turn"
    match pack.abilities.get(source, ()):
        case [ability] if ability.on == (Trigger.CLAIM,):
            return f" for claiming a {kind_name(ability.kind) if ability.kind else 'card'}"
    return ""


def _rule_for_rivals(happening: Happening, trigger: Trigger, *, rewarded: bool) -> str:
    """As in "wounds any player they land next to, and heals for it"; empty if it spares them."""
    abilities = happening.after.position.pack.abilities[happening.source]
    done = [effect for ability in abilities if trigger in ability.on for effect in ability.do]
    theirs = {type(effect) for effect in done if effect.involves_other}
    own = {type(effect) for effect in done if not effect.involves_other}
    verbs = listed([verb for kind, verb in _TO_RIVALS.items() if kind in theirs])
    rewards = listed([verb for kind, verb in _REWARDS.items() if kind in own])
    rule = f"{verbs} {_RIVALS_MET[trigger]}{_gap(happening)}"
    if rewarded and rewards:
        rule += f", and {rewards} for it"
    elif effects.Heal in own:
        rule += ", and would heal for it if wounded"
    return rule if verbs else ""


def _card_met(happening: Happening) -> str:
    name = happening.after.position.pack.name(happening.source)
    hits = Counter((type(each), each.seat) for each in happening.events if isinstance(each, Effect))
    if happening.trigger is Trigger.ADJACENT and max(hits.values()) == 2:
        return f"two copies of {name}"
    return f"another {name}" if happening.another else name


def _gap(happening: Happening) -> str:
    """Empty tiles do not part neighbours (AK-R17), though in the picture they seem to."""
    world, mover = happening.before.position.world, happening.mover
    if mover is None or (here := world.heroes[mover].tile) is None:
        return ""
    touching = [(here + step) % len(world.ring) for step in (-1, 1)]
    if happening.trigger is Trigger.BESIDE:
        met = {each.seat for each in happening.events if isinstance(each, Effect)} - {mover}
        across = any(world.heroes[seat].tile not in touching for seat in met)
    else:
        cards = {placed.card for tile in touching if (placed := world.ring[tile])}
        across = happening.trigger is Trigger.ADJACENT and happening.source not in cards
    return " (ignoring empty tiles)" if across else ""


class EffectWriter:
    """For one turn, in which it gives each reason, and the word "points", only once.

    Unless `scored`, it leaves out the points, as a caption does.
    """

    def __init__(self, pack: Pack, names: Names, *, scored: bool) -> None:
        self.pack, self.names, self.scored = pack, names, scored
        self.explained: set[str] = set()
        self.unit_named = False

    def _points(self, happening: Happening, seat: int, reasons: Sequence[str]) -> str:
        if not self.scored:
            return ""
        new = "; ".join(reason for reason in reasons if reason not in self.explained)
        self.explained.update(reasons)
        number = happening.points.get(seat, 0)
        change = signed(number) if number and self.unit_named else signed_points(number)
        self.unit_named = True
        return f" ({change}: {new})" if new else f" ({change})"

    def _outcome(self, happening: Happening, seat: int) -> str:
        """To follow what an ability did to the seat."""
        reasons = token_reasons(happening, seat, self.names)
        if not self.scored and reasons and seat not in happening.points:
            return " (0 points)"
        if isinstance(drunk := happening.events[0], ev.Boxed) and drunk.card == drunk.source:
            reasons.append(drink_sum(happening, drunk))
        done = (each for each in happening.events if isinstance(each, _DONE))
        if any(each.seat == seat for each in done):
            return self._points(happening, seat, reasons)
        return ""

    def _effects(self, happening: Happening) -> str:
        why = _claim_reason(self.pack, happening.source)
        if happening.trigger not in (None, Trigger.CLAIM):
            why = ""
        alike: dict[tuple[str, int], list[int]] = {}
        for seat, deeds in _deeds(happening).items():
            alike.setdefault((listed(deeds), happening.points.get(seat, 0)), []).append(seat)
        parts = []
        for (deed, _), seats in alike.items():
            who = listed([self.names[seat] for seat in seats]) + (" each" if seats[1:] else "")
            parts.append(f"{who} {deed}{why}{self._outcome(happening, seats[0])}")
        return "; ".join(parts)

    def ability(self, happening: Happening) -> str:
        pack, names, source, mover = self.pack, self.names, happening.source, happening.mover
        first, deeds, name = happening.events[0], _deeds(happening), pack.name(source)
        if isinstance(first, ev.Boxed) and first.card == source:
            return self._effects(happening)
        if happening.trigger is Trigger.DAY_END:
            return f"{name}, at the end of the day: {self._effects(happening)}"
        if mover is None or happening.trigger not in _MEETINGS:
            heroes = happening.after.position.world.heroes
            own = [heroes[seat].id for seat in deeds] == [source]
            return f"{f'As the {name},' if own else f'{name}:'} {self._effects(happening)}"
        others = [names[seat] for seat in deeds if seat != mover]
        who, meets = names[mover], _MEETINGS[happening.trigger]
        if happening.trigger in _RIVALS_MET:
            by_hero, gap = source in pack.heroes, _gap(happening)
            met = f"{meets} {listed(others) or 'a hero'}{gap}"
            means = f"As the {name}" if by_hero else f"With {name}"
            cause = f"{who} the {name} {met}" if by_hero else f"{means}, {who} {met}"
            rule = _rule_for_rivals(happening, happening.trigger, rewarded=mover in deeds)
            if self.scored and rule and means not in self.explained:
                self.explained.add(means)
                cause = f"{means}, {who} {rule}"
            elif by_hero and happening.trigger is Trigger.BESIDE and (gap or others[1:]):
                cause = f"Next to the {name}{gap}"  # A caption has no room for the names twice.
            return f"{cause}: {self._effects(happening)}"
        cause = f"{who} {meets} {_card_met(happening)}{_gap(happening)}"
        if others:
            return f"{cause if self.scored else name}: {self._effects(happening)}"
        if isinstance(first, ev.Lacked | ev.FoundNone) and not deeds[mover][1:]:
            return f"{cause} but {deeds[mover][0]}"
        return listed([cause, *deeds[mover]]) + self._outcome(happening, mover)

    def card(self, happening: Happening, *, just_named: bool = False) -> str:
        """A card is claimed, given or swapped, which may change what others' piles are worth too.

        A claim of a card that was `just_named` goes on from the sentence that named it.
        """
        name, names = self.pack.name, self.names
        gainer: int | None
        match happening.events:
            case [ev.Claimed(seat, card)]:
                verb = "had to claim" if happening.points.get(seat, 0) < 0 else "claimed"
                text, gainer = f"{names[seat]} {verb} {name(card)}", seat
                if just_named:
                    text = f"then {verb} the card"
                elif happening.source in self.pack.cards:
                    text = f"{name(happening.source)} made {names[seat]} also claim {name(card)}"
            case [ev.Gave(seat, card, gainer)]:
                text = f"{names[seat]} gave {name(card)} to {names[gainer]}"
            case [ev.Gave(seat, card, to), ev.Took(card=taken)]:
                text = f"{names[seat]} swapped {name(card)} for {names[to]}'s {name(taken)}"
                gainer = None
            case _:
                return ""
        if not self.scored:
            return text
        if gainer is not None:
            text += self._points(happening, gainer, [card_sum(happening, gainer, card, names)])
        changes = happening.points.items()
        others = [f"{signed_points(n)} for {names[seat]}" for seat, n in changes if seat != gainer]
        why = "halves rivals' coins:" if card in self.pack.granting[HalveRivalCoins] else "is"
        return f"{text}, which {why} {listed(others)}" if others else text
