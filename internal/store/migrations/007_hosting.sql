-- +goose Up
-- Where a table was asked for from, as a keyed hash, until it is over. Bots serve clients in turn.
ALTER TABLE tables ADD COLUMN client TEXT NOT NULL DEFAULT '';

-- The tables that each guest made or sits at, so that listing a page of them reads no more than that page.
CREATE TABLE listings (
    table_id TEXT NOT NULL REFERENCES tables (id),
    guest_id TEXT NOT NULL REFERENCES guests (id),
    ended_at BIGINT, -- null until the table is over
    PRIMARY KEY (table_id, guest_id)
);
CREATE INDEX listings_by_guest ON listings (guest_id, ended_at DESC, table_id);

INSERT INTO listings (table_id, guest_id, ended_at)
SELECT t.id, g.guest_id, CASE WHEN t.status = 'over' THEN t.updated_at END
FROM tables t JOIN (
    SELECT table_id, guest_id FROM seats WHERE guest_id IS NOT NULL UNION SELECT id, host_id FROM tables
) g ON g.table_id = t.id;
