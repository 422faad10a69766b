package conspiracy

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

// field is a kind of score sheet line other than a row (CON-63).
type field uint8

const (
	opponentField field = iota
	locationsField
	pearlsField
	masterField
	fieldCount
)

var (
	fieldNames    = [fieldCount]string{"opponent", "locations", "pearls", "pearl master"}
	fieldKeywords = sheet.Keywords[field]{
		"opponent": opponentField, "adversaire": opponentField,
		"locations": locationsField, "location": locationsField, "lieux": locationsField, "lieu": locationsField,
		"pearls": pearlsField, "pearl": pearlsField, "perles": pearlsField, "perle": pearlsField,
		"pearl master": masterField, "master": masterField, "maitre des perles": masterField, "maitre": masterField,
	}
	yesOrNo = map[string]bool{"": true, "yes": true, "y": true, "oui": true, "o": true, "no": false, "n": false, "non": false}

	colourWords = map[string]Colour{ // CON-62
		"y": Yellow, "j": Yellow, "yellow": Yellow, "jaune": Yellow, "farmer": Yellow, "cultivateur": Yellow,
		"r": Red, "red": Red, "rouge": Red, "military": Red, "militaire": Red,
		"g": Green, "ve": Green, "green": Green, "vert": Green, "verte": Green, "merchant": Green, "marchand": Green,
		"b": Blue, "blue": Blue, "bleu": Blue, "bleue": Blue, "politician": Blue, "politicien": Blue,
		"p": Purple, "vi": Purple, "purple": Purple, "violet": Purple, "violette": Purple, "mage": Purple, "sorcier": Purple,
	}
	knownColourWords = slices.Collect(maps.Keys(colourWords))

	locationSpellings = sync.OnceValue(spellLocations)
)

// spellLocations lists every way to name a location, squashed (CON-64).
func spellLocations() map[string]Location {
	spellings := map[string]Location{}
	for i, row := range locationRows {
		for _, column := range []string{"id", "sheet_fr", "name_en", "name_fr"} {
			spellings[sheet.Squash(row[column])] = firstLocation + Location(i)
		}
	}
	for word, colour := range colourWords {
		spellings["max"+word] = spellings["max"+colour.String()]
		spellings["count"+word] = spellings["count"+colour.String()]
		spellings["nombre"+word] = spellings["count"+colour.String()]
	}
	return spellings
}

// parseLocations returns the locations up to the first that is unknown.
func parseLocations(line sheet.Line) (locations []Location, err error) {
	if whole := sheet.Squash(line.Text); whole == "none" || whole == "aucun" {
		return nil, nil
	}
	for item := range strings.FieldsFuncSeq(line.Text, func(r rune) bool { return r == ',' || r == ';' }) {
		spelling := sheet.Squash(item)
		if spelling == "" {
			continue
		}
		location, ok := locationSpellings()[spelling]
		if !ok {
			names := slices.Concat(locationEnum.IDs(), sheet.Column(locationRows, "sheet_fr"),
				sheet.Column(locationRows, "name_en"), sheet.Column(locationRows, "name_fr"))
			return locations, sheet.Errorf(line.Number, "there is no location %s", game.Quote(strings.Trim(item, " \t:="))).
				Suggesting(item, names).Among(locationEnum.IDs())
		}
		locations = append(locations, location)
	}
	return locations, nil
}

// parseLords reads a row's words in pairs: a colour and a value, in either order.
func parseLords(line sheet.Line) ([]Lord, error) {
	words := sheet.Words(line.Text)
	for _, word := range words {
		if err := checkRowWord(line.Number, word); err != nil {
			return nil, err
		}
	}
	var lords []Lord
	for pair := range slices.Chunk(words, 2) {
		if len(pair) == 1 {
			return nil, sheet.Errorf(line.Number, "%s is unpaired: a lord is a colour and a value, such as B6", game.Quote(pair[0]))
		}
		colourWord, valueWord := pair[0], pair[1]
		if _, isValue := rankOfValue(colourWord); isValue {
			colourWord, valueWord = valueWord, colourWord
		}
		colour, isColour := colourWords[colourWord]
		r, isValue := rankOfValue(valueWord)
		if !isColour || !isValue {
			return nil, sheet.Errorf(line.Number, "%s is not a lord: a lord is a colour and a value, such as B6",
				game.Quote(pair[0]+" "+pair[1]))
		}
		lords = append(lords, lordOf(colour, r))
	}
	return lords, nil
}

func checkRowWord(line int, word string) error {
	_, isColour := colourWords[word]
	_, isValue := rankOfValue(word)
	switch {
	case isColour || isValue:
		return nil
	case word == "v":
		return sheet.Errorf(line, `"v" could be vert or violet: write "ve" or "vi"`)
	case word[0] >= '0' && word[0] <= '9':
		return sheet.Errorf(line, "no lord has the value %s", game.Quote(word)).Among(sheet.Column(lordRows[:rankCount], "value"))
	}
	return sheet.Errorf(line, "%s is neither a colour nor a field (a comment starts with #)", game.Quote(word)).
		Suggesting(word, slices.AppendSeq(slices.Clone(knownColourWords), maps.Keys(fieldKeywords))).
		Among(slices.Concat(colourEnum.IDs(), fieldNames[:]))
}

func rankOfValue(word string) (rank, bool) {
	value, isNumber := parseNumber(word)
	for r := range rankCount {
		if isNumber && r.value() == value {
			return r, true
		}
	}
	return 0, false
}

// parseNumber reads a value that is one number and nothing else.
func parseNumber(text string) (int, bool) {
	words := sheet.Words(text)
	if len(words) != 1 {
		return 0, false
	}
	n, err := strconv.Atoi(words[0])
	return n, err == nil
}
