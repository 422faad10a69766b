package drako

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Limits on a file of legend values (DRA-47).
const (
	maxLegendFile   = 4 << 10
	maxLegendPoints = 20
)

// legendValues is what the legends are worth, and which of those values are an owner's.
type legendValues struct {
	points legendPoints
	own    Legends
}

var (
	// valueLine is a name, then a number as people and spreadsheets write it.
	valueLine = sheet.Pattern(`^(.*\pL)[\s:=;,|"'+]*(-?\d+(?:[.,]\d+)?)\s*(?:points?|pts?|ph|hp)?[\s;,|"]*$`)
	// A header names the two columns.
	nameColumn   = sheet.Pattern(`^(legende?s?|name|nom|id)$`)
	pointsColumn = sheet.Pattern(`^(points?|values?|valeurs?)$`)
	headerLine   = sheet.Pattern(`^(legende?s?|name|nom|id)(points?|values?|valeurs?)$`)
)

// readLegendValues reads an owner's values for the new legends. One that no file names keeps the house's (DRA-47).
func readLegendValues(own game.Content) (legendValues, error) {
	values := legendValues{points: printedPoints}
	for _, file := range own {
		if len(file.Text) > maxLegendFile {
			return values, file.Fault(0, "legends-size", "a file of legend values is at most %d KB", maxLegendFile>>10)
		}
		lines, _ := sheet.Lines([]byte(file.Text)) // it refuses only a larger file
		keepTwoColumns(lines)
		before, header := values.own, slices.IndexFunc(lines, isHeader)
		for i, line := range lines {
			if isHeader(line) {
				continue
			}
			if err := values.read(file, line); err != nil && i > header { // above a header stands its title
				return values, err
			}
		}
		if values.own == before {
			return values, file.Fault(0, "no-value", `it gives no value, such as "3 dragons: 5"`)
		}
	}
	return values, nil
}

// keepTwoColumns rewrites the header and rows of a spreadsheet's table as "NAME: POINTS", whatever other columns it has.
func keepTwoColumns(lines []sheet.Line) {
	for at, header := range lines {
		for _, separator := range "\t;,|" {
			columns := cellsOf(header, separator)
			find := func(column *regexp.Regexp) int {
				return slices.IndexFunc(columns, func(cell string) bool { return column.MatchString(sheet.Squash(cell)) })
			}
			name, points := find(nameColumn()), find(pointsColumn())
			if name < 0 || points < 0 {
				continue
			}
			for i := at; i < len(lines); i++ {
				if cells := cellsOf(lines[i], separator); len(cells) == len(columns) {
					lines[i].Text = cells[name] + ": " + cells[points]
				}
			}
			return
		}
	}
}

func cellsOf(line sheet.Line, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(line.Text))
	reader.Comma, reader.LazyQuotes = separator, true
	cells, _ := reader.Read() // with lazy quotes, any line is a row
	return cells
}

func isHeader(line sheet.Line) bool { return headerLine().MatchString(sheet.Squash(line.Text)) }

func (v *legendValues) read(file game.File, line sheet.Line) error {
	fields := valueLine().FindStringSubmatch(line.Text)
	if fields == nil {
		return file.Fault(line.Number, "line", `%s is not a legend and its points, such as "3 dragons: 5"`,
			game.Quote(strings.TrimSpace(line.Text)))
	}
	legend := newLegendNamed(fields[1])
	points, _ := strconv.ParseFloat(strings.Replace(fields[2], ",", ".", 1), 64) // the pattern admits only numbers
	switch {
	case legend == noLegend:
		var names []string
		for legend := range newLegends.all() {
			names = append(names, legendRows[legend-firstLegend].Label().En)
		}
		return file.Fault(line.Number, "legend", "%s is none of the new legends", game.Quote(strings.TrimSpace(fields[1]))).Among(names)
	case v.own.has(legend):
		return file.Fault(line.Number, "twice", "%s already has a value", legend)
	case points < 0 || points > maxLegendPoints || points != float64(int(points)):
		return file.Fault(line.Number, "points", "%s is worth a whole number of points from 0 to %d, not %s",
			legend, maxLegendPoints, fields[2])
	}
	v.points[legend], v.own = uint8(points), v.own|legend.bit()
	return nil
}

func newLegendNamed(typed string) Legend {
	for legend := range newLegends.all() {
		row := legendRows[legend-firstLegend]
		for name := range strings.SplitSeq(fmt.Sprintf("%s,%s,%s,%s", row["id"], row["name_en"], row["name_fr"], row["aliases"]), ",") {
			if sheet.Squash(name) == sheet.Squash(typed) {
				return legend
			}
		}
	}
	return noLegend
}

func legendValuesFor(setup game.Setup) (legendValues, error) {
	if len(setup.Content) > 0 && !setup.Options.On(optionLegends) {
		return legendValues{}, game.Errorf("no-content", "a file of legend values needs the option %s", optionLegends)
	}
	return cachedLegendValues(gamekit.KeyOf(setup.Content))
}

var cachedLegendValues = gamekit.Cached(func(key gamekit.ContentKey) (legendValues, error) { return readLegendValues(key.Content()) })
