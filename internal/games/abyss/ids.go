package abyss

import "tablee/internal/gamekit"

// The stable ids of the enumerations that no data file lists, in the order of their constants.
var (
	raceEnum  = gamekit.Enum[Race]{Noun: "race", List: []string{"", "jellyfish", "crab", "seahorse", "shellfish", "squid", "kraken"}}
	guildEnum = gamekit.Enum[Guild]{Noun: "guild", List: []string{
		"", "soldier", "merchant", "mage", "politician", "farmer", "ambassador", "smuggler",
	}}
	timingEnum = gamekit.Enum[Timing]{Noun: "timing", List: []string{
		"none", "once", "permanent", "turn", "start", "opponent-explore", "opponent-council", "opponent-recruit", "end",
	}}
	measureEnum = gamekit.Enum[Measure]{Noun: "measure", List: []string{
		"none", "lords", "allies", "guilds", "lowest-allies", "lowest-lord", "highest-lord",
		"lords-with-key", "lords-without-key", "mirror", "nebulis", "loot",
	}}
	pileEnum   = gamekit.Enum[Pile]{Noun: "pile", List: []string{"base", "leviathan"}}
	deckEnum   = gamekit.Enum[Deck]{Noun: "deck", List: []string{"lords", "outcasts"}}
	goodEnum   = gamekit.Enum[Good]{Noun: "good", List: []string{"pearls", "keys", "nebulis", "wounds"}}
	reasonEnum = gamekit.Enum[Reason]{Noun: "reason", List: []string{
		"", "plot", "recruitment", "last-space", "reward", "refill", "location", "krakens", "loot",
		"token", "miss", "boost", "leviathan", "martial-law", "end",
	}}
	zoneEnum    = gamekit.Enum[Zone]{Noun: "zone", List: []string{"", "hand", "track", "laid", "discard", "federated"}}
	endingEnum  = gamekit.Enum[Ending]{Noun: "ending", List: []string{"", "seventh", "court", "stalled", "shortage"}}
	areaEnum    = gamekit.Enum[Area]{Noun: "area", List: []string{"court", "council", "locations"}}
	penaltyEnum = gamekit.Enum[Penalty]{Noun: "penalty", List: []string{"wounds", "pearls", "allies", "lord"}}
	spaceEnum   = gamekit.Enum[Space]{Noun: "space", List: []string{"2-3", "4", "5", "6", "7", "8", "9", "10", "11-12"}}
	effectEnum  = gamekit.Enum[Effect]{Noun: "effect", List: []string{
		"none", "pearls", "steal-pearls", "steal-allies", "draw-allies", "monster-tokens",
		"federate", "peek", "discount", "bonus", "lord-power",
	}}
)

func (r Race) String() string                { return raceEnum.List[r] }
func (Race) IDs() []string                   { return raceEnum.IDs() }
func (r Race) MarshalText() ([]byte, error)  { return raceEnum.Marshal(r) }
func (r *Race) UnmarshalText(b []byte) error { return raceEnum.Unmarshal(b, r) }

func (g Guild) String() string               { return guildEnum.List[g] }
func (Guild) IDs() []string                  { return guildEnum.IDs() }
func (g Guild) MarshalText() ([]byte, error) { return guildEnum.Marshal(g) }

func (t Timing) String() string               { return timingEnum.List[t] }
func (Timing) IDs() []string                  { return timingEnum.IDs() }
func (t Timing) MarshalText() ([]byte, error) { return timingEnum.Marshal(t) }

func (m Measure) String() string               { return measureEnum.List[m] }
func (Measure) IDs() []string                  { return measureEnum.IDs() }
func (m Measure) MarshalText() ([]byte, error) { return measureEnum.Marshal(m) }

func (p Pile) String() string               { return pileEnum.List[p] }
func (Pile) IDs() []string                  { return pileEnum.IDs() }
func (p Pile) MarshalText() ([]byte, error) { return pileEnum.Marshal(p) }

func (d Deck) String() string               { return deckEnum.List[d] }
func (Deck) IDs() []string                  { return deckEnum.IDs() }
func (d Deck) MarshalText() ([]byte, error) { return deckEnum.Marshal(d) }

func (g Good) String() string                { return goodEnum.List[g] }
func (Good) IDs() []string                   { return goodEnum.IDs() }
func (g Good) MarshalText() ([]byte, error)  { return goodEnum.Marshal(g) }
func (g *Good) UnmarshalText(b []byte) error { return goodEnum.Unmarshal(b, g) }

