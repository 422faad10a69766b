package game

// Unveiler is a state that can show its secrets, for the replay of a finished game.
type Unveiler interface {
	// OpenView is a spectator's view in which every hand, and whatever lies
	// face down on the table, is named. Decks stay decks.
	OpenView() any
}

// Rival is a side that the rules play, as the option value that picks it.
type Rival struct {
	Option OptionID `json:"option"`
	Value  string   `json:"value"`
}

// Rivalled is a state in which the rules may play a side.
type Rivalled interface {
	// Rival names that side, even if it was drawn at random. It is zero if there is none.
	Rival() Rival
}

// RivalOf returns the side that the rules play, or zero. The state may be nil.
func RivalOf(s State) Rival {
	if rivalled, ok := s.(Rivalled); ok {
		return rivalled.Rival()
	}
	return Rival{}
}
