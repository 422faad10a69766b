package twister

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
)

// A position is drawn on the open board: every room face up and all plain floor.
// Blue (West) is on turn with 5 AP, Yellow is East, and Red is South. Hands are
// full, and there are no points and no discard.
//
//	2,2  a O|. b      A row begins with the "x,y" of its first square.
//	       -          A line of "-" or "#" is the edges under the row above it, or over the first row.
//	2,3  . ~#.        Between squares, "|" is a wall, "‖" a double wall and "#" a closed portcullis.
//
// Terrain is written as in a room file, but a small bridge is "=" over water and
// "%" over lava. A small letter stands for the tokens that the legend gives it:
// "a blue-thief blue-rope on pit, b yellow-troll*", where "*" is wounded since an
// earlier turn. To make up its army, each colour has Keys and one more character
// at the far end of its starting line.
//
// Playing gives a new position and leaves the old one as it was, so each line of
// a test that begins with "g." starts afresh.

const (
	Blue game.Seat = iota
	Yellow
	Red
	Green
)

type fixture struct {
	*State
	t      testing.TB
	events []game.Entry // of the latest play
}

// staging is what the clauses say.
type staging struct {
	players int
	options game.Options
	changes []func(*State)
	bit     game.Seats
}

type clause func(*staging)

func altered(change func(*State)) clause {
	return func(p *staging) { p.changes = append(p.changes, change) }
}

func threePlayers(p *staging) { p.players = 3 }

func withOption(id game.OptionID, value string) clause {
	return func(p *staging) { p.options[id] = value }
}

// nobodyElse leaves a colour no character but those drawn.
func nobodyElse(seat game.Seat) clause { return func(p *staging) { p.bit |= game.Only(seat) } }

func withAP(n AP) clause  { return altered(func(s *State) { s.ap = n }) }
func yellowsTurn() clause { return altered(func(s *State) { s.active = Yellow }) }
func noJumpCard() clause  { return altered(func(s *State) { s.seats[Blue].jumps = 0 }) }

func withPoints(bySeat ...Points) clause {
	return altered(func(s *State) {
		for seat, points := range bySeat {
			s.seats[seat].points = points
		}
	})
}

func withCombatCards(seat game.Seat, cards ...Strength) clause {
	return altered(func(s *State) {
		clear(s.seats[seat].combatCards[:])
		for _, card := range cards {
			s.seats[seat].combatCards[card]++
		}
	})
}

func inDiscard(names string) clause {
	return altered(func(s *State) { s.discard.add(pileNamed(names)) })
}
func alreadyDead(name string) clause {
	return altered(func(s *State) { s.character(pileNamed(name).first()).fate = Dead })
}

// faceDownIn turns a room face down, on these tokens.
func faceDownIn(slot, names string) clause {
	return altered(func(s *State) {
		s.faceUp &^= slotNamed(slot).bit()
		s.tiles[slotNamed(slot)].hidden = pileNamed(names)
	})
}

