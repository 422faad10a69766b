package game

// Description says what a move or plan would do, before it is played.
type Description struct {
	Points int  `json:"points" doc:"The change in points, before any card still to be drawn, of the side that the move is played for."`
	Fatal  bool `json:"fatal" doc:"The move costs its player so dearly that a client should ask first."`
	Detail any  `json:"detail" doc:"Targets and cost, in the game's own Detail schema."`
}

// Offer is a move or plan with all that a board needs to show it.
type Offer struct {
	Move  string `json:"move" doc:"The text to send."`
	Final bool   `json:"final" doc:"It cannot be undone."`
	// EndsTurn is only an estimate if it depends on a card still to be drawn.
	EndsTurn bool `json:"ends_turn,omitempty" doc:"It ends the seat's turn, as far as the seat can tell."`
	Description
}

// Offers describes the seat's moves and plans; neither list is nil. It works
// on a resampled copy, so that no description can depend on a secret.
func Offers(s State, seat Seat) (moves, plans []Offer) {
	moves, plans = []Offer{}, []Offer{}
	if !s.ToAct().Has(seat) {
		return moves, plans
	}
	known := s.Clone()
	known.Resample(seat, Seed{})
	scratch := known.Clone()
	describe := func(sequence []Move) Offer {
		scratch.CopyFrom(known)
		finality := Free
		for _, move := range sequence {
			finality = apply(scratch, seat, move, nil)
		}
		turn, rests := known.Turn(), !scratch.ToAct().Has(seat)
		ends := turn.Seat == seat && (scratch.Turn() != turn || scratch.ToAct() == 0) || turn.Seat == Spectator && rests
		return Offer{Move: Names(known, sequence), Final: finality.Final(), EndsTurn: ends, Description: known.Describe(seat, sequence)}
	}
	for _, move := range known.Moves(seat, nil) {
		moves = append(moves, describe([]Move{move}))
	}
	for _, plan := range known.Plans(seat, nil) {
		plans = append(plans, describe(plan.Moves()))
	}
	return moves, plans
}
