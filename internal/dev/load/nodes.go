package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"
)

// topologies starts with SQLite, to which the others are compared.
var topologies = []topology{{0, true}, {1, true}, {2, true}, {4, true}, {2, false}, {4, false}}

// workload plays on a cluster, and says what so many moves cost it.
type workload func(context.Context, cluster) (spent cpuTime, moves int, err error)

// measureNodes shares one load among the nodes, so each has less to do as they grow in number.
func measureNodes(ctx context.Context, b *bench) error {
	return b.compareTopologies(ctx, "nodes", b.flatOut)
}

// measureScaling gives each node the same load, as a host does who adds nodes as players come.
func measureScaling(ctx context.Context, b *bench) error {
	return b.compareTopologies(ctx, "scaling", b.steady)
}

// compareTopologies gives the median cost of a move on each. They take turns, as in measureCPU.
func (b *bench) compareTopologies(ctx context.Context, name string, play workload) error {
	onNodes, inDatabase := map[topology][]float64{}, map[topology][]float64{}
	for round := range rounds {
		for _, t := range topologies {
			var spent cpuTime
			var moves int
			c, err := b.startCluster(ctx, t, fmt.Sprint(name, "-", round))
			if err == nil {
				spent, moves, err = play(ctx, c)
			}
			if c.stop(); err != nil {
				return err
			}
			micros := 1e6 / float64(moves)
			onNodes[t], inDatabase[t] = append(onNodes[t], spent.nodes*micros), append(inDatabase[t], spent.database*micros)
		}
	}
	sqlite := quantile(onNodes[topologies[0]], 0.5)
	fmt.Printf("  %s: %.0f µs a move\n", topologies[0], sqlite)
	for _, t := range topologies[1:] {
		nodes, database := quantile(onNodes[t], 0.5), quantile(inDatabase[t], 0.5)
		fmt.Printf("  %s: %.0f µs on the nodes and %.0f µs in the database, or %.2f times SQLite\n",
			t, nodes, database, (nodes+database)/sqlite)
	}
	return nil
}

// flatOut plays as ourRate does.
func (b *bench) flatOut(ctx context.Context, c cluster) (spent cpuTime, moves int, err error) {
	pairs, err := c.seat(ctx, busyTables)
	defer hangUp(pairs)
	if err == nil {
		err = finishGames(ctx, pairs, new(atomic.Int64))
	}
	var played atomic.Int64
	for end := time.Now().Add(b.length); err == nil && time.Now().Before(end); {
		if err = each(pairs, busyTables, func(p *pair) error { return p.deal(ctx) }); err == nil {
			err = c.charge(ctx, &spent, func() error { return finishGames(ctx, pairs, &played) })
		}
	}
	return spent, int(played.Load()), err
}

// tablesPerNode is few enough that two cores can carry four such nodes, their database and their players.
const tablesPerNode = 400

// steady has every table move once a second. Making a new table after each game is counted too.
func (b *bench) steady(ctx context.Context, c cluster) (spent cpuTime, moves int, err error) {
	pairs, err := c.seat(ctx, tablesPerNode*len(c.servers))
	defer hangUp(pairs)
	if err == nil {
		err = stagger(ctx, pairs)
	}
	if err == nil {
		err = c.charge(ctx, &spent, func() error {
			delays, err := moveEachSecond(ctx, pairs, b.length)
			moves = len(delays)
			return err
		})
	}
	return spent, moves, err
}
