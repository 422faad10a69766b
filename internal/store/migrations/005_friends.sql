-- +goose Up
ALTER TABLE tables ADD COLUMN listed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE tables ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN course TEXT NOT NULL DEFAULT '{}'; -- JSON: marks, pause, proposal, clock
ALTER TABLE tables ADD COLUMN deadline BIGINT;                   -- the uptime at which a clock runs out
ALTER TABLE tables ADD COLUMN rematch_id TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN said INTEGER NOT NULL DEFAULT 0;   -- the number of its latest message
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tables_in_lobby ON tables (status, updated_at) WHERE listed;

ALTER TABLE steps ADD COLUMN topic TEXT NOT NULL DEFAULT '';
ALTER TABLE steps ADD COLUMN turn INTEGER NOT NULL DEFAULT -1; -- its number afterwards, or -1 if unknown

-- The time that clocks run on, in nanoseconds, as some server last said. It has one row.
CREATE TABLE uptime (
    uptime     BIGINT NOT NULL,
    beat_at    BIGINT NOT NULL,
    good_until BIGINT NOT NULL
);
INSERT INTO uptime VALUES (0, 0, 0);

CREATE TABLE messages (
    table_id TEXT NOT NULL REFERENCES tables (id),
    number   INTEGER NOT NULL,
    circle   TEXT NOT NULL,
    guest_id TEXT NOT NULL REFERENCES guests (id),
    seat     INTEGER NOT NULL,
    name     TEXT NOT NULL,
    text     TEXT NOT NULL,
    said_at  BIGINT NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- Each open page of a table. The server that holds its socket renews it.
CREATE TABLE visits (
    table_id TEXT NOT NULL REFERENCES tables (id),
    id       TEXT NOT NULL,
    guest_id TEXT NOT NULL, -- empty for a stranger
    ends_at  BIGINT NOT NULL,
    PRIMARY KEY (table_id, id)
);

ALTER TABLE tokens ADD COLUMN label TEXT NOT NULL DEFAULT '';
CREATE INDEX tokens_by_guest ON tokens (guest_id);

-- One-time links and recovery keys.
CREATE TABLE device_keys (
    guest_id   TEXT NOT NULL REFERENCES guests (id),
    kind       TEXT NOT NULL,
    hash       TEXT NOT NULL UNIQUE, -- SHA-256 of the key, in hexadecimal
    created_at BIGINT NOT NULL,
    PRIMARY KEY (guest_id, kind)
);

CREATE TABLE subscriptions (
    token_hash TEXT PRIMARY KEY REFERENCES tokens (hash) ON DELETE CASCADE,
    endpoint   TEXT NOT NULL UNIQUE,
    p256dh     TEXT NOT NULL,
    auth       TEXT NOT NULL,
    language   TEXT NOT NULL
);

CREATE TABLE nudges (
    table_id TEXT NOT NULL REFERENCES tables (id),
    seat     INTEGER NOT NULL,
    seq      INTEGER NOT NULL, -- the step that queued it
    answered INTEGER NOT NULL, -- the seat's latest move by then
    due_at   BIGINT,           -- null once it is sent
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX nudges_by_due ON nudges (due_at) WHERE due_at IS NOT NULL;

-- The keys that every server on this database shares.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
