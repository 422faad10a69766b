package abyss

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

// outcastColumns are those that a file must have. It may also have name_en and
// name_fr, or name and nom; any other is a note, and is not read.
var outcastColumns = strings.Fields("id cost races required_race points key_tokens timing price power n arg")

// fileRow is a row of a file, by squashed column name. It keeps its first fault.
type fileRow struct {
	file  game.File
	line  int
	cells map[string]string
	err   error
}

func (r *fileRow) cell(column string) string { return r.cells[sheet.Squash(column)] }

func spells(word string) func(string) bool {
	return func(other string) bool { return sheet.Squash(other) == sheet.Squash(word) }
}

// readOutcasts reads the cards of one or more files, as spreadsheets save them (DEP-70).
func readOutcasts(files game.Content) (*outcastSet, error) {
	set := &outcastSet{house: files[0].House}
	for _, file := range files {
		rows, err := readRows(file)
		if err != nil {
			return nil, err
		}
		if len(rows) == 0 {
			return nil, file.Fault(0, "no-card", "there is no card under the header")
		}
		for _, row := range rows {
			switch card := row.outcast(); {
			case row.err != nil:
				return nil, row.err
			case slices.ContainsFunc(set.cards, func(o outcast) bool { return o.named.ID == card.named.ID }):
				return nil, file.Fault(row.line, "repeated-id", "the id %s is taken by an earlier row", card.named.ID)
			case len(set.cards) == maxOutcasts:
				return nil, file.Fault(row.line, "too-many", "a game has at most %d outcasts", maxOutcasts)
			default:
				set.cards = append(set.cards, card)
			}
		}
	}
	return set, nil
}

// findHeader gives the line that names the most columns, from 0, with its separator and what it lacks.
func findHeader(lines []string) (at int, separator rune, missing []string) {
	missing = outcastColumns
	for i := 0; i < len(lines) && len(missing) > 0; i++ {
		for _, candidate := range "\t;,|" {
			names := map[string]bool{}
			for name := range strings.SplitSeq(lines[i], string(candidate)) {
				names[sheet.Squash(name)] = true
			}
			lacks := slices.DeleteFunc(slices.Clone(outcastColumns), func(column string) bool { return names[sheet.Squash(column)] })
			if len(lacks) < len(missing) {
				at, separator, missing = i, candidate, lacks
			}
		}
	}
	return at, separator, missing
}

// withColumns names, in the args of a fault of the header, the columns that are missing or repeated.
func withColumns(arg string, columns []string, fault *game.Error) error {
	fault.Args[arg] = columns
	return fault
}

// hashedValue is a cell such as "#2", or a spreadsheet's "#N/A" and "#REF!".
var hashedValue = sheet.Pattern(`(?i)^#(\d+|n/a|[\pL/0]+[!?])$`)

// isComment reports whether a row's first cell makes it a comment. Any column may come first (DEP-75).
func isComment(cell string) bool {
	cell = strings.TrimSpace(sheet.Plain(cell))
	return strings.HasPrefix(cell, "#") && !hashedValue().MatchString(cell)
}

// readRows skips whatever stands above the header, empty rows, comments and repeats of the header.
func readRows(file game.File) (rows []*fileRow, err error) {
	lines := strings.Split(sheet.Decode([]byte(file.Text)), "\n")
	at, separator, missing := findHeader(lines)
	if separator == 0 {
		return nil, withColumns("missing", missing,
			file.Fault(0, "header", "no line names the columns %s, between tabs, commas or semicolons", strings.Join(missing, ", ")))
	}
	if len(missing) > 0 {
		return nil, withColumns("missing", missing, file.Fault(at+1, "header", "the header lacks %s", strings.Join(missing, ", ")))
	}
	reader := csv.NewReader(strings.NewReader(strings.Join(lines[at:], "\n")))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	var header []string
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, file.Fault(0, "quotes", "%v", err)
		}
		if header == nil {
			header = cells
		}
		line, _ := reader.FieldPos(0)
		row := &fileRow{file: file, line: at + line, cells: map[string]string{}}
		if err := row.fill(header, cells, separator); err != nil {
			return nil, err
		}
		if sheet.Squash(strings.Join(cells, "")) != "" && !isComment(cells[0]) && !spells("cost")(row.cell("cost")) {
			rows = append(rows, row)
		}
	}
}

func (r *fileRow) fill(header, cells []string, separator rune) error {
	for i, cell := range cells {
		if _, below, _ := strings.Cut(cell, "\n"); strings.Count(below, string(separator)) >= len(outcastColumns)-1 {
			return r.file.Fault(r.line, "quotes", "a quotation mark opens a cell and is not closed before the next row")
		}
		if i >= len(header) {
			continue
		}
		name := sheet.Squash(header[i])
		if _, twice := r.cells[name]; twice && slices.ContainsFunc(outcastColumns, spells(name)) {
			return withColumns("repeated", header[i:i+1],
				r.file.Fault(r.line, "header", "the column %s appears twice", game.Quote(header[i])))
		}
		r.cells[name] = strings.Join(strings.Fields(cell), " ")
	}
	return nil
}
