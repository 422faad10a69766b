package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/prometheus/procfs"
	"github.com/sethvargo/go-retry"

	"tablee/internal/store"
	"tablee/internal/store/pgtest"
)

// topology is so many servers that share PostgreSQL or, with none, one server on SQLite.
type topology struct {
	nodes int
	// byTable sends all of a table's requests to one node. Otherwise each player keeps to a node, drawn at random.
	byTable bool
}

func (t topology) String() string {
	if t.nodes == 0 {
		return "SQLite"
	}
	return fmt.Sprintf("PostgreSQL and %d, routed %s", t.nodes, map[bool]string{true: "by table", false: "at random"}[t.byTable])
}

// cluster is a topology that is running.
type cluster struct {
	topology
	servers  []server
	postgres *pgtest.Server // nil on SQLite
}

// cpuTime is in seconds, the kernel's share included.
type cpuTime struct{ nodes, database float64 }

// startCluster returns a cluster to be stopped, even if it fails.
func (b *bench) startCluster(ctx context.Context, t topology, folder string) (c cluster, err error) {
	c.topology = t
	where := []string{"--data", b.folder(folder)}
	if t.nodes > 0 {
		if c.postgres, err = startPostgres(ctx); err != nil {
			return c, err
		}
		where = []string{"--database", c.postgres.URL()}
	}
	for range max(t.nodes, 1) {
		s, err := start(b.command(ctx, where...))
		if err != nil {
			return c, err
		}
		c.servers = append(c.servers, s)
	}
	return c, nil
}

func (c cluster) stop() {
	for _, s := range c.servers {
		s.Kill()
	}
	if c.postgres != nil {
		_ = c.postgres.Stop() // it holds nothing to keep
	}
}

// seat is [newPairs], routed as the topology says.
func (c cluster) seat(ctx context.Context, tables int) ([]*pair, error) {
	pairs, err := newPairs(ctx, tables, false, c.servers...)
	if err != nil || !c.byTable {
		return pairs, err
	}
	return pairs, each(pairs, setUpAtOnce, func(p *pair) error {
		p.nodes = c.servers
		return p.deal(ctx)
	})
}

// charge adds to a total the CPU time that the cluster spends while something is run.
func (c cluster) charge(ctx context.Context, total *cpuTime, run func() error) error {
	before, beforeErr := c.spent(ctx)
	runErr := run()
	after, afterErr := c.spent(ctx)
	total.nodes += after.nodes - before.nodes
	total.database += after.database - before.database
	return errors.Join(beforeErr, runErr, afterErr)
}

func (c cluster) spent(ctx context.Context) (total cpuTime, err error) {
	for _, s := range c.servers {
		seconds, failure := s.metric(ctx, cpuSeconds)
		total.nodes, err = total.nodes+seconds, errors.Join(err, failure)
	}
	if err == nil && c.postgres != nil {
		total.database, err = cpuOfTree(c.postgres.PID())
	}
	return total, err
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
