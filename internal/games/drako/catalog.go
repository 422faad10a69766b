package drako

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Catalog lists what is printed on the cards.
type Catalog struct {
	Cards   []CardFace   `json:"cards"`
	Corners []CornerFace `json:"corners"`
	Legends []LegendFace `json:"legends"`
}

// CardFace describes a kingdom card.
type CardFace struct {
	ID      Card       `json:"id"`
	Name    game.Label `json:"name"`
	Kind    string     `json:"kind" enum:"terrain,tribe,portal,dragon,mixed,spider"`
	Locked  bool       `json:"locked"`
	Harmony []Harmony  `json:"harmony"`
	Enemies []Card     `json:"enemies"`
	Halves  []Card     `json:"halves" doc:"Of a mixed terrain; the first fills its corner."`
}

// Harmony is what a tribe scores for each piece of a terrain that it sees.
type Harmony struct {
	Terrain Card `json:"terrain"`
	Points  int  `json:"points"`
}

// CornerFace gives the edges that the first half of a mixed terrain owns: a house ruling.
type CornerFace struct {
	ID    Corner `json:"id"`
	Edges []Edge `json:"edges"`
}

// LegendFace describes a legend.
type LegendFace struct {
	ID          Legend     `json:"id"`
	Name        game.Label `json:"name"`
	Test        Test       `json:"test"`
	Cards       []Card     `json:"cards"`
	Points      int        `json:"points"`
	HousePoints bool       `json:"house_points" doc:"Its value is a house ruling; a game's view gives the one in force."`
}

func newCatalog() any {
	var catalog Catalog
	for i, row := range cardRows {
		card := firstCard + Card(i)
		face := card.face()
		entry := CardFace{
			ID: card, Name: row.Label(), Kind: row["kind"], Locked: face.locked, Harmony: []Harmony{},
			Enemies: append([]Card{}, face.enemies...), Halves: []Card{},
		}
		for terrain, points := range face.harmony {
			if points != 0 {
				entry.Harmony = append(entry.Harmony, Harmony{Terrain: Card(terrain), Points: points})
			}
		}
		if card.isMixed() {
			entry.Halves = face.halves[:]
		}
		catalog.Cards = append(catalog.Cards, entry)
	}
	for corner := firstCorner; corner <= lastCorner; corner++ {
		catalog.Corners = append(catalog.Corners,
			CornerFace{ID: corner, Edges: slices.Collect(gamekit.Members[Edge](firstHalfEdges[corner]))})
	}
	for i, row := range legendRows {
		legend := firstLegend + Legend(i)
		catalog.Legends = append(catalog.Legends, LegendFace{
			ID: legend, Name: row.Label(), Test: conditions[legend].test, Cards: conditions[legend].cards,
			Points: int(printedPoints[legend]), HousePoints: newLegends.has(legend),
		})
	}
	return catalog
}
