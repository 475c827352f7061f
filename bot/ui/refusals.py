"""Why something was not done, and what to do next, in plain text."""

from collections.abc import Sequence

from bot.table.transaction import errors
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.turns.moves import NotYourTurn
from bot.ui.notice_text import by_task
from rules.core.engine.events import Learned
from rules.core.engine.refusals import BadSetup
from rules.core.game import AnyGame
from rules.core.packs.faults import unknown
from rules.core.text.grammar import capital, count, listed

BEFORE_RESTORE = "That is from before the bot was restored from a backup, so nothing changed."
IS_SHELVED = "The game is shelved until one of its players takes it up again."
STILL_PLAYING = (
    "You can still propose moves, and win with your side. I will ping you when you are needed."
)
SENTENCES = {
    Why.NO_GAME_HERE: "There is no game here. Open one with /game new, or see /games.",
    Why.GAME_GONE: "That game is no longer here. See /games, or open one with /game new.",
    Why.NO_SUCH_GAME_NUMBER: "There is no game number {}.",
    Why.UNREADABLE: (
        "This game's saved state cannot be read. Tell whoever hosts the bot, or call the game off "
        "with /game end."
    ),
    Why.NOT_STARTED: "The game has not started. Press Join, then Start, in the lobby.",
    Why.LOBBY_CLOSED: "That lobby was closed. Open a new one with /game new.",
    Why.GAME_OVER: "This game is over. Start another with /game new.",
    Why.PAUSED: "The game is paused. /game resume goes on with it.",
    Why.PAUSED_BY_MODERATOR: (
        "The game is paused by a moderator, and only a moderator can resume it."
    ),
    Why.CHANNEL_IN_USE: (
        "There is already a game here. Finish it, close it with /game end, or use /game new with "
        "thread:True for a table of your own."
    ),
    Why.CHANNEL_NOT_ALLOWED: "This server keeps games to certain channels; /games lists them.",
    Why.NOT_AN_OPENER: "On this server only certain roles open games. /games lists those to join.",
    Why.TOO_MANY_GAMES: (
        "You are in {} open games, which is the most for one person. Finish or leave one first; "
        "/games lists them."
    ),
    Why.TOO_MANY_COMPUTER_GAMES: (
        "Computers are playing {} games by themselves on this server, which is the most. Watch one "
        "of those with /games, or wait for one to end."
    ),
    Why.TOO_MANY_WISHES: (
        "You are looking for {} tables here, which is the most. /game find, with no options, lets "
        "you withdraw one."
    ),
    Why.TOO_MANY_WISHES_HERE: (
        "This server has {} wishes waiting, which is the most. /games lists its open lobbies."
    ),
    Why.WISH_OUTDATED: "That wish has ended, or no longer fits the lobby.",
    Why.TOO_MANY_EMPTY_LOBBIES: (
        "This server has {} lobbies with nobody in them, which is the most. Take a seat in this "
        "one, or close some with /game end."
    ),
    Why.REMATCH_TOO_SOON: "This game is not over yet.",
    Why.ALREADY_STARTED: "This game has already started. Use /turn to play or /board to watch.",
    Why.JOIN_FIRST: "Only someone with a seat can do that. Press Join first.",
    Why.ALREADY_JOINED: "You already have a seat. Press Start once everyone is in.",
    Why.NO_SEAT_TO_LEAVE: "You have no seat here.",
    Why.TABLE_FULL: "Every seat is taken. You can still watch, or start a game in a thread.",
    Why.FULL_FOR_THESE_OPTIONS: "Every seat that these options allow is taken.",
    Why.SEATS_KEPT: (
        "This rematch keeps every seat for the last game's players, for its first day. Try again "
        "after that, or open a table with /game new."
    ),
    Why.NO_COMPUTER_SEATED: "No computer has a seat here.",
    Why.OTHERS_SEATED: "Other people have seats here. Press Leave, and watch them play.",
    Why.ROLE_NOT_OFFERED: "That hero cannot be picked with the table's present options.",
    Why.ROLE_TAKEN: "{} has already picked that hero.",
    Why.ENDLESS_SETUP: "With this pack the game cannot be set up. Pick another pack.",
    Why.TOO_LATE_TO_CLOSE: "That game has started; /game end puts ending it to a vote.",
    Why.NOT_FIRST_IN_LOBBY: (
        "Others were in this lobby before you. Press Leave to give up your seat."
    ),
    Why.NOT_THE_HOST: "Only this lobby's organiser, or else its first player, can do that.",
    Why.SIZE_NOT_OFFERED: "The table cannot have that many seats, with those who are in it.",
    Why.TOO_MANY_INVITED: "A lobby can invite {} people at most.",
    Why.GUEST_TURNED_OUT: "{} was removed from this lobby for good, so I have invited nobody.",
    Why.NOT_INVITED: "This table is by invitation only. You can watch, or open one with /game new.",
    Why.TURNED_OUT: "You were removed from this lobby. You can open a table with /game new.",
    Why.NOBODY_SEATED: "Nobody has joined yet.",
    Why.NO_SUBSTITUTES_YET: "A lobby needs no substitute: leave that out, and they can press Join.",
    Why.NO_LEAGUE: "This server has no league that you can see. Make one with /league new.",
    Why.NO_SUCH_LEAGUE: "No league has that name. Pick one of the suggestions.",
    Why.LEAGUE_GONE: "That league is no longer here. /league standings finds the others.",
    Why.LEAGUE_OVER: "That league is over. Make another with /league new.",
    Why.TOO_MANY_LEAGUES: "This server has {} open leagues, which is the most. Close one first.",
    Why.TOO_MANY_OWN_LEAGUES: (
        "You organise {} open leagues here, which is the most. Close one first, under Organise."
    ),
    Why.LEAGUE_OPTIONS_FIXED: (
        "Its sign-up has opened, so its options are fixed. For others, close it under Organise and "
        "use /league new."
    ),
    Why.SIGN_UP_CLOSED: "This league has started, so it takes no new players. You can still watch.",
    Why.LEAGUE_FULL: "This league has {} players, which is its most.",
    Why.ALREADY_IN_LEAGUE: "You are already in this league. I will ping you when your table opens.",
    Why.NOT_IN_LEAGUE: "You are not playing in this league.",
    Why.NO_LONGER_IN_LEAGUE: "That player is no longer in this league.",
    Why.REMOVED_FROM_LEAGUE: "You were removed from this league, and cannot come back to it.",
    Why.NOT_THE_ORGANISER: "Only its organiser, {}, or a moderator can do that.",
    Why.ORGANISER_GONE: "Its organiser has left, so only a moderator can do that.",
    Why.LEAGUE_STARTED: "This league has already started. See /league standings.",
    Why.TOO_FEW_FOR_LEAGUE: "This league needs {} players at least. Ask more to press Join.",
    Why.ROUND_OVER: "That round is already over.",
    Why.ROUND_OPENING: "This round's tables are still opening. Wait for them, or close the league.",
    Why.PACK_GONE: "That pack has been replaced or removed. Pick again from the lobby.",
    Why.PACK_NEEDS_NAME: "Give the pack a name of its own, with the name option.",
    Why.TOO_MANY_PACKS: (
        "A server can keep {} packs. Remove one with /pack remove, or upload under the name of one "
        "to replace it."
    ),
    Why.ONLY_WATCHING: "You have no seat in this game, but you can watch: try /board.",
    Why.NOT_YOUR_SEAT: "That seat is not yours.",
    Why.ALREADY_ANSWERED: "That choice is no longer open, so nothing changed.",
    Why.ENDLESS_MOVE: (
        "That move sets off effects that never stop, so it was not played and the game is as it "
        "was. Pick another, and tell whoever made this game's pack. If no move works, /game end "
        "calls the game off."
    ),
    Why.DRAFT_CHANGED: "Your draft had already changed, so that press did nothing.",
    Why.EDIT_UNAVAILABLE: "That control cannot be used just now.",
    Why.PREVIEW_OUTDATED: "The table has changed since that preview, so that was not planned.",
    Why.NO_PLAN: "You have no plan any more.",
    Why.PLAN_FULL: "A plan holds three choices at most. Cancel it to set another.",
    Why.THREAD_NOT_OPEN: "Your team's thread is not open yet. Propose this again once it is.",
    Why.HINTS_OFF: "This table plays without hints. A lobby can allow them as an option.",
    Why.HINT_UNDER_WAY: "I am still working out your last hint.",
    Why.HINT_OUTDATED: "The table has changed since you asked. Ask for a new hint.",
    Why.NOBODY_TO_CALL: "No person holds that seat now, so there is nobody to call.",
    Why.NOTHING_TO_SNOOZE: "The game is not waiting for you, so there is nothing to snooze.",
    Why.NO_LESSON: "{} has no lesson. /help tells how to play it.",
    Why.WRONG_CHOICE: "{} Try again.",
    Why.LESSON_CHANGED: "This lesson has been updated since you began, so it starts again.",
    Why.TOO_SOON_TO_REVIEW: (
        "A game can be reviewed once it is over, since a review shows hidden cards and the "
        "computer's advice. /history shows it so far."
    ),
    Why.PRIVATE_SO_NO_REVIEW: "Lessons and practice games have no review. /games lists real ones.",
    Why.NOTHING_TO_REVIEW: "No move was made in that game, so there is nothing to review.",
    Why.UNREADABLE_SO_NO_REVIEW: (
        "That game's saved moves cannot be read, so it has no review. Tell whoever hosts the bot."
    ),
    Why.TOO_MANY_OWN_REVIEWS: (
        "I am still working out {} reviews for you. Ask again when one of them is ready."
    ),
    Why.TOO_MANY_REVIEWS: (
        "This server is waiting for {} reviews, which is the most. Ask again in a few minutes."
    ),
    Why.NO_SUCH_TURNING_POINT: "That is not one of this game's turning points. See /review.",
    Why.NOTHING_TO_UNDO: "You have nothing to undo.",
    Why.OTHERS_MOVE: "You cannot undo: the last move was {}'s.",
    Why.PREDECESSORS_MOVE: "You cannot undo a move from before you took the seat.",
    Why.STAND_INS_MOVE: "You cannot undo a stand-in's move.",
    Why.UNDO_OUTDATED: "That step was already taken back, or others have followed it.",
    Why.NO_SUCH_TURN: "The game cannot go back to that point. Pick one of the suggestions.",
    Why.NOTHING_TO_RESIGN: "That game is not under way, so there is nothing to resign.",
    Why.OWN_TURN: "That is your own turn: press Take turn.",
    Why.NOT_LATE: "That player is not past a deadline, so no stand-in was called.",
    Why.NO_VACANCY: "This game has already started, and no seat is vacant. Watch with /board.",
    Why.ALREADY_SEATED: "{} already has a seat in this game.",
    Why.BARRED: "You were removed from this game, so only a moderator can seat you in it again.",
    Why.KNOWS_SECRETS: (
        "{} has played on another side of this game and seen its secrets, so cannot take that seat."
    ),
    Why.NOT_RUNNING: "No game is under way here.",
    Why.NOT_PAUSED: "The game is not paused.",
    Why.NOT_HOLDING_UP: "That player is no longer holding the game up.",
    Why.SAME_PACE: "The game is at that pace already.",
    Why.VOTE_JUST_FAILED: (
        "That vote has only just failed. Someone who was against it can call it again; you can "
        "after a turn's time."
    ),
    Why.VOTE_CLOSED: "That vote is closed.",
    Why.NOT_ONLY_COMPUTERS: "No table of computers is playing here.",
    Why.SHELVED: (
        "That game is shelved, so nothing changed. Its players can take it up again from /games, "
        "and a moderator with /moderate resume."
    ),
    Why.NOT_SHELVED: "That game is not shelved any more. /games has its channel.",
    Why.NOT_YOURS_TO_TAKE_UP: "Only this game's players, or a moderator, can take it up again.",
    Why.NOT_AN_OPENER_ELSEWHERE: (
        "On this server only certain roles give a game a new place. Wait until its own channel is "
        "free, or ask a moderator to use /moderate move."
    ),
    Why.PLAYER_HAS_NO_ROOM: "{} is in as many games as one person can be, so it stays shelved.",
    Why.NOT_A_PLAYER: "That person has no seat in this game.",
    Why.ALREADY_VACANT: "That seat is already vacant. Name a substitute to fill it.",
    Why.LAST_PERSON: "{} is the only person at this table.",
    Why.SEATING_ONESELF: "You cannot seat yourself this way, since you would see the hand.",
    Why.HAS_THAT_SEAT: "{} already has that seat.",
    Why.COMPUTER_AWAITED: "The game is waiting for a computer, which needs no stand-in.",
    Why.OVER_SO_NOT_MOVED: "That game is over.",
    Why.DESTINATION_IN_USE: "There is already a game here. Use another channel or a thread.",
    Why.OVER_SO_NOT_FOLLOWED: "That game is over. /history and /replay show how it went.",
    Why.OWN_CHANNEL: "The game is already posted in that channel.",
    Why.TOO_MANY_WATCHERS: "A game can have {} followers. Watch it in its channel.",
    Why.NOT_YOURS_TO_EXPORT: "Only this game's players can export it. /history shows it to anyone.",
    Why.TOO_SOON_TO_EXPORT: (
        "A game can be exported once it is over, since the file shows every card."
    ),
    Why.NOTHING_TO_EXPORT: "That game never started, so there is nothing to export.",
    Why.EXPORT_FAILED: "I could not write the file just now. Try again in a minute.",
}
BARRIERS = {
    Learned.DRAW: "a card has been drawn since",
    Learned.ROLL: "dice have been rolled since",
    Learned.REVEAL: "something hidden has been revealed since",
    Learned.LOOK: "someone has had a private look at hidden cards since",
    Learned.ORDER: "a standing order has answered it",
}


