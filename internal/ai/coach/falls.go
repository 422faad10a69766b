package coach

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/game"
	"tablee/internal/record"
)

const (
	// minFall is the least that is worth pointing out, unless the game has nothing larger.
	minFall Chance = 0.1
	// steepDrop is the least drop that makes one fall with another next to it.
	steepDrop Chance = 0.05
	// maxSecondLooks is how many of a seat's last decisions before a fall are searched again, and secondLookOptions how many
	// of the best options each is then compared with.
	maxSecondLooks, secondLookOptions = 8, 3
)

// Fall is a drop in a seat's chance of winning: from one point of the curve to the next, or over several steep ones in a row.
type Fall struct {
	Seat game.Seat  `json:"seat"`
	From record.Seq `json:"from" doc:"The step of the point before it."`
	To   record.Seq `json:"to" doc:"The step of the point after it."`
	Drop Chance     `json:"drop"`
	// steepest is its largest drop from one point to the next.
	steepest Chance
}

// Falls lists each seat's deepest fall and its steepest, the deepest first. Small ones are left out, except for the deepest
// and the steepest of the whole game.
func Falls(curve []Point) []Fall {
	var all []Fall
	for seat := range game.Seat(game.MaxSeats) {
		all = append(all, fallsOf(curve, seat)...)
	}
	slices.SortStableFunc(all, func(a, b Fall) int { return cmp.Compare(b.Drop, a.Drop) })
	var falls []Fall
	for _, fall := range all {
		own := slices.DeleteFunc(slices.Clone(all), func(other Fall) bool { return other.Seat != fall.Seat })
		if standsOut(fall, all) || fall.Drop >= minFall && standsOut(fall, own) {
			falls = append(falls, fall)
		}
	}
	return falls
}

// standsOut reports whether a fall is the deepest or the steepest of some, which are in order of depth.
func standsOut(fall Fall, among []Fall) bool {
	return fall == among[0] || fall == slices.MaxFunc(among, func(a, b Fall) int { return cmp.Compare(a.steepest, b.steepest) })
}

func fallsOf(curve []Point, seat game.Seat) (falls []Fall) {
	var previous Chance
	for i := 1; i < len(curve) && int(seat) < min(len(curve[i-1].Chances), len(curve[i].Chances)); i++ {
		drop := chanceOf(float64(curve[i-1].Chances[seat] - curve[i].Chances[seat]))
		switch {
		case min(drop, previous) >= steepDrop:
			last := &falls[len(falls)-1]
			last.To, last.Drop, last.steepest = curve[i].Seq, chanceOf(float64(last.Drop+drop)), max(last.steepest, drop)
		case drop > 0:
			falls = append(falls, Fall{seat, curve[i-1].Seq, curve[i].Seq, drop, drop})
		}
		previous = drop
	}
	return falls
}

// decision is an action of the game under review, at which its player had a choice.
type decision struct {
	seq    record.Seq
	seat   game.Seat
	turn   int
	played game.Plan
	// before is the position in which it was made.
	before *game.Position
}

// leadingTo gives the seat's decisions that may have caused its fall: those within it, and those of the turn before, whose
// harm may show only with the reply.
func leadingTo(fall Fall, decisions []decision) []decision {
	own := slices.DeleteFunc(slices.Clone(decisions), func(d decision) bool { return d.seat != fall.Seat || d.seq > fall.To })
	first := len(own)
	for first > 0 && own[first-1].seq > fall.From {
		first--
	}
	for earlier := first - 1; first > 0 && own[first-1].turn == own[earlier].turn; {
		first--
	}
	return own[max(first, len(own)-maxSecondLooks):]
}

// lookAgain is findMistake with a much longer ranking, and with more than its first choice.
func (r *reviewer) lookAgain(ctx context.Context, s game.State, seat game.Seat, played game.Plan) (better string, cost Chance, found bool) {
	for _, option := range firstDistinct(s, seat, r.confirmer.Rank(ctx, s, seat), secondLookOptions) {
		if better, cost, found = r.compare(ctx, s, seat, played, option); found {
			break
		}
	}
	return better, cost, found
}
