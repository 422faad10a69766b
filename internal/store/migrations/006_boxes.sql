-- +goose Up
-- What a guest has entered from the games that they own. A guest with no box has no row.
CREATE TABLE boxes (
    guest_id TEXT PRIMARY KEY REFERENCES guests (id),
    revision BIGINT NOT NULL, -- grows with each change, so that two devices cannot lose each other's
    items    TEXT NOT NULL    -- JSON: each file's game, name and text
);
