package main

import (
	"bytes"
	"os"
	"regexp"
	"testing"
	"time"

	"tablee/internal/dev/testserver"
	"tablee/internal/games"
)

func TestAKilledServerResumesAndItsBotPlaysOn(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		bot, delay string
		wait       time.Duration
	}{
		"before the bot's turn is due": {"bot:easy", "2s", 0},
		"while the bot thinks":         {"bot:expert:1s", "0s", 200 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			first := serve(t, data, "", "--bot-delay", c.delay).as("Ana")

			// Only a move that can be undone makes the bot wait, so play until one hands over the turn.
			acknowledged := first.table("/tables", testserver.Object{"game": games.All()[0].Info.ID, "seats": []string{"me", c.bot}})
			for moved := false; !moved || len(acknowledged.Moves) > 0 || !acknowledged.CanUndo; moved = true {
				state := first.awaitTurn(acknowledged)
				acknowledged = first.table(state.Path()+"/moves",
					testserver.Object{"seq": state.Seq, "move": state.Moves[len(state.Moves)-1].Move})
			}
			time.Sleep(c.wait)
			first.Kill()

			second := serve(t, data, first.token)
			resumed := second.table(acknowledged.Path(), nil)
			// On a slow machine the bot may have moved already; nothing may ever be missing.
			if resumed.Seq < acknowledged.Seq || resumed.Seq == acknowledged.Seq && !bytes.Equal(resumed.View, acknowledged.View) {
				t.Fatalf("step %d was acknowledged, and the table resumed at %d with %s", acknowledged.Seq, resumed.Seq, resumed.View)
			}
			second.playFirst(second.awaitTurn(resumed))
		})
	}
}

func checkClient(t *testing.T, p *process) {
	t.Helper()
	page := p.fetch("/", nil)
	if script := regexp.MustCompile(`/assets/app[^"]*\.js`).Find(page); script == nil || len(p.fetch(string(script), nil)) < 100 {
		t.Errorf("the home page is %s", page)
	}
}

func TestTheBinaryCarriesItsClientAndStopsCleanly(t *testing.T) {
	p := serve(t, t.TempDir(), "")
	checkClient(t, p)
	check(t, p.Cmd.Process.Signal(os.Interrupt))
	check(t, p.Wait())
}
