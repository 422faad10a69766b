package box

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

const (
	version = 1
	// MaxText is the largest text of a whole box, in bytes: its files, with room for their headings.
	MaxText = MaxSize + 16<<10
	// MaxEncoded is that text in UTF-16, the encoding that takes the most bytes.
	MaxEncoded = 2 * MaxText
)

var (
	title   = sheet.Pattern(`^\W*tablee\W+box\W*(\d{1,4})?\W*$`)
	heading = sheet.Pattern(`^[\s\pZ]*={3,}[\s\pZ]*([\pL\pN-]+)[\s\pZ]*:[\s\pZ]*(.*?)[\s\pZ=]*$`)
)

// headingIn returns the submatches of a line that is a file's heading, or nil.
func headingIn(line string) []string { return heading().FindStringSubmatch(sheet.StripInvisible(line)) }

// Text writes the box as one file.
func (b Box) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Tablée box %d\n", version)
	for _, item := range b {
		fmt.Fprintf(&text, "\n=== %s: %s ===\n%s", item.Game, item.Name, item.Text)
	}
	return text.String()
}

// Is reports whether a text is meant as a whole box, rather than as one of its files.
func Is(text string) bool {
	for line := range strings.SplitSeq(text, "\n") {
		if headingIn(line) != nil || title().MatchString(sheet.Fold(line)) {
			return true
		}
	}
	return false
}

// Parse reads and checks a box's file, however it was saved. A fault names that file, and the line in it.
func Parse(library game.Library, name string, raw []byte) (Box, error) {
	if len(raw) > MaxEncoded {
		return nil, errTooLarge
	}
	whole := game.File{Name: name, Text: sheet.Decode(raw)}
	if len(whole.Text) > MaxText {
		return nil, errTooLarge
	}
	if !Is(whole.Text) {
		return nil, whole.Fault(0, "not-a-box", `it is not a box, which begins with "Tablée box %d"`, version)
	}
	cut, headings, err := splitFiles(library, whole)
	if err != nil {
		return nil, err
	}
	checked, err := cut.Checked(library)
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		cut.relocate(refusal, whole, headings)
	}
	return checked, err
}

// splitFiles gives each file of a box, and the line of its heading.
func splitFiles(library game.Library, whole game.File) (b Box, headings []int, err error) {
	lines := strings.Split(whole.Text, "\n")
	for i, line := range lines {
		if fields := headingIn(line); fields != nil {
			id := sheet.Fold(fields[1])
			if known := append(boxedGames(library), string(Saved)); !slices.Contains(known, id) {
				return nil, nil, whole.Fault(i+1, "box-game", "a box holds nothing for %s", game.Quote(id)).Among(known)
			}
			if len(b) == MaxFiles {
				return nil, nil, errTooLarge
			}
			b, headings = append(b, Item{Game: game.ID(id), Name: fields[2]}), append(headings, i+1)
		} else if len(b) == 0 {
			if err := checkPreamble(whole, i+1, line); err != nil {
				return nil, nil, err
			}
		}
	}
	for i, start := range headings {
		end := len(lines)
		if i+1 < len(headings) {
			end = headings[i+1] - 1
		}
		b[i].Text = strings.Join(lines[start:end], "\n")
	}
	return b, headings, nil
}

// checkPreamble refuses stray text, which may be a file whose heading was mistyped.
func checkPreamble(whole game.File, number int, line string) error {
	if fields := title().FindStringSubmatch(sheet.Fold(line)); fields != nil {
		if written, _ := strconv.Atoi(fields[1]); written > version { // no number is 0
			return whole.Fault(number, "box-version", "a newer Tablée wrote this box (format %d, and this one reads up to %d)",
				written, version)
		}
		return nil
	}
	if line = strings.TrimSpace(sheet.StripInvisible(line)); sheet.Squash(line) != "" && line[0] != '#' && line[0] != ';' {
		return whole.Fault(number, "box-heading", `%s is not a comment, nor a heading such as "=== GAME: FILE ==="`, game.Quote(line))
	}
	return nil
}

// relocate makes a fault in one of the box's files name the whole, and its line there.
func (b Box) relocate(refusal *game.Error, whole game.File, headings []int) {
	for i, item := range slices.Backward(b) {
		if line, placed := refusal.Args["line"].(int); placed && refusal.Args["game"] == item.Game && refusal.Args["file"] == item.Name {
			cause := strings.TrimPrefix(refusal.Reason, game.File{Name: item.Name}.Fault(line, "", "").Reason)
			refusal.Reason = whole.Fault(headings[i]+line, "", "%s", cause).Reason
			refusal.Args["file"], refusal.Args["line"] = whole.Name, headings[i]+line
			return
		}
	}
}
