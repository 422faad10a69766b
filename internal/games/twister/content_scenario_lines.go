package twister

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

var (
	roomLine = sheet.Pattern(`^([a-z]\d+)[\s:=;,]+([a-z0-9-]+)(.*)$`)
	lies     = map[string]Lie{
		"up": FaceUp, "visible": FaceUp, "down": FaceDown, "cachee": FaceDown, "shuffled": Shuffled, "melangee": Shuffled,
	}
	// fillerWords may stand beside a room's orientation and the way that it lies.
	fillerWords = []string{"face", "turn", "turns", "turned", "tour", "tours"}
	quarters    = map[string]Quarters{"0": 0, "1": 1, "2": 2, "3": 3, "90": 1, "180": 2, "270": 3}
)

// readRoom reads "room a1: 2b turns 1 face up", or "room a1: none" (SCN-4).
func (r *scenarioReader) readRoom(st statement) error {
	fields := roomLine().FindStringSubmatch(st.rest)
	if fields == nil {
		return r.fault(st.line, "room-line", nil, `write it as "room a1: 2b turns 1 face up"`)
	}
	slot, err := r.slotNamed(st.line, fields[1])
	if err != nil {
		return err
	}
	if err := r.once(st, "room "+slot.String()); err != nil {
		return err
	}
	p := slotContent{room: r.pool.findRoom(RoomID(fields[2]))}
	switch {
	case p.room == 0 && (fields[2] == "none" || fields[2] == "aucune"):
		return nil
	case p.room == 0:
		return r.fault(st.line, "room-unknown", game.Args{"word": fields[2], "slot": slot, "scenario": r.title()},
			"there is no room %s", game.Quote(fields[2]))
	case r.uses(p.room):
		return r.fault(st.line, "room-twice", game.Args{"word": fields[2], "slot": slot},
			"the room %s already lies in another slot", fields[2])
	}
	turned := false
	for _, word := range sheet.Words(fields[3]) {
		if turns, ok := quarters[word]; ok && !turned && !strings.Contains(fields[3], "-"+word) {
			p.turns, turned = turns, true
		} else if lie, ok := lies[word]; ok && p.lie == "" {
			p.lie = lie
		} else if !slices.Contains(fillerWords, word) {
			return r.unknown(st.line, "room-word", word, `"turns" and 0 to 3, nor one of "face up", "face down" and "shuffled"`, nil)
		}
	}
	if p.lie == "" {
		p.lie = FaceDown
	}
	r.slotContents[slot] = p
	return nil
}

func (r *scenarioReader) slotNamed(line int, name string) (Slot, error) {
	slot, ok := slots.Find(name)
	if !ok || !layouts[r.players].slots.has(slot) {
		return noSlot, r.unknown(line, "slot", name, fmt.Sprintf("a slot of the board for %d players", r.players), nil)
	}
	return slot, nil
}

// kindsByName knows each kind by its id and by its name in both languages, and each preset army by its id.
var kindsByName = sync.OnceValue(func() map[string][]Kind {
	names := map[string][]Kind{}
	for i, row := range kindRows {
		for _, name := range []string{row["id"], row["name_en"], row["name_fr"]} {
			names[sheet.Squash(name)] = []Kind{Kind(i + 1)}
		}
	}
	for _, a := range armies {
		names[string(a.id)] = a.kinds
	}
	return names
})

// readKinds reads a list of names, each the longest that fits.
func (r *scenarioReader) readKinds(line int, text string) (found []Kind, err error) {
	const mostWords = 5
	for item := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c == ';' }) {
		for words := sheet.Words(item); len(words) > 0; {
			n := min(len(words), mostWords)
			for n > 0 && kindsByName()[strings.Join(words[:n], "")] == nil {
				n--
			}
			if n == 0 {
				return nil, r.unknownKind(line, words[:min(len(words), mostWords)])
			}
			found, words = append(found, kindsByName()[strings.Join(words[:n], "")]...), words[n:]
		}
	}
	return found, nil
}

func (r *scenarioReader) unknownKind(line int, words []string) error {
	known := slices.Concat(sheet.Column(kindRows, "id"), sheet.Column(kindRows, "name_fr"))
	typed := strings.Join(words, " ")
	if new(sheet.Error).Suggesting(typed, known).Suggestion == "" {
		typed = words[0]
	}
	return r.unknown(line, "kind", typed, "a character or an object", known)
}

