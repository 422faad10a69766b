package study

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// MaxGameSteps is how much of a finished game a study starts with. It leaves as much room again for branches.
const MaxGameSteps = MaxSteps / 2

// OfGame returns a finished game as a study, without what was taken back. It holds at most so many steps, around the one
// asked for. The steps are returned separately, one at a time.
func (st *Studies) OfGame(ctx context.Context, id table.ID, around record.Seq, most int) (Study, iter.Seq2[StudyStep, error], error) {
	s, err := st.Tables.Get(ctx, id)
	if err == nil {
		err = s.Finished()
	}
	if err != nil {
		return Study{}, nil, err
	}
	return empty(s.Setup, s.Seats.Players()), func(yield func(StudyStep, error) bool) {
		line, err := st.mainLine(ctx, s, around, most)
		if err != nil {
			yield(StudyStep{}, err)
			return
		}
		var parent StepID
		for step, err := range st.Tables.Store.Steps(ctx, id, line[0], line[len(line)-1], live.Positions) {
			if err != nil {
				yield(StudyStep{}, err)
				return
			}
			match, damage := s.Load(step.Step)
			if _, stands := slices.BinarySearch(line, step.Seq); !stands || damage != nil {
				continue
			}
			next := StudyStep{ID: StepID(step.Seq), Parent: parent, Played: true}
			next.Transition = transitionTo(match, step.Seat, step.Move, step.Events)
			if parent = next.ID; !yield(next, nil) {
				return
			}
		}
	}, nil
}

// mainLine lists the steps that stand, or as many of them as are wanted. They include the last that is not after a step.
func (st *Studies) mainLine(ctx context.Context, s *table.Snapshot, around record.Seq, most int) (seqs []record.Seq, err error) {
	var line []record.Step
	for step, err := range st.Tables.Store.Steps(ctx, s.ID, 1, s.Seq, live.Outline) {
		if err != nil {
			return nil, err
		}
		line = record.Follow(line, step.Step)
	}
	for _, step := range line {
		seqs = append(seqs, step.Seq)
	}
	if len(seqs) == 0 { // their outline is lost
		return []record.Seq{s.Seq}, nil
	}
	most = min(cmp.Or(most, MaxGameSteps), MaxGameSteps, len(seqs))
	after, _ := slices.BinarySearch(seqs, around+1)
	first := min(max(after-1-most/2, 0), len(seqs)-most)
	return seqs[first : first+most], nil
}

// OfTable returns the position of a game in progress as a study, and marks the caller's seat as having had a hint.
// All that the seat cannot know is dealt anew, always in the same way, so the study tells nothing.
func (st *Studies) OfTable(ctx context.Context, id table.ID, caller table.Caller) (Study, error) {
	s, err := st.Tables.Get(ctx, id)
	if err != nil {
		return Study{}, err
	}
	seat, err := s.AnalysisSeat(caller)
	if err == nil {
		_, err = st.Tables.Apply(ctx, id, table.NoteHint{Seat: seat})
	}
	if err != nil {
		return Study{}, err
	}
	return knownTo(s.Match, seat, s.Seats.Players()), nil
}

func knownTo(match game.Match, seat game.Seat, players []record.Player) Study {
	known := match.State.Clone()
	known.Resample(seat, game.Seed{})
	study := startingAt(match.At(known), players)
	study.Steps[0].DealtFor = &seat
	return study
}
