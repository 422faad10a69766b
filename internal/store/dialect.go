package store

import (
	"strings"
	"time"

	"github.com/pressly/goose/v3"
)

// dialect is the little that the two databases say differently.
type dialect struct {
	goose goose.Dialect
	// types turns the migrations, which are written for SQLite, into this dialect.
	types *strings.Replacer
	// inList follows a value, and holds if that is among the strings of the [list] given as $1.
	inList string
	// tables selects the names of the tables.
	tables string
	// groupWait is longer where a commit or a query costs more.
	groupWait time.Duration
}

var (
	sqliteDialect = &dialect{
		goose:  goose.DialectSQLite3,
		types:  strings.NewReplacer(),
		inList: ` IN (SELECT value FROM json_each($1))`,
		tables: `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY rowid`,

		groupWait: 2 * time.Millisecond,
	}
	postgresDialect = &dialect{
		goose: goose.DialectPostgres,
		// SQLite's integers have 64 bits, and it orders text by its bytes.
		types: strings.NewReplacer(" INTEGER", " BIGINT", " BLOB", " BYTEA", " TEXT", ` TEXT COLLATE "C"`),
		// With IN, the planner expects a hundred strings, and scans a table of middling size whole.
		inList: ` = ANY (ARRAY(SELECT json_array_elements_text($1::text::json)))`,
		tables: `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`,

		groupWait: 8 * time.Millisecond,
	}
)

// list passes any number of strings as one argument.
func list[T ~string](values []T) string { return jsonText(append([]T{}, values...)) }
