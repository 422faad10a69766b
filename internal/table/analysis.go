package table

import (
	"slices"

	"tablee/internal/game"
)

var errHostsFiles = game.Errorf("no-hints", "the host's own files may hold secrets of this game; analyse it once it is over")

// AnalysisSeat returns the seat on whose knowledge a caller may analyse a game in progress. That is allowed where hints are,
// on anyone's turn. A position comes with its content, so a game played with the host's own files is for the host alone.
func (s *Snapshot) AnalysisSeat(caller Caller) (game.Seat, error) {
	seats, err := s.coached(caller)
	if err == nil && caller.Guest != s.Host && slices.ContainsFunc(s.Setup.Content, isHostsOwn) {
		err = errHostsFiles
	}
	return s.pick(seats), err
}

func isHostsOwn(file game.File) bool { return !file.House && file.Box != game.ServersBox }
