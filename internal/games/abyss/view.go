package abyss

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// View is what one seat may see (ABY-6, KRA-3, LEV-7).
type View struct {
	Seat       game.Seat `json:"seat" doc:"Whose view this is."`
	Sets       []string  `json:"sets" doc:"base, and the expansions that are on."`
	Turn       game.Seat `json:"turn"`
	TurnNumber int       `json:"turn_number"`
	Question   *Question `json:"question,omitempty" doc:"Absent once the game is over."`
	Ending     Ending    `json:"ending,omitempty"`
	TurnsLeft  int       `json:"turns_left" doc:"How many more may pass with no recruitment."`

	Deck    int     `json:"deck"`
	Discard int     `json:"discard"`
	Track   []Ally  `json:"track"`
	Price   int     `json:"price"`
	Threat  int     `json:"threat" doc:"0 if there is no threat track."`
	Laid    Allies  `json:"laid" doc:"Face up beside the track: a payment, or what a power turned up."`
	Council []Stack `json:"council"`

	Court       []Slot        `json:"court" doc:"From slot 1 to slot 6."`
	LordDeck    int           `json:"lord_deck"`
	OutcastDeck int           `json:"outcast_deck"`
	Peeked      []Slot        `json:"peeked" doc:"Tops of decks that the seat has seen."`
	Arriving    CardID        `json:"arriving,omitempty"`
	Outcasts    []OutcastFace `json:"outcasts" doc:"Every outcast of this game."`
	HouseCards  bool          `json:"house_cards" doc:"The outcasts are Tablée's own designs."`

	LocationDeck int          `json:"location_deck"`
	Available    []Tile       `json:"available"`
	Drawn        []Tile       `json:"drawn"`
	Tokens       PileCounts   `json:"tokens"`
	Players      []PlayerView `json:"players"`

	Sentinels []Sentinel  `json:"sentinels"`
	LootDeck  int         `json:"loot_deck"`
	Border    *BorderView `json:"border,omitempty"`
}

// Question is the decision being made.
type Question struct {
	Step     Step      `json:"step"`
	Seat     game.Seat `json:"seat"`
	Card     CardID    `json:"card,omitempty" doc:"The card paid for, or whose power asks."`
	Count    int       `json:"count" doc:"How many things are left to pick or to pay."`
	Location Location  `json:"location,omitempty"`
	Picked   Allies    `json:"picked" doc:"The payment so far."`
}

// Stack is a council stack, whose cards nobody may look at.
type Stack struct {
	Race  Race `json:"race"`
	Count int  `json:"count"`
}

// Slot is a place of the court.
type Slot struct {
	Card CardID `json:"card,omitempty"`
	Cost int    `json:"cost" doc:"Its total for the seat."`
}

// Tile is a location, and what it is worth to its owner or else to the seat.
type Tile struct {
	Location  Location `json:"location"`
	Points    int      `json:"points"`
	Under     []CardID `json:"under"`
	Loot      []Loot   `json:"loot"`
	Protected bool     `json:"protected,omitempty"`
}

// PileCounts counts monster tokens by their backs.
type PileCounts struct {
	Base      int `json:"base"`
	Leviathan int `json:"leviathan"`
}

// PlayerView is what lies before one player.
type PlayerView struct {
	Pearls    int        `json:"pearls"`
	Keys      int        `json:"keys" doc:"Key tokens."`
	Nebulis   int        `json:"nebulis"`
	Wounds    int        `json:"wounds"`
	HandSize  int        `json:"hand_size"`
	Hand      Allies     `json:"hand" doc:"Empty for every other seat."`
	Tokens    PileCounts `json:"tokens"`
	Faces     Tokens     `json:"faces" doc:"Of the monster tokens; empty for every other seat until the end."`
	Federated Allies     `json:"federated"`
	Free      []CardID   `json:"free"`
	Disabled  []CardID   `json:"disabled"`
	Used      []CardID   `json:"used" doc:"Powers used this turn."`
	Locations []Tile     `json:"locations"`
	Buried    []CardID   `json:"buried" doc:"Cards that are not free, and lie under no tile."`
	Purchases int        `json:"purchases" doc:"This turn."`
	Sentinels int        `json:"sentinels" doc:"In reserve."`
	Kills     int        `json:"kills"`
	Score     Tally      `json:"score" doc:"Without monster tokens until the end."`
	Total     int        `json:"total"`
}

// BorderView is the border of Leviathan.
type BorderView struct {
	Deck     int              `json:"deck"`
	Spaces   [spaceCount]Lair `json:"spaces"`
	Incoming Leviathan        `json:"incoming,omitempty"`
	Fight    Fight            `json:"fight"`
	Shortage bool             `json:"shortage"`
}

