package game

import (
	"fmt"
	"maps"
	"slices"
)

// Limits on an owner's content.
const (
	MaxOwnFiles = 8
	MaxOwnSize  = 64 << 10 // in bytes, all files together
	// MaxFiles counts the house's files too.
	MaxFiles = 2 * MaxOwnFiles
)

// File is a text that describes components, such as rooms or cards.
type File struct {
	Name  string   `json:"name" doc:"Names the file in errors."`
	Text  string   `json:"text"`
	House bool     `json:"house,omitempty" doc:"It came with Tablée, and not from an owner."`
	Box   BoxOwner `json:"box,omitempty" enum:"host,server" doc:"Whose box it was taken from, if any."`
}

// Content is the components that a game reads from text. The house's files, which come with Tablée, are first; an owner's
// follow. Tables, records and saved positions keep their own copy, so that changing a file changes no game already begun.
type Content []File

// Own returns the owner's files.
func (c Content) Own() Content {
	return slices.DeleteFunc(slices.Clone(c), func(f File) bool { return f.House })
}

// WithHouse puts the house's files in front of the content, unless that already holds a copy of them.
func (c Content) WithHouse(house Content) Content {
	if slices.ContainsFunc(c, func(f File) bool { return f.House }) {
		return c
	}
	return slices.Concat(house, c)
}

// Fault refuses the file. The kind is a stable code, and line 0 is the whole file.
func (f File) Fault(line int, kind Code, format string, args ...any) *Error {
	where := Quote(f.Name)
	if line > 0 {
		where += fmt.Sprintf(", line %d", line)
	}
	return Errorf("bad-content", "%s: %s", where, fmt.Sprintf(format, args...)).With(Args{"file": f.Name, "line": line, "fault": kind})
}

// completeContent checks the size of the content asked for, and completes it.
func completeContent(g *Definition, setup Setup, asked Content) (Content, error) {
	if g.Content == nil {
		if len(asked) > 0 {
			return nil, Errorf("no-content", "%s is played with no content file", setup.Game)
		}
		return nil, nil
	}
	if err := asked.CheckSize(); err != nil {
		return nil, err
	}
	return asked.WithHouse(g.Content.House(setup)), nil
}

// CheckSize refuses more content than one game takes.
func (c Content) CheckSize() error {
	if own := c.Own(); len(own) > MaxOwnFiles || own.Size() > MaxOwnSize || len(c) > MaxFiles || c.Size() > 2*MaxOwnSize {
		return Errorf("content-too-large", "an owner's content is at most %d files and %d KB in all", MaxOwnFiles, MaxOwnSize>>10)
	}
	return nil
}

// Size is the length of all the texts, in bytes.
func (c Content) Size() (bytes int) {
	for _, f := range c {
		bytes += len(f.Text)
	}
	return bytes
}

// BoxOwner says whose box a file was taken from.
type BoxOwner string

// A table takes its host's box or, for a game of which that holds nothing, the server's.
const (
	HostsBox   BoxOwner = "host"
	ServersBox BoxOwner = "server"
)

// Caption is an owner's own words for the value of an option.
type Caption struct {
	Name Label `json:"name"`
	Note Label `json:"note"`
}

// Box says whose box any of the content comes from.
func (c Content) Box() BoxOwner {
	for _, f := range c {
		if f.Box != "" {
			return f.Box
		}
	}
	return ""
}

// chosenOptions is the options asked for, with those that the content implies.
func chosenOptions(g *Definition, asked Setup) Options {
	if g.Content == nil || g.Content.Implied == nil || len(asked.Content) == 0 || asked.Content.CheckSize() != nil {
		return asked.Options
	}
	options := g.Content.Implied(asked.Content.Own())
	if len(options) == 0 {
		return asked.Options
	}
	maps.Copy(options, asked.Options)
	return options
}
