package twister

import (
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

// tryMoves hands a character's owner a fresh turn, and plays each of its Moves. It gives the enemies that the character
// may then attack, and whether any Move takes it out.
func tryMoves(from *State, c Token) (targets []Token, escapes bool) {
	fresh := *from
	fresh.active, fresh.ap, fresh.decision = c.owner(), 5, Act
	for seat := range fresh.players {
		for other := range fresh.charactersOf(seat) {
			fresh.character(other).turnFlags = turnFlags{}
		}
	}
	noteTargets := func(s State) {
		if attack := moveOf(Attack, c); s.isStanding(c) && slices.Contains(s.Moves(c.owner(), nil), attack) {
			s.Apply(c.owner(), attack, nil)
			for _, m := range s.Moves(c.owner(), nil) {
				targets = append(targets, move(m).token())
			}
		}
	}
	noteTargets(fresh)
	for _, plan := range fresh.Plans(c.owner(), nil) {
		if s := fresh; plan.Moves()[0] == moveOf(Walk, c) {
			for _, m := range plan.Moves() {
				s.Apply(c.owner(), m, nil)
			}
			escapes = escapes || s.character(c).fate == Escaped
			noteTargets(s)
		}
	}
	return targets, escapes
}

func expectedFactors(s *State, seat game.Seat) gametest.FactorCounts {
	view := s.View(seat).(View)
	own := view.Players[seat]
	want := gametest.FactorCounts{
		{Kind: "points"}: own.Score, {Kind: "jumps"}: own.Jumps, {Kind: "combat-card"}: int(slices.Max(own.CombatCards)),
	}
	set := func(kind game.FactorKind, c Token, count int) {
		if c.owner() != seat {
			kind = "rival-" + kind
		}
		if c.isCharacter() {
			want[game.FactorID{Kind: kind, Subject: c.String()}] = count
		}
	}
	for _, player := range view.Players {
		for _, c := range player.Dead {
			set("harm", c, 2)
		}
		for _, c := range player.Escaped {
			set("exit", c, 2)
		}
	}
	for _, piece := range view.Pieces {
		c := piece.Token
		if piece.Wounded {
			set("harm", c, 1)
		}
		if piece.Wounded || !c.isCharacter() {
			continue
		}
		targets, escapes := tryMoves(s, c)
		if escapes {
			set("exit", c, 1)
		}
		for _, target := range targets {
			if c.owner() == seat {
				want[game.FactorID{Kind: "target", Subject: target.String(), Object: c.String()}] = 1
			} else if target.owner() == seat {
				want[game.FactorID{Kind: "danger", Subject: target.String(), Object: c.String()}] = 1
			}
		}
		for _, other := range view.Pieces {
			if other.Square == piece.Square && other.Token.isObject() && c.owner() == seat && !c.is(intangible) { // TWI-8
				want[game.FactorID{Kind: "holds", Subject: c.String(), Object: other.Token.String()}] = 1
			}
		}
	}
	return want
}

func TestEachFactorIsWhatTheViewShowsOrTheMovesAllow(t *testing.T) {
	var setups []game.Setup
	for _, options := range []string{"army=base", "army=dragons", "army=elements", "army=arcana", "scenario=duel"} {
		setups = append(setups, setupOf(2, options))
	}
	err := gametest.CompareFactors(Definition(), setups, 10, func(state game.State, seat game.Seat) gametest.FactorCounts {
		if s := state.(*State); s.decision == PlayCard {
			return expectedFactors(s, seat)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
