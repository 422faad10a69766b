// Command load measures a Tablée server, and boardgame.io beside it, on loopback.
// It starts every server itself, and each part ends on its own.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

// scales are the sizes at which a case is measured: its usual one, and ten times that.
var scales = []int{1, 10}

// bench is one run's settings.
type bench struct {
	binary, peer, scratch string
	// longGame is the game with the largest positions, and content a file that fills a box for it.
	longGame, content string
	length            time.Duration
	tables, stored    int
}

type part struct {
	name    string
	measure func(context.Context, *bench) error
}

var parts = []part{
	{"cpu", measureCPU}, {"latency", measureLatency}, {"memory", measureMemory}, {"disk", measureDisk}, {"growth", measureGrowth},
	{"reads", measureReads}, {"content", measureContent}, {"hangup", measureHangUp}, {"spectators", measureSpectators},
	{"chat", measureChat}, {"bots", measureBots}, {"nodes", measureNodes}, {"scaling", measureScaling}, {"worst", measureWorstMix},
}

// longest bounds a whole run.
const longest = time.Hour

func main() {
	var b bench
	flag.StringVar(&b.binary, "binary", ".tools/tablee", "the program to measure")
	flag.StringVar(&b.peer, "peer", "web/tools/peer/server.cjs", "the boardgame.io server")
	flag.StringVar(&b.scratch, "scratch", ".tools", "a folder on the disk to measure")
	flag.StringVar(&b.longGame, "long-game", "", "the game of which long ones are read")
	flag.StringVar(&b.content, "content", "", "a file of as much content as that game takes")
	flag.DurationVar(&b.length, "length", 10*time.Second, "how long each round lasts")
	flag.IntVar(&b.tables, "tables", 1000, "how many tables are open for latency and memory")
	flag.IntVar(&b.stored, "stored", 2000, "how many games are stored, before ten times as many")
	flag.Parse()
	log.SetFlags(0)
	slog.SetLogLoggerLevel(slog.LevelWarn) // or each new database tells of its migration
	debug.SetGCPercent(1000)               // so that the players' own pauses are seldom counted as the server's
	if err := b.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(names []string) (err error) {
	chosen := slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return len(names) > 0 && !slices.Contains(names, p.name) })
	if len(chosen) < len(names) {
		return fmt.Errorf("there is no part among %s; docs/performance.md lists them", strings.Join(names, ", "))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, longest)
	defer cancel()
	if b.scratch, err = os.MkdirTemp(b.scratch, "load-"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }() // it is only a temporary folder
	fmt.Printf("%s/%s, %d cores\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, p := range chosen {
		fmt.Printf("\n%s\n", p.name)
		// What a build or an earlier part wrote reaches the disk 30 seconds later, and would hold up this part's commits.
		if err := exec.CommandContext(ctx, "sync").Run(); err != nil {
			return err
		}
		if err := p.measure(ctx, b); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return nil
}

// quantile sorts the samples, and returns the one below which a share of them lie.
func quantile[T time.Duration | float64](samples []T, share float64) T {
	if len(samples) == 0 {
		return 0
	}
	slices.Sort(samples)
	return samples[min(int(share*float64(len(samples))), len(samples)-1)]
}

func millis(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }
