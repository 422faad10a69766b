package conspiracy

// chamber is one side's pyramid of lords, with the locations that lie on them.
type chamber struct {
	lords     [lastSlot + 1]Lord // by slot
	locations [lastSlot + 1]Location
	filled    Slot // the slots up to this one hold a lord
	pearls    uint8

	// The rest is derived from the above, for speed.
	byColour     [colourCount]Slots
	byRank       [rankCount]Slots
	withLocation Slots     // slots that bear a location
	faceUp       Locations // locations that score as printed
	powers       uint8     // a bit for each power of those locations
}

func (c *chamber) full() bool { return c.filled == lastSlot }
func (c *chamber) free() int  { return int(lastSlot - c.filled) }

// add puts a lord in the lowest free slot and takes its pearls (CON-14, CON-18).
func (c *chamber) add(lord Lord) {
	c.filled++
	c.lords[c.filled] = lord
	c.toggle(c.filled)
	c.pearls += uint8(lord.card().pearls)
}

func (c *chamber) swap(a, b Slot) {
	c.toggle(a)
	c.toggle(b)
	c.lords[a], c.lords[b] = c.lords[b], c.lords[a]
	c.toggle(a)
	c.toggle(b)
}

// toggle enters a slot's lord in the derived sets, or takes it out.
func (c *chamber) toggle(slot Slot) {
	lord := c.lords[slot]
	c.byColour[lord.colour()] ^= slot.bit()
	c.byRank[lord.rank()] ^= slot.bit()
}

// addFaceDownLocation lays a location on the latest lord, which spends every open key
// (CON-21, CON-52).
func (c *chamber) addFaceDownLocation(location Location) {
	c.locations[c.filled] = location
	c.withLocation |= c.filled.bit()
}

// addLocation lays a location that counts as printed, pearls included.
func (c *chamber) addLocation(location Location) {
	c.addFaceDownLocation(location)
	c.faceUp.add(location)
	c.powers |= 1 << location.card().power
	c.pearls += uint8(location.card().pearls)
}

func (c *chamber) has(p power) bool { return c.powers&(1<<p) != 0 }

func (c *chamber) keys() Slots { return c.byRank[silver] | c.byRank[gold] }

// swappable gives the lords that have no key (CON-16).
func (c *chamber) swappable() Slots { return slotsUpTo(c.filled) &^ c.keys() }

// openKeys gives the keys that lie after the latest location (CON-19).
func (c *chamber) openKeys() Slots { return c.keys() &^ slotsUpTo(c.withLocation.last()) }

// keysPair reports whether the open keys earn a location (CON-19, CON-28).
func (c *chamber) keysPair(anyTwo bool) bool {
	open := c.openKeys()
	if anyTwo {
		return open.len() >= 2
	}
	return (open&c.byRank[silver]).len() >= 2 || (open&c.byRank[gold]).len() >= 2
}

// topValue is the highest value among these slots, or 0.
func (c *chamber) topValue(among Slots) int {
	for r := six; r > zero; r-- {
		if c.byRank[r]&among != 0 {
			return r.value()
		}
	}
	return 0
}

// coalition is the largest group of one colour (CON-33).
func (c *chamber) coalition() (largest Slots) {
	for _, slots := range c.byColour {
		if slots.len() <= largest.len() {
			continue
		}
		if group := slots.largestGroup(); group.len() > largest.len() {
			largest = group
		}
	}
	return largest
}