// View implements [game.Knowledge].
func (s *State) View(seat game.Seat) any {
	view := View{
		Seat: seat, Sets: slices.Clone(s.ruleset.sets), Turn: s.turn, TurnNumber: s.turnNumber,
		Question: s.question(seat), Ending: s.ending,
		TurnsLeft: max(s.idleLimit()-s.idleTurns, 0), Deck: int(s.deck.size), Discard: s.discard.len(),
		Track: append([]Ally{}, s.track[:s.explored()]...), Price: s.price(), Threat: s.threat, Laid: s.laid,
		LordDeck: s.decks[LordDeck].Len(), OutcastDeck: s.decks[OutcastDeck].Len(), Peeked: []Slot{}, Arriving: s.id(s.arriving),
		Outcasts: s.outcasts.faces(), HouseCards: s.outcasts.house,
		LocationDeck: s.locationDeck.Len(), Available: s.tiles(seat, s.available), Drawn: s.tiles(seat, s.drawn),
		Tokens:    PileCounts{s.piles[BasePile].Len(), s.piles[LeviathanPile].Len()},
		Sentinels: s.postedSentinels(), LootDeck: s.loot.deck.Len(),
	}
	for race := Jellyfish; race <= Squid; race++ {
		view.Council = append(view.Council, Stack{race, s.council[race].len()})
	}
	for _, card := range s.court {
		view.Court = append(view.Court, s.slot(seat, card))
	}
	for deck := range deckCount {
		if s.topSeen[deck].Has(seat) {
			view.Peeked = append(view.Peeked, s.slot(seat, s.decks[deck].Top()))
		}
	}
	for side := range s.players {
		view.Players = append(view.Players, s.playerView(seat, side))
	}
	if b := &s.border; s.ruleset.leviathans > 0 {
		view.Border = &BorderView{Deck: b.deck.Len(), Spaces: b.Spaces, Incoming: b.Incoming, Fight: b.Fight, Shortage: b.Shortage}
	}
	return view
}

func (s *State) question(viewer game.Seat) *Question {
	switch t := s.agenda.top(); {
	case s.agenda.size == 0:
		return nil
	case t.step == Pay && t.seat != viewer:
		return &Question{Step: Turn, Seat: t.seat}
	default:
		question := &Question{Step: t.step, Seat: t.seat, Card: s.id(t.card), Count: int(t.n), Location: t.place, Picked: s.picked}
		if left := steps[t.step].left; left != nil {
			question.Count = left(s, t)
		}
		return question
	}
}

func (s *State) slot(viewer game.Seat, card Card) Slot {
	if card == noCard || viewer == game.Spectator {
		return Slot{Card: s.id(card), Cost: s.face(card).cost}
	}
	return Slot{Card: s.id(card), Cost: s.requirementFor(viewer, card).total}
}

func (s *State) tiles(seat game.Seat, locations Locations) []Tile {
	var h holdings
	if seat != game.Spectator {
		h = s.holdingsOf(seat)
	}
	tiles := []Tile{}
	for location := range locations.all() {
		tile := Tile{
			Location: location, Points: h.worth(location), Under: []CardID{},
			Loot: gamekit.ListOf(gamekit.Members[Loot](s.loot.on[location])),
		}
		if h.locations.has(location) {
			tile.Under, tile.Protected = s.ids(s.under(seat, location)), s.protected(seat, location)
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

func (s *State) playerView(viewer, seat game.Seat) PlayerView {
	p, h := &s.seats[seat], s.holdingsOf(seat)
	buried := p.owned.without(p.free)
	for location := range p.locations.all() {
		buried = buried.without(s.under(seat, location))
	}
	view := PlayerView{
		Pearls: p.goods[Pearls], Keys: p.goods[Keys], Nebulis: p.goods[Nebulis], Wounds: p.goods[Wounds], HandSize: p.hand.len(),
		Tokens: PileCounts{p.tokens.from(BasePile).len(), p.tokens.from(LeviathanPile).len()}, Federated: p.federated,
		Free: s.ids(p.free), Disabled: s.ids(p.disabled), Used: s.ids(p.free.without(p.free.without(s.thisTurn.used))),
		Locations: s.tiles(seat, p.locations), Buried: s.ids(buried),
		Purchases: int(s.thisTurn.purchases[seat]), Sentinels: int(s.sentinels.reserve[seat]), Kills: s.border.Kills[seat],
	}
	if seat == viewer {
		view.Hand, view.Faces = p.hand, p.tokens
	}
	if s.agenda.size == 0 {
		view.Faces, h.monsters = p.tokens, p.tokens.points()
	}
	view.Score = h.tally()
	view.Total = view.Score.total()
	return view
}

// fullView is a view with nothing hidden but the decks.
func fullView(state game.State, viewer game.Seat) any {
	s := state.(*State)
	view := s.View(viewer).(View)
	for seat := range s.players {
		view.Players[seat] = s.playerView(seat, seat)
	}
	return view
}
