"""Drawing, playing and shuffling cards."""

from rules.gargoyles.model.bound import Run
from rules.gargoyles.model.events import Drew, DrewCards, Played


def draw(run: Run, seat: int, count: int) -> None:
    """An empty deck gives nothing until Day (GA-73, GA-R16)."""
    player = run.world.players[seat]
    cards = tuple(run.draw(player.deck, player.hand) for _ in range(min(count, len(player.deck))))
    if cards:
        run.emit(Drew(seat, len(cards)))
        run.emit(DrewCards(seat, cards), *player.hand.seen_by)


def draw_up_to(run: Run, seat: int, size: int) -> None:
    draw(run, seat, size - len(run.world.players[seat].hand))


def play(run: Run, seat: int, card: str) -> None:
    run.world.players[seat].hand.cards.remove(card)
    run.emit(Played(seat, card))
    run.use(card)
