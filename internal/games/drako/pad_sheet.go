package drako

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

const rowLength = 4

var (
	legendKeywords    = sheet.Keywords[bool]{"legend": true, "legends": true, "legende": true, "legendes": true}
	spacedPunctuation = sheet.Pattern(`\s*([/:])\s*`)

	cardWords = map[string]Card{ // DRA-103
		"plains": Plain, "plaines": Plain, "forests": Forest, "forets": Forest, "mountains": Mountain, "montagnes": Mountain,
		"swamps": Swamp, "marais": Swamp, "humans": Human, "humains": Human, "elves": Elf, "elfes": Elf,
		"dwarves": Dwarf, "dwarfs": Dwarf, "nains": Dwarf, "goblins": Goblin, "gobelins": Goblin,
		"portals": Portal, "portails": Portal, "dragons": Dragon, "spiders": Spider, "araignees": Spider,
	}
	frenchCorners = map[string]string{"no": "nw", "so": "sw"}

	// legendNames holds every way to name a legend (DRA-104).
	legendNames = func() map[string]Legend {
		names := map[string]Legend{}
		for i, row := range legendRows {
			for _, name := range append(strings.Split(row["aliases"], ","), row["id"], row["name_en"], row["name_fr"]) {
				names[name] = firstLegend + Legend(i)
			}
		}
		return names
	}()
)

const sampleSheet = `forest  elf            portal  mountain   # four rows of four cards
elf     dragon         dwarf   plain/mountain:ne
swamp   spider:goblin  human   plain
goblin  swamp          forest  human
legends: 4 tribes, elf vs dwarf`

// scoreSheet follows DRA-100 to DRA-105.
func scoreSheet(typed []byte, boxed game.Content) (game.Tally, error) {
	values, err := readLegendValues(boxed)
	if err != nil {
		return nil, err
	}
	var k kingdom
	if err := k.readSheet(typed, false); err != nil {
		return nil, err
	}
	return k.tally(&values.points).parts(), nil
}

func (t Tally) parts() game.Tally {
	return game.Tally{
		{Name: "elves", Points: t.Elves}, {Name: "dwarves", Points: t.Dwarves}, {Name: "humans", Points: t.Humans},
		{Name: "goblins", Points: t.Goblins}, {Name: "dragons", Points: t.Dragons}, {Name: "legends", Points: t.Legends},
		{Name: "wars", Points: t.Wars},
	}
}

// readSheet fills an empty kingdom. On a pad, "x" is a cell that is still to be entered (DRA-106).
func (k *kingdom) readSheet(typed []byte, onPad bool) error {
	lines, err := sheet.ScoreLines(typed)
	if err != nil {
		return err
	}
	rows := 0
	for _, line := range lines {
		if _, names, isLegends := legendKeywords.Cut(line.Text); isLegends {
			err = k.readLegends(line.Number, names)
		} else {
			err = k.readRow(line, rows, onPad)
			rows++
		}
		if err != nil {
			return err
		}
	}
	if rows < rowLength {
		return sheet.Errorf(0, `the sheet has %d rows of cards, and a kingdom has 4, such as "forest elf portal mountain"`, rows)
	}
	return nil
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '|' }

func (k *kingdom) readLegends(line int, names string) error {
	for name := range strings.FieldsFuncSeq(names, isSeparator) {
		spelling := sheet.Squash(name)
		if spelling == "" || spelling == "none" || spelling == "aucune" {
			continue
		}
		known := slices.Collect(maps.Keys(legendNames))
		i := slices.IndexFunc(known, func(candidate string) bool { return sheet.Squash(candidate) == spelling })
		if i < 0 {
			return sheet.Errorf(line, "there is no legend %s", game.Quote(strings.Trim(name, " \t:"))).
				Suggesting(name, known).Among(legendEnum.IDs())
		}
		legend := legendNames[known[i]]
		if k.legends.has(legend) {
			return sheet.Errorf(line, "the legend %s is named twice", legend)
		}
		k.legends |= legend.bit()
	}
	return nil
}