// printed puts a room of the box in a slot, in orientation 0. A1 and B1 are always twins.
func printed(slot string, id RoomID) clause {
	return altered(func(s *State) { *s.roomIn(slotNamed(slot)) = *housePool().room(housePool().findRoom(id)) })
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func slotNamed(name string) (slot Slot) {
	err := slot.UnmarshalText([]byte(name))
	return must(slot, err)
}

func squareNamed(name string) (q Square) {
	err := q.UnmarshalText([]byte(name))
	return must(q, err)
}

func pileNamed(names string) (p pile) {
	for name := range strings.FieldsSeq(names) {
		var t Token
		err := t.UnmarshalText([]byte(name))
		p = p.with(must(t, err))
	}
	return p
}

// setupOf takes options as "army=free setup=quick".
func setupOf(players int, options string) game.Setup {
	chosen := game.Options{}
	for option := range strings.FieldsSeq(options) {
		id, value, _ := strings.Cut(option, "=")
		chosen[game.OptionID(id)] = value
	}
	return must(Definition().Info.Setup(players, chosen))
}

// dealt is a new game.
func dealt(t testing.TB, players int, options string) *fixture {
	return &fixture{State: must(Definition().New(setupOf(players, options), game.SeedNumber(1).Seed())).(*State), t: t}
}

// openBoard has blank rooms of its own, to be drawn on and then laid.
func openBoard(players int, options game.Options) *State {
	options[optionArmy] = string(freeArmies)
	s := emptyState(must(newConfig(must(Definition().Info.Setup(players, options)))))
	s.pool, s.faceUp, s.decision, s.turn, s.ap, s.highest = new(roomPool), s.slots, Act, 9, 5, 5
	s.pairTiers = [][]pairIndex{{1, 2, 3, 4, 5, 6}}
	for slot := range s.slots.all() {
		r := room{id: RoomID("open-" + slot.String()), pair: PairNumber(len(s.pool.rooms)/2 + 1), arrow: clockwise}
		copy(r.terrain[:], slices.Repeat([]Terrain{Floor}, len(r.terrain)))
		s.pool.rooms = append(s.pool.rooms, r)
		s.tiles[slot].room = roomIndex(len(s.pool.rooms))
	}
	return s
}

func (s *State) layAll() {
	for slot := range s.slots.all() {
		s.roomIn(slot).scrollCells = nil
		s.roomIn(slot).derive()
		s.tiles[slot].potion = s.faceUp.has(slot) && s.roomIn(slot).hasPedestal
		s.rebuildSlot(slot)
	}
}

func given(t testing.TB, drawing, legend string, clauses ...clause) *fixture {
	t.Helper()
	p := staging{players: 2, options: game.Options{}}
	for _, apply := range clauses {
		apply(&p)
	}
	g := &fixture{State: openBoard(p.players, p.options), t: t}
	for _, change := range p.changes {
		change(g.State)
	}
	g.drawMap(drawing, legend)
	g.layAll()
	g.fillArmies(p.bit)
	g.scorePentacles(nil)
	return g.sound()
}

func (g *fixture) drawMap(drawing, legend string) {
	meanings := map[rune]string{}
	for entry := range strings.SplitSeq(legend, ",") {
		if entry = strings.TrimSpace(entry); entry != "" {
			meanings[rune(entry[0])] = entry[1:]
		}
	}
	var columns map[int]Square // of the latest row, by place in its line
	var above []rune
	for line := range strings.Lines(drawing) {
		text := []rune(strings.Trim(line, "\t\n"))
		if !slices.Contains(text, ',') {
			if above = text; columns != nil {
				g.drawEdges(text, columns, South)
				above = nil
			}
			continue
		}
		label := strings.Fields(line)[0]
		columns = map[int]Square{}
		for at, q := len(label)+2, squareNamed(label); at < len(text); at, q = at+2, q+1 {
			columns[at] = q
			g.drawSquare(q, text[at], meanings)
			if at+1 < len(text) {
				g.drawEdge(q, East, text[at+1])
			}
		}
		g.drawEdges(above, columns, North)
		above = nil
	}
}

func (g *fixture) drawEdges(line []rune, columns map[int]Square, d Direction) {
	for at, symbol := range line {
		g.drawEdge(columns[at], d, symbol)
	}
}

// drawEdge gives a single wall to the square's own room, if it is in one.
func (g *fixture) drawEdge(q Square, d Direction, symbol rune) {
	switch {
	case symbol == ' ':
	case q.slot() == noSlot:
		g.drawEdge(q.next(d), d.opposite(), symbol)
	case symbol == '#':
		g.roomIn(q.slot()).gates |= q.cell().edge(d).bit()
	default:
		if g.roomIn(q.slot()).walls |= q.cell().edge(d).bit(); symbol == '‖' {
			g.drawEdge(q.next(d), d.opposite(), '|')
		}
	}
}

func (g *fixture) drawSquare(q Square, symbol rune, meanings map[rune]string) {
	terrain := map[rune]Terrain{'=': WaterBridge, '%': LavaBridge}[symbol] + squareSymbols[" "+string(symbol)+" "]
	if terrain == noTerrain {
		names, under, _ := strings.Cut(meanings[symbol], " on ")
		if terrain, _ = terrains.Find(under); names == "" || under != "" && terrain == noTerrain {
			g.t.Fatalf("the legend does not explain %q", symbol)
		}
		for name := range strings.FieldsSeq(names) {
			id, wounded := strings.CutSuffix(name, "*")
			if g.enterPlay(pileNamed(id).first(), q); wounded {
				g.character(pileNamed(id).first()).fate = Wounded
			}
		}
	}
	if terrain > Floor {
		g.roomIn(q.slot()).terrain[q.cell()] = terrain
	}
}

func (s *State) fillArmies(alone game.Seats) {
	named := s.countTokens()
	for seat := range s.players {
		characters, objects, line := 0, 0, s.lines[seat].squares
		for _, t := range named.list() {
			if t.owner() == seat && t.isCharacter() {
				characters++
			} else if t.owner() == seat {
				objects++
			}
		}
		for i := range objectsInArmy - objects {
			s.enterPlay(Key.of(seat), line[lineLength-1-i])
		}
		spare := !alone.Has(seat)
		for _, kind := range []Kind{Mekanork, Goblin, Cleric, Warrior, Troll, Thief, WallWalker, ElfScout, Golem} {
			if c := kind.of(seat); named[c] == 0 && characters < charactersInArmy {
				if s.character(c).fate = Dead; spare {
					s.enterPlay(c, line[lineLength-1])
				}
				characters, spare = characters+1, false
			}
		}
	}
	for t := Acrobat.of(neutral); t <= lastToken; t++ {
		if t.isNeutralScroll() && named[t] == 0 {
			s.scrolls.Push(t)
		}
	}
}

// String draws the board as a test does, and lists the legal moves.
func (g *fixture) String() string {
	var text, legend strings.Builder
	letter := 0
	for y := range boardSide {
		row, under := "", ""
		for x := range boardSide {
			q := squareAt(x, y)
			symbol := string(" .@PMS=%OC~^RFTLAX:"[g.terrainAt(q)])
			if g.pileAt(q) != 0 {
				symbol, letter = string(rune('a'+letter%26)), letter+1
				fmt.Fprintf(&legend, "%s (%s) %s on %s\n", symbol, q, g.spelled(g.pileAt(q)), g.terrainAt(q))
			}
			edge := func(d Direction, wall string) string {
				if g.barrier(q, d) == ClosedGate {
					return "#"
				} else if g.barrier(q, d) == Wall || g.barrier(q.beyond(d), d.opposite()) == Wall {
					return wall
				}
				return " "
			}
			row, under = row+symbol+edge(East, "|"), under+edge(South, "-")+" "
		}
		if strings.TrimSpace(row) != "" {
			fmt.Fprintf(&text, "0,%-2d  %s\n", y, row)
		}
		if strings.TrimSpace(under) != "" {
			fmt.Fprintf(&text, "      %s\n", under)
		}
	}
	fmt.Fprintf(&text, "%sscores %v, %d AP, under way: %s %s %s\n", &legend, g.Scores(), g.ap,
		g.action.verb, g.action.actor, g.spelled(g.action.load))
	for seat := range g.ToAct().All() {
		fmt.Fprintf(&text, "%s may play: %s\n", colours[seat], strings.Join(game.MoveNames(g.State, seat), ", "))
	}
	return text.String()
}

func (g *fixture) spelled(p pile) string {
	var names []string
	for t := range p.all() {
		names = append(names, t.String()+map[bool]string{true: "*"}[g.isWounded(t)])
	}
	return inOrder(strings.Join(names, " "))
}

func inOrder(words string) string {
	return strings.Join(slices.Sorted(strings.FieldsSeq(words)), " ")
}

func (g *fixture) fail(format string, args ...any) {
	g.t.Helper()
	g.t.Fatalf("%s\n%s", fmt.Sprintf(format, args...), g)
}

func (g *fixture) sound() *fixture {
	g.t.Helper()
	if err := g.Check(); err != nil {
		g.fail("broken position: %v", err)
	}
	return g
}

// by plays one step for a seat.
func (g *fixture) by(seat game.Seat, text string) *fixture {
	g.t.Helper()
	outcome, err := game.Play(g.State, seat, text)
	if err != nil {
		g.fail("%q is refused: %v", text, err)
	}
	return (&fixture{State: outcome.State.(*State), t: g.t, events: outcome.Events}).sound()
}

// play plays each move for whoever is to act.
func (g *fixture) play(moves string) *fixture {
	g.t.Helper()
	var events []game.Entry
	for name := range strings.SplitSeq(moves, ";") {
		g = g.by(g.ToAct().First(), name)
		events = append(events, g.events...)
	}
	g.events = events
	return g
}

// playAny plays the first legal move for as long as the decision is one of these.
func (g *fixture) playAny(during ...Decision) *fixture {
	g.t.Helper()
	for slices.Contains(during, g.decision) {
		g = g.play(game.MoveNames(g.State, g.ToAct().First())[0])
	}
	return g
}

// nextTurn ends the turn, and has the next player play his highest Action card.
func (g *fixture) nextTurn() *fixture {
	g.t.Helper()
	g = g.play("end")
	return g.play(slices.Max(game.MoveNames(g.State, g.active)))
}

// cards plays the attacking side's Combat card, then the defending side's.
func (g *fixture) cards(attack, defence int) *fixture {
	g.t.Helper()
	return g.by(g.combat.sides[0].seat, fmt.Sprint("fight ", attack)).by(g.combat.sides[1].seat, fmt.Sprint("fight ", defence))
}

// refusalOf plays all the moves but the last, which must be refused.
func (g *fixture) refusalOf(moves string) *game.Error {
	g.t.Helper()
	if i := strings.LastIndex(moves, ";"); i >= 0 {
		g, moves = g.play(moves[:i]), moves[i+1:]
	}
	_, err := game.Play(g.State, g.ToAct().First(), moves)
	why, refused := errors.AsType[*game.Error](err)
	if !refused || why.Code == "unknown-move" || why.Code == "no-such-actor" || why.Code == "game-over" {
		g.fail("%q should be refused by a rule, and gives: %v", moves, err)
	}
	return why
}

// refuses wants the last move of each sequence to be illegal, and only the last.
func (g *fixture) refuses(sequences ...string) *fixture {
	g.t.Helper()
	for _, moves := range sequences {
		_ = g.refusalOf(moves)
	}
	return g
}

func (g *fixture) allows(sequences ...string) *fixture {
	g.t.Helper()
	for _, moves := range sequences {
		g.play(moves)
	}
	return g
}

func (g *fixture) want(what string, got, wanted any) *fixture {
	g.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(wanted) {
		g.fail("%s: got %v, want %v", what, got, wanted)
	}
	return g
}

// offers wants exactly these legal moves.
func (g *fixture) offers(moves ...string) *fixture {
	g.t.Helper()
	return g.want("the legal moves", slices.Sorted(slices.Values(game.MoveNames(g.State, g.ToAct().First()))),
		slices.Sorted(slices.Values(moves)))
}

func (g *fixture) asks(seats ...game.Seat) *fixture {
	g.t.Helper()
	return g.want("the seats to act", g.ToAct().List(), seats)
}

// shows wants exactly these tokens on a square.
func (g *fixture) shows(square, names string) *fixture {
	g.t.Helper()
	return g.want("on "+square, g.spelled(g.pileAt(squareNamed(square))), inOrder(names))
}

func (g *fixture) terrainIs(square string, terrain Terrain) *fixture {
	g.t.Helper()
	return g.want("the terrain of "+square, g.terrainAt(squareNamed(square)), terrain)
}

func (g *fixture) edgeIs(square string, d Direction, barrier Barrier) *fixture {
	g.t.Helper()
	return g.want("the edge of "+square, barriers.List[g.barrier(squareNamed(square), d)], barriers.List[barrier])
}

func (g *fixture) fateIs(fate Fate, names string) *fixture {
	g.t.Helper()
	for c := range pileNamed(names).all() {
		g.want("the "+c.String(), fates.List[g.character(c).fate], fates.List[fate])
	}
	return g
}

func (g *fixture) scores(bySeat ...int) *fixture {
	g.t.Helper()
	return g.want("the scores", g.Scores(), bySeat)
}

func (g *fixture) discards(names string) *fixture {
	g.t.Helper()
	return g.want("the discard", g.discard.list(), pileNamed(names).list())
}

// apLeft also wants the action to be over.
func (g *fixture) apLeft(n AP) *fixture {
	g.t.Helper()
	return g.want("the decision", decisions.List[g.decision], "action").want("the AP left", g.ap, n)
}

func (g *fixture) strengths(attack, defence Strength) *fixture {
	g.t.Helper()
	sides := g.seenBy(game.Spectator).Combat
	g.want("the sides in combat", len(sides), 2)
	return g.want("the strengths", []Strength{sides[0].Strength, sides[1].Strength}, []Strength{attack, defence})
}

func (g *fixture) wonBy(seats ...game.Seat) *fixture {
	g.t.Helper()
	return g.asks().want("the winners", g.Winners().List(), seats)
}

func (g *fixture) seenBy(seat game.Seat) View { return g.View(seat).(View) }

// toldTo is a seat's view and latest events, as they are sent.
func (g *fixture) toldTo(seat game.Seat) string {
	return string(must(json.Marshal([]any{g.View(seat), game.EventsFor(g.events, seat), game.MoveNames(g.State, seat)})))
}

func (g *fixture) tells(seat game.Seat, text string, wanted bool) *fixture {
	g.t.Helper()
	return g.want(fmt.Sprintf("seat %d is told %s", seat, text), strings.Contains(g.toldTo(seat), text), wanted)
}