func (r Reason) String() string               { return reasonEnum.List[r] }
func (Reason) IDs() []string                  { return reasonEnum.IDs() }
func (r Reason) MarshalText() ([]byte, error) { return reasonEnum.Marshal(r) }

func (z Zone) String() string               { return zoneEnum.List[z] }
func (Zone) IDs() []string                  { return zoneEnum.IDs() }
func (z Zone) MarshalText() ([]byte, error) { return zoneEnum.Marshal(z) }

func (e Ending) String() string                { return endingEnum.List[e] }
func (Ending) IDs() []string                   { return endingEnum.IDs() }
func (e Ending) MarshalText() ([]byte, error)  { return endingEnum.Marshal(e) }
func (e *Ending) UnmarshalText(b []byte) error { return endingEnum.Unmarshal(b, e) }

func (a Area) String() string                { return areaEnum.List[a] }
func (Area) IDs() []string                   { return areaEnum.IDs() }
func (a Area) MarshalText() ([]byte, error)  { return areaEnum.Marshal(a) }
func (a *Area) UnmarshalText(b []byte) error { return areaEnum.Unmarshal(b, a) }

func (p Penalty) String() string               { return penaltyEnum.List[p] }
func (Penalty) IDs() []string                  { return penaltyEnum.IDs() }
func (p Penalty) MarshalText() ([]byte, error) { return penaltyEnum.Marshal(p) }

func (s Space) String() string                { return spaceEnum.List[s] }
func (Space) IDs() []string                   { return spaceEnum.IDs() }
func (s Space) MarshalText() ([]byte, error)  { return spaceEnum.Marshal(s) }
func (s *Space) UnmarshalText(b []byte) error { return spaceEnum.Unmarshal(b, s) }

func (e Effect) String() string               { return effectEnum.List[e] }
func (Effect) IDs() []string                  { return effectEnum.IDs() }
func (e Effect) MarshalText() ([]byte, error) { return effectEnum.Marshal(e) }

func (a Ally) String() string                { return allyEnum.List[a] }
func (Ally) IDs() []string                   { return allyEnum.IDs() }
func (a Ally) MarshalText() ([]byte, error)  { return allyEnum.Marshal(a) }
func (a *Ally) UnmarshalText(b []byte) error { return allyEnum.Unmarshal(b, a) }

func (l Location) String() string                { return locationEnum.List[l] }
func (Location) IDs() []string                   { return locationEnum.IDs() }
func (l Location) MarshalText() ([]byte, error)  { return locationEnum.Marshal(l) }
func (l *Location) UnmarshalText(b []byte) error { return locationEnum.Unmarshal(b, l) }

func (t Token) String() string                { return tokenEnum.List[t] }
func (Token) IDs() []string                   { return tokenEnum.IDs() }
func (t Token) MarshalText() ([]byte, error)  { return tokenEnum.Marshal(t) }
func (t *Token) UnmarshalText(b []byte) error { return tokenEnum.Unmarshal(b, t) }

func (s Step) String() string                { return stepEnum.List[s] }
func (Step) IDs() []string                   { return stepEnum.IDs() }
func (s Step) MarshalText() ([]byte, error)  { return stepEnum.Marshal(s) }
func (s *Step) UnmarshalText(b []byte) error { return stepEnum.Unmarshal(b, s) }

func (v Verb) String() string               { return verbEnum.List[v] }
func (Verb) IDs() []string                  { return verbEnum.IDs() }
func (v Verb) MarshalText() ([]byte, error) { return verbEnum.Marshal(v) }

func (r Reward) String() string               { return rewardEnum.List[r] }
func (Reward) IDs() []string                  { return rewardEnum.IDs() }
func (r Reward) MarshalText() ([]byte, error) { return rewardEnum.Marshal(r) }

func (l Loot) String() string                { return lootEnum.List[l] }
func (Loot) IDs() []string                   { return lootEnum.IDs() }
func (l Loot) MarshalText() ([]byte, error)  { return lootEnum.Marshal(l) }
func (l *Loot) UnmarshalText(b []byte) error { return lootEnum.Unmarshal(b, l) }

func (l Leviathan) String() string                { return leviathanEnum.List[l] }
func (Leviathan) IDs() []string                   { return leviathanEnum.IDs() }
func (l Leviathan) MarshalText() ([]byte, error)  { return leviathanEnum.Marshal(l) }
func (l *Leviathan) UnmarshalText(b []byte) error { return leviathanEnum.Unmarshal(b, l) }
