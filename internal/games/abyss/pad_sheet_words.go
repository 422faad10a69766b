package abyss

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

var (
	// sheetKeys and raceWords are the table of ABY-92, folded.
	sheetKeys = synonyms(func(first string) string { return first },
		"lords lord seigneurs seigneur", "outcasts outcast bannis banni", "locations location lieux lieu", "mirror mirrors miroir miroirs",
		"allies ally allie", "monsters monster monstres monstre", "nebulis", "wounds wound blessures blessure", "pearls pearl perles perle",
		"kraken", "scourge fleau")
	raceWords = synonyms(raceEnum.Must,
		"jellyfish jellyfishs meduse meduses", "crab crabs crabe crabes", "seahorse seahorses hippocampe hippocampes",
		"shellfish shellfishs shell shells coquillage coquillages", "squid squids poulpe poulpes")
	answers = synonyms(func(first string) bool { return first == "yes" }, "yes y oui o true 1", "no n non false 0")

	lordWords     = sync.OnceValue(func() map[string]Card { return namesOf[Card](lordRows) })
	locationWords = sync.OnceValue(func() map[string]Location { return namesOf[Location](locationRows) })
)

func synonyms[T any](meaning func(first string) T, groups ...string) map[string]T {
	words := map[string]T{}
	for _, group := range groups {
		for _, word := range strings.Fields(group) {
			words[word] = meaning(strings.Fields(group)[0])
		}
	}
	return words
}

func namesOf[T ~uint8](rows []sheet.Row) map[string]T {
	words := map[string]T{}
	for i, row := range rows {
		for _, column := range []string{"id", "name_en", "name_fr", "aliases"} {
			words[foldName(row[column])] = T(i + 1)
		}
	}
	delete(words, "")
	return words
}

// foldName is the folding of ABY-91.
func foldName(text string) string {
	words := sheet.Words(sheet.Fold(text))
	if len(words) > 1 && slices.Contains([]string{"the", "le", "la", "les", "l"}, words[0]) {
		words = words[1:]
	}
	return strings.Join(words, "")
}

// item is a name and the numbers that follow it (ABY-92).
type item struct {
	name    string
	numbers []int
}

func endsItem(r rune) bool { return r == ',' || r == ';' }

func itemsOf(line int, value string) (items []item, err error) {
	for _, text := range strings.FieldsFunc(value, endsItem) {
		var it item
		for _, word := range sheet.Words(text) {
			switch n, err := strconv.Atoi(word); {
			case err == nil || errors.Is(err, strconv.ErrRange):
				it.numbers = append(it.numbers, n)
			case it.numbers != nil:
				return nil, sheet.Errorf(line, "in %s a name follows a number: put a comma between them",
					game.Quote(strings.TrimSpace(text)))
			default:
				it.name = strings.TrimSpace(it.name + " " + word)
			}
		}
		if last := len(items) - 1; it.name == "" && last >= 0 {
			items[last].numbers = append(items[last].numbers, it.numbers...)
		} else if it.name != "" || it.numbers != nil {
			items = append(items, it)
		}
	}
	return items, nil
}

func lookUp[T any](line int, noun, typed string, words map[string]T) (T, error) {
	meaning, ok := words[foldName(typed)]
	if !ok {
		return meaning, sheet.Errorf(line, "there is no %s %s", noun, game.Quote(strings.TrimSpace(typed))).
			Suggesting(foldName(typed), slices.Collect(maps.Keys(words)))
	}
	return meaning, nil
}
