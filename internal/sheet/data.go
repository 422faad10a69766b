package sheet

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"tablee/internal/game"
)

// Row is a row of one of the project's own data files, by column name. Those
// files are embedded and read at start, so a flaw in one is a panic.
type Row map[string]string

// MustRows reads tab-separated data under a header line.
func MustRows(data string) []Row {
	reader := csv.NewReader(strings.NewReader(data))
	reader.Comma, reader.LazyQuotes = '\t', true
	records, err := reader.ReadAll()
	if err != nil {
		panic(err)
	}
	rows := make([]Row, len(records)-1)
	for i, cells := range records[1:] {
		rows[i] = make(Row, len(cells))
		for j, name := range records[0] {
			rows[i][name] = cells[j]
		}
	}
	return rows
}

// Column lists one column of all the rows.
func Column(rows []Row, name string) []string {
	cells := make([]string, len(rows))
	for i, row := range rows {
		cells[i] = row[name]
	}
	return cells
}

// Int reads a number.
func (r Row) Int(column string) int {
	n, err := strconv.Atoi(r[column])
	if err != nil {
		panic(fmt.Errorf("row %s, column %s: %w", r["id"], column, err))
	}
	return n
}

// Label reads the columns name_en and name_fr.
func (r Row) Label() game.Label { return game.Label{En: r["name_en"], Fr: r["name_fr"]} }

// Lookup returns what a cell's text stands for.
func Lookup[T any](r Row, column string, meanings map[string]T) T {
	meaning, ok := meanings[r[column]]
	if !ok {
		panic(fmt.Errorf("row %s, column %s: unknown %q", r["id"], column, r[column]))
	}
	return meaning
}
