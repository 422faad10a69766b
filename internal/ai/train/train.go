// Package train fits a game's evaluation from self-play.
package train

import (
	"context"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"tablee/internal/ai/bot"
	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	// stream keeps training's deals apart from those of `sim`, whatever the seeds.
	stream = 1 << 62
	// hindsight is the λ of TD(λ): how much a state learns from the end of its
	// game rather than from the forecast one turn later.
	hindsight = 0.7
	// memory is how many rounds' games are learnt from, and passes how often after each round.
	memory, passes = 3, 2
)

// Config describes a run. It gives the same weights whatever Jobs is.
type Config struct {
	Game   *game.Definition
	Course game.Course
	Seed   game.SeedNumber
	Jobs   int
	// Played, if set, is called after each game, from any goroutine.
	Played func()
	// Fitted, if set, is called after each round. An error ends the run.
	Fitted func(Round) error
}

// Round is how far the fitting has come.
type Round struct {
	Number    int
	Positions int
	// Error is the root mean square, in points, of what the forecasts had to learn.
	Error   float64
	Weights []byte
}

// LoreOf returns what a game's bots know of it.
func LoreOf(g *game.Definition) (*game.Lore, error) {
	info := g.Info
	match, err := game.Library{g}.Start(game.Setup{Game: info.ID, Players: info.MinPlayers}, game.Seed{})
	if err != nil {
		return nil, err
	}
	return match.State.Adviser().Lore(), nil
}

// Run starts from the game's guesses, never from weights already fitted.
func Run(ctx context.Context, config Config) error {
	lore, err := LoreOf(config.Game)
	if err != nil {
		return err
	}
	if c := config.Course; len(c.Setups) == 0 || c.Rounds < 1 || c.Games < 1 || c.Iterations < 1 {
		return game.Errorf("no-course", "%s cannot be trained: the Course of its Lore needs Setups, Rounds, Games and Iterations", config.Game.Info.ID)
	}
	seed := config.Seed.Seed().Branch(stream)
	pupil, model, rng := eval.NewPupil(lore), eval.Guess(lore), gamekit.NewRand(seed)
	var stories []story
	for number := 1; number <= config.Course.Rounds; number++ {
		fresh, err := config.playRound(ctx, model, seed.Branch(uint64(number)))
		if err != nil {
			return err
		}
		stories = append(stories[max(0, len(stories)-(memory-1)*len(fresh)):], fresh...)
		round := Round{Number: number}
		for range passes {
			lessons := lessonsOf(stories, model)
			gamekit.Shuffle(&rng, lessons)
			for i := range lessons {
				pupil.Learn(lessons[i].sides, &lessons[i].better)
			}
			model, round.Error = pupil.Graduate()
			round.Positions, round.Error = len(lessons), math.Sqrt(round.Error)
		}
		if round.Weights = model.Encode(lore); config.Fitted != nil {
			if err := config.Fitted(round); err != nil {
				return err
			}
		}
	}
	return nil
}

// story is the states at rest of one game, and how it ended.
type story struct {
	scenes []scene
	result eval.Forecast
}

type scene struct {
	sides []game.Profile
	turn  int
}

type lesson struct {
	sides  []game.Profile
	better eval.Forecast
}

// lessonsOf gives each scene the forecast that hindsight makes of it.
func lessonsOf(stories []story, model *eval.Model) (lessons []lesson) {
	for _, s := range stories {
		better := s.result
		for i, now := range slices.Backward(s.scenes) {
			lessons = append(lessons, lesson{now.sides, better})
			if i > 0 && s.scenes[i-1].turn != now.turn {
				then := model.Forecast(now.sides)
				better.Toward(&then, 1-hindsight)
			}
		}
	}
	return lessons
}

func (c *Config) playRound(ctx context.Context, model *eval.Model, seed game.Seed) ([]story, error) {
	stories := make([]story, c.Course.Games)
	group, ctx := errgroup.WithContext(ctx)
	for job := range min(c.Jobs, len(stories)) {
		group.Go(func() (err error) {
			player := bot.Sparring(c.Course.Iterations).Player(seed).Using(model)
			for n := job; n < len(stories) && err == nil; n += c.Jobs {
				stories[n], err = c.play(ctx, player, c.Course.Setups[n%len(c.Course.Setups)], seed.Branch(uint64(n)))
				if c.Played != nil {
					c.Played()
				}
			}
			return err
		})
	}
	return stories, group.Wait()
}

func (c *Config) play(ctx context.Context, player *bot.Player, setup game.Setup, seed game.Seed) (told story, err error) {
	setup.Game = c.Game.Info.ID
	match, err := game.Library{c.Game}.Start(setup, seed)
	if err != nil {
		return told, err
	}
	s := match.State
	player.Restart(seed.Branch(0))
	for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
		if sides, atRest := player.Portray(s); atRest && s.Turn().Number > 0 {
			told.scenes = append(told.scenes, scene{keep(sides), s.Turn().Number})
		}
		plan := player.Choose(ctx, s, seat)
		for _, move := range plan.Moves() {
			s.Apply(seat, move, nil)
		}
	}
	sides, _ := player.Portray(s)
	told.result = eval.Result(s, sides)
	return told, ctx.Err()
}

func keep(sides []game.Profile) []game.Profile {
	sides = slices.Clone(sides)
	for i := range sides {
		sides[i].Measures = slices.Clone(sides[i].Measures)
	}
	return sides
}
