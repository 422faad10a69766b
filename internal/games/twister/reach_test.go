package twister

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// crowded is a position with random free armies and rooms, where every token
// lies in a few face-up rooms near the West line, and a quarter of the
// characters are wounded. The seed also gives the number of players.
func crowded(seed game.SeedNumber) (game.Setup, *State) {
	setup := setupOf(minPlayers+int(seed%3), "army=free")
	s, rng := must(Definition().New(setup, seed.Seed())).(*State), gamekit.NewRand(seed.Seed().Branch(2))
	for s.turn == 0 {
		s.Apply(s.ToAct().First(), gamekit.Pick(&rng, s.Moves(s.ToAct().First(), nil)), nil)
	}
	var all []Token
	for seat := range s.players {
		for c := range s.charactersOf(seat) {
			s.remove(s.at(c), c.asPile())
			all = append(all, c)
		}
	}
	var free []Square
	for i, slot := range slices.Collect(s.slots.all()) {
		all, s.tiles[slot].hidden = append(all, s.tiles[slot].hidden.list()...), 0
		if s.lines[Blue].rooms.has(slot) || i%3 == 1 {
			s.reveal(action{}, move(moveOf(inRoom, slot)), nil)
		}
		for c := range cellsInRoom {
			if q := slot.square(c); s.terrainAt(q).class() == ground && !s.terrainAt(q).isBridge() &&
				(s.lines[Blue].rooms.has(slot) || s.players > 2) {
				free = append(free, q)
			}
		}
	}
	gamekit.Shuffle(&rng, free)
	var empty []Square // characters with empty hands
	for _, t := range slices.SortedStableFunc(slices.Values(all), func(a, b Token) int { return int(a.kind()) - int(b.kind()) }) {
		if i := rng.IntN(len(empty) + 1); t.isObject() && i < len(empty) && rng.IntN(4) > 0 {
			s.enterPlay(t, empty[i])
			empty = slices.Delete(empty, i, i+1)
			continue
		}
		if s.enterPlay(t, free[0]); t.isCharacter() {
			if empty = append(empty, free[0]); rng.IntN(4) == 0 {
				s.character(t).fate = Wounded
			}
		}
		free = free[1:]
	}
	s.scorePentacles(nil)
	return setup, s
}

// playRandomly plays up to so many uniformly random moves. It shows each
// position to visit, and then the events that led to it, if told is not nil.
func playRandomly(s *State, seed game.SeedNumber, moves int, told func([]game.Entry), visit func(*State)) {
	rng, buf := gamekit.NewRand(seed.Seed().Branch(3)), []game.Move{}
	for visit(s); moves > 0 && s.decision != Over; moves-- {
		var log *game.Log
		if told != nil {
			log = new(game.Log)
		}
		buf = s.Moves(s.ToAct().First(), buf[:0])
		if s.Apply(s.ToAct().First(), gamekit.Pick(&rng, buf), log); told != nil {
			told(log.Entries())
		}
		visit(s)
	}
}

// sightings notes the effects that show in a position.
func (s *State) sightings(note func(string)) {
	if a := s.action; s.decision == Aim || s.decision == Step {
		note("action " + a.verb.String())
		if a.verb == WorkGate && a.actor.kind() != Thief {
			note("key")
		}
	}
	if mover := s.action.actor; s.decision == Step && s.action.steps > 0 {
		q := s.at(mover)
		terrain, has := s.terrainAt(q), s.action.load.plus(s.pileAt(q))
		switch {
		case s.action.verb == Stride:
		case terrain.hinders(mover) && terrain.takesRope() && has.hasRope():
			note("rope")
		case terrain == FallingRocks && has.find(stopsRocks) != noToken:
			note("shield under rocks")
		default:
			note(mover.kind().String() + " over " + terrain.String())
		}
		if s.action.load.len() == 2 {
			note("two tokens carried")
		}
	}
	for i := 0; s.decision == Fight && i < len(s.combat.sides); i++ {
		own := &s.combat.sides[i]
		for c := range s.standing(own).of(own.seat) {
			if extra := s.value(c, i) - c.face().combat; extra < 0 {
				note("weaker on " + s.terrainAt(s.at(c)).String())
			} else if extra > 0 {
				note("stronger " + c.kind().String())
				note("stronger with " + s.held(c).first().kind().String())
			}
		}
	}
	for c := range s.charactersOf(s.active) {
		if q := s.at(c); s.decision == Act && c.face().magicUser && s.isMagicless(q) {
			note(map[bool]string{true: "magic user in the anti-magic room", false: "magic user by a magophage"}[s.isAntiMagic(q.slot())])
		}
		for d := range s.grid[s.at(c)].exits.all() {
			if next := s.at(c).next(d); c.kind() == RedDragon && s.terrainAt(next) == Mist && s.sight(c, d, false) == s.at(c) {
				note("sight stopped by mist")
			}
		}
	}
}

// Dealt games seldom bring the right character to the right terrain, so this
// plays uniformly random moves from crowded random positions, until all is met.
func TestRandomPlayReachesEveryAbilityObjectAndTerrain(t *testing.T) {
	missing := map[string]bool{}
	for verb := Walk; verb <= lastAction; verb++ {
		missing["action "+verb.String()] = true
	}
	for _, effect := range []string{
		"key", "rope", "shield under rocks", "two tokens carried", "wizard over pit",
		"wizard over fountain", "thief over pit", "elf-scout over pit",
		"ghost over library", "ghost over artifact", "water-elemental over water", "fire-elemental over lava",
		"illusionist over rubble", "wizard over crevasse",
		"stronger barbarian", "stronger with sword", "stronger with armor", "stronger with dragonslayer", "weaker on stairs",
		"magic user in the anti-magic room", "magic user by a magophage", "sight stopped by mist", "mekanork against the arrow",
		"join-answered", "confused", "card-shown", "bridge-broke", "pentacle-changed", "character-died falling-rocks", "character-died pit",
		"character-died lava", "object-lost water", "object-lost lava", "goblin escaped", "treasure escaped",
	} {
		missing[effect] = true
	}
	note := func(effect string) { delete(missing, effect) }
	seed := game.SeedNumber(0)
	for ; len(missing) > 0 && seed < 3000; seed++ {
		_, s := crowded(seed)
		playRandomly(s, seed, 600, func(entries []game.Entry) {
			for _, entry := range entries {
				if len(entry.Public) > 17 && string(entry.Public[9:16]) == "stepped" {
					continue
				}
				var e struct {
					Type, Terrain string
					Token, Actor  Token
					Load          pile
					Slot          Slot
					Clockwise     bool
				}
				if err := json.Unmarshal(entry.Public, &e); err != nil {
					t.Fatal(err)
				}
				note(e.Type)
				note(e.Type + " " + e.Terrain)
				switch {
				case e.Type == "character-escaped":
					note(e.Token.kind().String() + " escaped")
					note(e.Load.first().kind().String() + " escaped")
				case e.Type == "room-turned" && e.Clockwise != (s.roomIn(e.Slot).arrow == clockwise):
					note(e.Actor.kind().String() + " against the arrow")
				case e.Type == "stood-up" || e.Type == "hastened" || e.Type == "object-moved":
					var done struct{ Verb string }
					if e.Type == "hastened" || json.Unmarshal(entry.Public, &done) != nil {
						done.Verb = Quaff.String()
					}
					note("action " + done.Verb)
				}
			}
		}, func(s *State) { s.sightings(note) })
	}
	if t.Logf("%d positions", seed); len(missing) > 0 {
		t.Error("never reached: ", fmt.Sprintf("%q", slices.Sorted(maps.Keys(missing))))
	}
}
