-- +goose Up
CREATE TABLE clubs (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    invitation TEXT NOT NULL UNIQUE,
    revision   INTEGER NOT NULL -- grows with each change; each row below holds the one that last wrote it
);

CREATE TABLE members (
    club_id       TEXT NOT NULL REFERENCES clubs (id),
    number        INTEGER NOT NULL,
    revision      INTEGER NOT NULL,
    guest_id      TEXT REFERENCES guests (id), -- null once they are forgotten
    name          TEXT NOT NULL,
    organiser     BOOLEAN NOT NULL,
    status        TEXT NOT NULL,
    joined_at     BIGINT NOT NULL,
    claim_hash    TEXT NOT NULL, -- SHA-256 of the key that gives this place to another guest, if there is one
    claim_ends_at BIGINT,
    PRIMARY KEY (club_id, number)
);
CREATE INDEX members_by_guest ON members (guest_id) WHERE guest_id IS NOT NULL;
CREATE INDEX members_by_revision ON members (club_id, revision);

CREATE TABLE club_messages (
    club_id TEXT NOT NULL REFERENCES clubs (id),
    number  INTEGER NOT NULL,
    author  INTEGER NOT NULL,
    about   INTEGER NOT NULL,
    text    TEXT NOT NULL,
    event   TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (club_id, number)
);

CREATE TABLE results (
    club_id  TEXT NOT NULL REFERENCES clubs (id),
    number   INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    result   TEXT NOT NULL, -- JSON
    PRIMARY KEY (club_id, number)
);
CREATE INDEX results_by_revision ON results (club_id, revision);

CREATE TABLE leagues (
    id       TEXT PRIMARY KEY,
    club_id  TEXT NOT NULL REFERENCES clubs (id),
    revision INTEGER NOT NULL,
    league   TEXT NOT NULL -- JSON: its rules, entrants and pairings
);
CREATE INDEX leagues_by_revision ON leagues (club_id, revision);

-- The games that each guest has played on cardboard.
CREATE TABLE saved_games (
    guest_id    TEXT NOT NULL REFERENCES guests (id),
    request_key TEXT NOT NULL, -- chosen by the sender, so that a repeat is stored once
    game        TEXT NOT NULL, -- JSON
    PRIMARY KEY (guest_id, request_key)
);

-- A league's job has the league's id in place of a table's, so that column loses its foreign key, which SQLite cannot drop.
CREATE TABLE kept_jobs AS SELECT * FROM jobs;
DROP TABLE jobs;
CREATE TABLE jobs (
    table_id TEXT NOT NULL,
    kind     TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    due_at   BIGINT NOT NULL,
    client   TEXT NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (table_id, kind, seat)
);
CREATE INDEX jobs_by_due ON jobs (kind, due_at);
INSERT INTO jobs SELECT * FROM kept_jobs;
DROP TABLE kept_jobs;
