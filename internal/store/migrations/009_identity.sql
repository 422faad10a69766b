-- +goose Up
-- A guest whom the operator has deleted keeps a row only while other people's games refer to it.
ALTER TABLE guests ADD COLUMN forgotten BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE guests SET forgotten = TRUE
WHERE name = '' AND id NOT IN (SELECT guest_id FROM tokens) AND id NOT IN (SELECT guest_id FROM device_keys);

ALTER TABLE device_keys ADD COLUMN made_by TEXT;      -- the hash of the token of the device that made it, if known
ALTER TABLE device_keys ADD COLUMN expires_at BIGINT; -- null for a recovery key
UPDATE device_keys SET expires_at = created_at + 600000 WHERE kind = 'link';
