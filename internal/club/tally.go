package club

import (
	"cmp"
	"maps"
	"slices"

	"tablee/internal/club/rating"
	"tablee/internal/game"
)

// tally is all that follows from a club's results, taken in the order in which they were played. It never changes.
type tally struct {
	// played is each member's results, and under 0 everyone's, oldest first. Disputed ones are apart, since they are shown first.
	played, disputed map[MemberID][]*Result
	ladders          map[game.ID]*ladder
	// games is those that have a ladder, the most played first.
	games  []game.ID
	latest *Result
}

// ladder is the ratings of one game.
type ladder struct {
	games  int
	curves map[MemberID][]ratedGame
	// ranked is the present members who have a rating, the best first.
	ranked []MemberID
}

// ratedGame is a member's rating after a game.
type ratedGame struct {
	rating.Rating
	result *Result
}

// provisionalGames is how many games a rating needs before it is ranked among the others.
const provisionalGames = 5

func inOrderOfPlay(a, b *Result) int {
	return cmp.Or(a.Played.Compare(b.Played), cmp.Compare(a.ID, b.ID))
}

// precedes reports whether some results were all played after those of the tally.
func (t *tally) precedes(results []*Result) bool {
	return t.latest == nil || !slices.ContainsFunc(results, func(r *Result) bool { return inOrderOfPlay(r, t.latest) <= 0 })
}

// with returns the tally after some results that it precedes.
func (t *tally) with(members []Member, results []*Result) *tally {
	next := &tally{played: clipped(t.played), disputed: clipped(t.disputed), ladders: map[game.ID]*ladder{}, latest: t.latest}
	for id, l := range t.ladders {
		next.ladders[id] = &ladder{games: l.games, curves: clipped(l.curves)}
	}
	for _, r := range slices.SortedFunc(slices.Values(results), inOrderOfPlay) {
		next.list(r)
		if r.isRated() && r.counts() && slices.ContainsFunc(r.Players, func(p Placing) bool { return !p.Forfeit }) {
			next.rate(r)
		}
	}
	for _, l := range next.ladders {
		l.sort(members)
	}
	next.games = slices.AppendSeq([]game.ID{}, maps.Keys(next.ladders))
	slices.SortFunc(next.games, func(a, b game.ID) int { return cmp.Or(next.ladders[b].games-next.ladders[a].games, cmp.Compare(a, b)) })
	return next
}

// clipped copies a map of lists, so that appending to one of them leaves the original alone.
func clipped[Item any](lists map[MemberID][]Item) map[MemberID][]Item {
	copied := make(map[MemberID][]Item, len(lists))
	for id, list := range lists {
		copied[id] = slices.Clip(list)
	}
	return copied
}

func (t *tally) list(r *Result) {
	lists := t.played
	if t.latest = r; len(r.Disputes) > 0 {
		lists = t.disputed
	}
	lists[0] = append(lists[0], r)
	for _, p := range r.Players {
		if p.Member != 0 {
			lists[p.Member] = append(lists[p.Member], r)
		}
	}
}

// pageOf returns a page of a member's results, or for 0 of everyone's: those that are disputed, then the latest.
func (t *tally) pageOf(member MemberID, from int) (results []*Result, total int) {
	for _, list := range [][]*Result{t.disputed[member], t.played[member]} {
		for i := max(0, from-total); i < len(list) && len(results) < PageSize; i++ {
			results = append(results, list[len(list)-1-i])
		}
		total += len(list)
	}
	return results, total
}

func (t *tally) rate(r *Result) {
	l := t.ladders[r.Game]
	if l == nil {
		l = &ladder{curves: map[MemberID][]ratedGame{}}
		t.ladders[r.Game] = l
	}
	l.games++
	before, places := make([]rating.Rating, len(r.Players)), make([]int, len(r.Players))
	for i, p := range r.Players {
		before[i], places[i] = l.latest(p.Member), p.Place
	}
	for i, after := range rating.Update(before, places) {
		member := r.Players[i].Member
		l.curves[member] = append(l.curves[member], ratedGame{after, r})
	}
}

func (l *ladder) latest(id MemberID) rating.Rating {
	if curve := l.curves[id]; len(curve) > 0 {
		return curve[len(curve)-1].Rating
	}
	return rating.Initial
}

func (l *ladder) sort(members []Member) {
	for _, m := range members {
		if m.Status == Present && len(l.curves[m.ID]) > 0 {
			l.ranked = append(l.ranked, m.ID)
		}
	}
	settled, skill := make([]int, len(members)+1), make([]float64, len(members)+1)
	for _, id := range l.ranked {
		settled[id], skill[id] = min(1, len(l.curves[id])/provisionalGames), l.latest(id).Mu
	}
	slices.SortFunc(l.ranked, func(a, b MemberID) int {
		return cmp.Or(settled[b]-settled[a], cmp.Compare(skill[b], skill[a]), int(a-b))
	})
}
