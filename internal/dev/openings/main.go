// Command openings looks for the fixed set-up that does best against the expert, and measures it on new deals. It is
// written for the game that `make openings` names, whose armies start on a line and hide in four columns of rooms.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"strings"

	"tablee/internal/ai/bot"
	"tablee/internal/ai/sim"
	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/games"
)

func main() {
	id := flag.String("game", "", "the game")
	army := flag.String("army", "base", "the option army")
	searched := flag.Int("search", 1500, "how many quick games the search plays")
	measured := flag.Int("games", 200, "how many games measure what it finds")
	level := flag.String("bot", "expert:1", "who plays both sides of those")
	prefer := flag.String("prefer", "", `choices to start from, such as "start thief,hide character 4"`)
	seed := flag.Int64("seed", 1, "the seed")
	flag.Parse()
	g, setup, err := games.All().Setup(game.Setup{Game: game.ID(*id), Players: 2, Options: game.Options{"army": *army}})
	if err != nil {
		log.Fatal(err)
	}
	player, err := bot.Parse(*level)
	if err != nil {
		log.Fatal(err)
	}
	found, deals := opening{}, game.SeedNumber(*seed).Seed()
	for choice := range strings.SplitSeq(*prefer, ",") {
		found[choice] = 2
	}
	trial{g, setup, bot.SelfPlay(1)}.improve(found, deals.Branch(0), *searched)
	trial{g, setup, player}.measure(found, deals.Branch(1), *measured)
}

// trial plays openings against the expert's set-up. Once the game starts, the same bot plays both sides.
type trial struct {
	game   *game.Definition
	setup  game.Setup
	player bot.Bot
}

// improve follows the gradient of the final margin (REINFORCE), over games in which the choices are drawn at random.
func (t trial) improve(o opening, deals game.Seed, count int) {
	const rate, forgetting = 0.02, 0.02
	rng, usual := gamekit.NewRand(deals), float32(0)
	for n := range count {
		seat, gradient := game.Seat(n%2), opening{}
		s := t.play(deals.Branch(uint64(n)), seat, func(choices []choice) int { return o.draw(choices, &rng, gradient) })
		surprise := float32(s.Score(seat)-s.Score(1-seat)) - usual
		usual += forgetting * surprise
		for key, slope := range gradient {
			o[key] += rate * surprise * slope
		}
	}
}

// measure plays each deal from both sides, and prints the first game's choices and the share of wins.
func (t trial) measure(o opening, deals game.Seed, count int) {
	var wins float64
	for n := range count {
		seat := game.Seat(n % 2)
		s := t.play(deals.Branch(uint64(n/2)), seat, func(choices []choice) int {
			best := o.best(choices)
			if n == 0 {
				fmt.Println(choices[best][0])
			}
			return best
		})
		wins += s.Winners().Share(seat)
	}
	rate := wins / float64(count)
	interval := sim.Wilson(rate, float64(count))
	fmt.Printf("wins %.1f%% (%.1f–%.1f) of %d games\n", 100*rate, 100*interval[0], 100*interval[1], count)
}

// play returns the end of a game in which pick makes one seat's set-up.
func (t trial) play(seed game.Seed, picker game.Seat, pick func([]choice) int) game.State {
	s, err := t.game.New(t.setup, seed)
	if err != nil {
		log.Fatal(err)
	}
	expert := bot.Bot{Name: bot.Expert, Budget: bot.Budget{Iterations: 1}}.Player(seed.Branch(0))
	player, characters := t.player.Player(seed.Branch(1)), map[string]bool{}
	for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
		var plan game.Plan
		switch {
		case s.Turn().Number > 0:
			plan = player.Choose(context.Background(), s, seat)
		case seat != picker:
			plan = expert.Choose(context.Background(), s, seat)
		default:
			plan = plan.Then(s.Moves(seat, nil)[pick(choicesOf(s, seat, characters))])
		}
		for _, move := range plan.Moves() {
			s.Apply(seat, move, nil)
		}
	}
	return s
}
