package abyss

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// saved is format version 1 of a state. Decks are listed top first, and the agenda next task first.
type saved struct {
	Agenda     []savedTask `json:"agenda"`
	Turn       game.Seat   `json:"turn"`
	TurnNumber int         `json:"turn_number"`
	Used       []CardID    `json:"used,omitempty"`
	Vacated    bool        `json:"vacated,omitempty"`
	ExtraTurn  bool        `json:"extra_turn,omitempty"`
	IdleTurns  int         `json:"idle_turns"`
	FellShort  bool        `json:"fell_short,omitempty"`
	Ending     Ending      `json:"ending,omitempty"`
	Ender      game.Seat   `json:"ender,omitempty"`

	Deck    gamekit.List[Ally] `json:"deck"`
	Discard Allies             `json:"discard"`
	Track   gamekit.List[Ally] `json:"track"`
	Council map[Race]Allies    `json:"council"`
	Threat  int                `json:"threat"`
	Picked  Allies             `json:"picked,omitzero"`
	Laid    Allies             `json:"laid,omitzero"`

	Court       [courtSize]CardID     `json:"court"`
	LordDeck    []CardID              `json:"lord_deck"`
	OutcastDeck []CardID              `json:"outcast_deck,omitempty"`
	TopSeen     [deckCount]game.Seats `json:"top_seen,omitzero"`
	Arriving    CardID                `json:"arriving,omitempty"`
	Gone        []CardID              `json:"gone,omitempty"`

	LocationDeck  gamekit.List[Location] `json:"location_deck"`
	Available     Locations              `json:"available"`
	Drawn         Locations              `json:"drawn,omitzero"`
	GoneLocations Locations              `json:"gone_locations,omitzero"`

	Tokens          gamekit.List[Token] `json:"tokens"`
	LeviathanTokens gamekit.List[Token] `json:"leviathan_tokens,omitempty"`
	GoneTokens      Tokens              `json:"gone_tokens,omitzero"`
	Theft           theft               `json:"theft,omitzero"`

	Players []savedPlayer `json:"players"`

	Sentinels     []Sentinel                      `json:"sentinels,omitempty"`
	Figure        figure                          `json:"figure,omitzero"`
	LootDeck      gamekit.List[Loot]              `json:"loot_deck,omitempty"`
	Loot          map[Location]gamekit.List[Loot] `json:"loot,omitempty"`
	GoneLoot      map[Loot]uint8                  `json:"gone_loot,omitempty"`
	Border        borderFacts                     `json:"border,omitzero"`
	LeviathanDeck gamekit.List[Leviathan]         `json:"leviathan_deck,omitempty"`

	Generator gamekit.Rand `json:"generator"`
}

type savedTask struct {
	Step     Step       `json:"step"`
	Seat     game.Seat  `json:"seat"`
	Card     CardID     `json:"card,omitempty"`
	N        uint8      `json:"n,omitempty"`
	Others   game.Seats `json:"others,omitempty"`
	Location Location   `json:"location,omitempty"`
	Race     Race       `json:"race,omitempty"`
}

type savedPlayer struct {
	Goods     map[Good]int        `json:"goods"`
	Hand      Allies              `json:"hand"`
	Unseen    Allies              `json:"unseen,omitzero"` // the part of the hand that the others have lost track of
	Federated Allies              `json:"federated"`
	Tokens    Tokens              `json:"tokens"`
	Free      []CardID            `json:"free"`
	Disabled  []CardID            `json:"disabled,omitempty"`
	Under     map[CardID]Location `json:"under,omitempty"`
	Buried    []CardID            `json:"buried,omitempty"`
	Locations Locations           `json:"locations"`
	Purchases uint8               `json:"purchases,omitempty"`
	Sentinels uint8               `json:"sentinels,omitempty"`
}

// Save implements [game.State].
func (s *State) Save() any {
	out := saved{
		Agenda: []savedTask{}, Turn: s.turn, TurnNumber: s.turnNumber, Used: s.ids(s.thisTurn.used), Vacated: s.thisTurn.vacated,
		ExtraTurn: s.thisTurn.extraTurn, IdleTurns: s.idleTurns, FellShort: s.refillFellShort, Ending: s.ending, Ender: s.ender,
		Deck: append([]Ally{}, s.deck.list()...), Discard: s.discard,
		Track: append([]Ally{}, s.track[:s.explored()]...), Council: map[Race]Allies{},
		Threat: s.threat, Picked: s.picked, Laid: s.laid,
		LordDeck: s.deckIDs(LordDeck), OutcastDeck: s.deckIDs(OutcastDeck), TopSeen: s.topSeen,
		Arriving: s.id(s.arriving), Gone: s.ids(s.gone),
		LocationDeck: s.locationDeck.TopFirst(), Available: s.available, Drawn: s.drawn, GoneLocations: s.goneLocations,
		Tokens: s.piles[BasePile].TopFirst(), LeviathanTokens: s.piles[LeviathanPile].TopFirst(), GoneTokens: s.goneTokens, Theft: s.theft,
		Sentinels: s.postedSentinels(), Figure: s.figure, LootDeck: s.loot.deck.TopFirst(),
		Loot: map[Location]gamekit.List[Loot]{}, GoneLoot: map[Loot]uint8{},
		Border: s.border.borderFacts, LeviathanDeck: s.border.deck.TopFirst(), Generator: s.rng,
	}
	slices.Reverse(out.Deck)
	for _, t := range slices.Backward(s.agenda.tasks[:s.agenda.size]) {
		out.Agenda = append(out.Agenda, savedTask{t.step, t.seat, s.id(t.card), t.n, t.others, t.place, t.race})
	}
	for race := Jellyfish; race <= Squid; race++ {
		out.Council[race] = s.council[race]
	}
	for slot, card := range s.court {
		out.Court[slot] = s.id(card)
	}
	for seat := range s.players {
		out.Players = append(out.Players, s.savePlayer(seat))
	}
	for location, hoard := range s.loot.on {
		if hoard != 0 {
			out.Loot[Location(location)] = gamekit.ListOf(gamekit.Members[Loot](hoard))
		}
	}
	for loot, n := range s.loot.gone {
		if n > 0 {
			out.GoneLoot[Loot(loot)] = n
		}
	}
	return out
}

func (s *State) deckIDs(deck Deck) []CardID {
	ids := []CardID{}
	for _, card := range s.decks[deck].TopFirst() {
		ids = append(ids, s.id(card))
	}
	return ids
}

func (s *State) savePlayer(seat game.Seat) savedPlayer {
	p, buried := &s.seats[seat], s.under(seat, noLocation)
	out := savedPlayer{
		Goods: map[Good]int{}, Hand: p.hand, Unseen: p.hand.without(p.known), Federated: p.federated, Tokens: p.tokens,
		Free: s.ids(p.free), Disabled: s.ids(p.disabled), Under: map[CardID]Location{}, Buried: s.ids(buried), Locations: p.locations,
		Purchases: s.thisTurn.purchases[seat], Sentinels: s.sentinels.reserve[seat],
	}
	for good, n := range p.goods {
		if n > 0 {
			out.Goods[Good(good)] = n
		}
	}
	for card := range p.owned.without(p.free).without(buried).all() {
		out.Under[s.id(card)] = s.locationOver[card]
	}
	return out
}
