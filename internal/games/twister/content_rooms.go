package twister

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

// maxPairs is the most pairs of rooms in a box, the house's included.
const maxPairs = 95

// roomPool is every room that a game may use: the house's, and an owner's.
type roomPool struct {
	// rooms holds twins side by side, by pair number.
	rooms []room
}

// A roomIndex is a place in the box, from 1. A pairIndex is that of two twins.
type (
	roomIndex uint8
	pairIndex uint8
)

func (b *roomPool) room(i roomIndex) *room { return &b.rooms[i-1] }
func (b *roomPool) lastPair() pairIndex    { return pairIndex(len(b.rooms) / 2) }

func (i roomIndex) pair() pairIndex  { return pairIndex(i+1) / 2 }
func (p pairIndex) first() roomIndex { return roomIndex(2*p - 1) }

func (b *roomPool) number(p pairIndex) PairNumber { return b.room(p.first()).pair }

// findRoom and findPair return 0 for what the box does not hold.
func (b *roomPool) findRoom(id RoomID) roomIndex {
	return roomIndex(slices.IndexFunc(b.rooms, func(r room) bool { return r.id == id }) + 1)
}

func (b *roomPool) findPair(number PairNumber) pairIndex {
	for p := pairIndex(1); p <= b.lastPair(); p++ {
		if b.number(p) == number {
			return p
		}
	}
	return 0
}

func (b *roomPool) sets() (ids []string) {
	for i := range b.rooms {
		if id := string(b.rooms[i].set); !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

var (
	//go:embed data/rooms.txt
	roomData string

	// houseSets repeats the sets of rooms.txt, so that a start need not read that file.
	houseSets  = []string{"base", "dragons", "multi", "elements"}
	houseRooms = game.Content{{Name: "rooms.txt", Text: roomData, House: true}}
	housePool  = sync.OnceValue(func() *roomPool {
		b, err := readPool(houseRooms)
		if err != nil {
			panic(err)
		}
		return b
	})
)

func houseFiles(setup game.Setup) game.Content {
	if content, ours := houseContent[setup.Options[optionScenario]]; ours {
		return content
	}
	return houseRooms
}

func poolOf(content game.Content) (*roomPool, error) {
	if content = content.WithHouse(houseRooms); slices.Equal(content, houseRooms) {
		return housePool(), nil
	}
	return readPool(content)
}

// readPool reads files in order, and refuses them all at the first fault (ROOM-12).
func readPool(content game.Content) (*roomPool, error) {
	b := new(roomPool)
	for _, file := range content {
		drawn, err := readRooms(file)
		if err == nil {
			err = b.checkTogether(drawn)
		}
		if err != nil {
			return nil, err
		}
		if b.rooms = append(b.rooms, drawn...); len(b.rooms) > 2*maxPairs {
			return nil, file.Fault(0, "too-many", "a game takes at most %d pairs of rooms, Tablée's own included", maxPairs)
		}
	}
	slices.SortFunc(b.rooms, func(x, y room) int { return cmp.Or(cmp.Compare(x.pair, y.pair), cmp.Compare(x.arrow, y.arrow)) })
	return b, nil
}

func (b *roomPool) checkTogether(drawn []room) error {
	for i := range drawn {
		r := &drawn[i]
		if b.findRoom(r.id) != 0 || slices.ContainsFunc(drawn[:i], func(other room) bool { return other.id == r.id }) {
			return r.fault(0, "duplicate", "that id is already taken")
		}
		if slices.ContainsFunc(b.rooms, func(other room) bool { return other.pair == r.pair }) {
			return r.fault(0, "duplicate", "the pair number %d is already taken", r.pair)
		}
		if r.set == presetRooms || r.set == randomRooms || r.set == pickedRooms {
			return r.fault(0, "duplicate", "a set cannot be called %q, which is a way of choosing rooms", r.set)
		}
	}
	byPair := map[PairNumber][]*room{}
	for i := range drawn {
		byPair[drawn[i].pair] = append(byPair[drawn[i].pair], &drawn[i])
	}
	for i := range drawn {
		if twins := byPair[drawn[i].pair]; len(twins) != 2 || twins[0].arrow == twins[1].arrow || twins[0].set != twins[1].set {
			return twins[len(twins)-1].fault(0, "pair", "the pair %d must be exactly two rooms of one set, one cw and one ccw",
				drawn[i].pair)
		}
	}
	return nil
}

// ArmyID names a preset army, or free armies.
type ArmyID string

const freeArmies ArmyID = "free"

// army is a preset (TWI-11), with its pairs of rooms (TWI-13).
type army struct {
	id    ArmyID
	name  game.Label
	kinds []Kind
	pairs []PairNumber
	// extraPairs are added with three or four players.
	extraPairs []PairNumber
}

//go:embed data/armies.tsv
var armyData string

var armies = func() (all []army) {
	numbers := func(cell string) (list []PairNumber) {
		for word := range strings.FieldsSeq(cell) {
			n, _ := strconv.Atoi(word) // pair 0 is in no box, so New would refuse a slip
			list = append(list, PairNumber(n))
		}
		return list
	}
	for _, row := range sheet.MustRows(armyData) {
		a := army{
			id: ArmyID(row["id"]), name: row.Label(), pairs: numbers(row["room_pairs"]),
			extraPairs: numbers(row["extra_pairs_3_4_players"]),
		}
		for id := range strings.FieldsSeq(row["characters"] + " " + row["objects"]) {
			kind, ok := kinds.Find(id)
			if !ok {
				panic("the army " + row["id"] + " lists the unknown " + id)
			}
			a.kinds = append(a.kinds, kind)
		}
		slices.Sort(a.kinds)
		all = append(all, a)
	}
	return all
}()