def fallen_lines(table: Table, seats: Sequence[int]) -> list[str]:
    """For those of a person's heroes that have fallen. With none left, what they can still do."""
    told = [table.game.words.fallen(table.view(seat), seat) for seat in seats]
    return [*dict.fromkeys(filter(None, told)), *([STILL_PLAYING] if all(told) else [])]


def waiting_line(table: Table) -> str:
    if table.row.shelved:
        return IS_SHELVED
    if table.row.table_state.paused:
        return SENTENCES[table.why_paused]
    tasks = table.game.tasks(table.view(None), table.names)
    return " ".join(
        f"Waiting for {listed([table.names[seat] for seat in seats])} to {task}."
        for task, seats in by_task(tasks, table.row.waits or tasks).items()
    )


def with_rule(game: AnyGame, text: str, rule_id: str | None) -> str:
    rule = game.rulebook().get(rule_id or "")
    return f"{text}\nRule {rule.id}: {rule.text}" if rule else text


def explain(denied: Denied) -> str:
    match denied.reason:
        case Learned() as learned:  # Ahead of `str`, which it also is.
            text = f"You cannot undo your last move: {BARRIERS[learned]}."
        case str(sentence):
            text = sentence
        case Why() as why:
            text = SENTENCES[why]
        case errors.About(why, subject):
            text = SENTENCES[why].format(subject)
        case errors.AgainstRules(game, refusal):
            rule = None if isinstance(refusal, BadSetup) else refusal.rule
            text = with_rule(game, game.words.refusal(refusal.reason), rule)
        case NotYourTurn(table, seats) if STILL_PLAYING in (fallen := fallen_lines(table, seats)):
            text = " ".join([*fallen, waiting_line(table)])
        case NotYourTurn(table):
            waiting = f"It is not your turn. {waiting_line(table)}"
            text = with_rule(table.game, waiting, table.game.turn_rule)
        case errors.UnknownGame(name, known):
            text = f"This bot has no game '{name}'. It has: {', '.join(known)}."
        case errors.UnknownPack(name, known):
            text = f"{capital(unknown('pack', name, known))}\nSee /pack list."
        case errors.SeatLimit(most):
            text = f"One person can hold {count(most, 'seat')} at most in this game."
        case errors.WrongTableSize(title, fewest, most):
            text = f"A table of {title} has {fewest} to {most} seats. Ask for one of those."
        case errors.TooFewPlayers(title, short):
            needed = f"{title} needs {count(short, 'more player')}"
            text = f"{needed} to press Join first. Or add a computer, from the lobby's menu."
        case other:
            raise NotImplementedError(f"there are no words for {other!r}")
    return text
