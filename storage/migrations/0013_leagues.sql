-- AUTOINCREMENT, because old buttons carry a league's id.
CREATE TABLE leagues (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    stage      TEXT NOT NULL CHECK (stage IN ('draft', 'sign-up', 'running', 'closed')),
    organiser  INTEGER NOT NULL,
    pack_hash  TEXT REFERENCES packs,
    body       TEXT NOT NULL,  -- storage.league_rows.League
    outage     INTEGER NOT NULL DEFAULT 0,  -- the last that its deadline allows for
    wake_at    REAL,
    updated_at REAL NOT NULL
);
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX leagues_by_timer ON leagues (wake_at) WHERE wake_at NOT NULL;

-- An index of the players in each league's body.
CREATE TABLE league_players (
    user_id   INTEGER NOT NULL,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    PRIMARY KEY (user_id, league_id)
) WITHOUT ROWID;
CREATE INDEX league_players_by_league ON league_players (league_id);
