-- +goose Up
ALTER TABLE tables ADD COLUMN deal TEXT NOT NULL DEFAULT ''; -- the code that its host gave, and so knows
CREATE INDEX tables_by_deal ON tables (deal) WHERE deal <> '';
