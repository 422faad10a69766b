-- +goose Up
ALTER TABLE members RENAME COLUMN claim_hash TO transfer_hash;
ALTER TABLE members RENAME COLUMN claim_ends_at TO transfer_ends_at;
UPDATE club_messages SET event = 'transfer-offered' WHERE event = 'place-offered';
UPDATE club_messages SET event = 'transfer-accepted' WHERE event = 'place-taken';
