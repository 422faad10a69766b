package abyss

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

// outcastStanding is the word in brackets that may follow an outcast's name (ABY-97).
var outcastStanding = sheet.Pattern(`\(\s*(?:free|libre|(spent|utilisee?))\s*\)\s*$`)

// readOutcasts reads a list in which each item is either some points, or the name of one card.
func (r *sheetReader) readOutcasts(value string) error {
	for text := range strings.FieldsFuncSeq(value, endsItem) {
		read := r.readOutcastPoints
		if strings.ContainsFunc(text, unicode.IsLetter) {
			read = r.readOutcastName
		}
		if err := read(strings.TrimSpace(text)); err != nil {
			return err
		}
	}
	return nil
}

func (r *sheetReader) readOutcastPoints(text string) error {
	items, err := itemsOf(r.line, text)
	for _, it := range items {
		if it.name != "" {
			return sheet.Errorf(r.line, "%s is neither an outcast nor its points", game.Quote(text))
		}
		for _, points := range it.numbers {
			if points > bounds.Points {
				return sheet.Errorf(r.line, "an outcast is worth 0 to %d, not %d", bounds.Points, points)
			}
			r.addOutcast(points)
		}
	}
	return err
}

func (r *sheetReader) readOutcastName(text string) error {
	spent := false
	if standing := outcastStanding().FindStringSubmatch(text); standing != nil {
		text, spent = strings.TrimSpace(strings.TrimSuffix(text, standing[0])), standing[1] != ""
	}
	card, err := r.outcastCards.find(r.line, text)
	if err != nil {
		return err
	}
	if r.named.has(card) {
		return sheet.Errorf(r.line, "the outcast %s is listed twice", game.Quote(text))
	}
	if r.named.add(card); !spent {
		r.free.add(card)
	}
	r.addOutcast(r.outcastCards.card(card).points)
	return nil
}

func (r *sheetReader) addOutcast(points int) {
	r.outcasts, r.bestOutcast = r.outcasts+points, max(r.bestOutcast, points)
}

// endBonus is what the powers of the free outcasts add (DEP-51).
func (r *sheetReader) endBonus() (points int) {
	for card := range r.free.all() {
		points += r.outcastCards.card(card).endBonus(r.locations)
	}
	return points
}

// endBonus is what an outcast's power scores, if it is still free, for the owner of these locations.
func (o *outcast) endBonus(locations Locations) int {
	switch {
	case o.effect != bonus:
		return 0
	case o.arg == "location":
		return o.n * bits.OnesCount32(uint32(locations))
	}
	return o.n
}

// find takes a name before an id, since a card that was written over one of the house's keeps that one's id.
func (o *outcastSet) find(line int, typed string) (Card, error) {
	wanted, byID := strings.CutPrefix(typed, "id:")
	var found []Card
	var ids, names []string
	for i, c := range o.cards {
		name := c.named.Outcast
		ids, names = append(ids, sheet.Fold(string(c.named.ID))), append(names, sheet.Fold(name.En), sheet.Fold(name.Fr))
		if !byID && (foldName(name.En) == foldName(typed) || foldName(name.Fr) == foldName(typed)) {
			found = append(found, firstOutcast+Card(i))
		}
	}
	switch i := slices.Index(ids, strings.TrimSpace(wanted)); {
	case len(found) > 1:
		return 0, sheet.Errorf(line, `several outcasts are called %s: give the id, such as "id:%s"`,
			game.Quote(typed), o.card(found[0]).named.ID)
	case len(found) == 1:
		return found[0], nil
	case i >= 0:
		return firstOutcast + Card(i), nil
	}
	return 0, sheet.Errorf(line, "there is no outcast %s in the box: give its points instead", game.Quote(typed)).
		Of("unboxed").Suggesting(typed, names)
}
