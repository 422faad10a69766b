package twister

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

// Limits on a scenario (SCN-2, SCN-3).
const (
	maxScenarioSize = 8 << 10
	longestName     = 60
	longestNote     = 400
	highestTarget   = 20
)

// lineKind is what a line of a scenario is about. Lines are read by topic, so their order in the file is free.
type lineKind uint8

const (
	aboutScenario lineKind = iota
	aboutName
	aboutNote
	aboutPlayers
	aboutTarget
	aboutFirst
	aboutRoom
	aboutArmy
	aboutHandicap
	aboutPlace
)

var (
	lineKinds = map[string]lineKind{
		"scenario": aboutScenario, "name": aboutName, "nom": aboutName, "note": aboutNote, "players": aboutPlayers, "joueurs": aboutPlayers,
		"target": aboutTarget, "objectif": aboutTarget, "first": aboutFirst, "premier": aboutFirst, "room": aboutRoom, "salle": aboutRoom,
		"army": aboutArmy, "armee": aboutArmy, "handicap": aboutHandicap, "place": aboutPlace, "placer": aboutPlace,
	}
	scenarioSign = sheet.Pattern(`(?im)^[\t\pZ]*(sc[eé]\pM?nario|players|joueurs|army|arm[eé]\pM?e)\b`)
	scenarioID   = sheet.Pattern(`^[a-z0-9][a-z0-9-]{0,39}$`)
	// nameOrNoteLine is a name or a note: its keyword, perhaps a language, and its text.
	nameOrNoteLine = sheet.Pattern(`(?i)^[\pL\p{Cf}]+(?:[\s\pZ\p{Cf}\p{Pd}_]+(en|fr)[\s\pZ\p{Cf}]*[:=]|[\s\pZ\p{Cf}]*[:=]?)(.*)$`)
)

func isScenario(file game.File) bool {
	return scenarioSign().MatchString(sheet.Plain(sheet.Decode([]byte(file.Text))))
}

// statement is a line that says something.
type statement struct {
	line int
	kind lineKind
	// rest follows the keyword, folded and without its comment. Typed is the whole line.
	rest, typed string
}

// scenarioReader reads one file.
type scenarioReader struct {
	*scenario
	pool *roomPool
	// lineOf gives the line of each thing that may be said only once.
	lineOf map[string]int
}

// fault refuses the file (SCN-11). The args say which word, slot, square or seat is at fault.
func (r *scenarioReader) fault(line int, code game.Code, args game.Args, format string, units ...any) *game.Error {
	err := r.file.Fault(line, code, "%s [%s]", fmt.Sprintf(format, units...), code)
	maps.Copy(err.Args, args)
	return err
}

// unknown refuses a word, and suggests the nearest that is known.
func (r *scenarioReader) unknown(line int, code game.Code, word, wanted string, known []string) error {
	if runes := []rune(word); len(runes) > longestName {
		word = string(runes[:longestName])
	}
	args, hint := game.Args{"word": word}, ""
	if near := new(sheet.Error).Suggesting(word, known).Suggestion; near != "" {
		args["suggestion"], hint = near, fmt.Sprintf(" (did you mean %q?)", near)
	}
	return r.fault(line, code, args, "%s is not %s%s", game.Quote(word), wanted, hint)
}

func (r *scenarioReader) statements() (all []statement, err error) {
	if len(r.file.Text) > maxScenarioSize {
		return nil, r.fault(0, "scenario-size", nil, "a scenario is at most %d KB", maxScenarioSize>>10)
	}
	for i, typed := range strings.Split(sheet.Decode([]byte(r.file.Text)), "\n") {
		typed = strings.TrimSpace(typed)
		folded, _, _ := strings.Cut(sheet.Fold(typed), "#")
		keyword, rest := sheet.NextWord(folded)
		if keyword == "" || strings.HasPrefix(strings.TrimSpace(folded), ";") {
			continue
		}
		about, known := lineKinds[keyword]
		if !known {
			wanted := "one of scenario, name, note, players, target, first, room, army, handicap and place"
			return nil, r.unknown(i+1, "keyword", keyword, wanted, slices.Collect(maps.Keys(lineKinds)))
		}
		all = append(all, statement{line: i + 1, kind: about, rest: strings.Trim(rest, " \t:=;,\""), typed: typed})
	}
	slices.SortStableFunc(all, func(a, b statement) int { return cmp.Compare(a.kind, b.kind) })
	return all, nil
}

// scenarioIDOf gives a file's id without judging the rest of it, or nothing.
func scenarioIDOf(file game.File) ScenarioID {
	r := scenarioReader{scenario: &scenario{file: file}}
	if all, _ := r.statements(); len(all) > 0 && all[0].kind == aboutScenario {
		return ScenarioID(all[0].rest)
	}
	return ""
}

// title is the scenario's name in each language, or else in the other, or else its id.
func (r *scenarioReader) title() game.Label {
	return game.Label{En: cmp.Or(r.name.En, r.name.Fr, string(r.id)), Fr: cmp.Or(r.name.Fr, r.name.En, string(r.id))}
}

