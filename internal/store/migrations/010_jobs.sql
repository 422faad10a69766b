-- +goose Up
-- All that falls due later. The server that runs a job leases it by moving its due time forward.
CREATE TABLE jobs (
    table_id TEXT NOT NULL REFERENCES tables (id),
    kind     TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    seq      INTEGER NOT NULL, -- the step that called for it
    due_at   BIGINT NOT NULL,
    client   TEXT NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (table_id, kind, seat)
);
CREATE INDEX jobs_by_due ON jobs (kind, due_at);

-- A job that turns out not to be needed does nothing, so a table that was due gets both of the kinds that it may need.
INSERT INTO jobs SELECT id, 'bot', 0, seq, due_at, client, 0 FROM tables WHERE due_at IS NOT NULL AND status = 'playing';
INSERT INTO jobs SELECT id, 'orders', 0, seq, due_at, client, 0 FROM tables WHERE due_at IS NOT NULL AND status = 'playing';
INSERT INTO jobs SELECT id, 'timeout', 0, seq, updated_at, client, 0 FROM tables WHERE deadline IS NOT NULL;
INSERT INTO jobs SELECT id, 'pack', 0, seq, updated_at, '', 0 FROM tables WHERE status = 'over' AND id NOT IN (SELECT table_id FROM packs);
INSERT INTO jobs SELECT table_id, 'review', 0, 0, due_at, '', 0 FROM reviews WHERE due_at IS NOT NULL;
INSERT INTO jobs SELECT table_id, 'reminder', seat, seq, due_at, '', 0 FROM nudges WHERE due_at IS NOT NULL;

DROP INDEX tables_by_due;
DROP INDEX tables_by_deadline;
DROP INDEX reviews_by_due;
ALTER TABLE tables DROP COLUMN due_at;
ALTER TABLE tables DROP COLUMN deadline;
ALTER TABLE reviews DROP COLUMN due_at;
DROP TABLE nudges;

-- The reminders that have been delivered. A device gets one at most before its guest's next move.
CREATE TABLE reminders (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    token_hash TEXT NOT NULL REFERENCES tokens (hash) ON DELETE CASCADE,
    last_move  INTEGER NOT NULL,
    PRIMARY KEY (table_id, token_hash)
);
CREATE INDEX reminders_by_token ON reminders (token_hash);

ALTER TABLE tables ADD COLUMN edits INTEGER NOT NULL DEFAULT 0; -- counts the changes that are not steps
ALTER TABLE steps ADD COLUMN ordered BOOLEAN NOT NULL DEFAULT FALSE; -- a standing order played the move
ALTER TABLE steps ADD COLUMN spent TEXT NOT NULL DEFAULT ''; -- JSON: the time that each seat has used, if there is a clock
ALTER TABLE messages ADD COLUMN request_key TEXT NOT NULL DEFAULT ''; -- chosen by the sender, so that a repeat is stored once

-- A run of a finished table's steps. Each part is compressed apart with zstd, so that a reader unpacks only what it needs.
CREATE TABLE pages (
    table_id  TEXT NOT NULL REFERENCES tables (id),
    first_seq INTEGER NOT NULL,
    outline   BLOB NOT NULL, -- JSON: the steps without their events and positions
    events    BLOB NOT NULL, -- each step's JSON, after its length as an unsigned varint
    positions BLOB NOT NULL, -- likewise
    PRIMARY KEY (table_id, first_seq)
);

-- migrate_steps.go then turns packs into pages, expands patches, and drops both.
