package twister

import (
	"maps"
	"slices"
	"testing"

	"tablee/internal/game"
)

// walkTo returns the text of the one walk offered to a square.
func (g *fixture) walkTo(mover, square string) string {
	g.t.Helper()
	var found []string
	for _, plan := range g.Plans(Blue, nil) {
		if d := g.Describe(Blue, plan.Moves()).Detail.(Detail); d.Verb == Walk && d.Actor.String() == mover && d.Square.String() == square {
			found = append(found, game.Names(g.State, plan.Moves()))
		}
	}
	g.want("walks to "+square, len(found), 1)
	return found[0]
}

func TestTheWalkOfferedIsTheOneAPlayerWouldMake(t *testing.T) { // TWI-171
	const sword = "step e blue-sword"
	for _, c := range []struct{ drawing, legend, to, walk string }{
		{"2,2  a . .", "a blue-thief blue-sword", "4,2", sword + "; " + sword + "; stop"},
		{"2,2  a b .", "a blue-thief, b blue-sword", "4,2", "step e; " + sword + "; stop"},
		{"2,2  a b .", "a blue-thief, b blue-troll blue-sword", "4,2", "step e; step e; stop"},
		{"2,2  a b .", "a blue-thief blue-sword, b blue-rope", "4,2", sword + "; " + sword + "; stop"},
		{"2,2  a b .", "a blue-thief, b blue-rope on crevasse", "4,2", "step e; step e; stop"},
		{"2,2  a ~", "a blue-thief blue-sword", "3,2", "step e"},
		{"19,2  a . .", "a blue-thief blue-sword", "21,2", sword + "; " + sword},
	} {
		g := given(t, c.drawing, c.legend)
		g.want("the walk to "+c.to, g.walkTo("blue-thief", c.to), "move blue-thief; "+c.walk)
	}
}

func TestTheWalkOfferedSparesTheMoverIfAnyDoes(t *testing.T) { // TWI-46, TWI-171
	g := given(t, `
		1,2  a b
		1,3  . %`, "a blue-golem blue-sword, b blue-rope")
	g.play(g.walkTo("blue-golem", "2,3")).fateIs(Upright, "blue-golem")
	g = given(t, "1,2  b a %", "a blue-golem, b blue-rope")
	g.play(g.walkTo("blue-golem", "3,2")).fateIs(Dead, "blue-golem") // the Rope is out of reach
}

func TestAWalkMayFirstMakeRoomOnItsLastSquare(t *testing.T) { // TWI-9, TWI-171
	g := given(t, "2,2  a . b", "a blue-thief, b blue-troll* blue-sword")
	g = g.play(g.walkTo("blue-thief", "4,2"))
	g.want("the Thief's square", g.at(Thief.of(Blue)), "4,2")
}

// endsOf tries every sequence of steps, and notes each square where the Move can end.
func (s *State) endsOf(ends map[Square]bool, met map[[2]uint64]bool) {
	mover := s.action.actor
	for _, m := range s.Moves(s.active, nil) {
		next, to := *s, s.at(mover)
		if move(m).verb() == step {
			to = to.next(move(m).direction())
		}
		if next.Apply(s.active, m, nil); next.decision != Step {
			ends[to] = true
			continue
		}
		key := [2]uint64{uint64(to)<<40 | uint64(next.action.steps)<<32 | uint64(next.action.load)}
		for q := range next.grid {
			key[1] = key[1]*1099511628211 + uint64(next.grid[q].tokens)
		}
		if !met[key] {
			met[key] = true
			next.endsOf(ends, met)
		}
	}
}

// A square that must first be cleared is left out: some ways of doing that are found only step by step.
func TestPlansOfferOneWalkToEverySquareThatStepsCanReach(t *testing.T) { // TWI-171
	for seed := range game.SeedNumber(300) {
		_, s := crowded(seed)
		playRandomly(s, seed, 60, nil, func(*State) {})
		g := (&fixture{State: s, t: t}).playAny(PlayCard, Aim, Step, PlaceToken, Join, Confuse, Fight)
		offered := map[game.Move][]Square{}
		for _, plan := range g.Plans(g.active, nil) {
			if opening := plan.Moves()[0]; move(opening).verb() == Walk {
				offered[opening] = append(offered[opening], g.Describe(g.active, plan.Moves()).Detail.(Detail).Square)
			}
		}
		for _, opening := range g.Moves(g.active, nil) {
			if ends := map[Square]bool{}; move(opening).verb() == Walk {
				g.play(g.Name(opening)).endsOf(ends, map[[2]uint64]bool{})
				mover := move(opening).token()
				maps.DeleteFunc(ends, func(q Square, _ bool) bool {
					return q == g.at(mover) || !g.stacks(g.pileAt(q).with(mover)) && !slices.Contains(offered[opening], q)
				})
				g.want("the walks of "+g.Name(opening), offered[opening], slices.Sorted(maps.Keys(ends)))
			}
		}
	}
}

func (g *fixture) hintOf(moves string) (game.Description, Detail) {
	g.t.Helper()
	_, plans := game.Offers(g.State, Blue)
	i := slices.IndexFunc(plans, func(o game.Offer) bool { return o.Move == moves })
	g.want(moves+" is offered", i >= 0, true)
	return plans[i].Description, plans[i].Detail.(Detail)
}

func TestAHintGivesPointsDeathsAndBothStrengths(t *testing.T) { // TWI-46, TWI-62
	g := given(t, "17,2  c b R a", "a blue-goblin blue-treasure, b yellow-troll yellow-armor, c blue-warrior blue-sword")
	hint, d := g.hintOf("move blue-goblin; step e blue-treasure")
	g.want("an escape", []any{hint.Points, hint.Fatal, d.Escapes}, "[3 false true]")
	hint, d = g.hintOf("move blue-goblin; step w blue-treasure")
	g.want("falling rocks", []any{hint.Points, hint.Fatal, d.Deaths}, "[0 true [blue-goblin]]")
	_, d = g.hintOf("attack blue-warrior; target yellow-troll")
	g.want("an attack", []any{d.Combat[0].Strength, d.Combat[1].Strength}, "[4 5]")
}

func TestEveryHintTellsWhatThenHappens(t *testing.T) { // TWI-46
	for seed := range game.SeedNumber(30) {
		_, s := crowded(seed)
		g := (&fixture{State: s, t: t}).playAny(PlayCard)
		seat := g.active
		for _, plan := range g.Plans(seat, nil) {
			text, hint, after := game.Names(g.State, plan.Moves()), g.Describe(seat, plan.Moves()), *g.State
			for _, m := range plan.Moves() {
				after.Apply(seat, m, nil)
			}
			var deaths []Token
			fatal := after.decision == Over && !after.Winners().Has(seat)
			for owner := range g.players {
				for _, c := range after.withFate(owner, Dead) {
					deaths, fatal = append(deaths, c), fatal || owner == seat
				}
			}
			d := hint.Detail.(Detail)
			g.want(text, []any{hint.Points, hint.Fatal, d.Deaths}, []any{after.Score(seat) - g.Score(seat), fatal, deaths})
			if after.inCombat() {
				(&fixture{State: &after, t: t}).strengths(d.Combat[0].Strength, d.Combat[1].Strength)
			}
		}
	}
}
