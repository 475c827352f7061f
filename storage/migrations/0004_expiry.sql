CREATE INDEX games_by_age ON games (updated_at) WHERE status IN ('finished', 'ended');
