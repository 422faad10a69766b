package main

import (
	"fmt"
	"strings"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// choice is a move of the set-up, by its keys. The first names it in a way that suits either seat, as in "hide troll 4",
// where rooms are counted from one's own line. A second is shared with moves of its kind: "hide character 4".
type choice []string

// opening gives a weight to each key. It prefers the choice whose keys weigh most.
type opening map[string]float32

// choicesOf describes the legal moves in order. It learns which tokens are characters from those that may start.
func choicesOf(s game.State, seat game.Seat, characters map[string]bool) (choices []choice) {
	for _, move := range s.Moves(seat, nil) {
		name := s.Name(move)
		words := strings.Fields(name)
		if words[0] == "start" {
			characters[words[1]] = true
		}
		if words[0] != "hide" {
			choices = append(choices, choice{name})
			continue
		}
		column, class := words[2][0], "object"
		room := [...]byte{column - 'a', 'd' - column}[seat] + 1
		if characters[words[1]] {
			class = "character"
		}
		choices = append(choices, choice{fmt.Sprint("hide ", words[1], " ", room), fmt.Sprint("hide ", class, " ", room)})
	}
	return choices
}

func (o opening) weights(choices []choice) []float32 {
	weights := make([]float32, len(choices))
	for i, c := range choices {
		for _, key := range c {
			weights[i] += o[key]
		}
	}
	return weights
}

func (o opening) best(choices []choice) (best int) {
	weights := o.weights(choices)
	for i, weight := range weights {
		if weight > weights[best] {
			best = i
		}
	}
	return best
}

// draw picks by the softmax of the weights, and adds the gradient of that pick's log probability.
func (o opening) draw(choices []choice, rng *gamekit.Rand, gradient opening) (picked int) {
	odds, left := o.weights(choices), float32(rng.Float64())
	eval.Softmax(odds)
	for i, c := range choices {
		if left >= 0 {
			picked, left = i, left-odds[i]
		}
		for _, key := range c {
			gradient[key] -= odds[i]
		}
	}
	for _, key := range choices[picked] {
		gradient[key]++
	}
	return picked
}
