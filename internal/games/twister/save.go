package twister

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// saved is format 1 of a position. What is absent is zero, empty or false.
type saved struct {
	Generator  gamekit.Rand        `json:"generator"`
	Decision   Decision            `json:"decision"`
	Turn       int                 `json:"turn"`
	Active     game.Seat           `json:"active"`
	AP         AP                  `json:"ap,omitempty"`
	Highest    AP                  `json:"highest_card,omitempty"`
	Idle       int                 `json:"idle_turns,omitempty"`
	Progressed bool                `json:"progressed,omitempty"`
	Closing    bool                `json:"closing,omitempty"`
	RingsUsed  game.Seats          `json:"rings_used,omitempty"`
	Players    []savedPlayer       `json:"players"`
	Rooms      []savedRoom         `json:"rooms,omitempty"`
	Characters []savedCharacter    `json:"characters,omitempty"`
	Objects    []savedObject       `json:"objects,omitempty"`
	Discard    gamekit.List[Token] `json:"discard,omitempty"`
	Scrolls    gamekit.List[Token] `json:"scrolls,omitempty"` // top first
	Action     *savedAction        `json:"action,omitempty"`
	Placing    pile                `json:"placing,omitempty"`
	Combat     []savedSide         `json:"combat,omitempty"`
}

type savedPlayer struct {
	Points      Points              `json:"points,omitempty"`
	Escapes     Points              `json:"escapes,omitempty"`
	Pentacles   Points              `json:"pentacles,omitempty"`
	ActionCards []int               `json:"action_cards"`
	CombatCards []Strength          `json:"combat_cards"`
	Jumps       uint8               `json:"jumps"`
	Reserve     gamekit.List[Token] `json:"reserve,omitempty"`
	Starters    gamekit.List[Token] `json:"starters,omitempty"`
	Pairs       []PairNumber        `json:"pairs,omitempty"`
	Pit         Square              `json:"pit,omitempty"`
	Rubble      Square              `json:"rubble,omitempty"`
	Looted      pile                `json:"looted,omitempty"`
}

// savedRoom gives cells and edges as in the room's drawing.
type savedRoom struct {
	Slot       Slot               `json:"slot"`
	Room       RoomID             `json:"room"`
	Turns      Quarters           `json:"turns,omitempty"`
	FaceDown   bool               `json:"face_down,omitempty"`
	Hidden     pile               `json:"hidden,omitempty"`
	SeenBy     game.Seats         `json:"seen_by,omitempty"`
	OrientedBy game.Seats         `json:"oriented_by,omitempty"`
	Opened     gamekit.List[Edge] `json:"opened,omitempty"`
	Broken     gamekit.List[Edge] `json:"broken,omitempty"`
	Fallen     gamekit.List[Cell] `json:"fallen,omitempty"`
	Potion     bool               `json:"potion,omitempty"`
	Scrolls    []savedScroll      `json:"scrolls,omitempty"`
}

type savedScroll struct {
	Token Token `json:"token"`
	Cell  Cell  `json:"cell"`
}

type savedCharacter struct {
	Token    Token  `json:"token"`
	Fate     Fate   `json:"fate"`
	At       Square `json:"at,omitempty"`
	Summoned bool   `json:"summoned,omitempty"`
	Breaks   uint8  `json:"breaks,omitempty"`
	AP       AP     `json:"ap,omitempty"`
	Spent    bool   `json:"spent,omitempty"`
	Hurt     bool   `json:"hurt,omitempty"`
	Charmed  bool   `json:"charmed,omitempty"`
	Looked   bool   `json:"looked,omitempty"`
}

// savedObject lies on a square. One that a mover has with it is in the action's load instead.
type savedObject struct {
	Token Token  `json:"token"`
	At    Square `json:"at"`
}

type savedAction struct {
	Verb   Verb  `json:"verb"`
	Actor  Token `json:"actor"`
	Chosen move  `json:"chosen,omitempty"`
	Load   pile  `json:"load,omitempty"`
	Steps  uint8 `json:"steps,omitempty"`
}

type savedSide struct {
	Fighters  gamekit.List[Token] `json:"fighters"`
	StayedOut bool                `json:"stayed_out,omitempty"`
	Answered  bool                `json:"answered,omitempty"`
	Confused  bool                `json:"confused,omitempty"`
	Chosen    bool                `json:"chosen,omitempty"`
	Card      Strength            `json:"card,omitempty"`
	Shown     bool                `json:"shown,omitempty"`
}

// Save implements [game.State].
func (s *State) Save() any {
	out := saved{
		Generator: s.rng, Decision: s.decision, Turn: s.turn, Active: s.active, AP: s.ap, Highest: s.highest, Idle: s.idle,
		Progressed: s.progressed, Closing: s.lastTurn, RingsUsed: s.ringsUsed, Discard: s.discard.list(),
		Scrolls: s.scrolls.TopFirst(), Placing: s.placing,
	}
	for seat := range s.players {
		out.Players = append(out.Players, s.savePlayer(seat))
		for kind := Acrobat; kind <= lastCharacter; kind++ {
			if p := s.characterStates[seat][kind]; p.fate != noFate {
				out.Characters = append(out.Characters,
					savedCharacter{kind.of(seat), p.fate, p.at, p.summoned, p.breaks, p.ap, p.spent, p.hurt, p.charmed, p.looked})
			}
		}
	}
	for slot := range s.slots.all() {
		if s.tiles[slot].room != 0 {
			out.Rooms = append(out.Rooms, s.saveRoom(slot))
		}
	}
	for q := range Square(boardArea) {
		for object := range s.pileAt(q).objects().all() {
			out.Objects = append(out.Objects, savedObject{object, q})
		}
	}
	if a := s.action; a.verb != noVerb {
		out.Action = &savedAction{a.verb, a.actor, a.chosen, a.load, a.steps}
	}
	for i := 0; s.inCombat() && i < len(s.combat.sides); i++ {
		own := s.combat.sides[i]
		out.Combat = append(out.Combat, savedSide{
			slices.Collect(own.fighters.of(own.seat)), own.stayedOut, own.answered, own.confused, own.chosen, own.card, own.shown,
		})
	}
	return out
}

func (s *State) savePlayer(seat game.Seat) savedPlayer {
	p := &s.seats[seat]
	return savedPlayer{
		Points: p.points, Escapes: p.escapes, Pentacles: p.pentacles, ActionCards: gamekit.ListOf(gamekit.Members[int](p.actionCards)),
		CombatCards: p.combatHand(), Jumps: p.jumps, Reserve: slices.Clone(p.reserve.List()), Pairs: s.pairNumbers(seat),
		Starters: slices.DeleteFunc(slices.Clone(p.starters[:]), func(c Token) bool { return c == noToken }),
		Pit:      *s.marker(seat, Pit), Rubble: *s.marker(seat, Rubble), Looted: p.looted,
	}
}

func (s *State) saveRoom(slot Slot) savedRoom {
	t, r := &s.tiles[slot], s.roomIn(slot)
	out := savedRoom{
		Slot: slot, Room: r.id, Turns: t.turns, FaceDown: !s.faceUp.has(slot), Hidden: t.hidden, SeenBy: t.seenBy, OrientedBy: t.orientedBy,
		Opened: t.opened.list(), Broken: t.broken.list(), Fallen: slices.Collect(t.fallen.all()), Potion: t.potion,
	}
	for i, scroll := range t.scrolls {
		if scroll != noToken {
			out.Scrolls = append(out.Scrolls, savedScroll{scroll, r.scrollCells[i]})
		}
	}
	return out
}
