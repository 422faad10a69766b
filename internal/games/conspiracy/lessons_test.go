package conspiracy

import (
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

// These are the facts that the lessons' words state, in web/src/games/conspiracy/lessons. Change both together.
func TestLessonsSayWhatHappens(t *testing.T) {
	err := gametest.TestLessons(Definition(), map[game.LessonID]string{
		"first-game": `
			lords: chambers.0.slots.lord = blue-4 yellow-3 blue-1 blue-0 green-6 red-4 blue-3 | chambers.0.score.lords = 17
			coalition: chambers.0.coalition = 3 4 7 | chambers.0.score.coalition = 9
			keep: drawn_lords = green-1 blue-6 green-2 | play.points = 5 | offers.keep green-1.points = 0 | offers.keep green-2.points = 0
			piles: guilds.green.pile = green-1 green-1 green-2
			pile: guilds.blue.pile = blue-1 blue-3 | play.points = 11 | most = 11
			key: chambers.0.open_keys = 3 | play.points = 11 | offers.place blue-3.points = 11
			location: play.points = 6 | most = 6
			pearls: chambers.pearls = 8 7 | chambers.score.pearl_master = 5 0
			draw-again: guilds.pile = purple-1 | most = 1
			zero: chambers.0.coalition = 3 4 7 8 9 10
			last-turn: chambers.0.coalition = 3 4 7 8 9 10 11 | chambers.0.score.coalition = 21
			last-turn: ender = 1 | chambers.1.slots.14.lord = red-2
			last-lord: scores = 51 51 | offers.keep blue-2.points = 3 | play.points = 4 | most = 4
			END: scores = 55 51
		`,
		"solo": `
			opponent: solo.opponent = farmer
			draw: chambers.0.slots.lord = red-3 red-1 | solo.has_replay = false
			zone: play.detail.replay = true
			replay: solo.has_replay = true
			extra: turn = 0 | solo.has_replay = false
			feed: play.points = 4 | most = 4
			order: turn = 1 | solo.fired = several | waiting = green-1 green-3
			starve: guilds.pile = blue-3
			deck: solo.fired = key | chambers.1.slots.face_down = true | chambers.1.score.locations = 5
		`,
	})
	if err != nil {
		t.Error(err)
	}
}