// readRow reads the words before counting them, so that a mistyped keyword gets
// a suggestion rather than a count.
func (k *kingdom) readRow(line sheet.Line, row int, onPad bool) error {
	words := strings.FieldsFunc(spacedPunctuation().ReplaceAllString(line.Text, "$1"), func(r rune) bool {
		return unicode.IsSpace(r) || isSeparator(r)
	})
	for column, word := range words {
		if onPad && word == "x" {
			continue
		}
		cell, err := parseCell(word)
		if err == nil && row < rowLength && column < rowLength {
			err = k.addTyped(Cell(row*rowLength+column), cell)
		}
		if mistake, ok := errors.AsType[*sheet.Error](err); ok {
			if mistake.Line = line.Number; mistake.Kind != "" {
				mistake.Reason = game.Quote(word) + ": " + mistake.Reason
			}
			return mistake
		} else if err != nil {
			return sheet.Errorf(line.Number, "%s: %v", game.Quote(word), err)
		}
	}
	switch {
	case row >= rowLength:
		return sheet.Errorf(line.Number, "this is a fifth row, and a kingdom has four")
	case len(words) != rowLength:
		return sheet.Errorf(line.Number, "this row has %d cards, and a row has four", len(words))
	}
	return nil
}

func (k *kingdom) addTyped(cell Cell, typed savedCell) error {
	switch {
	case typed.Covered && k.covered != 0:
		return sheet.Errorf(0, "a kingdom has one spider at most").Of("spiders")
	case typed.Card.isMixed() && slices.Contains(k.cards[:], typed.Card):
		return sheet.Errorf(0, "this mixed terrain is named twice, and the box holds one").Of("taken")
	case typed.Card.isMixed() && k.mixed.len() == maxMixed:
		return sheet.Errorf(0, "a kingdom has %d mixed terrains at most", maxMixed).Of("mixed")
	}
	if k.lay(cell, typed.Card, typed.Corner); typed.Covered {
		k.cover(cell)
	}
	return nil
}

// parseCell reads [spider:]CARD[/TERRAIN][:CORNER] (DRA-103).
func parseCell(word string) (cell savedCell, err error) {
	head, rest, hasRest := strings.Cut(word, ":")
	if card, _ := parseCard(head); card == Spider {
		if cell.Covered = true; !hasRest {
			return cell, nil
		}
		head, rest, hasRest = strings.Cut(rest, ":")
	}
	first, second, isMixed := strings.Cut(head, "/")
	if cell.Card, err = parseCard(first); err != nil {
		return cell, err
	}
	switch {
	case isMixed:
		cell.Laid, err = parseMixed(cell.Card, second, rest, cell.Covered && !hasRest)
	case cell.Covered && (cell.Card == Dragon || cell.Card == Spider):
		err = sheet.Errorf(0, "a spider never covers a %s", cell.Card).Of("uncoverable")
	case hasRest:
		err = errors.New("only a mixed terrain takes a corner")
	}
	return cell, err
}

func parseMixed(first Card, secondWord, cornerWord string, needsNoCorner bool) (laid Laid, err error) {
	second, err := parseCard(secondWord)
	if err != nil {
		return laid, err
	}
	if !first.isTerrain() || !second.isTerrain() || first == second {
		return laid, errors.New("a mixed terrain is two different terrains, such as plain/forest:ne")
	}
	laid.Card, _ = cardEnum.Find(min(first, second).String() + "-" + max(first, second).String())
	if needsNoCorner {
		return laid, nil
	}
	if english, ok := frenchCorners[cornerWord]; ok {
		cornerWord = english
	}
	var ok bool
	if laid.Corner, ok = cornerEnum.Find(cornerWord); !ok {
		return laid, errors.New("a mixed terrain needs the corner that its first terrain fills (nw, ne, se or sw), such as plain/forest:ne")
	}
	if first > second {
		laid.Corner = laid.Corner.opposite()
	}
	return laid, nil
}

// parseCard reads a card's word, or a beginning of it of three letters or more.
func parseCard(word string) (Card, error) {
	for whole, card := range cardWords {
		if len(word) >= 3 && strings.HasPrefix(whole, word) {
			return card, nil
		}
	}
	base := slices.Concat(cardEnum.List[firstCard:Dragon+1], []string{Spider.String()})
	known := slices.Concat(base, sheet.Column(cardRows[:Dragon], "name_fr"), slices.Collect(maps.Keys(cardWords)), []string{"legends"})
	for i, name := range known {
		known[i] = strings.ToLower(name)
	}
	return noCard, sheet.Errorf(0, "there is no card %s", game.Quote(word)).Suggesting(word, known).Among(base)
}
