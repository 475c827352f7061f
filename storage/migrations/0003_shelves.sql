-- The packs that a server has uploaded. A game refers to `packs`, so it outlives a row here.
-- AUTOINCREMENT, because old lobby menus carry the id.
CREATE TABLE shelves (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    name     TEXT NOT NULL,
    hash     TEXT NOT NULL REFERENCES packs,
    text     TEXT NOT NULL  -- the file, to hand back
);
CREATE INDEX shelves_by_guild ON shelves (guild_id);
