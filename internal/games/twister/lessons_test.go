package twister

import (
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

// These are the facts that the lessons' words state, in web/src/games/twister/lessons. Change both together.
func TestLessonsSayWhatHappens(t *testing.T) {
	err := gametest.TestLessons(Definition(), map[game.LessonID]string{
		"first-game": `
			goal: scores = 1 3 | target = 5
			reveal: ap = 4 | slots.d1.face_up = false
			treasure: placing = yellow-troll yellow-treasure
			rotate: slots.c1.room.pair = 1 | slots.d1.room.pair = 1
			fetch: play.detail.path = 16,4 17,4 17,3 18,3
			end: ap = 0 | pieces.yellow-treasure.square = 18,3 | pieces.blue-goblin.square = 18,3
			defend: scores = 1 4 | players.1.escaped = yellow-goblin yellow-wizard
			defend: combat.fighters.token = yellow-thief blue-warrior | combat.strength = 2 3
			wounded: events.combat-resolved.sides.card = 3 4 | pieces.yellow-thief.wounded = true | pieces.blue-warrior.wounded =
			finish: combat.strength = 3 0 | combat.1.no_card = true
			carry: scores = 2 4 | players.0.combat_cards = 0 1 2 2 3 3 5 6
			escape: play.points = 3
			END: scores = 5 4
		`,
		"combat": `
			gang: offers.attack blue-warrior; target yellow-warrior.detail.combat.strength = 4 4
			attack: play.detail.combat.strength = 6 4
			bluff: players.0.combat_cards = 0 1 2 2 3 3 4 5 6 | players.1.combat_cards = 0 1 2 2 3 3 4 5 6
			tie: events.combat-resolved.sides.card = 3 5 | pieces.yellow-warrior.wounded = | pieces.blue-warrior.wounded =
			sure: combat.strength = 6 4 | players.1.combat_cards = 0 1 2 2 3 3 4 6
			wounded: pieces.yellow-warrior.wounded = true | players.1.combat_cards = 0 1 2 2 3 3 4
			wounded: scores = 0 0 | offers.attack blue-warrior =
			heal: ap = 1 | pieces.blue-goblin.wounded = true
			end: pieces.blue-goblin.wounded = | pieces.blue-goblin.spent = true
			kill: play.detail.combat.strength = 7 1
			zero: combat.1.no_card = true
			spoils: scores = 1 0 | pieces.yellow-armor.square = 8,3 | players.0.combat_cards = 0 1 2 2 3 4 6
		`,
		"magic": `
			fly: play.detail.path = 9,3 9,4 | slots.b1.room.squares.13 = lava
			dead: pieces.yellow-barbarian.square = 11,4 | slots.c1.room.squares.12 = artifact | offers.fireball blue-wizard =
			charm: ap = 3
			puppet: pieces.yellow-paladin.charmed = true | pieces.yellow-paladin.ap = 3 | ap = 2
			fireball: ap = 2 | play.points = 1
			illusion: scores = 1 0 | players.1.dead = yellow-paladin | discard = blue-fireball-wand blue-charm-scroll
			blocked: illusions.rubble.square = 10,4
		`,
	})
	if err != nil {
		t.Error(err)
	}
}
