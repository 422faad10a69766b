package drako

import (
	"fmt"
	"strings"
	"testing"

	"tablee/internal/game"
)

// hint is what the decider is told of a legal move.
func (g *fixture) hint(name string) (int, Detail) {
	g.t.Helper()
	offers, _ := game.Offers(g, g.decider())
	for _, offered := range offers {
		if offered.Move == name {
			return offered.Points, offered.Detail.(Detail)
		}
	}
	g.failf("%q is not offered", name)
	return 0, Detail{}
}

func (g *fixture) wantHint(name string, points int, links ...string) Detail {
	g.t.Helper()
	got, detail := g.hint(name)
	want(g, name+": points", got, points)
	var gained []string
	for _, link := range detail.Links {
		gained = append(gained, fmt.Sprintf("%s %s %s %+d", link.Kind, spaced(link.Path), link.Seen, link.Points))
	}
	want(g, name+": links", strings.Join(gained, ", "), strings.Join(links, ", "))
	return detail
}

func TestHintsFollowPortals(t *testing.T) { // DRA-32, DRA-33, DRA-51
	kingdom := has(P1, "? ? ? ? // ? por por for // ? pla swa ? // ? ? ? ?")
	given(t, kingdom, discard("elf")).wantHint("take a2", 1, "harmony a2 b2 c2 d2 forest +2", "harmony a2 b2 c2 c3 swamp -1")

	g := given(t, kingdom, discard("gob"))
	g.wantHint("take a2", 0)
	g.wantHint("take d3", 3, "harmony d3 c3 swamp +3")

	given(t, has(P1, square("dwa por pla pla")), discard("gob")).wantHint("take d2", -2, "war b2 c2 d2 goblin -2")
}

func TestHintsCountWhatIsLostAndListOnlyWhatIsGained(t *testing.T) { // DRA-50, DRA-52
	g := given(t, has(P1, square("elf for dra pla")), discard("elf"), river("two-elves three-forests"))
	g.wantHint("take c2", -2)
	g.wantHint("take c3", 8, "harmony c3 c2 forest +2", "taming b3 b2 elf +0", "taming b3 c3 elf +0")
	g.wantHint("draw", 0)
	want(g, "legends met", spaced(g.wantHint("take b1", 0).Meets), "two-elves")
	g.play("take b1").wantHint("claim two-elves", 2)
}

func TestHintsTellTheHalvesApart(t *testing.T) { // DRA-72, DRA-74
	g := given(t, has(P1, "? ?for/swa ? ? // ? elf pla ? // ? pla mou ? // ? ? ? ?"), deckTop("gob")).play("draw")
	g.wantHint("explore b1", 0)
	g.play("explore b1")
	g.wantHint("orient ne", -1, "harmony b2 b1 swamp -1")
	detail := g.wantHint("orient se", 2, "harmony b2 b1 forest +2")
	want(g, "cell and corner", fmt.Sprint(*detail.Cell, detail.Corner), "b1 se")
}

func TestHintsSayWhichMovesEndTheGame(t *testing.T) { // DRA-41, DRA-60
	g := given(t, has(P1, lastCard), deckTop("hum"), river("two-humans")).play("draw")
	for name, wanted := range map[string]string{"place c4": "true []", "explore c4": "true []", "place d3": "false [two-humans]"} {
		_, detail := g.hint(name)
		want(g, name+": ends, and meets", fmt.Sprintf("%t [%s]", detail.Ends, spaced(detail.Meets)), wanted)
	}
}

func TestHintsOfSpiders(t *testing.T) { // DRA-84, DRA-86, DRA-89
	g := given(t, has(P1, square("hum pla gob mou")), has(P2, withSpider), deckTop("spi")).play("draw")
	g.wantHint("offer", 2, "harmony b2 c2 mountain +2")
	g.wantHint("no-offer", 0)
	g.play("offer")
	g.wantHint("cover b2", 0)
	g.wantHint("cover b3", 2)
	want(g, "gift", g.wantHint("accept 1", 0).Gift, 2)

	given(t, has(P1, withSpider), discard("spi")).wantHint("take-spider", 2, "harmony b2 c2 mountain +2")
}

func TestThePriorPrefersTheBetterMove(t *testing.T) {
	g := given(t, has(P1, square("hum elf gob swa")), discard("for"), river("human-elf"))
	for _, names := range [][2]string{{"take c1", "take a1"}, {"draw", "take c3"}, {"claim human-elf", "draw"}} {
		better, _ := g.Parse(names[0])
		worse, _ := g.Parse(names[1])
		want(g, names[0]+" beats "+names[1], g.Prior(P1, better) > g.Prior(P1, worse), true)
	}
}
