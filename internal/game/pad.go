package game

import (
	"encoding/json"
	"slices"
)

// Pad is the score of a game played on cardboard.
type Pad struct {
	Sides    []PadSide `json:"sides" doc:"In the order of the sheets."`
	Winners  Seats     `json:"winners" doc:"The sides in first place, by their index."`
	Places   []int     `json:"places" doc:"One for each side. 1 is first, and tied sides share a place."`
	Finished bool      `json:"finished" doc:"The sheets could be those of a game that is over. Until then the winners only lead."`
}

// PadSide is one sheet, scored.
type PadSide struct {
	Total    int    `json:"total"`
	Parts    []Part `json:"parts" doc:"In the order that the rules count them."`
	TieBreak []int  `json:"tie_break" doc:"What is compared, in order, between equal totals. The higher wins."`
	Detail   any    `json:"detail" doc:"What the parts rest on, in the game's PadDetail schema."`
}

// Add scores the next side.
func (p *Pad) Add(tally Tally, tieBreak []int, detail any) {
	p.Sides = append(p.Sides, PadSide{Total: tally.Total(), Parts: tally, TieBreak: slices.Clone(tieBreak), Detail: detail})
}

// Rank records the sides' places, and so the winners.
func (p *Pad) Rank(places []int) { p.Places, p.Winners = places, firstPlace(places) }

// Briefing is what a companion answers to a journal.
type Briefing struct {
	Standing any           `json:"standing" doc:"Where things stand and what is asked next, in the game's CompanionStanding schema."`
	Turns    []BriefedTurn `json:"turns" doc:"Those of the side that the rules play, the latest perhaps under way."`
}

// BriefedTurn is what the rules' own side did in one turn.
type BriefedTurn struct {
	Line   int               `json:"line" doc:"The line of the journal that began it."`
	Events []json.RawMessage `json:"events"`
}
