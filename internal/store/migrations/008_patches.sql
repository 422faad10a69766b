-- +goose Up
-- A step may hold, in place of its position, what turns an earlier step's whole position into it.
ALTER TABLE steps ADD COLUMN back INTEGER NOT NULL DEFAULT 0; -- how many steps earlier, or 0 if its own is whole
ALTER TABLE steps ADD COLUMN patch BLOB;
