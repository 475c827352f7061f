"""The controls that lay tokens by hand. Every draft that they lead to is legal."""

from functools import cached_property

from rules.amulet.model.abilities import potions
from rules.amulet.model.bound import Position
from rules.amulet.model.shapes import Spot, bit, squares_in, turned
from rules.amulet.model.terms import Bonus, Brew
from rules.amulet.play.puzzle.advice import Aim, suggestions
from rules.amulet.play.puzzle.layouts import (
    YES,
    Layout,
    bad_fields,
    cover,
    displaced,
    laid_tokens,
    legal_part,
    own_weapons,
)
from rules.amulet.play.puzzle.tokens import Puzzle, PuzzleToken, TokenKind
from rules.core.engine.forms import MENU, Edit, FormRow
from rules.core.geometry.grid import Square

TOKENS, SQUARES, FITS, ARROWS = "tokens", "squares", "fits", "arrows"
LIFT, TURN, BACK, CLEAR = "lift", "turn", "back", "clear"
EXTRAS, LOANS, HINTS, ADJUST = "extras", "loans", "hints", "adjust"
VIEWS, TEXT = "views", "text"
NUDGES = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


class Editor:
    """One draft. It lays the `coming` token on a square; another page moves the `held` one."""

    def __init__(self, position: Position, puzzle: Puzzle, draft: str) -> None:
        self.position = position
        self.puzzle = puzzle
        self.layout = layout = legal_part(position, puzzle, draft)[0]
        self.held = puzzle.tokens[layout.held] if layout.held in layout.spots else None
        self.adjusting = self.held is not None and layout.page == ADJUST

    def _room_for(self, token: PuzzleToken) -> Layout:
        """The layout without this token, or any whose place it takes."""
        others = self.layout.without(token.id)
        return others.without(*displaced(self.puzzle, others, token))

    def spots(self, token: PuzzleToken) -> dict[Spot, int]:
        return self.puzzle.fits(token, cover(self.puzzle, self._room_for(token)))

    @cached_property
    def coming(self) -> PuzzleToken | None:
        """The token that was picked, or else the first that costs nothing and still has room."""
        puzzle, layout = self.puzzle, self.layout
        if (picked := puzzle.tokens.get(layout.next)) and self.spots(picked):
            return picked
        if not puzzle.fight and layout.spots:
            return None
        free = (t for t in puzzle.tokens.values() if t.kind.free and t.id not in layout.spots)
        return next((token for token in free if self.spots(token)), None)

    @cached_property
    def gem_to_win(self) -> int:
        """The gem's square, if a free token could win the gem."""
        icons = (token.bonus for token in self.puzzle.tokens.values() if token.kind.free)
        return self.puzzle.card.gem if Bonus.GEM in icons else 0

    @cached_property
    def idle_gem(self) -> int:
        """The gem's square, unless a token that is free, laid or about to be could win the gem."""
        chosen = [*laid_tokens(self.puzzle, self.layout), *filter(None, [self.coming])]
        winnable = self.gem_to_win or any(token.bonus is Bonus.GEM for token in chosen)
        return 0 if winnable else self.puzzle.card.gem

    def _merit(self, mask: int) -> tuple[int, ...]:
        card = self.puzzle.card
        counts = (mask & card.weak, mask & (card.coins | card.gem), mask & card.area)
        weak, hidden, squares = map(int.bit_count, counts)
        spoils = (mask & self.gem_to_win).bit_count()
        return -weak, spoils - card.wounds(mask), spoils, hidden, squares

    @cached_property
    def over(self) -> Square | None:
        """The square that the held token's fits all cover."""
        if not self.held:
            return None
        card, mask = self.puzzle.card, self.spots(self.held)[self.layout.spots[self.held.id]]
        under = [*squares_in(mask & card.weak), *squares_in(mask & card.area)]
        return next((s for s in under if s.name.lower() == self.layout.over), under[0])

    @cached_property
    def fits(self) -> dict[Spot, int]:
        """The held token's, the best by themselves first. Turns that cover alike are one fit."""
        if not (self.held and self.over):
            return {}
        spots, present = self.spots(self.held), self.layout.spots[self.held.id]
        distinct: dict[int, Spot] = {}
        for spot, mask in spots.items():
            if mask & bit(self.over) and (spot == present or mask not in distinct):
                distinct[mask] = spot
        return {distinct[mask]: mask for mask in sorted(distinct, key=self._merit)}

    @cached_property
    def targets(self) -> dict[Square, tuple[Spot, int]]:
        """What the coming token can cover, weak spots first, each square with its first fit."""
        card, found = self.puzzle.card, dict[Square, tuple[Spot, int]]()
        spots = self.spots(self.coming) if self.coming else {}
        for spot, mask in sorted(spots.items(), key=lambda fit: self._merit(fit[1])):
            for square in squares_in(mask & card.area):
                found.setdefault(square, (spot, mask))
        ranked = sorted(found, key=lambda square: (self._merit(bit(square)), square))
        return {square: found[square] for square in ranked}

    def _laid(self, token: PuzzleToken, spot: Spot, over: Square | None, page: str = "") -> str:
        layout = self._room_for(token)
        kept = layout.next if layout.next != token.id else ""
        spots, square = layout.spots | {token.id: spot}, over.name.lower() if over else ""
        return self._tidy(layout._replace(spots=spots, held=token.id, over=square, next=kept), page)

    def _tidy(self, layout: Layout, page: str = "") -> str:
        bad = bad_fields(self.position, self.puzzle, layout)
        return str(layout.unset(bad)._replace(page=page))

    def _pick(self, token: PuzzleToken) -> Edit:
        picked, page = self.layout._replace(next=token.id), ""
        if token.id in self.layout.spots:
            picked, page = picked._replace(held=token.id, over=""), ADJUST
        return Edit(f"token:{token.id}", self._tidy(picked, page) if self.spots(token) else None)

    def _switches(self) -> list[Edit]:
        """Each setting that the rules would accept, if it were switched on."""
        layout, seat = self.layout, self.puzzle.seat
        edits = {}
        if held := len(potions(self.position, seat, Brew.HEALTH)):
            more = (layout.health_potions + 1) % (min(held, 3) + 1)
            edits["health"] = layout._replace(health=str(more or ""))
        if self._allows(layout._replace(riches=YES)):
            edits["riches"] = layout._replace(riches="" if layout.riches else YES)
        if self.puzzle.fight and potions(self.position, seat, Brew.CONSCIOUSNESS):
            edits["faint"] = layout._replace(faint="" if layout.faint else YES)
        for weapon in own_weapons(self.puzzle, layout):
            if self._allows(layout._replace(keep=weapon, mend="")):
                keep = "" if layout.keep == weapon else weapon
                edits[f"keep:{weapon}"] = layout._replace(keep=keep)
            if self._allows(mended := layout._replace(mend=weapon)):
                edits[f"mend:{weapon}"] = mended
        return [Edit(key, self._tidy(edited)) for key, edited in edits.items()]

    def _allows(self, layout: Layout) -> bool:
        return not bad_fields(self.position, self.puzzle, layout)

    def _page(self, page: str) -> Edit:
        return Edit(page or BACK, str(self.layout._replace(page=page)), only_shows=True)

    @cached_property
    def hints(self) -> dict[Aim, Layout]:
        """The solver runs only while their page is open."""
        wanted = self.position.world.suggest and self.layout.page == HINTS
        return suggestions(self.puzzle) if wanted else {}

    def token_menu(self) -> list[Edit]:
        layout, tokens = self.layout, self.puzzle.tokens.values()
        loans = [self._pick(token) for token in tokens if token.kind is TokenKind.LOAN]
        extras = [self._pick(t) for t in tokens if t.kind in (TokenKind.AGILE, TokenKind.SEAL)]
        extras += self._switches()
        hinted = {aim: hint._replace(text=layout.text) for aim, hint in self.hints.items()}
        hints = [Edit(f"hint:{aim}", str(hint)) for aim, hint in hinted.items()]
        pages = {LOANS: loans, HINTS: hints}
        plain = [self._pick(t) for t in tokens if t.kind.free or t.kind is TokenKind.SPELL]
        if len(plain) + len(extras) > MENU - 4:
            pages[EXTRAS], extras = extras, []
        if pages.get(layout.page):
            return [*pages[layout.page][: MENU - 1], self._page("")]
        more = [self._page(page) for page in (EXTRAS, LOANS) if pages.get(page)]
        if self.position.world.suggest:
            more.append(self._page(HINTS))
        return [*plain[: MENU - 4], *extras, *more, Edit(CLEAR, str(Layout({}, text=layout.text)))]

    def _nudged(self, token: PuzzleToken, right: int, down: int) -> str | None:
        """To the next legal spot that way, past any that are not."""
        (x, y, turns), spots = self.layout.spots[token.id], self.spots(token)
        onward = (Spot(x + right * n, y + down * n, turns) for n in range(1, 9))
        moved = (self._laid(token, spot, None, ADJUST) for spot in onward if spot in spots)
        return next(moved, None)

    def _turned(self, token: PuzzleToken) -> str | None:
        """To the next quarter turn that has a legal spot, as near as can be to where it lies."""
        here, spots = self.layout.spots[token.id], self.spots(token)
        under = bit(self.over) if self.over else 0

        def nearness(spot: Spot) -> tuple[bool, int, int]:
            away = abs(spot.column - here.column) + abs(spot.row - here.row)
            return bool(spots[spot] & under), (spots[spot] & spots[here]).bit_count(), -away

        for more in range(1, 4):
            shape = turned(token.shape, (here.turns + more) % 4)
            found = [
                s for s in spots if s.turns != here.turns and turned(token.shape, s.turns) == shape
            ]
            if found:
                return self._laid(token, max(found, key=nearness), self.over, ADJUST)
        return None

    def _laying(self) -> list[FormRow]:
        if not (coming := self.coming):
            return []
        squares = (
            Edit(f"square:{square.name}", self._laid(coming, spot, square))
            for square, (spot, _) in self.targets.items()
        )
        return [FormRow(SQUARES, tuple(squares), menu=True)]

    def _moving(self, held: PuzzleToken) -> list[FormRow]:
        fits = [Edit(fit_key(at), self._laid(held, at, self.over, ADJUST)) for at in self.fits]
        lifted = self.layout.without(held.id)._replace(held="", over="", next=held.id)
        arrows = [Edit(name, self._nudged(held, *by)) for name, by in NUDGES.items()]
        return [
            FormRow(FITS, (Edit(LIFT, self._tidy(lifted)), *fits), menu=True),
            FormRow(ARROWS, (*arrows, Edit(TURN, self._turned(held)))),
        ]

    def rows(self) -> list[FormRow]:
        """The decision comes first. Fits and arrows wait on their own page until asked for."""
        spelt = self.layout._replace(text="" if self.layout.text else YES)
        text = Edit(TEXT, str(spelt), only_shows=True)
        if self.held and self.adjusting:
            back = FormRow(VIEWS, (self._page(""), text))
            return [*self._moving(self.held), *self._laying(), back]
        views = FormRow(VIEWS, (self._page(ADJUST), text) if self.held else (text,))
        return [*self._laying(), FormRow(TOKENS, tuple(self.token_menu()), menu=True), views]


def fit_key(spot: Spot) -> str:
    return f"fit:{spot.column + 1},{spot.row + 1},{spot.turns}"
