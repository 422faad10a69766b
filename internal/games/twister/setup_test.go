package twister

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
)

func (g *fixture) pairsDealt() (numbers []PairNumber) {
	for slot := range g.slots.all() {
		numbers = append(numbers, g.roomIn(slot).pair)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func TestEachPlayerHasSixteenCardsAndFourteenTokens(t *testing.T) { // TWI-1, TWI-2, TWI-11
	g := dealt(t, 2, "")
	own := g.seenBy(Blue).Players[Blue]
	g.want("Action cards", own.ActionCards, "[2 3 4 5]").want("Combat cards", own.CombatCards, "[0 1 2 2 3 3 4 5 6]")
	g.want("Jump cards", own.Jumps, 3).want("tokens", len(own.Reserve), 14).want("neutral scrolls", g.scrolls.Len(), 5)

	used := map[Kind]bool{}
	for _, a := range armies {
		speed, combat := uint8(0), Strength(0)
		for _, kind := range a.kinds {
			used[kind], speed, combat = true, speed+faces[kind].speed, combat+faces[kind].combat
		}
		if sums, published := map[ArmyID]string{"base": "29 16", "dragons": "29 20", "elements": "34 13"}[a.id]; published {
			g.want("speed and combat of "+string(a.id), fmt.Sprint(speed, combat), sums)
		}
	}
	g.want("kinds in the presets", len(used), 24+17)
}

func TestTheTargetMayBeRaisedAndNotLowered(t *testing.T) { // TWI-3
	for _, c := range []struct {
		players int
		options string
		target  Points
	}{{2, "", 5}, {3, "", 6}, {4, "", 6}, {2, "target=8", 8}} {
		g := dealt(t, c.players, c.options)
		g.want("the target", g.seenBy(Blue).Target, c.target)
	}
	if _, err := Definition().New(setupOf(3, "target=5"), game.Seed{}); err == nil {
		t.Error("three players may play to 5")
	}
}

func TestSlotsTakeTheirNumberOfTokens(t *testing.T) { // TWI-4, TWI-15
	for players, wanted := range map[int]string{2: "8 20", 3: "12 30", 4: "12 40"} {
		g, hidden := dealt(t, players, "").playAny(PickStarters, HideToken), 0
		for _, slot := range g.seenBy(Blue).Slots {
			hidden += len(slot.Hidden)
		}
		g.want("rooms and tokens", fmt.Sprint(len(g.seenBy(Blue).Slots), hidden), wanted)
	}
	g := dealt(t, 2, "").playAny(PickStarters)
	g.refuses("hide rope a1; hide rope a1; hide sword a1", "hide rope b1; hide rope b1; hide sword b1; hide sword b1", "end")
	first := g.active
	g.play("hide rope a1").asks(1 - first).play("hide rope a1").asks(first).refuses("hide rope b1")
	dealt(t, 4, "").playAny(PickStarters).refuses("hide rope a1", "hide rope b2; hide rope b2; hide rope b2; hide rope b2; hide sword b2")
}

func TestCharactersStartOnTheDots(t *testing.T) { // TWI-5, TWI-14
	dealt(t, 2, "").asks(Blue, Yellow).refuses("start rope", "start troll; start troll").
		by(Blue, "start troll; start thief; start goblin; start cleric").asks(Yellow).playAny(PickStarters, HideToken).
		shows("0,2", "blue-troll").shows("0,4", "blue-thief").shows("0,7", "blue-goblin").shows("0,9", "blue-cleric")
	dealt(t, 4, "army=dragons").by(Yellow, "start red-dragon; start ghost; start golem; start paladin").playAny(PickStarters, HideToken).
		shows("7,0", "yellow-red-dragon").shows("9,0", "yellow-ghost").shows("12,0", "yellow-golem").shows("14,0", "yellow-paladin")
}

func TestTheSetUpIsSecret(t *testing.T) { // TWI-10, TWI-14, TWI-16
	g := dealt(t, 2, "").by(Blue, "start thief; start goblin; start cleric; start wizard").playAny(PickStarters)
	if g.active != Blue {
		g = g.play("hide rope a1")
	}
	sword, troll := g.play("hide sword c2"), g.play("hide troll c2")
	for _, seat := range []game.Seat{Yellow, game.Spectator} {
		sword.want("what is told", sword.toldTo(seat), troll.toldTo(seat)).tells(seat, `"hidden":[{"seat":0}]`, true)
	}
	sword.tells(Blue, `"hidden":[{"seat":0,"token":"blue-sword"}]`, true)
	for g.decision == HideToken {
		g = g.tells(Yellow, "blue-thief", false).tells(Blue, `"room":`, false).play(game.MoveNames(g.State, g.active)[0])
	}
	g.tells(Yellow, "blue-thief", true).tells(Blue, `"room":`, false).tells(Blue, `"turns":`, false)
}

func TestAFreeArmyRepeatsOnlyRopesAndKeys(t *testing.T) { // TWI-12
	g := dealt(t, 2, "army=free").asks(Blue, Yellow).refuses("recruit troll; recruit troll", "recruit rope")
	g = g.play("recruit troll; recruit thief; recruit ghost; recruit golem; recruit wizard; " +
		"recruit prophet; recruit paladin; recruit goblin")
	g.refuses("recruit sword; recruit sword", "recruit cleric").tells(Yellow, "blue-troll", false)
	g.play("recruit rope; recruit rope; recruit key; recruit key; recruit sword; recruit inversion-scroll").asks(Yellow).
		playAny(PickArmy).allows("pair 1") // with free armies, preset rooms are picked
}

func TestEachWayOfChoosingRooms(t *testing.T) { // TWI-11, TWI-13, ROOM-2
	for _, c := range []struct {
		players        int
		options, pairs string
	}{
		{2, "", "[1 2 3 4]"}, {3, "army=dragons", "[51 52 53 54 55 56]"}, {2, "army=elements", "[57 58 59 60]"},
		{2, "army=arcana", "[52 58 59 60]"}, {4, "rooms=elements", "[55 56 57 58 59 60]"},
	} {
		g := dealt(t, c.players, c.options)
		g.want(c.options, g.pairsDealt(), c.pairs)
	}
	g := dealt(t, 2, "rooms=picked").refuses("pair 1; pair 1", "pair 5").by(Blue, "pair 59; pair 2").
		asks(Yellow).tells(Yellow, `"pairs":[59`, false)
	apart, alike := g.play("pair 51; pair 3"), g.play("pair 59; pair 2")
	apart.want("the pairs", apart.pairsDealt(), "[2 3 51 59]")
	alike.want("different pairs", len(alike.pairsDealt()), 4).want("59 is in", slices.Contains(alike.pairsDealt(), 59), true)
	dealt(t, 4, "rooms=picked").by(Blue, "pair 1").asks(Yellow, Red, Green)
}

func TestTheQuickSetUpAsksNothing(t *testing.T) { // TWI-16, TWI-17, TWI-21
	for players := 2; players <= 4; players++ {
		g := dealt(t, players, "setup=quick").offers("card 2")
		faceDown := make([]int, players)
		for _, slot := range g.seenBy(Blue).Slots {
			g.want("the tokens in "+slot.Slot.String(), len(slot.Hidden), slot.Capacity)
			for _, hidden := range slot.Hidden {
				faceDown[hidden.Seat]++
				g.want("Blue knows a token", strings.HasPrefix(hidden.Token.String(), "blue-"), hidden.Seat == Blue)
				g.want("Blue is told a token", hidden.Token != noToken, hidden.Seat == Blue)
			}
		}
		g.want("tokens face down", faceDown, slices.Repeat([]int{10}, players)).
			want("tokens face up", len(g.seenBy(Blue).Pieces), 4*players)
		for seat := range g.players {
			for n := range dotPlaces {
				g.want("the colour on a dot", g.standingIn(g.pileAt(g.dot(seat, n))).owner(), seat)
			}
		}
	}
}
