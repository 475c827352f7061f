-- What was worked out about a game that is over. It can always be worked out again.
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    version INTEGER NOT NULL,  -- the game's last move at the time
    body    BLOB NOT NULL      -- bot.table.review.stored.GameReview
);
