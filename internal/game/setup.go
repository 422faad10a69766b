package game

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// OptionID names an option of a game.
type OptionID string

// Options holds option values, which are strings everywhere.
type Options map[OptionID]string

// On reports whether a switch is on.
func (o Options) On(id OptionID) bool { return o[id] == "on" }

// Option is a choice made before a game begins.
type Option struct {
	ID      OptionID `json:"id"`
	Values  []string `json:"values"`
	Default string   `json:"default"`
	Players []int    `json:"players,omitempty" doc:"The player counts that the option applies to; absent if it always does."`
	Open    bool     `json:"open,omitempty" doc:"An owner's content may add values, which the game then checks."`
}

// Switch returns an option that is off by default.
func Switch(id OptionID) Option {
	return Option{ID: id, Values: []string{"off", "on"}, Default: "off"}
}

// AppliesTo reports whether the option exists with this many players.
func (o Option) AppliesTo(players int) bool {
	return o.Players == nil || slices.Contains(o.Players, players)
}

// Version numbers the formats of a game's saved states, from 1.
type Version int

// Info describes a game.
type Info struct {
	ID         ID       `json:"id"`
	Name       string   `json:"name"`
	MinPlayers int      `json:"min_players"`
	MaxPlayers int      `json:"max_players"`
	Options    []Option `json:"options"`
	// Version is the format in which states are saved today.
	Version Version `json:"-"`
	// MaxMoves is a bound on the moves of any game.
	MaxMoves int `json:"-"`
	// TransientEvents lists the events that show everyone a card which the view afterwards does not show. gametest cannot check
	// the secrecy of a step that has one, so the game's own tests must.
	TransientEvents []EventType `json:"-"`
}

// Setup is what was agreed before the deal. Once checked, its options hold a
// value for each option that applies, and no other.
type Setup struct {
	Game    ID      `json:"game"`
	Players int     `json:"players"`
	Options Options `json:"options"`
	Content Content `json:"content,omitempty" doc:"Held by a record or a lone position; absent from their steps and from tables."`
}

// WithoutContent returns the setup without its content.
func (s Setup) WithoutContent() Setup {
	s.Content = nil
	return s
}

// AgreesWith reports whether two setups are of one game. Either may lack an
// option, as does one that was stored before that option existed.
func (s Setup) AgreesWith(other Setup) bool {
	for id, value := range s.Options {
		if theirs, named := other.Options[id]; named && theirs != value {
			return false
		}
	}
	return s.Game == other.Game && s.Players == other.Players
}

// Seats returns every seat of the game.
func (s Setup) Seats() Seats { return 1<<s.Players - 1 }

// Setup checks a player count and options, and fills in the defaults.
func (info Info) Setup(players int, chosen Options) (Setup, error) {
	if players < info.MinPlayers || players > info.MaxPlayers {
		var counts []string
		for n := info.MinPlayers; n <= info.MaxPlayers; n++ {
			counts = append(counts, strconv.Itoa(n))
		}
		return Setup{}, Errorf("player-count", "%s is for %d to %d players, not %d", info.ID, info.MinPlayers, info.MaxPlayers, players).
			Among(counts)
	}
	options := Options{}
	var applicable []string
	for _, option := range info.Options {
		if option.AppliesTo(players) {
			options[option.ID], applicable = option.Default, append(applicable, string(option.ID))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(chosen)) {
		switch i := slices.IndexFunc(info.Options, func(o Option) bool { return o.ID == id }); {
		case i < 0:
			return Setup{}, Errorf("unknown-option", "%s has no option %s", info.ID, Quote(string(id))).Among(applicable)
		case !info.Options[i].AppliesTo(players):
			return Setup{}, Errorf("inapplicable-option", "the option %s needs a player count among %v, not %d",
				id, info.Options[i].Players, players).Among(applicable)
		case !info.Options[i].Open && !slices.Contains(info.Options[i].Values, chosen[id]):
			return Setup{}, Errorf("option-value", "the option %s cannot be %s", id, Quote(chosen[id])).Among(info.Options[i].Values)
		}
		options[id] = chosen[id]
	}
	return Setup{Game: info.ID, Players: players, Options: options}, nil
}

// String gives the setup on one line, options in order.
func (s Setup) String() string {
	text := fmt.Sprintf("%s players=%d", s.Game, s.Players)
	for _, id := range slices.Sorted(maps.Keys(s.Options)) {
		text += fmt.Sprintf(" %s=%s", id, s.Options[id])
	}
	return text
}
