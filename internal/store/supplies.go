package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"tablee/internal/table"
)

func writeSupplies(tx *sql.Tx, t table.Table) error {
	if len(t.Setup.Content) == 0 && t.Opening == nil {
		return nil
	}
	content, contentErr := json.Marshal(t.Setup.Content)
	opening, openingErr := json.Marshal(t.Opening)
	if err := errors.Join(contentErr, openingErr); err != nil {
		return err
	}
	_, err := tx.Exec(`INSERT INTO supplies (table_id, content, opening) VALUES ($1, $2, $3)`, t.ID, string(content), string(opening))
	return err
}

func (s *Store) readSupplies(ctx context.Context, t *table.Table) error {
	var content, opening []byte
	err := s.db.QueryRowContext(ctx, `SELECT content, opening FROM supplies WHERE table_id = $1`, t.ID).Scan(&content, &opening)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	return errors.Join(json.Unmarshal(content, &t.Setup.Content), json.Unmarshal(opening, &t.Opening))
}