// readArmy reads "army blue: warrior, thief, rope" (SCN-5).
func (r *scenarioReader) readArmy(st statement) error {
	seat, rest, err := r.cutSeat(st)
	if err != nil {
		return err
	}
	army, err := r.readKinds(st.line, rest)
	if err != nil {
		return err
	}
	slices.Sort(army)
	for i, kind := range army {
		if i > 0 && kind == army[i-1] && !faces[kind].mayRepeat {
			return r.fault(st.line, "kind-twice", game.Args{"word": kind, "seat": seat}, "an army has only one %s", kind)
		}
	}
	if characters := charactersAmong(army); characters < 1 || characters > charactersInArmy || len(army)-characters > objectsInArmy {
		return r.fault(st.line, "army-size", game.Args{"seat": seat},
			"an army has 1 to %d characters and at most %d objects, not %d and %d",
			charactersInArmy, objectsInArmy, characters, len(army)-characters)
	}
	r.armies[seat] = army
	return r.once(st, "army "+colours[seat])
}

// handicapCards takes cards of one sort out of a hand, and reports whether it could (SCN-7).
var handicapCards = map[string]func(h *hand, n int) bool{
	"combat": func(h *hand, value int) bool {
		ok := value >= 1 && value <= int(highestCombatCard) && h.combatCards[value] > 0
		if ok {
			h.combatCards[value]--
		}
		return ok
	},
	"action": func(h *hand, value int) bool {
		ok := value > int(lowestActionCard) && h.actionCards>>value&1 != 0
		h.actionCards &^= 1 << value
		return ok
	},
	"jump": giveUpJumps, "jumps": giveUpJumps, "saut": giveUpJumps, "sauts": giveUpJumps,
}

func giveUpJumps(h *hand, count int) bool {
	ok := count <= int(h.jumps)
	h.jumps -= uint8(count)
	return ok
}

// readHandicap reads "handicap blue: combat 6 5, action 5, jump 1" (SCN-7).
func (r *scenarioReader) readHandicap(st statement) error {
	seat, rest, err := r.cutSeat(st)
	if err != nil {
		return err
	}
	h, sort, counted := &r.hands[seat], "", true
	refusal := r.fault(st.line, "handicap", game.Args{"seat": seat},
		`a handicap gives up Combat cards but the +0, Action cards from the 5 down to the 3, `+
			`and up to %d Jump cards, as in "combat 6 5, action 5, jump 1"`, jumpCards)
	for _, word := range sheet.Words(rest) {
		n, isNumber := wholeNumber(word, 0, int(highestCombatCard))
		switch {
		case handicapCards[word] != nil && counted:
			sort, counted = word, false
		case isNumber && sort != "" && handicapCards[sort](h, n):
			counted = true
		case word[0] > '9' && handicapCards[word] == nil:
			return r.unknown(st.line, "card", word, `"combat", "action" or "jump"`, slices.Collect(maps.Keys(handicapCards)))
		default:
			return refusal
		}
	}
	lowest := uint8(1) << lowestActionCard
	if !counted || (h.actionCards+lowest)&h.actionCards != 0 { // a gap would leave no legal card (TWI-21)
		return refusal
	}
	return r.once(st, "handicap "+colours[seat])
}

var placeLine = sheet.Pattern(`^(.*\pL)[\s:=;,(]+(?:(\d+)\s*[,;]\s*(\d+)|([a-z]\d+))[\s)]*$`)

// readPlace reads "place blue thief: 0,2", or "place blue rope: b1" (SCN-6).
func (r *scenarioReader) readPlace(st statement) error {
	seat, rest, err := r.cutSeat(st)
	if err != nil {
		return err
	}
	malformed := r.fault(st.line, "place-line", nil,
		`write it as "place blue thief: 0,2" for a square, or "place blue rope: b1" for a face-down room`)
	fields := placeLine().FindStringSubmatch(rest)
	if fields == nil {
		return malformed
	}
	named, err := r.readKinds(st.line, fields[1])
	if err != nil {
		return err
	}
	p := placement{line: st.line}
	if fields[4] != "" {
		p.slot, err = r.slotNamed(st.line, fields[4])
	} else if square := fields[2] + "," + fields[3]; p.square.UnmarshalText([]byte(square)) != nil {
		err = r.unknown(st.line, "square", square, "a square of a face-up room or of a starting line", nil)
	}
	if err != nil {
		return err
	}
	for _, kind := range named {
		p.token = kind.of(seat)
		r.placed = append(r.placed, p)
	}
	return nil
}
