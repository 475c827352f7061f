-- A shelved game is still running, but takes up no channel.
ALTER TABLE games ADD COLUMN shelved_at REAL;

DROP INDEX one_open_game;
CREATE UNIQUE INDEX one_open_game ON games (channel_id)
    WHERE status IN ('lobby', 'running') AND owner_id ISNULL AND shelved_at ISNULL;

-- Many idle games have no timer. Their 31 days count from their last change.
UPDATE games SET house = json_set(house, '$.shelve_at', updated_at + 2678400),
                 wake_at = min(ifnull(wake_at, updated_at + 2678400), updated_at + 2678400)
WHERE status = 'running' AND owner_id ISNULL AND json_valid(house);

-- What has happened to a person in a game since they last used the bot: storage.values.Unseen.
CREATE TABLE unseen (
    user_id   INTEGER NOT NULL,
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    last_move INTEGER NOT NULL,
    missed_at REAL,
    stand_ins INTEGER NOT NULL,
    away      INTEGER NOT NULL,
    pinged_at REAL,
    PRIMARY KEY (user_id, game_id)
) WITHOUT ROWID;
CREATE INDEX unseen_by_game ON unseen (game_id);
