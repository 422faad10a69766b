package game

import "math"

// EvalSpec lists the features that the evaluation network reads, and holds its trained weights.
type EvalSpec struct {
	// TypicalMargin is the usual margin of victory, in points. The network counts points in this unit.
	TypicalMargin float64
	// MistakeMargin is how many points a move may lose before a beginner would notice. The weaker bots err within it.
	MistakeMargin float64
	// NormalHandicap multiplies the mistakes of the bot `normal`, which must not grow stronger as the weights do. 0 stands for 1.
	NormalHandicap float64
	// TwoPlayerHandicap, if set, takes its place with two players, whose weights may be stronger than the others.
	TwoPlayerHandicap float64
	// MeasurableLuck says that no player chooses which cards are hidden, so a deal at random shows what could have come.
	// Training then takes the luck of the cards out of what the network learns, and `sim --luck` out of its results.
	MeasurableLuck bool
	// Training is the self-play that `tablee train` runs by default.
	Training TrainingPlan
	// Weights is the file that `tablee train` wrote. If it is empty, each feature counts at its InitialWeight.
	Weights []byte
	// Features is filled in by [EvalSpec.AddFeature].
	Features []Feature
}

// TrainingPlan is the self-play from which a game's weights are trained.
type TrainingPlan struct {
	// Setups are played in turn. One that is listed twice is played twice as often.
	Setups []Setup
	// Each round plays Games games with the weights of the round before, then trains on them.
	Rounds, Games int
	// Iterations is the players' budget.
	Iterations int
	// Pace multiplies the learning rate. 0 stands for 1.
	Pace float32
	// Exploration is the share of actions that are chosen nearly at random, in a game that is searched turn by turn.
	Exploration float64
}

// Feature is a group of network inputs that describe one side. "pearls" might be a single input, and "keys" one input for
// each possible number of keys.
type Feature struct {
	Name string
	// Offset is the index of its first input among all inputs, and Size is how many it has.
	Offset, Size int
	// InitialWeight is what one unit is worth before training, in points.
	InitialWeight float64
}

// AddFeature declares the next feature. One that is new, renamed or resized starts from its initial weight.
// Inlined, it would double the size of a game's package initialiser, which a browser then spends a second on optimising.
//
//go:noinline
func (e *EvalSpec) AddFeature(name string, size int, initialWeight float64) *Feature {
	f := Feature{Name: name, Offset: e.InputCount(), Size: size, InitialWeight: initialWeight}
	e.Features = append(e.Features, f)
	return &f
}

// InputCount is the total size of all the features.
func (e *EvalSpec) InputCount() int {
	if len(e.Features) == 0 {
		return 0
	}
	last := &e.Features[len(e.Features)-1]
	return last.Offset + last.Size
}

// Features is the network's input for one state: the seats in order, then the automa if there is one.
type Features struct {
	Sides   []SideFeatures
	storage [MaxSeats]SideFeatures
}

// Clear removes every side, and keeps the memory for reuse.
func (s *Features) Clear() { s.Sides = s.storage[:0] }

// AddSide appends a side with its present score.
func (s *Features) AddSide(score int) *SideFeatures {
	s.Sides = s.Sides[:len(s.Sides)+1]
	side := &s.Sides[len(s.Sides)-1]
	side.Score, side.Inputs = float32(score), side.Inputs[:0]
	return side
}

// SideFeatures is one side's score, and those of its inputs that are not zero.
type SideFeatures struct {
	Score  float32
	Inputs []Input
}

// Input is the value of one network input. Training works best with values near 1.
type Input struct {
	Index uint16
	// Value is in steps of 1/InputScale.
	Value int16
}

// InputScale lets an input's value lie between -32 and 32.
const InputScale = 1024

// Put adds a value to one input of a feature. The index is clamped to the feature's size.
func (s *SideFeatures) Put(f *Feature, index int, value float64) {
	if value != 0 {
		s.add(f, index, int16(min(max(int(value*InputScale), math.MinInt16), math.MaxInt16)))
	}
}

func (s *SideFeatures) add(f *Feature, index int, value int16) {
	s.Inputs = append(s.Inputs, Input{uint16(f.Offset + min(max(index, 0), f.Size-1)), value})
}

// Mark sets one input of a feature to 1.
func (s *SideFeatures) Mark(f *Feature, index int) { s.add(f, index, InputScale) }

// MarkIf is [SideFeatures.Mark] if the condition holds.
func (s *SideFeatures) MarkIf(holds bool, f *Feature, index int) {
	if holds {
		s.Mark(f, index)
	}
}

// TurnOrderIndex is an index for a feature that gives a side's place in turn order. It is different for each pair of a
// player count and a number of turns to wait.
func TurnOrderIndex[N ~int8](sides, side, onTurn N) int {
	return int(sides)*int(sides-1)/2 - 1 + int((side+sides-onTurn)%sides)
}

// TurnOrderCount is the size of a feature that is indexed by [TurnOrderIndex].
const TurnOrderCount = MaxSeats*(MaxSeats+1)/2 - 1
