-- A private table belongs to one person, and its guild_id and channel_id are 0.
ALTER TABLE games ADD COLUMN owner_id INTEGER;
ALTER TABLE games ADD COLUMN purpose TEXT;  -- storage.rows.Purpose
CREATE UNIQUE INDEX one_private_table ON games (owner_id, kind, purpose) WHERE owner_id NOT NULL;

DROP INDEX one_open_game;
CREATE UNIQUE INDEX one_open_game ON games (channel_id)
    WHERE status IN ('lobby', 'running') AND owner_id ISNULL;

CREATE TABLE shown_tips (
    user_id INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    tip     TEXT NOT NULL,
    PRIMARY KEY (user_id, kind, tip)
) WITHOUT ROWID;

-- The archive. It has the places too, so that games out of a person's sight are passed over unread.
CREATE INDEX games_by_end ON games (guild_id, updated_at, channel_id, parent_id, private, status, version)
    WHERE status IN ('finished', 'ended') AND version > 0;
