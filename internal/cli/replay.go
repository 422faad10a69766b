package cli

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tablee/internal/game"
	"tablee/internal/record"
)

func replayCommand(library game.Library) *cobra.Command {
	var verify bool
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Print an exported record's moves and result",
		Long: "Print the moves and the result of a record, as saved from a finished game's end screen\n" +
			"or from /api/v1/tables/ID/record. FILE may be - for standard input.",
		Example: "  tablee replay game.json --verify",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			raw, err := readInput(cmd, args[0], record.MaxSize)
			if err != nil {
				return err
			}
			rec, err := record.Parse(bytes.NewReader(raw))
			if err != nil {
				return err
			}
			if _, _, err := library.Setup(rec.Setup); err != nil {
				return err
			}
			if err := printText(cmd, recordText(rec)); err != nil || !verify {
				return err
			}
			if err := rec.Verify(library); err != nil {
				return err
			}
			return printText(cmd, fmt.Sprintf("verified: today's rules give the same %d steps\n", len(rec.Steps)))
		},
	}
	cmd.Flags().BoolVar(&verify, "verify", false, "play it again under today's rules; name the first step that differs, and exit with 1")
	return cmd
}

func recordText(rec *record.Record) string {
	var text strings.Builder
	fmt.Fprintln(&text, rec.Setup)
	for seat, player := range rec.Seats {
		who := "a guest"
		if player.Bot != "" {
			who = "bot " + printable(player.Bot)
		} else if player.Name != "" {
			who = printable(player.Name)
		}
		fmt.Fprintf(&text, "seat %d: %s\n", seat, who)
	}
	for _, step := range rec.Steps[1:] {
		what := printable(step.Move)
		switch {
		case step.Kind == record.Undo:
			what = fmt.Sprintf("(undoes step %d)", step.Undoes)
		case step.Kind.Rewinds():
			what = fmt.Sprintf("(%s from step %d)", step.Kind, step.Undoes)
		case step.Kind.KeepsPosition():
			what = "(" + strings.TrimSpace(fmt.Sprint(step.Kind, " ", step.Topic)) + ")"
		}
		fmt.Fprintf(&text, "%4d  seat %d  %s\n", step.Seq, step.Seat, what)
	}
	if rec.Result == nil {
		return text.String() + "the game was not finished\n"
	}
	for side, score := range rec.Result.Scores {
		who, mark := fmt.Sprint("seat ", side), ""
		if side >= rec.Players {
			who = "opponent"
		}
		if slices.Contains(rec.Result.Winners, game.Seat(side)) || side >= rec.Players && len(rec.Result.Winners) == 0 {
			mark = ", wins"
		}
		fmt.Fprintf(&text, "%s: %d points%s%s\n", who, score, mark, marksText(rec.Marks(), game.Seat(side)))
	}
	return text.String()
}

func marksText(marks record.Marks, seat game.Seat) (text string) {
	for _, mark := range []struct {
		seats game.Seats
		text  string
	}{
		{marks.Resigned, "resigned"}, {marks.TimedOut, "ran out of time"},
		{marks.Replaced, "finished by a bot"}, {marks.TookBack, "took moves back against bots"}, {marks.Hinted, "had hints"},
	} {
		if mark.seats.Has(seat) {
			text += ", " + mark.text
		}
	}
	return text
}

// printable keeps a file's text from being taken for terminal commands.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return strconv.Quote(text)
	}
	return text
}
