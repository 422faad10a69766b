-- +goose Up
ALTER TABLE tables ADD COLUMN prepared BOOLEAN NOT NULL DEFAULT FALSE;

-- What a table was given beside its options. A table with neither has no row.
CREATE TABLE supplies (
    table_id TEXT PRIMARY KEY REFERENCES tables (id),
    content  TEXT NOT NULL, -- JSON: the house's and the owner's files
    opening  TEXT NOT NULL  -- JSON: the prepared position, or null
);
