package game

// FactorKind names a kind of factor within its game. A client has the sentences for each.
type FactorKind string

// FactorID is what a factor counts: its kind, and the ids of any components that it is about.
type FactorID struct {
	Kind    FactorKind `json:"kind"`
	Subject string     `json:"subject,omitempty"`
	Object  string     `json:"object,omitempty"`
}

// Factor is one thing that counts for or against a seat, such as its pearls or a piece in danger.
type Factor struct {
	FactorID
	Count int
	// Weight is roughly what each unit is worth to the seat, in points; it is negative for what harms it. It only decides
	// which of several true sentences the coach says.
	Weight float64
	// Buys is the factor that this one is spent on, if any. Where that one differs, this one is no reason.
	Buys FactorID
}

// Factors lists factors. A factor that is not listed has a count of 0.
type Factors []Factor

// Add lists a factor, unless its count is 0.
func (f *Factors) Add(id FactorID, count int, weight float64) {
	if count != 0 {
		*f = append(*f, Factor{FactorID: id, Count: count, Weight: weight})
	}
}

// AddPrice lists a factor that is spent on another, as keys are on a location.
func (f *Factors) AddPrice(id FactorID, count int, weight float64, buys FactorID) {
	if count != 0 {
		*f = append(*f, Factor{id, count, weight, buys})
	}
}

// AddIf lists a factor that either holds or does not.
func (f *Factors) AddIf(holds bool, id FactorID, weight float64) {
	if holds {
		f.Add(id, 1, weight)
	}
}

// Count gives the count of a factor.
func (f *Factors) Count(id FactorID) int {
	for _, factor := range *f {
		if factor.FactorID == id {
			return factor.Count
		}
	}
	return 0
}
