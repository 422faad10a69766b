package conspiracy

import (
	"tablee/internal/game"
	"tablee/internal/sheet"
)

const sampleSheet = `B2 B1 Y3 Y1 G3              # rows from the top: a colour (Y R G B P) and a value
R2 B1 Y1 B4
B6 G2 R1
B4 P3
P1
locations: seven, max-blue  # for a legendary opponent, "opponent: mage" and a number
pearl master: yes`

// scoreSheet follows CON-60 to CON-65.
func scoreSheet(typed []byte, _ game.Content) (game.Tally, error) {
	h, err := readSheet(typed, false)
	if err != nil {
		return nil, err
	}
	return h.chamber.tally(h.pearlMaster, h.opponent).parts(), nil
}

// readSheet reads one chamber, which only on a pad may be empty (CON-66).
func readSheet(typed []byte, onPad bool) (*holdings, error) {
	lines, err := sheet.ScoreLines(typed)
	if err != nil {
		return nil, err
	}
	var h holdings
	for _, line := range lines {
		if err := h.read(line); err != nil {
			return nil, err
		}
	}
	if len(h.rows) == 0 && !onPad {
		return nil, sheet.Errorf(0, `the sheet names no lord; write the chamber row by row, such as "B2 B1 Y3 Y1 G3"`)
	}
	return &h, h.finish()
}

func (t Tally) parts() game.Tally {
	return game.Tally{
		{Name: "lords", Points: t.Lords},
		{Name: "locations", Points: t.Locations},
		{Name: "coalition", Points: t.Coalition},
		{Name: "pearl_master", Points: t.PearlMaster},
		{Name: "opponent_bonus", Points: t.OpponentBonus},
	}
}

// holdings is one side's end of game, as a sheet gives it.
type holdings struct {
	chamber     chamber
	pearlMaster bool
	opponent    Opponent

	rows   []typedRow
	fields [fieldCount][]sheet.Line // each line's text is the field's value
}

type typedRow struct{ line, lords int }

// lineOf gives the line that names the lord in a filled slot.
func (h *holdings) lineOf(slot Slot) int {
	row := 0
	for rest := int(slot); rest > h.rows[row].lords; row++ {
		rest -= h.rows[row].lords
	}
	return h.rows[row].line
}

func (h *holdings) read(line sheet.Line) error {
	f, value, isField := fieldKeywords.Cut(line.Text)
	if !isField {
		return h.readRow(line)
	}
	h.fields[f] = append(h.fields[f], sheet.Line{Number: line.Number, Text: value})
	return nil
}

// readRow reads one row of the pyramid (CON-62).
func (h *holdings) readRow(line sheet.Line) error {
	lords, err := parseLords(line)
	if err != nil {
		return err
	}
	row := len(h.rows)
	switch {
	case row == len(rowLengths):
		return sheet.Errorf(line.Number, "this is a sixth row, and a chamber has five")
	case row > 0 && h.rows[row-1].lords < rowLengths[row-1]:
		above := h.rows[row-1]
		return sheet.Errorf(above.line, "row %d holds %d of its %d lords, and only the last row written may be short",
			row, above.lords, rowLengths[row-1])
	case len(lords) > rowLengths[row]:
		return sheet.Errorf(line.Number, "row %d holds %d lords, and has room for %d", row+1, len(lords), rowLengths[row])
	}
	h.rows = append(h.rows, typedRow{line: line.Number, lords: len(lords)})
	for _, lord := range lords {
		h.chamber.add(lord)
		if copies := lord.card().copies; (h.chamber.byColour[lord.colour()] & h.chamber.byRank[lord.rank()]).len() > copies {
			return sheet.Errorf(line.Number, "one %s %d too many: the box holds %d", lord.colour(), lord.card().value, copies).Of("taken")
		}
	}
	return nil
}

// finish reads the fields, each after those that it depends on (CON-63).
func (h *holdings) finish() error {
	for f, read := range [fieldCount]func(sheet.Line) error{
		opponentField: h.readOpponent, locationsField: h.readLocations, pearlsField: h.checkPearls, masterField: h.readMaster,
	} {
		for i, line := range h.fields[f] {
			if i > 0 && (field(f) != locationsField || h.opponent != noOpponent) {
				return sheet.Errorf(line.Number, "%q was already given on line %d", fieldNames[f], h.fields[f][0].Number)
			}
			if err := read(line); err != nil {
				return err
			}
		}
	}
	return nil
}

func (h *holdings) readOpponent(line sheet.Line) (err error) {
	h.opponent, err = parseOpponent(line)
	return err
}

func parseOpponent(line sheet.Line) (Opponent, error) {
	word := sheet.Squash(line.Text)
	if colour, ok := colourWords[word]; ok {
		for opponent := firstOpponent; opponent <= opponentCount; opponent++ {
			if opponent.card().colour == colour {
				return opponent, nil
			}
		}
	}
	return noOpponent, sheet.Errorf(line.Number, "there is no opponent %s", game.Quote(word)).
		Suggesting(word, knownColourWords).Among(opponentEnum.IDs())
}

func (h *holdings) readLocations(line sheet.Line) error {
	if h.opponent != noOpponent {
		count, ok := parseNumber(line.Text)
		if !ok || count > int(lastSlot) {
			return sheet.Errorf(line.Number,
				`a legendary opponent's locations lie face down: give their number, from 0 to %d, such as "locations: 3"`, lastSlot)
		}
		h.chamber.withLocation = slotsUpTo(Slot(count))
		return nil
	}
	locations, err := parseLocations(line)
	for _, location := range locations {
		if h.chamber.faceUp.has(location) {
			return sheet.Errorf(line.Number, "the location %s is named twice", location)
		}
		h.chamber.addLocation(location)
	}
	return err
}

func (h *holdings) checkPearls(line sheet.Line) error {
	pearls, ok := parseNumber(line.Text)
	if !ok {
		return sheet.Errorf(line.Number, `"pearls" takes one number, such as "pearls: %d"`, h.chamber.pearls)
	}
	if pearls != int(h.chamber.pearls) {
		return sheet.Errorf(line.Number, "the sheet says %d pearls, but its lords and locations give %d", pearls, h.chamber.pearls)
	}
	return nil
}

func (h *holdings) readMaster(line sheet.Line) error {
	word := sheet.Squash(line.Text)
	held, ok := yesOrNo[word]
	switch {
	case !ok:
		return sheet.Errorf(line.Number, `"pearl master" cannot be %s`, game.Quote(word)).Among([]string{"yes", "no", "oui", "non"})
	case held && h.chamber.pearls == 0:
		return sheet.Errorf(line.Number, "a chamber with 0 pearls cannot hold the Pearl Master token")
	}
	h.pearlMaster = held
	return nil
}
