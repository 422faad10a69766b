// Package box is what an owner has entered from the games that they own: the
// files of each game, kept together and written as one text. It knows no game.
package box

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

// Limits on a box. Each game also bounds its own files.
const (
	MaxFiles = 48
	MaxSize  = 256 << 10 // in bytes, all files together
)

// CodeTooLarge refuses a box that is over a limit.
const CodeTooLarge game.Code = "box-too-large"

// Item is one file of a box.
type Item struct {
	Game game.ID `json:"game"`
	Name string  `json:"name" doc:"Up to 60 letters, digits, spaces and . _ - ( ). Each file of a game has its own."`
	Text string  `json:"text"`
}

// Box is an owner's files, for any number of games.
type Box []Item

// Revision counts the changes made to a stored box, from 0.
type Revision int64

var fileName = sheet.Pattern(`^[\pL\pN_(][\pL\pM\pN ._()-]{0,59}$`)

var errTooLarge = game.Errorf(CodeTooLarge, "a box holds at most %d files and %d KB in all", MaxFiles, MaxSize>>10)

// Checked returns the box with its texts tidied, or refuses it at the first
// fault, which names the game beside the file and the line.
func (b Box) Checked(library game.Library) (Box, error) {
	size := 0
	for _, item := range b {
		size += len(item.Text)
	}
	if len(b) > MaxFiles || size > MaxSize {
		return nil, errTooLarge
	}
	tidy := make(Box, 0, len(b))
	for _, item := range b {
		item.Name, item.Text = strings.TrimSpace(sheet.StripInvisible(item.Name)), normalized(item.Text)
		if err := tidy.checkItem(item); err != nil {
			return nil, inGame(item.Game, err)
		}
		tidy = append(tidy, item)
	}
	for _, id := range tidy.Games() {
		var err error
		if id == Saved {
			err = tidy.tidySaved(library)
		} else {
			_, err = tidy.inventory(library, id)
		}
		if err != nil {
			return nil, inGame(id, err)
		}
	}
	return tidy, nil
}

func normalized(text string) string {
	return strings.TrimRightFunc(sheet.Decode([]byte(text)), unicode.IsSpace) + "\n"
}

// checkItem makes sure that the box, with one more file, could be written out and read again.
func (b Box) checkItem(item Item) error {
	file := game.File{Name: item.Name}
	if !fileName().MatchString(item.Name) {
		return file.Fault(0, "file-name", "a file's name is 1 to 60 letters, digits, spaces and . _ - ( )")
	}
	if slices.ContainsFunc(b, func(other Item) bool { return other.Game == item.Game && other.Name == item.Name }) {
		return file.Fault(0, "file-twice", "the box already has a file of this name for %s", item.Game)
	}
	for i, line := range strings.Split(item.Text, "\n") {
		if headingIn(line) != nil {
			return file.Fault(i+1, "file-heading", "this line is a heading of a whole box, and cannot stand in one of its files")
		}
		if strings.ContainsRune(line, 0) {
			return file.Fault(i+1, "not-text", "this is not text")
		}
	}
	return nil
}

func inGame(id game.ID, err error) error {
	if refusal, ok := errors.AsType[*game.Error](err); ok && refusal.Args != nil {
		refusal.Args["game"] = id
	}
	return err
}

func boxedGames(library game.Library) (ids []string) {
	for _, g := range library {
		if g.Content != nil {
			ids = append(ids, string(g.Info.ID))
		}
	}
	return ids
}

// Inventory lists one game's components, as the box makes them.
func (b Box) Inventory(library game.Library, id game.ID) (any, error) {
	checked, err := b.Checked(library)
	if err != nil {
		return nil, err
	}
	return checked.inventory(library, id)
}

func (b Box) inventory(library game.Library, id game.ID) (any, error) {
	g, err := library.Find(id)
	if err != nil || g.Content == nil {
		return nil, game.Errorf("no-content", "a box holds nothing for %s", game.Quote(string(id))).Among(boxedGames(library))
	}
	files := b.files(id, game.HostsBox)
	for _, file := range files {
		if len(file.Text) > game.MaxOwnSize {
			return nil, file.Fault(0, "file-size", "the file is larger than the limit of %d KB", game.MaxOwnSize>>10)
		}
	}
	return g.Content.Inventory(files)
}

// Games lists those of which the box holds a file, in its order.
func (b Box) Games() (ids []game.ID) {
	for _, item := range b {
		if !slices.Contains(ids, item.Game) {
			ids = append(ids, item.Game)
		}
	}
	return ids
}

// Holds reports whether the box has any file of a game.
func (b Box) Holds(id game.ID) bool {
	return slices.ContainsFunc(b, func(item Item) bool { return item.Game == id })
}

// With returns the box with another's files in place of its own, for each game that the other holds. Of its
// presets and line-ups, only those that have a namesake in the other box are replaced.
func (b Box) With(other Box) Box {
	joined := append(slices.DeleteFunc(slices.Clone(b), func(item Item) bool { return other.Holds(item.Game) }), other...)
	if b.Holds(Saved) && other.Holds(Saved) {
		return append(joined.WithoutSaved(), joinSaved(b.Of(Saved), other.Of(Saved)))
	}
	return joined
}

// Of gives all that the box holds for a game.
func (b Box) Of(id game.ID) game.Content { return b.files(id, "") }

func (b Box) files(id game.ID, owner game.BoxOwner) (content game.Content) {
	for _, item := range b {
		if item.Game == id {
			content = append(content, game.File{Name: item.Name, Text: item.Text, Box: owner})
		}
	}
	return content
}

// For gives the files that a game would take from the box, beside the content
// that it asks for. It gives none for a request that would be refused anyway.
func (b Box) For(library game.Library, asked game.Setup, owner game.BoxOwner) game.Content {
	if !b.Holds(asked.Game) {
		return nil
	}
	g, setup, err := library.Setup(asked)
	if err != nil || g.Content == nil {
		return nil
	}
	return g.Content.FilesForSetup(setup, b.files(asked.Game, owner))
}
