package drako

import "slices"

// Link is one piece seeing another, in a way that bears on the score.
type Link struct {
	Kind   string `json:"kind" enum:"harmony,war,taming"`
	Path   []Cell `json:"path" doc:"From the tribe or the dragon, through any portals, to what it sees."`
	Seen   Card   `json:"seen" doc:"Of a mixed terrain, the half."`
	Points int    `json:"points" doc:"0 for taming, which is scored with all the dragons together."`
}

// links lists what the score rests on, for the board to draw.
func (k *kingdom) links() []Link {
	links := []Link{}
	add := func(kind string, from piece, targets pieces, points int) {
		for to := range targets.all() {
			seen := k.cards[to.cell()]
			if seen.isMixed() {
				seen = seen.face().halves[to/secondHalf]
			}
			links = append(links, Link{Kind: kind, Path: k.path(from.cell(), to), Seen: seen, Points: points})
		}
	}
	for p := range k.tribes().all() {
		tribe, seen := k.cards[p], k.sees(p)
		for terrain, points := range tribe.face().harmony {
			if points != 0 {
				add("harmony", p, seen&k.of[terrain], points)
			}
		}
		add("war", p, k.warsOf(tribe, seen), warPoints)
	}
	for p := range k.of[Dragon].all() {
		add("taming", p, k.tamersOf(p), 0)
	}
	return links
}

// path finds a shortest way by which a whole card sees a piece.
func (k *kingdom) path(from Cell, to piece) []Cell {
	unvisited := Cells(k.of[Portal])
	for paths := [][]Cell{{from}}; ; paths = paths[1:] {
		end := paths[0][len(paths[0])-1].bit()
		if k.touched(end, allEdges)&to.bit() != 0 {
			return append(paths[0], to.cell())
		}
		for portal := range (end.neighbours() & unvisited).all() {
			paths = append(paths, append(slices.Clone(paths[0]), portal))
		}
		unvisited &^= end.neighbours()
	}
}
