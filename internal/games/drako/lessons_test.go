package drako

import (
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

// These are the facts that the lessons' words state, in web/src/games/drako/lessons. Change both together.
func TestLessonsSayWhatHappens(t *testing.T) {
	err := gametest.TestLessons(Definition(), map[game.LessonID]string{
		"first-game": `
			goal: kingdoms.0.cells.face_down = true true true true
			tribes: kingdoms.0.score.elves = 2 | kingdoms.0.score.dwarves = 8
			take: discard.0 = forest | play.points = 4 | most = 4
			gift: discard.0 = goblin
			war: kingdoms.0.cells.c3.card = goblin | kingdoms.0.cells.b3.card = human | kingdoms.0.score.wars = -2
			portal: discard.0 = portal | kingdoms.0.score.humans = 1 | play.points = 5 | most = 5
			legend: kingdoms.0.score.wars = 0 | kingdoms.0.score.humans = 4 | play.points = 4
			draw: discard.0 = swamp | most = 0
			explore: hand = goblin | most = 0
			draw-again: kingdoms.0.cells.d1.card = mountain | kingdoms.0.score.dwarves = 10 | discard.0 = swamp
			dragon: hand = dragon | play.points = 3 | most = 3
			finish: scores = 27 29 | discard.0 = plain | play.points = 4 | play.detail.ends = true
			reveal: kingdoms.score.dragons = 3 -3 | scores = 31 26
		`,
		"spiders": `
			web: kingdoms.1.cells.b2.card = goblin | kingdoms.1.cells.b2.covered = true | scores = 11 4
			offer: hand = spider | offers.accept 1.detail.gift = 9
			cover: kingdoms.0.cells.d4.card = dwarf | play.points = -2 | offers.cover b2.points = -4 | offers.cover c3.points = -5
			second: scores = 9 13 | discard = spider spider portal
			free: scores = 11 13 | kingdoms.cells.covered = | turn = 1
		`,
		"mixed": `
			turn: hand = plain-forest | play.points = 4 | most = 4
			halves: kingdoms.0.score.elves = 2 | kingdoms.0.score.humans = 6
			explore: hand = portal | kingdoms.0.cells.a4.card = goblin | kingdoms.0.cells.c4.card = dwarf
			orient: kingdoms.0.cells.b4.card = mountain-swamp | play.points = 6 | most = 6
			limit: hand = forest-swamp | offers.detail.verb = explore explore explore explore explore explore explore
			luck: kingdoms.0.cells.a1.card = forest | kingdoms.0.score.elves = 4
		`,
	})
	if err != nil {
		t.Error(err)
	}
}