// readScenario reads and checks a scenario, whose id must not be that of an earlier one.
func readScenario(file game.File, b *roomPool, earlier []*scenario) (*scenario, error) {
	r := scenarioReader{scenario: &scenario{file: file, first: game.Spectator, hands: everyHandFull}, pool: b, lineOf: map[string]int{}}
	all, err := r.statements()
	if err != nil {
		return nil, err
	}
	for _, needed := range []string{"scenario", "players"} {
		if !slices.ContainsFunc(all, func(st statement) bool { return st.kind == lineKinds[needed] }) {
			return nil, r.fault(0, "missing", game.Args{"word": needed}, "there is no line %q", needed)
		}
	}
	readers := [...]func(statement) error{
		aboutScenario: r.readID, aboutName: r.readNameOrNote, aboutNote: r.readNameOrNote,
		aboutPlayers: r.readPlayers, aboutTarget: r.readTarget,
		aboutFirst: r.readFirst, aboutRoom: r.readRoom, aboutArmy: r.readArmy, aboutHandicap: r.readHandicap, aboutPlace: r.readPlace,
	}
	for _, st := range all {
		if err := readers[st.kind](st); err != nil {
			return nil, err
		}
	}
	if r.id == noScenario || slices.ContainsFunc(earlier, func(other *scenario) bool { return other.id == r.id }) {
		return nil, r.fault(r.lineOf["scenario"], "scenario-taken", game.Args{"word": r.id}, "the id %s is already taken", r.id)
	}
	r.name = r.title()
	r.note = game.Label{En: cmp.Or(r.note.En, r.note.Fr), Fr: cmp.Or(r.note.Fr, r.note.En)}
	return r.scenario, r.check()
}

// once refuses a second line on the same subject.
func (r *scenarioReader) once(st statement, subject string) error {
	if earlier, twice := r.lineOf[subject]; twice {
		return r.fault(st.line, "repeated", game.Args{"earlier": earlier}, "line %d already gives %q", earlier, subject)
	}
	r.lineOf[subject] = st.line
	return nil
}

func (r *scenarioReader) readID(st statement) error {
	if r.id = ScenarioID(st.rest); !scenarioID().MatchString(st.rest) {
		return r.fault(st.line, "scenario-id", nil, "an id is 1 to 40 of a-z, 0-9 and -, not %s", game.Quote(st.rest))
	}
	return r.once(st, "scenario")
}

func (r *scenarioReader) readNameOrNote(st statement) error {
	into, subject, longest := &r.name, "name", longestName
	if st.kind == aboutNote {
		into, subject, longest = &r.note, "note", longestNote
	}
	fields := nameOrNoteLine().FindStringSubmatch(strings.TrimLeftFunc(norm.NFC.String(st.typed), func(c rune) bool {
		return !unicode.IsLetter(c)
	}))
	if fields == nil {
		return r.fault(st.line, "keyword", game.Args{"word": subject}, `write it as "%s: TEXT"`, subject)
	}
	text := strings.Join(strings.FieldsFunc(fields[2], func(c rune) bool { return unicode.IsControl(c) || c == ' ' }), " ")
	if text = strings.TrimSpace(text); utf8.RuneCountInString(text) > longest {
		return r.fault(st.line, "too-long", game.Args{"most": longest}, "a %s has at most %d characters", subject, longest)
	}
	if strings.EqualFold(fields[1], "fr") {
		into.Fr = text
		return r.once(st, subject+" fr")
	}
	into.En = text
	return r.once(st, subject)
}

// wholeNumber reads a number within bounds.
func wholeNumber(text string, least, most int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && n >= least && n <= most
}

func (r *scenarioReader) readPlayers(st statement) error {
	n, ok := wholeNumber(st.rest, minPlayers, maxPlayers)
	if !ok {
		return r.fault(st.line, "players", nil, "there are %d to %d players, not %s", minPlayers, maxPlayers, game.Quote(st.rest))
	}
	r.players, r.target = game.Seat(n), usualTarget(n)
	return r.once(st, "players")
}

func (r *scenarioReader) readTarget(st statement) error {
	n, ok := wholeNumber(st.rest, 1, highestTarget)
	if r.target = Points(n); !ok {
		return r.fault(st.line, "target", nil, "the target is 1 to %d points, not %s", highestTarget, game.Quote(st.rest))
	}
	return r.once(st, "target")
}

func (r *scenarioReader) readFirst(st statement) (err error) {
	if !slices.Contains([]string{"random", "hasard", "auhasard"}, sheet.Squash(st.rest)) {
		var rest string
		if r.first, rest, err = r.cutSeat(st); err != nil {
			return err
		}
		if sheet.Squash(rest) != "" {
			return r.unknown(st.line, "colour", st.rest, `one colour, nor "random"`, nil)
		}
	}
	return r.once(st, "first")
}

var frenchColours = [maxPlayers]string{"bleu", "jaune", "rouge", "vert"}

// cutSeat reads the colour that follows a keyword.
func (r *scenarioReader) cutSeat(st statement) (seat game.Seat, rest string, err error) {
	word, rest := sheet.NextWord(st.rest)
	for seat := range r.players {
		if word == colours[seat] || word == frenchColours[seat] || word == frenchColours[seat]+"e" {
			return seat, rest, nil
		}
	}
	playing := colours[:r.players]
	return 0, "", r.unknown(st.line, "colour", word, "one of "+strings.Join(playing, ", "),
		slices.Concat(playing, frenchColours[:r.players]))
}
