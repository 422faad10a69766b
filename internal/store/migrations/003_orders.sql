-- +goose Up
-- A seat's standing orders. They are private, and in no step or record.
CREATE TABLE orders (
    table_id TEXT NOT NULL REFERENCES tables (id),
    seat     INTEGER NOT NULL,
    orders   TEXT NOT NULL, -- JSON, in the game's own Orders schema
    PRIMARY KEY (table_id, seat)
);
