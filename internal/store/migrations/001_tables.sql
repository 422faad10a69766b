-- Times are milliseconds since 1970. A set of seats is a bit mask.

-- +goose Up
CREATE TABLE guests (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY, -- SHA-256 of the token, in hexadecimal
    guest_id   TEXT NOT NULL REFERENCES guests (id),
    created_at BIGINT NOT NULL
);

CREATE TABLE tables (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL, -- JSON
    host_id    TEXT NOT NULL REFERENCES guests (id),
    status     TEXT NOT NULL,
    stopped    BOOLEAN NOT NULL,
    seq        INTEGER NOT NULL,
    to_act     INTEGER NOT NULL,
    result     TEXT,          -- JSON, once the game is over
    due_at     BIGINT,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE INDEX tables_by_host ON tables (host_id);
CREATE INDEX tables_by_due ON tables (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    seat     INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    guest_id TEXT REFERENCES guests (id),
    name     TEXT NOT NULL,
    bot      TEXT NOT NULL,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX seats_by_guest ON seats (guest_id) WHERE guest_id IS NOT NULL;

CREATE TABLE steps (
    table_id  TEXT NOT NULL REFERENCES tables (id),
    seq       INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    seat      INTEGER NOT NULL,
    move      TEXT NOT NULL,
    undoes    INTEGER NOT NULL,
    seen      INTEGER NOT NULL,
    finality  INTEGER NOT NULL, -- 0 free, 1 binding, 2 revealing
    to_act    INTEGER NOT NULL,
    played_at BIGINT NOT NULL,
    events    TEXT NOT NULL,    -- JSON
    position  TEXT NOT NULL,    -- JSON; null before the deal
    PRIMARY KEY (table_id, seq)
);

-- A finished table's rows of steps, as one JSON list compressed with zstd.
CREATE TABLE packs (
    table_id TEXT PRIMARY KEY REFERENCES tables (id),
    steps    BLOB NOT NULL
);
