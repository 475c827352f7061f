CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE packs (
    hash   TEXT PRIMARY KEY,
    kind   TEXT NOT NULL,
    format INTEGER NOT NULL,
    body   BLOB NOT NULL
);

-- AUTOINCREMENT, because old buttons carry a game's id and must never reach a later game.
CREATE TABLE games (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id         INTEGER NOT NULL,
    channel_id       INTEGER NOT NULL,
    parent_id        INTEGER,
    kind             TEXT NOT NULL,
    status           TEXT NOT NULL CHECK (status IN ('lobby', 'running', 'finished', 'ended')),
    options          TEXT NOT NULL,
    version          INTEGER NOT NULL,  -- the number of the last move; set-up is move 1
    announced        INTEGER NOT NULL,  -- the last move that a turn post covers
    pack_hash        TEXT REFERENCES packs,
    format           INTEGER,
    snapshot         BLOB,
    lobby_message_id INTEGER,
    created_at       REAL NOT NULL,
    updated_at       REAL NOT NULL
);
CREATE INDEX games_by_channel ON games (channel_id);
CREATE UNIQUE INDEX one_open_game ON games (channel_id) WHERE status IN ('lobby', 'running');

CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name    TEXT NOT NULL,
    role    TEXT,
    orders  TEXT NOT NULL,
    acted   INTEGER NOT NULL,  -- the seat's last move, or 0
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    seat    INTEGER,
    answer  TEXT,
    format  INTEGER NOT NULL,
    records BLOB NOT NULL,
    made_at REAL NOT NULL,
    PRIMARY KEY (game_id, number)
);

CREATE TABLE frames (
    game_id  INTEGER NOT NULL,
    move     INTEGER NOT NULL,
    position INTEGER NOT NULL,
    label    TEXT NOT NULL,
    records  INTEGER NOT NULL,  -- how many of the move's records came before it
    format   INTEGER NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (game_id, move, position),
    FOREIGN KEY (game_id, move) REFERENCES moves ON DELETE CASCADE
);

CREATE TABLE drafts (
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    prompt   INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (game_id, seat, prompt)
) WITHOUT ROWID;

-- AUTOINCREMENT, because a row's id makes the nonce of its message.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    payload  BLOB NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at   REAL  -- NULL once retrying has stopped; the game's next interaction tries again
);
CREATE INDEX outbox_by_game ON outbox (game_id);
CREATE INDEX outbox_by_time ON outbox (due_at);

INSERT INTO meta VALUES ('install', lower(hex(randomblob(4))));
