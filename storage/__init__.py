"""SQLite: the schema and all SQL. It stores games as opaque bytes and knows none of them."""
