package coach

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/eventloop"
	"tablee/internal/game"
	"tablee/internal/record"
)

// Version is the format of the reviews written today.
const Version = 2

const maxMistakesPerSeat = 5

// Review is the coach's analysis of a finished game.
type Review struct {
	Curve []Point
	// Mistakes holds the few moves that cost each seat most, the dearest first.
	Mistakes []Mistake
}

// Point is how the game stood after a step.
type Point struct {
	Seq     record.Seq `json:"seq"`
	Chances []Chance   `json:"chances" doc:"Each seat's chance of winning. What they leave of 1 is the rules' own side's."`
}

// Mistake is a move that was clearly worse than another, on what its player knew.
type Mistake struct {
	// Seq is the step that played it, or began it.
	Seq  record.Seq
	Seat game.Seat
	// Turn is the game's turn number. A solo player's own turns are counted instead, without the automa's.
	Turn           int
	Before         game.State
	Played, Better string
	// Cost is the chance of winning that it gave away.
	Cost Chance
	// Falls names those of [Falls] that it led to, by the step at which each ends.
	Falls []record.Seq
	// Outlooks is nil only if the better move is too long to be searched as one plan.
	Outlooks *Outlooks
	// Why is about the better move if it is good, and about the one played if not. It is nil if nothing certain sets them apart.
	Why *Reason
}

// Outlook is what a seat may expect after a move, on what it knows.
type Outlook struct {
	Chance Chance `json:"chance"`
	Margin Margin `json:"margin"`
}

// Outlooks compares the two moves of a mistake. Their chances differ by its cost. Its JSON form is stored.
type Outlooks struct {
	Played Outlook `json:"played"`
	Better Outlook `json:"better"`
}

// Progress is called between the small pieces of a review, with how many are done.
// It may wait, to let other work go first; an error ends the review.
type Progress func(done, total int) error

// ReviewGame reviews a finished game on one core, leaving out what was
// taken back. The same record always gives the same review.
func ReviewGame(ctx context.Context, games game.Library, rec *record.Record, progress Progress) (Review, error) {
	return reviewGame(ctx, newReviewer(1), games, rec, progress)
}

func reviewGame(ctx context.Context, by *reviewer, games game.Library, rec *record.Record, progress Progress) (Review, error) {
	line := rec.MainLine()
	r := gameReview{reviewer: by, games: games, rec: rec, progress: progress, total: len(line) + len(line)/4 + 1}
	err := r.readThrough(ctx, line)
	if err == nil {
		r.Mistakes = costliest(r.Mistakes)
		err = r.examineFalls(ctx)
	}
	for i := 0; err == nil && i < len(r.Mistakes); i++ {
		err = r.explain(ctx, &r.Mistakes[i])
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Review{}, err
	}
	slices.SortStableFunc(r.Mistakes, dearestFirst)
	return r.Review, nil
}

// gameReview is a review under way.
type gameReview struct {
	Review
	*reviewer
	games     game.Library
	rec       *record.Record
	rules     *game.Definition
	decisions []decision

	progress Progress
	// done counts a step or a later search as one piece of work. How many searches there will be is only estimated.
	done, total int
}

func (r *gameReview) advance(ctx context.Context) error {
	eventloop.Yield()
	r.done++
	return cmp.Or(ctx.Err(), r.progress(min(r.done, r.total)-1, r.total))
}

// readThrough draws the curve, and takes a first look at every decision.
func (r *gameReview) readThrough(ctx context.Context, line []record.Step) error {
	var before game.State
	var turns turnCounter
	reviewed := 0 // the first step that is not part of an action already reviewed
	for i, step := range line {
		if err := r.advance(ctx); err != nil {
			return err
		}
		match, err := r.games.LoadWith(r.rec.Content, *step.Position)
		if err != nil {
			return err
		}
		r.addPoint(step.Seq, match.State)
		if step.Kind == record.Move && i >= reviewed {
			played, steps := r.action(before, line[i:])
			if reviewed = i + steps; steps > 0 && (len(played.Moves()) > 1 || len(before.Moves(step.Seat, nil)) > 1) {
				d := decision{step.Seq, step.Seat, turns.shown, played, line[i-1].Position}
				r.decisions = append(r.decisions, d)
				if better, cost, found := r.findMistake(ctx, before, d.seat, played); found {
					r.Mistakes = append(r.Mistakes, d.mistake(before, better, cost))
				}
			}
		}
		r.rules, before = match.Game, match.State
		turns.follow(before.Turn(), r.rec.Players == 1)
	}
	return nil
}

func (r *gameReview) addPoint(seq record.Seq, s game.State) {
	if chances, quiet := r.ranker.StaticChances(s); quiet {
		point := Point{Seq: seq}
		for seat := range r.rec.Setup.Seats().All() {
			point.Chances = append(point.Chances, chanceOf(chances[seat]))
		}
		r.Curve = append(r.Curve, point)
	}
}

