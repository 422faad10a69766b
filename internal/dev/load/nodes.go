package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/prometheus/procfs"
	"github.com/sethvargo/go-retry"

	"tablee/internal/store"
	"tablee/internal/store/pgtest"
)

// moveCost is the CPU time of one move, in microseconds.
type moveCost struct{ nodes, database float64 }

// cluster is so many servers that share PostgreSQL or, with none, one server on SQLite.
type cluster struct {
	nodes int
	// byTable sends all of a table's requests to one node. Otherwise each player keeps to a node, drawn at random.
	byTable bool
}

// measureNodes measures a move on SQLite, then on PostgreSQL with one, two and four servers. They take turns, as in measureCPU.
func measureNodes(ctx context.Context, b *bench) error {
	clusters := []cluster{{0, true}, {1, true}, {2, true}, {4, true}, {2, false}, {4, false}}
	onNodes, inDatabase := map[cluster][]float64{}, map[cluster][]float64{}
	for round := range rounds {
		for _, c := range clusters {
			cost, err := b.costOfMove(ctx, c, round)
			if err != nil {
				return err
			}
			onNodes[c], inDatabase[c] = append(onNodes[c], cost.nodes), append(inDatabase[c], cost.database)
		}
	}
	sqlite := quantile(onNodes[clusters[0]], 0.5)
	fmt.Printf("  SQLite: %.0f µs a move\n", sqlite)
	for _, c := range clusters[1:] {
		nodes, database := quantile(onNodes[c], 0.5), quantile(inDatabase[c], 0.5)
		fmt.Printf("  PostgreSQL and %d, routed %s: %.0f µs on the nodes and %.0f µs in the database, or %.2f times SQLite\n",
			c.nodes, map[bool]string{true: "by table", false: "at random"}[c.byTable], nodes, database, (nodes+database)/sqlite)
	}
	return nil
}

// costOfMove plays as ourRate does.
func (b *bench) costOfMove(ctx context.Context, c cluster, round int) (cost moveCost, err error) {
	where, databasePID := []string{"--data", b.folder(fmt.Sprint("nodes-", round))}, 0
	if c.nodes > 0 {
		postgres, err := startPostgres(ctx)
		if err != nil {
			return cost, err
		}
		defer func() { _ = postgres.Stop() }() // it holds nothing to keep
		where, databasePID = []string{"--database", postgres.URL()}, postgres.PID()
	}
	servers := make([]server, max(c.nodes, 1))
	for i := range servers {
		if servers[i], err = start(b.command(ctx, where...)); err != nil {
			return cost, err
		}
		defer servers[i].Kill()
	}
	spent := func() (total moveCost, err error) {
		for _, s := range servers {
			seconds, failure := s.metric(ctx, cpuSeconds)
			total.nodes, err = total.nodes+seconds, errors.Join(err, failure)
		}
		if err == nil && c.nodes > 0 {
			total.database, err = cpuOfTree(databasePID)
		}
		return total, err
	}
	pairs, err := newPairs(ctx, busyTables, false, servers...)
	defer hangUp(pairs)
	for i := 0; c.byTable && i < len(pairs); i++ {
		pairs[i].nodes = servers
	}
	var moves atomic.Int64
	if err == nil {
		err = finishGames(ctx, pairs, new(atomic.Int64))
	}
	for end := time.Now().Add(b.length); err == nil && time.Now().Before(end); {
		dealErr := each(pairs, busyTables, func(p *pair) error { return p.deal(ctx) })
		before, beforeErr := spent()
		playErr := finishGames(ctx, pairs, &moves)
		after, afterErr := spent()
		cost.nodes, cost.database = cost.nodes+after.nodes-before.nodes, cost.database+after.database-before.database
		err = errors.Join(dealErr, beforeErr, playErr, afterErr)
	}
	perMove := 1e6 / float64(moves.Load())
	return moveCost{cost.nodes * perMove, cost.database * perMove}, err
}

// startPostgres returns a durable server once it answers.
func startPostgres(ctx context.Context) (*pgtest.Server, error) {
	postgres, err := pgtest.Launch(true)
	if err != nil {
		return nil, err
	}
	return postgres, retry.Do(ctx, retry.WithMaxDuration(time.Minute, retry.NewConstant(200*time.Millisecond)),
		func(ctx context.Context) error {
			db, err := store.Open(ctx, store.Location{URL: postgres.URL()})
			if err != nil {
				return retry.RetryableError(err)
			}
			return db.Close()
		})
}

// cpuOfTree gives the CPU seconds of a process and all that descend from it, living or ended. It needs Linux.
func cpuOfTree(root int) (seconds float64, err error) {
	const ticksPerSecond = 100
	processes, err := procfs.AllProcs()
	children := map[int][]procfs.ProcStat{}
	for _, process := range processes {
		if stat, err := process.Stat(); err == nil { // or else it has just ended
			children[stat.PPID] = append(children[stat.PPID], stat)
		}
	}
	for next := children[root]; len(next) > 0; next = append(next[1:], children[next[0].PID]...) {
		seconds += next[0].CPUTime() + float64(next[0].CUTime+next[0].CSTime)/ticksPerSecond
	}
	return seconds, err
}
