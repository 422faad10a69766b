package conspiracy

import (
	"maps"
	"slices"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

// entryWord is the first word of a line of the companion's journal (CON-71).
type entryWord string

const (
	opponentEntry entryWord = "opponent"
	addEntry      entryWord = "add"
	removeEntry   entryWord = "remove"
	clearEntry    entryWord = "clear"
	pearlsEntry   entryWord = "pearls"
	forceEntry    entryWord = "force"
	fullEntry     entryWord = "full"
	fixEntry      entryWord = "fix"
	playEntry     entryWord = "play"
	cardEntry     entryWord = "card"
	takeEntry     entryWord = "take"
	keepEntry     entryWord = "keep"
	placeEntry    entryWord = "place"
)

// maxPearls is all those of the box: 30 on lords and 6 on locations (CON-1, CON-2).
const maxPearls = 36

// entry is a line of the journal, read.
type entry struct {
	line     int
	word     entryWord
	opponent Opponent
	lords    []Lord
	colours  []Colour
	number   int
}

// entryReaders read what follows each word.
var entryReaders = map[entryWord]func(*entry, sheet.Line) error{
	opponentEntry: (*entry).readOpponent,
	addEntry:      (*entry).readLords,
	removeEntry:   (*entry).readLords,
	clearEntry:    (*entry).readColours,
	pearlsEntry:   func(e *entry, rest sheet.Line) error { return e.readNumber(rest.Text, 0, maxPearls) },
	forceEntry:    func(e *entry, rest sheet.Line) error { return e.readNumber(rest.Text, 0, 2) },
	fullEntry:     (*entry).readYesOrNo,
	fixEntry:      (*entry).readSlotAndLord,
	playEntry:     (*entry).readNothing,
	cardEntry:     (*entry).readLord,
	takeEntry:     (*entry).readColour,
	keepEntry:     (*entry).readLord,
	placeEntry:    (*entry).readLord,
}

func readJournal(typed []byte) ([]entry, error) {
	lines, err := sheet.ScoreLines(typed)
	if err != nil {
		return nil, err
	}
	entries := make([]entry, len(lines))
	for i, line := range lines {
		word, rest := sheet.NextWord(line.Text)
		e := &entries[i]
		e.line, e.word = line.Number, entryWord(word)
		read, known := entryReaders[e.word]
		switch {
		case !known:
			var words []string
			for _, word := range slices.Sorted(maps.Keys(entryReaders)) {
				words = append(words, string(word))
			}
			return nil, sheet.Errorf(e.line, "there is no entry %s", game.Quote(word)).Suggesting(word, words).Among(words)
		case (i == 0) != (e.word == opponentEntry):
			return nil, sheet.Errorf(e.line, `a journal names its opponent once, in its first entry, such as "opponent mage"`)
		}
		if err := read(e, sheet.Line{Number: e.line, Text: rest}); err != nil {
			return nil, err
		}
	}
	if len(entries) == 0 {
		return nil, sheet.Errorf(0, `the journal is empty; begin it with an opponent, such as "opponent mage"`)
	}
	return entries, nil
}

func (e *entry) readOpponent(rest sheet.Line) (err error) {
	e.opponent, err = parseOpponent(rest)
	return err
}

func (e *entry) readLords(rest sheet.Line) (err error) {
	if e.lords, err = parseLords(rest); err == nil && len(e.lords) == 0 {
		return sheet.Errorf(e.line, `%q needs a lord, such as "R3"`, e.word)
	}
	return err
}

func (e *entry) readLord(rest sheet.Line) error {
	err := e.readLords(rest)
	if err == nil && len(e.lords) > 1 {
		return sheet.Errorf(e.line, "%q takes one lord, not %d", e.word, len(e.lords))
	}
	return err
}

func (e *entry) readSlotAndLord(rest sheet.Line) error {
	slot, lord := sheet.NextWord(rest.Text)
	if err := e.readNumber(slot, 1, int(lastSlot)); err != nil {
		return err
	}
	return e.readLord(sheet.Line{Number: e.line, Text: lord})
}

func (e *entry) readColours(rest sheet.Line) error {
	if sheet.Squash(rest.Text) != "all" {
		return e.readColour(rest)
	}
	for colour := range colourCount {
		e.colours = append(e.colours, colour)
	}
	return nil
}

func (e *entry) readColour(rest sheet.Line) error {
	word := sheet.Squash(rest.Text)
	colour, ok := colourWords[word]
	if !ok {
		return sheet.Errorf(e.line, "there is no pile %s", game.Quote(word)).Suggesting(word, knownColourWords).Among(colourEnum.IDs())
	}
	e.colours = []Colour{colour}
	return nil
}

func (e *entry) readNumber(text string, least, most int) error {
	n, ok := parseNumber(text)
	if !ok || n < least || n > most {
		return sheet.Errorf(e.line, "%q takes a number from %d to %d", e.word, least, most)
	}
	e.number = n
	return nil
}

func (e *entry) readYesOrNo(rest sheet.Line) error {
	yes, ok := yesOrNo[sheet.Squash(rest.Text)]
	if !ok {
		return sheet.Errorf(e.line, "%q takes yes or no", e.word)
	}
	if yes {
		e.number = 1
	}
	return nil
}

func (e *entry) readNothing(rest sheet.Line) error {
	if word, _ := sheet.NextWord(rest.Text); word != "" {
		return sheet.Errorf(e.line, "%q takes nothing after it, not %s", e.word, game.Quote(word))
	}
	return nil
}

// move is the decision that an entry makes for the opponent.
func (e *entry) move() game.Move {
	switch e.word {
	case takeEntry:
		return moveOf(takePile, e.colours[0])
	case keepEntry:
		return moveOf(keepLord, e.lords[0])
	default:
		return moveOf(placeLord, e.lords[0])
	}
}

func (e *entry) outOfOrder(reason string) error {
	return sheet.Errorf(e.line, "%q cannot come here: %s", e.word, reason).Of("untimely")
}

func (e *entry) tooMany(lord Lord) error {
	return sheet.Errorf(e.line, "one %s too many: the box holds %d", lord, lord.card().copies).Of("taken")
}
