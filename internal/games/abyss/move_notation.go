package abyss

import (
	"slices"
	"strconv"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// noun is the kind of thing that a verb takes.
type noun uint8

const (
	noNoun noun = iota
	aNumber
	aSeat
	aCard
	anAlly
	aRace
	aLocation
	aDeck
	aReward
	aPile
	aToken
	aLeviathan
	aSpace
)

var nounIDs = [...][]string{
	anAlly: allyEnum.List, aRace: raceEnum.List[:Kraken], aLocation: locationEnum.List, aDeck: deckEnum.List, aReward: rewardEnum.List,
	aPile: pileEnum.List, aToken: tokenEnum.List, aLeviathan: leviathanEnum.List, aSpace: spaceEnum.List,
}

// Name implements [game.Notation].
func (s *State) Name(m game.Move) string {
	verb := verbs[move(m).verb()]
	name := verb.id
	for i, kind := range verb.objects {
		switch object := uint8(m >> (8 * i)); kind {
		case noNoun:
		case aNumber, aSeat:
			name += " " + strconv.Itoa(int(object))
		case aCard:
			name += " " + string(s.id(Card(object)))
		default:
			name += " " + nounIDs[kind][object]
		}
	}
	return name
}

// Parse implements [game.Notation].
func (s *State) Parse(name string) (game.Move, bool) {
	words := strings.Split(name, " ")
	verb, ok := verbEnum.Find(words[0])
	if !ok || len(words) > 1+len(verbs[verb].objects) || slices.Contains(words, "") {
		return 0, false
	}
	m := verb.asMove()
	for i, word := range words[1:] {
		m |= game.Move(s.parseObject(verbs[verb].objects[i], word)) << (8 * i)
	}
	return m, s.Name(m) == name
}

// parseObject gives 0 for a word that it does not know, which then fails to name itself.
func (s *State) parseObject(kind noun, word string) uint8 {
	switch kind {
	case aNumber, aSeat:
		n, _ := strconv.Atoi(word)
		return uint8(n)
	case aCard:
		card, _ := s.findCard(CardID(word))
		return uint8(card)
	}
	object, _ := gamekit.Enum[uint8]{List: nounIDs[kind]}.Find(word)
	return object
}
