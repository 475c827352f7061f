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
    private          INTEGER NOT NULL,
    kind             TEXT NOT NULL,
    status           TEXT NOT NULL CHECK (status IN ('lobby', 'running', 'finished', 'ended')),
    options          TEXT NOT NULL DEFAULT '{}',
    house            TEXT NOT NULL DEFAULT '{}',  -- storage.rows.House
    version          INTEGER NOT NULL DEFAULT 0,  -- the number of the last move; set-up is move 1
    announced        INTEGER NOT NULL DEFAULT 0,  -- the last move that a turn post covers
    pack_hash        TEXT REFERENCES packs,
    format           INTEGER,
    snapshot         BLOB,
    lobby_message_id INTEGER,
    post_id          INTEGER,  -- the latest turn post
    wake_at          REAL,     -- the earliest of the game's timers
    deadline         REAL,     -- the latest of those that downtime would extend
    created_at       REAL NOT NULL,
    updated_at       REAL NOT NULL
);
CREATE INDEX games_by_channel ON games (channel_id);
CREATE INDEX games_by_guild ON games (guild_id, status);
CREATE INDEX games_by_timer ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE UNIQUE INDEX one_open_game ON games (channel_id) WHERE status IN ('lobby', 'running');

CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    body    TEXT NOT NULL,  -- storage.rows.Seat
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

-- Those whose seat someone else has taken, since the game still counts as their loss.
CREATE TABLE departures (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    substitute INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat, user_id)
) WITHOUT ROWID;
CREATE INDEX departures_by_user ON departures (user_id);

CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    author  TEXT NOT NULL,
    seat    INTEGER,
    answer  TEXT,
    format  INTEGER NOT NULL,
    records BLOB NOT NULL,
    made_at REAL NOT NULL,
    before  BLOB,     -- the state to go back to, if the move crossed no barrier
    undone  INTEGER,  -- the later move that took this one back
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
    payload  TEXT NOT NULL,
    lane     TEXT NOT NULL,  -- empty for the game's own channel; each watcher has another
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at   REAL  -- NULL once retrying has stopped; the game's next interaction tries again
);
CREATE INDEX outbox_by_game ON outbox (game_id);
CREATE INDEX outbox_by_time ON outbox (due_at);

CREATE TABLE watchers (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,  -- of a feed, or 0 for direct messages
    mode       TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id, channel_id)
) WITHOUT ROWID;
CREATE INDEX watchers_by_user ON watchers (user_id);

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    body    TEXT NOT NULL  -- storage.preferences.Preferences
);

CREATE TABLE guilds (
    guild_id   INTEGER PRIMARY KEY,
    body       TEXT NOT NULL DEFAULT '{}',  -- storage.guilds.GuildSettings
    removed_at REAL
);
CREATE INDEX guilds_by_removal ON guilds (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE results (
    guild_id     INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    user_id      INTEGER NOT NULL,
    game_id      INTEGER NOT NULL,
    role         TEXT NOT NULL,
    won          INTEGER NOT NULL,
    turn_seconds REAL,
    PRIMARY KEY (guild_id, user_id, game_id)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id);

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, kind, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);

INSERT INTO meta VALUES ('install', lower(hex(randomblob(4))));
