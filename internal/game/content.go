package game

import (
	"fmt"
	"slices"
)

// Limits on an owner's content.
const (
	MaxOwnFiles = 8
	MaxOwnSize  = 64 << 10 // in bytes, all files together
)

// File is a text that describes components, such as rooms or cards.
type File struct {
	Name  string   `json:"name" doc:"Names the file in errors."`
	Text  string   `json:"text"`
	House bool     `json:"house,omitempty" doc:"It came with Tablée, and not from an owner."`
	Box   BoxOwner `json:"box,omitempty" enum:"host,server" doc:"Whose box it was taken from, if any."`
}

// Content is the components that a game reads from text: Tablée's own, then an
// owner's. Tables, records and saved positions keep their own copy, so that
// changing a design changes no game already begun.
type Content []File

// Furnisher is a game that is played with content. Its New and Load read the
// setup's, refuse a faulty file with [File.Fault], and take a setup with no
// house file to mean today's.
type Furnisher interface {
	// House returns today's house content for a checked setup, if it needs any.
	House(setup Setup) Content
}

// Own returns the owner's files.
func (c Content) Own() Content {
	return slices.DeleteFunc(slices.Clone(c), func(f File) bool { return f.House })
}

// Furnished returns the content with the house's in front, unless it has its own copy of that.
func (c Content) Furnished(house Content) Content {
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

// furnish checks the size of the content asked for, and completes it.
func furnish(g Game, setup Setup, asked Content) (Content, error) {
	furnisher, takesContent := g.(Furnisher)
	if !takesContent {
		if len(asked) > 0 {
			return nil, Errorf("no-content", "%s is played with no content file", setup.Game)
		}
		return nil, nil
	}
	if err := asked.CheckSize(); err != nil {
		return nil, err
	}
	return asked.Furnished(furnisher.House(setup)), nil
}

// CheckSize refuses more content than one game takes.
func (c Content) CheckSize() error {
	if own := c.Own(); len(own) > MaxOwnFiles || own.Size() > MaxOwnSize || len(c) > 2*MaxOwnFiles || c.Size() > 2*MaxOwnSize {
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
