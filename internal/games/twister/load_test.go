package twister

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestImpossiblePositionsAreRefusedWithTheReason(t *testing.T) {
	g := dealt(t, 2, "").by(Blue, "start thief; start goblin; start cleric; start wizard").playAny(PickStarters, HideToken, PlayCard)
	type edit = func(*saved)
	thief := func(in *saved) *savedCharacter { return &in.Characters[3] }
	for _, c := range []struct {
		reason string
		edit   edit
	}{
		{"the active seat 2 does not exist", func(in *saved) { in.Active = 2 }},
		{"the turn is 0 during the set-up", func(in *saved) { in.Turn = 0 }},
		{"action points or the highest Action card", func(in *saved) { in.AP = 3 }},
		{"idle turns is out of range", func(in *saved) { in.Idle = 24 }},
		{"it lists 1 players", func(in *saved) { in.Players = in.Players[:1] }},
		{"points of seat 0 are out of range", func(in *saved) { in.Players[0].Points = -1 }},
		{"no Action card of 6", func(in *saved) { in.Players[0].ActionCards = []int{6} }},
		{"cannot have these Action cards", func(in *saved) { in.Players[0].ActionCards = []int{2} }},
		{"cannot have 0 Combat cards of +0", func(in *saved) { in.Players[0].CombatCards = []Strength{1} }},
		{"cannot have 2 Combat cards of +6", func(in *saved) { in.Players[0].CombatCards = []Strength{0, 6, 6} }},
		{"more than 3 Jump cards", func(in *saved) { in.Players[0].Jumps = 4 }},
		{"an illusion cannot lie on 0,3", func(in *saved) { in.Players[0].Pit = squareAt(0, 3) }},
		{"cannot have picked the pair 1", func(in *saved) { in.Players[0].Pairs = []PairNumber{1} }},
		{`there is no room "9z"`, func(in *saved) { in.Rooms[0].Room = "9z" }},
		{"a room lacks its twin", func(in *saved) { in.Rooms[0].Room = "51a" }},
		{"must hold a room that no other holds", func(in *saved) { in.Rooms[0].Room = in.Rooms[1].Room }},
		{"is not on this board", func(in *saved) { in.Rooms[0].Slot = lastSlot }},
		{"more than 3 turns", func(in *saved) { in.Rooms[0].Turns = 4 }},
		{"a1 cannot be in that state", func(in *saved) { in.Rooms[0].FaceDown = false }},
		{"appears 0 times", func(in *saved) { in.Rooms[0].Hidden = 0 }},
		{"the blue-rope appears 2 times", func(in *saved) { in.Discard = append(in.Discard, Rope.of(Blue)) }},
		{"no player has the colour of the red-rope", func(in *saved) { in.Discard = append(in.Discard, Rope.of(Red)) }},
		{"scroll appears 0 times", func(in *saved) { in.Scrolls = in.Scrolls[1:] }},
		{"is listed twice", func(in *saved) { in.Characters = append(in.Characters, *thief(in)) }},
		{"the blue-thief cannot be in that state", func(in *saved) { thief(in).Fate = Dead }},
		{"the square 0,4 cannot hold", func(in *saved) { thief(in).At = squareAt(0, 4) }},
		{"the square 21,1 cannot hold", func(in *saved) { thief(in).At = squareAt(21, 1) }},
		{"the square 3,3 cannot hold", func(in *saved) { thief(in).At = squareAt(3, 3) }},
		{"does not go with the decision", func(in *saved) { in.Decision = Aim }},
		{"do not go with the decision", func(in *saved) {
			in.Decision, in.Action = Fight, &savedAction{Verb: Attack, Actor: Thief.of(Blue)}
		}},
		{"cannot be in the middle of that action", func(in *saved) {
			in.Decision, in.Action = Aim, &savedAction{Verb: Heal, Actor: Thief.of(Blue)}
		}},
		{"cannot be in the middle of that action", func(in *saved) {
			in.Decision, in.Action = Step, &savedAction{Verb: Walk, Actor: Thief.of(Blue), Steps: 6}
		}},
		{"a combat has two sides", func(in *saved) { in.Combat = make([]savedSide, 1) }},
	} {
		in := g.Save().(saved)
		c.edit(&in)
		if _, err := Definition().Load(setupOf(2, ""), 1, must(json.Marshal(in))); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("got %v, want %q", err, c.reason)
		}
	}
	for text, reason := range map[string]string{
		`{"cheat":true}`:                  `unknown field "cheat"`,
		`{"players":[{},{}]}`:             "there is no decision",
		`{"discard":["pink-rope"]}`:       `there is no token "pink-rope"`,
		`{"objects":[{"at":"22,1"}]}`:     "is not a square",
		`{"action":{"chosen":"fly far"}}`: "is not a move",
	} {
		if _, err := Definition().Load(setupOf(2, ""), 1, []byte(text)); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("with %s: got %v, want %q", text, err, reason)
		}
	}
}

func TestASideWithNoChoiceOfCardCannotBeLeftToChoose(t *testing.T) { // TWI-64, TWI-143
	for _, change := range []func(*State){
		func(s *State) { s.character(Cleric.of(Yellow)).fate = Wounded },
		func(s *State) { s.combat.sides[1].confused = true },
	} {
		g := given(t, "2,2  a b", "a blue-warrior, b yellow-cleric").play(warriorAttacksCleric)
		change(g.State)
		g.want("the check", g.Check(), "the combat cannot be fought")
	}
}