func (d decision) mistake(before game.State, better string, cost Chance) Mistake {
	played := game.Names(before, d.played.Moves())
	return Mistake{Seq: d.seq, Seat: d.seat, Turn: d.turn, Before: before, Played: played, Better: better, Cost: cost}
}

// examineFalls searches again before each of the largest falls, unless a mistake that is listed leads to it. One that it
// finds is listed whatever its cost, in the place of the seat's least.
func (r *gameReview) examineFalls(ctx context.Context) error {
	for _, fall := range Falls(r.Curve) {
		suspects := leadingTo(fall, r.decisions)
		if listed := slices.IndexFunc(r.Mistakes, func(m Mistake) bool {
			return slices.ContainsFunc(suspects, func(d decision) bool { return d.seq == m.Seq })
		}); listed >= 0 {
			r.Mistakes[listed].Falls = append(r.Mistakes[listed].Falls, fall.To)
			continue
		}
		var worst Mistake
		for _, d := range suspects {
			match, err := r.games.LoadWith(r.rec.Content, *d.before)
			if err = cmp.Or(err, r.advance(ctx)); err != nil {
				return err
			}
			if better, cost, found := r.lookAgain(ctx, match.State, d.seat, d.played); found && cost > worst.Cost {
				worst = d.mistake(match.State, better, cost)
			}
		}
		if worst.Before != nil {
			worst.Falls = []record.Seq{fall.To}
			r.Mistakes = append(r.Mistakes, worst)
		}
	}
	slices.SortStableFunc(r.Mistakes, func(a, b Mistake) int { return cmp.Compare(len(b.Falls), len(a.Falls)) })
	r.Mistakes = fewPerSeat(r.Mistakes)
	return nil
}

// explain gives a mistake its outlooks and its reason.
func (r *gameReview) explain(ctx context.Context, m *Mistake) error {
	played, _ := game.PlanOf(m.Before, m.Seat, m.Played) // it was a plan
	if better, err := game.PlanOf(m.Before, m.Seat, m.Better); err == nil {
		var chances, playedMargins, betterMargins []float64
		for range trials {
			margins := r.comparer.Margins(ctx, m.Before, m.Seat, played, better)
			playedMargins, betterMargins = append(playedMargins, margins[0]), append(betterMargins, margins[1])
			chances = append(chances, r.comparer.WinChances(ctx, m.Before, m.Seat, played)[0])
		}
		chance := min(mean(chances), float64(1-m.Cost))
		m.Outlooks = &Outlooks{
			Played: Outlook{chanceOf(chance), marginOf(mean(playedMargins))},
			Better: Outlook{chanceOf(chance + float64(m.Cost)), marginOf(mean(betterMargins))},
		}
		m.Why = explainMistake(ctx, game.Match{Game: r.rules, State: m.Before}, m.Seat, better, played)
	}
	return r.advance(ctx)
}

// turnCounter numbers turns as a review shows them.
type turnCounter struct{ shown, latest int }

func (c *turnCounter) follow(turn game.Turn, solo bool) {
	switch {
	case !solo:
		c.shown = turn.Number
	case turn.Seat != game.Spectator && turn.Number != c.latest:
		c.shown, c.latest = c.shown+1, turn.Number
	}
}

// action joins the first steps into one whole action, since a player may send a
// walk or a payment piece by piece. It takes no step that today's rules refuse.
func (r *reviewer) action(before game.State, steps []record.Step) (played game.Plan, taken int) {
	seat, text := steps[0].Seat, ""
	if game.MayAct(before, seat) != nil {
		return played, 0
	}
	options := r.ranker.Candidates(before, seat)
	for ; taken < len(steps) && steps[taken].Seat == seat; taken++ {
		text += steps[taken].Move + "; "
		longer, err := game.PlanOf(before, seat, text)
		if err != nil {
			break
		}
		played = longer
		after, _ := game.Play(before, seat, text) // PlanOf has accepted it
		if isWhole(after.State, played, options) {
			return played, taken + 1
		}
	}
	return played, taken
}

func dearestFirst(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) }

func costliest(mistakes []Mistake) []Mistake {
	slices.SortStableFunc(mistakes, dearestFirst)
	return fewPerSeat(mistakes)
}

// fewPerSeat keeps the first few of each seat.
func fewPerSeat(mistakes []Mistake) []Mistake {
	var counts [game.MaxSeats]int
	return slices.DeleteFunc(mistakes, func(m Mistake) bool {
		counts[m.Seat]++
		return counts[m.Seat] > maxMistakesPerSeat
	})
}
