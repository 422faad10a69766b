-- +goose Up
ALTER TABLE tables ADD COLUMN hints BOOLEAN NOT NULL DEFAULT FALSE;

-- A finished game's review, from the moment that it is asked for.
CREATE TABLE reviews (
    table_id TEXT PRIMARY KEY REFERENCES tables (id),
    status   TEXT NOT NULL,
    due_at   BIGINT,        -- when it was asked for, or its lease ends; null once it has ended
    review   TEXT NOT NULL  -- JSON, as the API gives it
);
CREATE INDEX reviews_by_due ON reviews (due_at) WHERE due_at IS NOT NULL;
