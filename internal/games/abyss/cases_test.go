package abyss

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
)

// TestCases plays the worked cases of testdata/cases. Each starts with "# TITLE",
// then the players and expansions. Statements stand on their own line or between "|":
//
//	A hand crab-4         before play, gives a seat or the table something (given_test.go)
//	A: explore            plays a move; "A! explore" must be refused
//	A recruits seeker     plays a recruitment whose payment does not matter
//	pearls = 1 0          compares a fact, here for each seat
//	or                    starts again from the case's first line
func TestCases(t *testing.T) {
	for _, c := range readCases(t) {
		title, body, _ := strings.Cut(c, "\n")
		t.Run(title, func(t *testing.T) {
			opening, rest, _ := strings.Cut(body, "\n")
			for branch := range strings.SplitSeq(rest, "\nor ") {
				statements := regexp.MustCompile(`\s*[|\n]\s*`).Split(strings.TrimSpace(opening+"\n"+branch), -1)
				head := strings.Fields(statements[0])
				g := newFixture(t, setupOf(number(head[0]), head[1:]...)).bare()
				for _, statement := range statements[1:] {
					g.do(statement)
				}
			}
		})
	}
}

func readCases(t *testing.T) (cases []string) {
	paths, _ := filepath.Glob("testdata/cases/*.txt")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, strings.Split("\n"+string(text), "\n# ")[1:]...)
	}
	return cases
}

func TestEveryLordAndOutcastHasACase(t *testing.T) {
	all, g := strings.Join(readCases(t), "\n"), newFixture(t, setupOf(2, "de-profundis"))
	for card := range (Cards{lords: ^uint64(1)}).union(g.outcasts.all()).all() {
		if !regexp.MustCompile(`(recruits?|free) [a-z -]*\b` + string(g.id(card)) + `\b`).MatchString(all) {
			t.Errorf("no case has %s", g.id(card))
		}
	}
}

func (g *fixture) do(statement string) {
	words := strings.Fields(statement)
	fact, wanted, isFact := strings.Cut(statement+" ", " = ")
	switch first := words[0]; {
	case isFact:
		g.begin()
		if got := g.fact(strings.Fields(fact)); got != strings.TrimSpace(wanted) {
			g.t.Errorf("%s: got %q", statement, got)
		}
	case first == "dice":
		g.loadDice(words[1:])
	case first[1:] == ":":
		g.begin()
		g.play(seatOf(first), statement[3:])
	case first[1:] == "!":
		g.begin()
		g.refuse(seatOf(first), statement[3:])
	case len(first) > 1:
		g.lay(first, words[1:])
	case words[1] == "recruits":
		g.begin()
		g.recruit(seatOf(first), words[2])
	default:
		g.give(seatOf(first), words[1], words[2:])
	}
}

// refuse wants the rules to refuse the last of some moves, and not for its spelling or its seat.
func (g *fixture) refuse(seat game.Seat, text string) {
	_, err := game.Play(g.State, seat, text)
	refused, ok := errors.AsType[*game.Error](err)
	if !ok || slices.Contains([]game.Code{"unknown-move", "not-to-act", "game-over", "batch-too-far"}, refused.Code) {
		g.t.Errorf("%s must be refused by the rules: got %v", text, err)
	}
	if last := strings.LastIndex(text, ";"); last >= 0 {
		if _, err := game.Play(g.State, seat, text[:last]); err != nil {
			g.t.Errorf("%s is refused too soon: %v", text, err)
		}
	}
}

// fact reads the table through the views: a member of one seat's, of each seat's, or of the spectator's.
func (g *fixture) fact(words []string) string {
	switch words[0] {
	case "asks":
		if g.agenda.size == 0 {
			return "nobody"
		}
		return fmt.Sprintf("%c %s", 'A'+g.agenda.top().seat, g.agenda.top().step)
	case "moves":
		names := game.MoveNames(g.State, g.ToAct().First())
		names = slices.DeleteFunc(names, func(name string) bool { return len(words) > 1 && !strings.HasPrefix(name, words[1]) })
		return strings.Join(slices.Sorted(slices.Values(names)), ", ")
	case "refusal": // why the seat to act cannot play a move
		_, err := game.Play(g.State, g.ToAct().First(), strings.Join(words[1:], " "))
		reason, _, _ := strings.Cut(fmt.Sprint(err), " (")
		return reason
	case "places":
		return flatten(g.Places())
	case "winners":
		return flatten(g.Winners().List())
	case "cost":
		card, _ := g.findCard(CardID(words[1]))
		return fmt.Sprint(g.requirementFor(0, card).total)
	case "worth":
		h, worths := g.holdingsOf(0), []int{}
		for _, id := range words[1:] {
			worths = append(worths, h.worth(named(locationEnum, id)))
		}
		return flatten(worths)
	case "told": // does any event told to this seat name this?
		return fmt.Sprint(strings.Contains(fmt.Sprintf("%s", game.EventsFor(g.events, seatOf(words[1]))), words[2]))
	}
	viewer := game.Spectator
	if len(words[0]) == 1 {
		viewer, words = seatOf(words[0]), words[1:]
	}
	view, path := plain(g.View(viewer)), strings.Split(words[0], ".")
	if players := member(view, "players").([]any); path[0] == "piles" {
		return flatten(member(view, "tokens", path[1]))
	} else if _, ofPlayer := players[0].(map[string]any)[path[0]]; ofPlayer && viewer != game.Spectator {
		view = players[viewer]
	} else if ofPlayer {
		view = players
	}
	return flatten(member(view, path...))
}

func plain(value any) (tree any) {
	text, _ := json.Marshal(value)
	_ = json.Unmarshal(text, &tree)
	return tree
}

// member follows a path, through each item of any list on the way.
func member(tree any, path ...string) any {
	list, isList := tree.([]any)
	switch {
	case len(path) == 0:
		return tree
	case !isList:
		return member(tree.(map[string]any)[path[0]], path[1:]...)
	}
	var members []any
	for _, item := range list {
		members = append(members, member(item, path...))
	}
	return members
}

func flatten(value any) string {
	return strings.Join(strings.Fields(strings.NewReplacer("[", "", "]", "", "<nil>", "_").Replace(fmt.Sprint(value))), " ")
}
