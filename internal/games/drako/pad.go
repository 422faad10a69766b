package drako

import (
	"tablee/internal/game"
	"tablee/internal/sheet"
)

// PadDetail is what a kingdom's score rests on.
type PadDetail struct {
	Kingdom     KingdomView  `json:"kingdom"`
	DragonWorth int          `json:"dragon_worth" doc:"What each dragon gains if tamed, and loses if wild."`
	Tamed       int          `json:"tamed" doc:"How many dragons count as tamed."`
	Legends     []LegendView `json:"legends" doc:"Every legend of the box, with its value."`
}

// scorePad follows DRA-106.
func scorePad(sheets [][]byte, boxed game.Content) (game.Pad, error) {
	if err := sheet.CheckPad(sheets, maxPlayers); err != nil {
		return game.Pad{}, err
	}
	values, err := readLegendValues(boxed)
	if err != nil {
		return game.Pad{}, err
	}
	s := State{players: game.Seat(len(sheets)), decision: Over, points: values.points, ownPoints: values.own}
	var legends []LegendView
	for i := range legendRows {
		legends = append(legends, s.legendView(firstLegend+Legend(i)))
	}
	pad := game.Pad{Finished: true}
	for seat, typed := range sheets {
		k := &s.kingdoms[seat]
		err := k.readSheet(typed, true)
		for other := 0; err == nil && other < seat; other++ {
			err = k.checkNoneShared(&s.kingdoms[other], other)
		}
		if err != nil {
			return game.Pad{}, sheet.OnPad(seat, err)
		}
		tally := s.tally(game.Seat(seat))
		standing := tally.standing()
		pad.Add(tally.parts(), standing[1:], PadDetail{
			Kingdom: s.kingdomView(k), DragonWorth: dragonWorth(k.of[Dragon].len()), Tamed: k.tamedDragons(), Legends: legends,
		})
		pad.Finished = pad.Finished && ^k.faceUp == 0
	}
	pad.Rank(s.Places())
	return pad, nil
}

// checkNoneShared refuses a card of which the box holds one, and that another kingdom has too.
func (k *kingdom) checkNoneShared(other *kingdom, seat int) error {
	for legend := range (k.legends & other.legends).all() {
		return sheet.Errorf(0, "the legend %s is on sheet %d too", legend, seat+1).Of("taken")
	}
	for cell := range k.mixed.all() {
		for theirs := range other.mixed.all() {
			if k.cards[cell] == other.cards[theirs] {
				return sheet.Errorf(0, "the mixed terrain %s is on sheet %d too", k.cards[cell], seat+1).Of("taken")
			}
		}
	}
	return nil
}
