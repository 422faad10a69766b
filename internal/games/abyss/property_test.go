package abyss

import (
	"fmt"
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// atEachDecision plays random games, and shows each position with the move that follows.
func atEachDecision(setup game.Setup, games int, visit func(s *State, m game.Move)) {
	rng := gamekit.NewRand(game.Seed{})
	for range games {
		state, _ := Definition().New(setup, rng.Seed())
		for s := state.(*State); s.agenda.size > 0; {
			seat := s.agenda.top().seat
			m := gamekit.Pick(&rng, s.Moves(seat, nil))
			visit(s, m)
			s.Apply(seat, m, nil)
		}
	}
}

// withOtherSecrets swaps the cards in hand for allies of the deck, and deals the tokens again.
func withOtherSecrets(s *State, seed game.Seed) *State {
	other := new(*s)
	other.Resample(game.Spectator, seed)
	deck := other.deck.list()
	for seat := range s.players {
		hand := &other.seats[seat].hand
		for ally := range hand.all() {
			if len(deck) > 0 && deck[0] != monster {
				hand.remove(ally)
				hand.add(deck[0])
				deck[0] = ally
			}
			deck = deck[min(1, len(deck)):]
		}
	}
	return other
}

func TestWhoIsAskedFollowsFromPublicFacts(t *testing.T) { // ABY-15
	asks := func(s *State, t task) bool {
		n := len(s.choices(t, nil))
		return n > 1 || n == 1 && steps[t.step].ask != ifSeveral
	}
	rng := gamekit.NewRand(game.Seed{})
	atEachDecision(setupOf(3, everySet...), 20, func(s *State, _ game.Move) {
		other := withOtherSecrets(s, rng.Seed())
		for decision := range stepCount {
			asked := task{step: decision, seat: s.agenda.top().seat, card: firstOutcast, n: uint8(rng.IntN(4))}
			if steps[decision].ask != always && asks(s, asked) != asks(other, asked) {
				t.Fatalf("whether %s is asked betrays a secret", decision)
			}
		}
	})
}

func TestResamplingKeepsEveryCardThatAllSawPass(t *testing.T) { // ABY-6
	rng := gamekit.NewRand(game.Seed{})
	atEachDecision(setupOf(3, "kraken", "leviathan"), 20, func(s *State, _ game.Move) {
		other := *s
		other.Resample(game.Seat(rng.IntN(3)), rng.Seed())
		for seat := range s.players {
			if other.seats[seat].hand != s.seats[seat].hand || other.council != s.council || other.discard != s.discard {
				t.Fatal("a card has moved, though nobody was robbed")
			}
		}
	})
}

// Owning a permanent power is not reaching it: some move must turn out otherwise when the rules overlook its card.
func TestRandomPlayFeelsEveryPermanentPower(t *testing.T) { // ABY-50
	unfelt := []*Card{
		&recruiter, &commander, &tamer, &shaman, &alchemist, &masterOfMagic, &shipMaster, &landlord, &diplomat, &treasurer, &outlaw,
		&counterfeiter, &cleaner, &shareholder, &hypnotist, &highwayman, &intrepid, &taxidermist, &metamorph, &altruist, &coward,
	}
	for lord := range firstOutcast {
		if lordFaces[lord].timing == Permanent && !slices.ContainsFunc(unfelt, func(c *Card) bool { return *c == lord }) {
			t.Errorf("%s is not listed", lordEnum.List[lord])
		}
	}
	outcome := func(s State, m game.Move) string {
		s.Apply(s.agenda.top().seat, m, nil)
		return fmt.Sprint(s.Moves(s.agenda.top().seat, nil), s.seats)
	}
	for _, setup := range []game.Setup{setupOf(3, "kraken"), setupOf(3, everySet...)} {
		atEachDecision(setup, 300, func(s *State, m game.Move) {
			unfelt = slices.DeleteFunc(unfelt, func(name *Card) bool {
				lord := *name
				if s.holder(lord) == game.Spectator {
					return false
				}
				with := outcome(*s, m)
				*name = noCard
				defer func() { *name = lord }()
				return !slices.Contains(s.Moves(s.agenda.top().seat, nil), m) || outcome(*s, m) != with
			})
		})
	}
	for _, lord := range unfelt {
		t.Errorf("%s never changes anything", lordEnum.List[*lord])
	}
}
