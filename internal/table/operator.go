package table

import (
	"tablee/internal/game"
	"tablee/internal/record"
)

// Stop ends play after a [Fault], until an operator rewinds the table.
type Stop struct{}

func (Stop) decide(s *Snapshot, _ Now) (*decision, error) {
	if s.underWay() != nil {
		return nil, nil
	}
	return stepOf(record.Stop, game.Spectator), nil
}

// Rewind restores the position after step To, and ends any stop. With To at 0, it goes back to just before
// the latest move that stands.
type Rewind struct{ To record.Seq }

func (c Rewind) decide(s *Snapshot, _ Now) (*decision, error) {
	if s.Status != Playing {
		return nil, game.Errorf("not-playing", "the table is %s, and only a game under way can be rewound", s.Status)
	}
	dealt := s.history.find(0, func(step *stepList) bool { return step.Kind == record.Start }).Seq
	if c.To == 0 {
		c.To = dealt
		for move := range s.history.notUndone() {
			c.To = move.Seq - 1
			break
		}
	}
	if c.To < dealt || c.To >= s.Seq {
		return nil, game.Errorf("bad-step",
			"the game was dealt at step %d and is at step %d, so it cannot go back to step %d", dealt, s.Seq, c.To)
	}
	d := stepOf(record.Rewind, game.Spectator)
	d.step.Undoes = c.To + 1
	return d, nil
}
