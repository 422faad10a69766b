-- +goose Up
ALTER TABLE tables ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE listings ADD COLUMN hidden BOOLEAN NOT NULL DEFAULT FALSE; -- the guest keeps it off their home page
