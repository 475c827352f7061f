ALTER TABLE games ADD COLUMN think_at REAL;  -- when a computer player is next to move
CREATE INDEX games_by_thought ON games (think_at) WHERE think_at IS NOT NULL;
