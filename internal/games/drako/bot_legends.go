package drako

import (
	"iter"

	"tablee/internal/gamekit"
)

// maxLacked caps the number of cards that a kingdom lacks for a legend, and lackedCounts counts those numbers, from 0.
const (
	maxLacked    = 3
	lackedCounts = maxLacked + 1
)

// kindSet is a set of kinds of piece.
type kindSet uint16

func (s kindSet) all() iter.Seq[Card] { return gamekit.Members[Card](s) }

// legendProgress says how near a kingdom is to each legend.
type legendProgress struct {
	// lacks is the cards that it must still lay. For a legend outside the river, it ignores where they would have to lie.
	lacks [lastLegend + 1]uint8
	// metBy is the kinds of which one card would meet a legend of the river.
	metBy [lastLegend + 1]kindSet
}

// lacks is how many more pieces a condition needs, wherever they lie.
func (k *kingdom) lacks(c *condition) (missing int) {
	short := func(card Card, wanted int) int { return max(wanted-k.of[card].len(), 0) }
	x, y := c.cards[0], c.cards[len(c.cards)-1]
	switch {
	case c.test == trio || c.test == threeOf:
		return short(x, 3)
	case c.test == twoVsOne:
		return min(short(x, 1)+short(y, 2), short(x, 2)+short(y, 1))
	case x == y:
		return short(x, 2)
	}
	for _, card := range c.cards {
		missing += short(card, 1)
	}
	return missing
}

func (v *placementTable) addLegends(k *kingdom, river Legends, points *legendPoints) {
	for legend := range (allLegends &^ k.metLegends).all() {
		atLeast := 1
		if river.has(legend) {
			if v.metBy[legend] = v.addLegend(k, &conditions[legend], int8(points[legend])); v.metBy[legend] == 0 {
				atLeast = 2
			}
		}
		v.lacks[legend] = uint8(min(max(k.lacks(&conditions[legend]), atLeast), maxLacked))
	}
}

// addLegend finds the cells on which one card would meet a legend, and returns the kinds of those cards.
func (v *placementTable) addLegend(k *kingdom, c *condition, points int8) (metBy kindSet) {
	note := func(card Card, cells Cells) {
		for cell := range (cells &^ k.locked).all() {
			metBy |= 1 << card
			v.legendGain[cell][card] = max(v.legendGain[cell][card], points)
		}
	}
	// round gives the free cells that would see n of a kind, or be seen by one that sees n-1 of the card.
	round := func(card, kind Card, n int) (cells Cells) {
		var once Cells
		for p := range k.of[kind].all() {
			seen := v.sees[p.cell()]
			if (seen & k.of[card]).len() >= n-1 {
				cells |= Cells(seen)
			}
			cells, once = cells|once&Cells(seen), once|Cells(seen)
		}
		return cells &^ Cells(k.of[card]|k.of[kind])
	}
	x, y := c.cards[0], c.cards[len(c.cards)-1]
	switch c.test {
	case pair, twoVsOne, trio:
		n := 2
		if c.test == pair {
			n = 1
		}
		if note(x, round(x, y, n)); x != y {
			note(y, round(y, x, n))
		}
	case threeOf, allOf:
		if k.lacks(c) != 1 {
			break
		}
		for _, card := range c.cards {
			if c.test == threeOf || k.of[card] == 0 {
				note(card, ^Cells(k.of[card]))
			}
		}
	}
	return metBy
}
