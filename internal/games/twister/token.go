package twister

import (
	_ "embed"
	"slices"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Kind is a kind of character or of object (TWI-2), in the order of the data files.
type Kind uint8

// The characters, then the objects.
const (
	noKind Kind = iota
	Acrobat
	Barbarian
	Cleric
	Courtesan
	RedDragon
	ElfScout
	WaterElemental
	FireElemental
	Ghost
	Goblin
	Golem
	Warrior
	Illusionist
	Wizard
	Magophage
	WeaponMaster
	Mekanork
	Paladin
	WallWalker
	Pickpocket
	Prophet
	Telekineticist
	Troll
	Thief

	RepulsionRing
	TeleportationRing
	Armor
	FireballWand
	SevenLeagueBoots
	FireShield
	Key
	Rope
	Sword
	ElementalScroll
	InversionScroll
	CharmScroll
	ConfusionScroll
	ReconstructionScroll
	SpeedPotion
	Treasure
	Dragonslayer

	lastCharacter = Thief
	lastKind      = Dragonslayer
)

var (
	//go:embed data/characters.tsv
	characterData string
	//go:embed data/objects.tsv
	objectData string

	kindRows = slices.Concat(sheet.MustRows(characterData), sheet.MustRows(objectData))
	kinds    = gamekit.EnumOf[Kind]("character or object", sheet.Column(kindRows, "id"))
	faces    = readFaces()
)

// face is what is printed on a token, with its power.
type face struct {
	power
	speed    uint8
	combat   Strength
	capacity int
	escapeVP Points
	killVP   Points
	// magicUser is what a character is, and what an object needs.
	magicUser bool
	heavy     bool
	magic     bool
	once      bool
	neutral   bool
	mayRepeat bool
}

func readFaces() (all [lastKind + 1]face) {
	if len(kindRows) != int(lastKind) {
		panic("the data files do not list every kind of token")
	}
	for i, row := range kindRows {
		kind, is := Kind(i+1), func(column string) bool { return row[column] == "1" }
		f := face{
			power: powers[kind], magicUser: is("magic_user") || is("needs_magic_user"), heavy: is("heavy"),
			magic: is("magic"), once: is("once"), neutral: is("neutral_copy"), mayRepeat: is("may_repeat"),
		}
		if kind.isCharacter() {
			f.speed, f.combat, f.capacity = uint8(row.Int("speed")), Strength(row.Int("combat")), row.Int("capacity")
			f.escapeVP, f.killVP = Points(row.Int("escape_vp")), Points(row.Int("kill_vp"))
		}
		all[kind] = f
	}
	return all
}

func (k Kind) isCharacter() bool { return k != noKind && k <= lastCharacter }
func (k Kind) String() string    { return kinds.List[k] }

// IDs implements [game.Enumerated].
func (Kind) IDs() []string                    { return kinds.IDs() }
func (k Kind) MarshalText() ([]byte, error)   { return kinds.Marshal(k) }
func (k *Kind) UnmarshalText(id []byte) error { return kinds.Unmarshal(id, k) }

// kindSet is a set of kinds of character, all of one colour.
type kindSet uint32

func (k Kind) bit() kindSet          { return 1 << k }
func (r kindSet) has(kind Kind) bool { return r&kind.bit() != 0 }

// neutral is the colour of the objects that belong to nobody.
const neutral game.Seat = maxPlayers

var colours = [...]string{"blue", "yellow", "red", "green", neutral: "white"}

// Token is a character or an object of one colour, such as "blue-thief". An
// army has one of each character, so that names it; objects may be alike. A
// token's number thus says nothing about where it came from.
type Token uint8

const (
	noToken   Token = 0
	lastToken       = Token(neutral+1) * Token(lastKind)
)

var tokenKinds, tokenOwners, tokens = numberTokens()

func numberTokens() (kindOf [256]Kind, ownerOf [256]game.Seat, ids gamekit.Enum[Token]) {
	ids = gamekit.Enum[Token]{Noun: "token", List: make([]string, lastToken+1)}
	ownerOf[noToken] = game.Spectator
	for owner := range neutral + 1 {
		for kind := Acrobat; kind <= lastKind; kind++ {
			if t := kind.of(owner); owner != neutral || faces[kind].neutral {
				kindOf[t], ownerOf[t], ids.List[t] = kind, owner, colours[owner]+"-"+kind.String()
			}
		}
	}
	return kindOf, ownerOf, ids
}

func (k Kind) of(owner game.Seat) Token { return Token(owner)*Token(lastKind) + Token(k) }

func (t Token) kind() Kind              { return tokenKinds[t] }
func (t Token) owner() game.Seat        { return tokenOwners[t] }
func (t Token) face() *face             { return &faces[t.kind()] }
func (t Token) is(wanted ability) bool  { return t.face().abilities&wanted != 0 }
func (t Token) isCharacter() bool       { return t.kind().isCharacter() }
func (t Token) isObject() bool          { return t.kind() > lastCharacter }
func (t Token) isEnemyOf(of Token) bool { return t.isCharacter() && t.owner() != of.owner() }
func (t Token) String() string          { return tokens.List[t] }

func (t Token) isNeutralScroll() bool { return t.owner() == neutral && t.kind() != SpeedPotion }

// IDs implements [game.Enumerated].
func (Token) IDs() []string                  { return tokens.IDs() }
func (t Token) MarshalText() ([]byte, error) { return tokens.Marshal(t) }

// UnmarshalText reads an id. There are too many for its error to list them.
func (t *Token) UnmarshalText(id []byte) error {
	found, ok := tokens.Find(string(id))
	if *t = found; !ok {
		return game.Errorf("bad-token", "there is no token %s: one is a colour (%s), a hyphen and a kind, as in blue-thief",
			game.Quote(string(id)), strings.Join(colours[:], ", "))
	}
	return nil
}
