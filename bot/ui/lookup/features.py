"""The bot's own features, for /rules. Each has its title first, then other words for it."""

FEATURES = {
    ("undo", "take back"): (
        "Undo on your panel, or /undo, takes back your own last step, and the one before, as far "
        "as the last draw, roll, reveal, private look or other player's move."
    ),
    ("standing orders", "orders", "ask me"): (
        "They answer the decisions that come up outside your turn, so that nobody waits for you. "
        "Change them under More, or with /orders; “Ask me” lets you decide each time."
    ),
    ("stand-in", "standin", "late"): (
        "A computer player that plays one turn for someone who is past the deadline, or a vacant "
        "seat until someone takes it. It sees only what that seat sees."
    ),
    ("vote", "voting", "pause", "resume", "end the game"): (
        "Pausing, resuming, ending the game and freeing a late player's seat go by a majority of "
        "those who answer; a tie fails. Call or answer a vote under More."
    ),
    ("plan", "queue", "queued move", "premove"): (
        "While you wait, Plan my turn on your panel takes up to three choices. When your turn "
        "comes, I play the first that is still at least as good. If none is, I call you."
    ),
    ("rotation", "step in", "call someone else"): (
        "When any of several players may decide, I call one at a time, and the next if they are "
        "late or away. The others may still step in. Change the order under More, Rotation."
    ),
    ("proposal", "propose", "team talk"): (
        "Propose a move, under More, posts a choice with its preview and plays nothing. While you "
        "wait, you can propose a teammate's move if they hold nothing that is hidden from you."
    ),
    ("lesson", "learn", "tutorial", "tip"): (
        "/learn plays a short guided game that only you see; leave it and come back at any time. "
        "In real games, a line marked 💡 explains each other rule the first time that you meet it."
    ),
    ("hint",): (
        "The strong computer's pick, from only what you know. By default it is offered when you "
        "play alone. A game with a hint raises no rating."
    ),
    ("deadline", "clock", "pace", "snooze", "reminder"): (
        "The table's pace sets the time for a turn. You are reminded halfway and at the deadline. "
        "Snooze holds back the next reminder, but does not move the deadline."
    ),
    ("quiet hours", "away", "settings", "time zone"): (
        "Set them with /settings. You are not pinged in quiet hours or on holiday, and your "
        "clock starts when they end."
    ),
    ("direct messages", "dm", "inbox", "next game"): (
        "/turn and /games work in a direct message with me, for all your servers. After a turn, "
        "Next game opens the next one that waits for you, on the same panel."
    ),
    ("daily summary", "summary", "fewer pings"): (
        "Choose it under /settings: one direct message a day in place of pings, with at least "
        "four hours for each new turn. Live games, lobbies and missed deadlines still ping you."
    ),
    ("time bank",): (
        "If you have played lately, it pays for up to three missed deadlines, so that a long "
        "weekend costs you no seat. The others can still call a stand-in. Turns in time refill it."
    ),
    ("coming back", "return screen", "while you were away"): (
        "If you stay silent past your deadlines, those games ping you once a day between them. "
        "When you next use me, one screen shows what finished, what a stand-in played, and which "
        "seats you can take back."
    ),
    ("shelved", "shelving", "abandoned", "take up"): (
        "A game that its players leave alone for a month is shelved, which frees its channel. Any "
        "of them can take it up again from /games, however long it has been."
    ),
    ("vacant seat", "resign", "leave", "substitute"): (
        "/game leave gives up your seat; so does missing two deadlines running, at most tables. "
        "A stand-in plays it until someone presses Take the seat or types /game join."
    ),
    ("risk", "danger"): (
        "Beside a choice that hands play to the enemy: how often a hero fell when I tried that "
        "turn several times, with the hidden cards shuffled. It is rough, and “low” is not “none”."
    ),
    ("all moves", "best moves", "other moves", "harmful", "no use"): (
        "A panel letters the few choices most worth taking. Every other is under Other moves or "
        "All moves. Those that do nothing (💤) or hurt your side (⛔) come last."
    ),
    ("typing a move", "typed move"): (
        "/play takes a choice's letter or a few of its words. It plays only what can mean one "
        "thing, and otherwise asks."
    ),
    ("notes",): "My notes, under More, keeps a few lines that only you see, on your panel.",
    ("history", "replay", "details", "recap"): (
        "Details tells a post or your panel's recap step by step. /history pages through every "
        "turn, and /replay plays the whole game."
    ),
    ("review", "turning point", "practice"): (
        "Once a game is over, /review charts each side's chance of winning and shows its turning "
        "points. Try it from here plays on from one, privately, against computers."
    ),
    ("watch", "follow", "spectate"): (
        "Anyone in the channel sees all that is public. /watch sends you a game's posts: every "
        "turn, a daily digest, or only the end."
    ),
    ("rating", "unrated", "stats"): (
        "/stats shows results and ratings. A hint or a moderator's rewind keeps a game from "
        "raising yours."
    ),
    ("league", "tournament", "standings", "swiss", "round robin", "bye"): (
        "/league new opens a sign-up for rounds of games, each in its own thread. Rounds follow "
        "one another by themselves. /league standings shows the points and tie-breaks, and lets "
        "you drop out or come back."
    ),
    ("finding players", "find", "wish", "matchmaking"): (
        "/game find seats you in a lobby that fits, or opens a table once enough people want the "
        "same. A wish stands for a week; the command with no options lists and withdraws yours."
    ),
    ("host", "organiser", "invite", "remove a player"): (
        "A lobby's organiser, or else its first player, can invite or remove people, close it to "
        "strangers and set its size. That is the first entry under Change a table option."
    ),
    ("rematch",): "After a game, Rematch opens a lobby with the same options, seats and heroes.",
    ("computer player",): "Add one in the lobby, quick or strong. It sees only what its seat sees.",
}
