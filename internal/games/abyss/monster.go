package abyss

import (
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const maxThreat = 6

// Reward is one of the things that beating a monster may bring.
type Reward uint8

// rewardsByThreat is the table of ABY-27. A reward's id lists its parts.
var rewardsByThreat = [maxThreat + 1][]string{
	1: {"pearl", "token"},
	2: {"pearl-pearl", "pearl-token", "token-token"},
	3: {"key"},
	4: {"key-pearl", "key-token"},
	5: {"key-pearl-pearl", "key-pearl-token", "key-token-token"},
	6: {"key-key"},
}

// RewardFace is what a reward gives, and at which threat.
type RewardFace struct {
	ID     Reward `json:"id"`
	Threat int    `json:"threat"`
	Keys   int    `json:"keys"`
	Pearls int    `json:"pearls"`
	Tokens int    `json:"tokens"`
}

var rewardEnum, rewards = func() (enum gamekit.Enum[Reward], faces []RewardFace) {
	for threat, ids := range rewardsByThreat {
		for _, id := range ids {
			faces = append(faces, RewardFace{
				Reward(len(faces)), threat, strings.Count(id, "key"), strings.Count(id, "pearl"), strings.Count(id, "token"),
			})
			enum.List = append(enum.List, id)
		}
	}
	return enum, faces
}()

func init() {
	steps[MeetMonster] = step{rule: "ABY-26", moves: (*State).monsterMoves, answer: (*State).meetMonster, ask: ifSeveral}
	steps[ChooseReward] = step{rule: "ABY-27", moves: (*State).rewardMoves, answer: (*State).takeReward, ask: ifSeveral}
	steps[DrawTokens] = step{run: func(s *State, t task) { s.drawTokens(t.seat, BasePile, int(t.n)) }}
}

func (s *State) monsterMoves(t task, buf []game.Move) []game.Move {
	if s.revealed() != monster {
		return buf
	}
	return s.orContinue(t, append(buf, toFight.asMove()))
}

// meetMonster fights, or goes on at a higher threat (ABY-26).
func (s *State) meetMonster(t task, m move) {
	switch m.verb() {
	case toUse:
		s.usePower(t, m)
	case toContinue:
		s.raiseThreat()
		s.then(t.as(RevealCard))
	default:
		emit(s, MonsterFought{Seat: t.seat, Threat: s.threatFor(t.seat)})
		s.payLastSpace(t.seat)
		s.then(t.as(ChooseReward))
	}
}

func (s *State) raiseThreat() {
	if s.threat > 0 {
		s.setThreat(min(s.threat+1, maxThreat))
	}
}

func (s *State) setThreat(threat int) {
	if threat != s.threat {
		s.threat = threat
		emit(s, ThreatMoved{Threat: threat})
	}
}

// threatFor is the column of rewards that a seat would get (ABY-27).
func (s *State) threatFor(seat game.Seat) int {
	if s.threat > 1 && s.isAffectedBy(seat, tamer) {
		return s.threat - 1
	}
	return s.threat
}

func (s *State) rewardMoves(t task, buf []game.Move) []game.Move {
	threat := s.threatFor(t.seat)
	for _, reward := range rewards {
		if reward.Threat == threat && reward.Tokens <= s.piles[BasePile].Len() {
			buf = append(buf, moveOf(toReward, reward.ID))
		}
	}
	return buf
}

func (s *State) takeReward(t task, m move) {
	reward := rewards[m.number()]
	s.gain(t.seat, Keys, reward.Keys, because(forReward))
	s.gain(t.seat, Pearls, reward.Pearls, because(forReward))
	s.setThreat(1)
	s.earn(t.seat, reward.Tokens)
}
