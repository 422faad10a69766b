package record

import "slices"

// MainLine returns the game without whatever was taken back: the start and the
// moves that stand, numbered from 1. It also gives the seq that each had.
func (r *Record) MainLine() (*Record, []Seq) {
	line := *r
	line.Steps = nil
	for _, step := range r.Steps {
		switch {
		case step.Kind == Start, step.Kind == Move:
			line.Steps = append(line.Steps, step)
		case step.Kind.Rewinds():
			line.Steps = slices.DeleteFunc(line.Steps, func(earlier Step) bool { return earlier.Seq >= step.Undoes })
		}
	}
	seqs := make([]Seq, len(line.Steps))
	for i := range line.Steps {
		seqs[i], line.Steps[i].Seq = line.Steps[i].Seq, Seq(i+1)
	}
	return &line, seqs
}
