package abyss

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

const (
	longestName = 60
	maxN        = 9 // DEP-70
)

var bounds = CardBounds{Cost: 20, Races: 5, Points: 99, Keys: 3, N: maxN}

// effectRules is the table of DEP-72: the timings and the args that each effect takes.
var effectRules = [effectCount]struct {
	timings string
	counted bool // it has an n
	args    string
}{
	noEffect:      {timings: "none"},
	gainPearls:    {timings: "once start opponent-explore opponent-council opponent-recruit", counted: true},
	stealPearls:   {timings: "once", counted: true, args: "one each"},
	stealAllies:   {timings: "once", counted: true, args: "one each"},
	drawAllies:    {timings: "once turn", counted: true},
	monsterTokens: {timings: "once", counted: true},
	federateMore:  {timings: "once", counted: true},
	peek:          {timings: "start", args: "lords outcasts"},
	discount:      {timings: "permanent", counted: true, args: "outcasts lords all"},
	bonus:         {timings: "end", counted: true, args: "flat location"},
	lordPower:     {timings: "once", args: "jailer seeker assassin hunter invoker apprentice illusionist healer executioner liberator"},
}

var (
	wholeNumber = sheet.Pattern(`^['+]?(\d+(?:\.\d{1,2})?(?:e\+?\d+)?)$`)
	notInID     = sheet.Pattern(`[^\pL\pN]+`)
	noValue     = []string{"", "-", "'-", "n/a", "na", "#n/a", "null"}
)

// fail keeps the row's first fault. Its args list what the cell may hold, where that is known.
func (r *fileRow) fail(column, wanted string, allowed ...string) {
	if r.err != nil {
		return
	}
	err := r.file.Fault(r.line, game.Code(strings.ReplaceAll(column, "_", "-")), "the column %s of %s holds %s, and must hold %s",
		column, game.Quote(r.cell("id")), game.Quote(r.cell(column)), wanted).Citing("DEP-70")
	if len(allowed) > 0 {
		err.Args["allowed"] = allowed
	}
	r.err = err
}

func (r *fileRow) blank(column string) bool {
	return slices.Contains(noValue, strings.TrimSpace(sheet.Fold(r.cell(column))))
}

func (r *fileRow) nothing(column string) {
	if !r.blank(column) {
		r.fail(column, `"-", since it does not apply to this power`, "-")
	}
}

func (r *fileRow) number(column string, least, most int) int {
	if match := wholeNumber().FindStringSubmatch(strings.ReplaceAll(sheet.Fold(r.cell(column)), ",", ".")); match != nil {
		if n, _ := strconv.ParseFloat(match[1], 64); n >= float64(least) && n <= float64(most) && n == math.Trunc(n) {
			return int(n)
		}
	}
	r.fail(column, fmt.Sprintf("a whole number from %d to %d", least, most), fmt.Sprintf("%d–%d", least, most))
	return least
}

// word returns the one of some words that a cell holds.
func (r *fileRow) word(column string, words []string) string {
	i := slices.IndexFunc(words, spells(r.cell(column)))
	if i < 0 {
		r.fail(column, "one of: "+strings.Join(words, ", "), words...)
	}
	return words[max(i, 0)]
}

func (r *fileRow) outcast() outcast {
	o := outcast{cardFace: cardFace{
		named: r.names(), cost: r.number("cost", 0, bounds.Cost), races: r.number("races", 1, bounds.Races), required: r.race(),
		points: r.number("points", 0, bounds.Points),
	}}
	if !r.blank("key_tokens") {
		o.keys = r.number("key_tokens", 0, bounds.Keys)
	}
	r.power(&o)
	return o
}

// names makes the id fit for a move's name, and different from every lord's.
func (r *fileRow) names() Named {
	name := func(column string) string {
		if len([]rune(r.cell(column))) > longestName {
			r.fail(column, fmt.Sprintf("at most %d characters", longestName))
		}
		if r.blank(column) {
			return ""
		}
		return r.cell(column)
	}
	id := strings.Trim(notInID().ReplaceAllString(sheet.FoldLetters(name("id")), "-"), "-")
	if id == "" {
		r.fail("id", "a letter or a digit")
	}
	if _, taken := lordEnum.Find(id); taken {
		id += "-outcast"
	}
	en, fr, other := name("name_en"), name("name_fr"), cmp.Or(name("name"), name("id"))
	var nom string
	if len([]rune(r.cell("nom"))) <= longestName { // a longer one is a note, as any other column is
		nom = name("nom")
	}
	label := game.Label{En: cmp.Or(en, fr, name("name"), nom, other), Fr: cmp.Or(fr, nom, en, other)}
	return Named{ID: CardID(id), Outcast: &label}
}

func (r *fileRow) race() Race {
	if race, ok := raceWords[foldName(r.cell("required_race"))]; ok || r.blank("required_race") {
		return race
	}
	return named(raceEnum, r.word("required_race", raceEnum.List[Jellyfish:Kraken]))
}

func (r *fileRow) power(o *outcast) {
	o.effect = named(effectEnum, r.word("power", effectEnum.List))
	rule := effectRules[o.effect]
	o.timing, o.power, o.n = named(timingEnum, r.word("timing", strings.Fields(rule.timings))), &outcastPowers[o.effect], 1
	if o.timing != EachTurn {
		r.nothing("price")
	} else if !r.blank("price") {
		o.price = r.number("price", 1, maxN)
	}
	if rule.counted {
		o.n = r.number("n", 1, maxN)
	} else {
		r.nothing("n")
	}
	switch {
	case o.effect == drawAllies:
		o.shown = r.number("arg", o.n, maxN)
	case rule.args != "":
		o.arg = r.word("arg", strings.Fields(rule.args))
	default:
		r.nothing("arg")
	}
}
