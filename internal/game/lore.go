package game

// Lore is what bots know of a game before they look at a state.
type Lore struct {
	// Spread is the usual margin of victory, in points.
	Spread float64
	// Slip is how many points a move may lose before a beginner would notice.
	Slip float64
	// Course is how the weights are fitted.
	Course Course
	// Fitted is what `tablee train` wrote. If it is empty, the guesses serve.
	Fitted []byte
	// Traits is filled in by [Lore.Trait].
	Traits []Trait
}

// Course is the self-play from which a game's weights are fitted.
type Course struct {
	// Setups are played in turn. One that is listed twice is played twice as often.
	Setups []Setup
	// Each of the rounds is so many games, played with the weights of the round before.
	Rounds, Games int
	// Iterations is the players' budget.
	Iterations int
}

// Trait is a row of measures of one side of a state, such as "pearls", or "keys"
// with a place for each number of keys.
type Trait struct {
	Name string
	// First numbers its first place among those of all the traits.
	First, Places int
	// Guess is what one unit is worth before any fitting, in points.
	Guess float64
}

// Trait declares the next trait.
func (l *Lore) Trait(name string, places int, guess float64) *Trait {
	t := Trait{Name: name, First: l.Places(), Places: places, Guess: guess}
	l.Traits = append(l.Traits, t)
	return &t
}

// Places counts the places of all the traits.
func (l *Lore) Places() int {
	if len(l.Traits) == 0 {
		return 0
	}
	last := &l.Traits[len(l.Traits)-1]
	return last.First + last.Places
}

// Portrait is a state as the evaluation sees it: the seats, then any side that the rules play.
type Portrait struct {
	Sides []Profile
	room  [MaxSeats]Profile
}

// Clear empties the portrait, and keeps its memory.
func (p *Portrait) Clear() { p.Sides = p.room[:0] }

// Add starts the next side.
func (p *Portrait) Add(score int) *Profile {
	p.Sides = p.Sides[:len(p.Sides)+1]
	side := &p.Sides[len(p.Sides)-1]
	side.Score, side.Measures = float32(score), side.Measures[:0]
	return side
}

// Profile is one side: its score, and whatever bears on the points still to come.
type Profile struct {
	Score    float32
	Measures []Measure
}

// Measure is the value of one place of a trait. Fitting works best when it is about 1.
type Measure struct {
	Place uint16
	Value float32
}

// Put adds a value to a place of a trait. A place past either end counts as that end.
func (p *Profile) Put(t *Trait, place int, value float64) {
	if value != 0 {
		p.Measures = append(p.Measures, Measure{uint16(t.First + min(max(place, 0), t.Places-1)), float32(value)})
	}
}

// Mark puts 1 in a place.
func (p *Profile) Mark(t *Trait, place int) { p.Put(t, place, 1) }

// MarkIf puts 1 in a place if something holds.
func (p *Profile) MarkIf(holds bool, t *Trait, place int) {
	if holds {
		p.Put(t, place, 1)
	}
}

// Seating numbers each pair of a player count and of how many turns a side must
// wait, from 0 to [Seatings] less 1.
func Seating[N ~int8](sides, side, onTurn N) int {
	return int(sides)*int(sides-1)/2 - 1 + int((side+sides-onTurn)%sides)
}

// Seatings is how many places [Seating] needs.
const Seatings = MaxSeats*(MaxSeats+1)/2 - 1
