package store

import (
	"strings"

	"github.com/pressly/goose/v3"
)

// dialect is the little that the two databases say differently.
type dialect struct {
	goose goose.Dialect
	// types turns the migrations, which are written for SQLite, into this dialect.
	types *strings.Replacer
	// listed selects the strings of the [list] given as $1.
	listed string
	// tables selects the names of the tables.
	tables string
}

var (
	sqliteDialect = &dialect{
		goose:  goose.DialectSQLite3,
		types:  strings.NewReplacer(),
		listed: `(SELECT value FROM json_each($1))`,
		tables: `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY rowid`,
	}
	postgresDialect = &dialect{
		goose: goose.DialectPostgres,
		// SQLite's integers have 64 bits, and it orders text by its bytes.
		types:  strings.NewReplacer(" INTEGER", " BIGINT", " BLOB", " BYTEA", " TEXT", ` TEXT COLLATE "C"`),
		listed: `(SELECT json_array_elements_text($1::text::json))`,
		tables: `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`,
	}
)

// list passes any number of strings as one argument.
func list[T ~string](values []T) string { return jsonText(append([]T{}, values...)) }
