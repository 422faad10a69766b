// Package dberr holds the errors that every store returns, whichever database is behind it.
package dberr

import "errors"

var (
	// ErrNotFound means that there is no such row.
	ErrNotFound = errors.New("not found")
	// ErrConflict means that a conditional write changed nothing, most often because another came first.
	ErrConflict = errors.New("another write came first")
	// ErrUnavailable means that the store did not answer: a write may or may not have been made.
	ErrUnavailable = errors.New("storage is unavailable")
	// ErrFull and ErrRefused mean that a device's storage has no room, or may not be used. The write was not made.
	ErrFull, ErrRefused = errors.New("storage is full"), errors.New("storage is refused")
)

// Ignore drops an error that was to be expected.
func Ignore(err, expected error) error {
	if errors.Is(err, expected) {
		return nil
	}
	return err
}
