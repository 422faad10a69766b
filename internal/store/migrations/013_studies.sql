-- +goose Up
-- The studies that guests have saved from the analysis board.
CREATE TABLE studies (
    id         TEXT PRIMARY KEY,
    guest_id   TEXT NOT NULL REFERENCES guests (id),
    game       TEXT NOT NULL,
    title      TEXT NOT NULL,
    steps      INTEGER NOT NULL,
    revision   INTEGER NOT NULL, -- grows with each save, so that two devices cannot lose each other's
    updated_at BIGINT NOT NULL,
    study      BLOB NOT NULL     -- JSON, compressed with gzip
);
CREATE INDEX studies_by_guest ON studies (guest_id);
