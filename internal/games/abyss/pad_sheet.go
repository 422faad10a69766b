package abyss

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

const sampleSheet = `lords: Keeper, Le Geôlier, master-of-magic, the elder
outcasts: 5 7                       # their points, or their names
locations: Parliament, Megalodon (3 5 7), City of Mirrors
mirror: Chasm, Battlefield (4, 6)   # the opponents' locations
allies: crab 2 3, jellyfish 1, squid 5
monsters: 2 4
nebulis: 2
kraken: yes
wounds: 3`

// sheetReader fills in holdings, line by line.
type sheetReader struct {
	holdings
	line       int
	mirrorLine int
	seen       map[string]bool

	outcastCards *outcastSet
	named, free  Cards // the outcasts given by name, and those of them that are not spent

	// These only break ties.
	pearls, bestOutcast int
}

// scoreSheet follows ABY-90 to ABY-94.
func scoreSheet(typed []byte, boxed game.Content) (game.Tally, error) {
	cards, err := boxedOutcasts(boxed)
	if err != nil {
		return nil, err
	}
	r := sheetReader{outcastCards: cards}
	if err := r.read(typed); err != nil {
		return nil, err
	}
	if r.line == 0 {
		return nil, sheet.Errorf(0, `the sheet is empty; write what the player holds, such as "lords: Keeper, Jailer"`)
	}
	return r.tally().parts(), nil
}

func (r *sheetReader) read(typed []byte) error {
	lines, err := sheet.ScoreLines(typed)
	r.seen = map[string]bool{}
	for i := 0; err == nil && i < len(lines); i++ {
		r.line = lines[i].Number
		err = r.readLine(lines[i].Text)
	}
	r.outcasts += r.endBonus()
	if err == nil && r.others != 0 && !r.locations.has(cityOfMirrors) {
		err = sheet.Errorf(r.mirrorLine, "mirror lists locations, and the City of Mirrors is not among yours")
	}
	return err
}

func (t Tally) parts() game.Tally {
	return game.Tally{
		{Name: "lords", Points: t.Lords}, {Name: "outcasts", Points: t.Outcasts}, {Name: "locations", Points: t.Locations},
		{Name: "allies", Points: t.Allies}, {Name: "monsters", Points: t.Monsters}, {Name: "nebulis", Points: t.Nebulis},
		{Name: "kraken", Points: t.Kraken}, {Name: "wounds", Points: t.Wounds}, {Name: "scourge", Points: t.Scourge},
	}
}

func (r *sheetReader) readLine(text string) error {
	at := strings.IndexAny(text, ":=")
	if at < 0 {
		return sheet.Errorf(r.line, `%s has no ":" or "=": write, for instance, "lords: Keeper"`, game.Quote(strings.TrimSpace(text)))
	}
	key, err := lookUp(r.line, "key", text[:at], sheetKeys)
	if err != nil {
		return err
	}
	value := text[at+1:]
	if key == "outcasts" {
		return r.readOutcasts(value)
	}
	if !slices.Contains([]string{"lords", "locations", "mirror", "allies", "monsters"}, key) {
		return r.readSingle(key, value)
	}
	items, err := itemsOf(r.line, value)
	for i := 0; err == nil && i < len(items); i++ {
		err = r.readItem(key, items[i])
	}
	return err
}

// readSingle reads a key that may appear once.
func (r *sheetReader) readSingle(key, value string) (err error) {
	if r.seen[key] {
		return sheet.Errorf(r.line, "%s is given twice", key)
	}
	r.seen[key] = true
	switch words := sheet.Words(value); {
	case len(words) == 0:
	case key == "kraken":
		r.kraken, err = lookUp(r.line, "answer", value, answers)
	case key == "scourge":
		r.scourge, err = lookUp(r.line, "answer", value, answers)
	default:
		n, notNumber := strconv.Atoi(words[0])
		if notNumber != nil || len(words) > 1 || n > 999 {
			return sheet.Errorf(r.line, "%s takes one number from 0 to 999, not %s", key, game.Quote(strings.TrimSpace(value)))
		}
		*map[string]*int{"nebulis": &r.nebulis, "wounds": &r.wounds, "pearls": &r.pearls}[key] = n
	}
	return err
}

func (r *sheetReader) readItem(key string, it item) error {
	switch {
	case key == "monsters" && it.name != "":
		return sheet.Errorf(r.line, "%s takes points only, not %s", key, game.Quote(it.name))
	case key == "monsters":
		return r.readMonsters(it.numbers)
	case it.name == "":
		return sheet.Errorf(r.line, "the number %d follows no name", it.numbers[0])
	case key == "lords":
		return r.readLord(it)
	case key == "allies":
		return r.readAllies(it)
	case key == "mirror":
		r.mirrorLine = cmp.Or(r.mirrorLine, r.line)
		return r.readLocation(it, &r.others)
	}
	return r.readLocation(it, &r.locations)
}

func (r *sheetReader) readMonsters(numbers []int) error {
	for _, n := range numbers {
		if !slices.Contains(tokenPoints[:], n) {
			return sheet.Errorf(r.line, "a monster token is worth 2 to 4, or 0, not %d", n)
		}
		r.monsters += n
	}
	return nil
}

func (r *sheetReader) readLord(it item) error {
	lord, err := lookUp(r.line, "lord", it.name, lordWords())
	switch {
	case err != nil:
		return err
	case it.numbers != nil:
		return sheet.Errorf(r.line, "the lord %s takes no number", game.Quote(it.name))
	case r.lords.has(lord):
		return sheet.Errorf(r.line, "the lord %s is listed twice", game.Quote(it.name))
	}
	r.lords.add(lord)
	return nil
}

func (r *sheetReader) readAllies(it item) error {
	race, err := lookUp(r.line, "race", it.name, raceWords)
	if err != nil {
		return err
	}
	if it.numbers == nil {
		return sheet.Errorf(r.line, "%s needs the value of each federated card", game.Quote(it.name))
	}
	for _, value := range it.numbers {
		if value < 1 || value > 5 {
			return sheet.Errorf(r.line, "a card of %s is worth 1 to 5, not %d", game.Quote(it.name), value)
		}
		f := r.allies[race]
		r.allies[race] = federation{f.count + 1, min(cmp.Or(f.lowest, value), value), max(f.highest, value)}
	}
	return nil
}

func (r *sheetReader) readLocation(it item, into *Locations) error {
	location, err := lookUp(r.line, "location", it.name, locationWords())
	switch {
	case err != nil:
		return err
	case (r.locations | r.others).has(location):
		return sheet.Errorf(r.line, "the location %s is listed twice", game.Quote(it.name))
	case it.numbers != nil && location.face().counts != countsLoot:
		return sheet.Errorf(r.line, "the location %s holds no loot, so it takes no number", game.Quote(it.name))
	}
	for _, points := range it.numbers {
		loot := slices.Index(lootPoints[:], points)
		if loot < 1 || r.loot[location]&(1<<loot) != 0 {
			return sheet.Errorf(r.line, "the loot of %s is worth 3 to 7, each value once, so %d cannot be", game.Quote(it.name), points)
		}
		r.loot[location] |= 1 << loot
	}
	*into |= location.bit()
	return nil
}
