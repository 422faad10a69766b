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
	games []game.ID
}

// ladder is the ratings of one game.
type ladder struct {
	games  []*Result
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

// after returns the tally after some results are added, or replace those of the same ids. It goes back to just before the first
// of them was played, and counts again from there: most often a game has just ended, and there is nothing to count again.
func (t *tally) after(stored, changed []*Result, members []Member) *tally {
	changedByID := map[ResultID]*Result{}
	affected := slices.Clone(changed)
	for _, r := range changed {
		if changedByID[r.ID] = r; int(r.ID) <= len(stored) {
			affected = append(affected, stored[r.ID-1])
		}
	}
	isEarlier := func(*Result) bool { return true }
	if len(affected) > 0 {
		first := slices.MinFunc(affected, inOrderOfPlay)
		isEarlier = func(r *Result) bool { return inOrderOfPlay(r, first) < 0 }
	}
	next := t.keeping(isEarlier)
	later := slices.Concat(t.played[0][len(next.played[0]):], t.disputed[0][len(next.disputed[0]):])
	later = slices.DeleteFunc(later, func(r *Result) bool { return changedByID[r.ID] != nil })
	results := slices.AppendSeq(later, maps.Values(changedByID))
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
	slices.SortFunc(next.games, func(a, b game.ID) int {
		return cmp.Or(len(next.ladders[b].games)-len(next.ladders[a].games), cmp.Compare(a, b))
	})
	return next
}

// keeping returns a copy that has only the earlier results, and whose ladders are not sorted.
func (t *tally) keeping(isEarlier func(*Result) bool) *tally {
	kept := &tally{played: earlierByMember(t.played, isEarlier), disputed: earlierByMember(t.disputed, isEarlier)}
	kept.ladders = map[game.ID]*ladder{}
	for id, l := range t.ladders {
		if games := earlierItems(l.games, isEarlier); len(games) > 0 {
			curves := earlierByMember(l.curves, func(g ratedGame) bool { return isEarlier(g.result) })
			kept.ladders[id] = &ladder{games: games, curves: curves}
		}
	}
	return kept
}

// earlierItems returns the start of a list that is in order of play. Appending to them leaves the list alone.
func earlierItems[Item any](list []Item, isEarlier func(Item) bool) []Item {
	for len(list) > 0 && !isEarlier(list[len(list)-1]) {
		list = list[:len(list)-1]
	}
	return slices.Clip(list)
}

func earlierByMember[Item any](lists map[MemberID][]Item, isEarlier func(Item) bool) map[MemberID][]Item {
	kept := make(map[MemberID][]Item, len(lists))
	for id, list := range lists {
		if earlier := earlierItems(list, isEarlier); len(earlier) > 0 {
			kept[id] = earlier
		}
	}
	return kept
}

func (t *tally) list(r *Result) {
	lists := t.played
	if len(r.Disputes) > 0 {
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
	l.games = append(l.games, r)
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
