ALTER TABLE preferences ADD COLUMN summary_at REAL;  -- When the next daily summary is due

CREATE INDEX preferences_by_summary ON preferences (summary_at) WHERE summary_at NOT NULL;
CREATE INDEX outbox_by_reader ON outbox (lane) WHERE lane GLOB 'news:*';
