package game

// BoxOwner says whose box a file was taken from.
type BoxOwner string

// A table takes its host's box or, for a game of which that holds nothing, the server's.
const (
	HostsBox   BoxOwner = "host"
	ServersBox BoxOwner = "server"
)

// Boxer is a [Furnisher] whose owners may keep their files in a box, from which
// each new game takes what it needs.
type Boxer interface {
	Furnisher
	// Inventory reads all that a box holds for this game, which may be nothing,
	// and lists the components that result, for a client to show and edit. It
	// refuses a faulty file as New would.
	Inventory(boxed Content) (any, error)
	// InventoryShape is a zero value of what Inventory returns.
	InventoryShape() any
	// Unbox picks the files that a checked setup would really play with.
	Unbox(setup Setup, boxed Content) Content
}

// Implier is a [Furnisher] with files that would be of no use without some option.
type Implier interface {
	// Implied gives the options that these files call for. Those that were chosen outrank them.
	Implied(own Content) Options
}

// Captioner is a [Furnisher] whose owners' files may add values to an option.
type Captioner interface {
	// Captions describes, by option, the values of a checked setup that only those files explain. It tells no secret.
	Captions(setup Setup) map[OptionID]Caption
}

// Caption is an owner's own words for the value of an option.
type Caption struct {
	Name Label `json:"name"`
	Note Label `json:"note"`
}

// Box says whose box any of the content comes from.
func (c Content) Box() BoxOwner {
	for _, f := range c {
		if f.Box != "" {
			return f.Box
		}
	}
	return ""
}

// chosenOptions is the options asked for, with those that the content implies.
func chosenOptions(g Game, asked Setup) Options {
	implier, implies := g.(Implier)
	if !implies || len(asked.Content) == 0 || asked.Content.CheckSize() != nil {
		return asked.Options
	}
	options := implier.Implied(asked.Content.Own())
	if len(options) == 0 {
		return asked.Options
	}
	for id, value := range asked.Options {
		options[id] = value
	}
	return options
}
