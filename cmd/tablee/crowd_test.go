package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tablee/internal/account"
	"tablee/internal/dev/testserver"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/record"
	"tablee/internal/table"
)

// crowd plays every game, over and over, through whatever befalls its servers. Each
// table has two people, a bot and clocks. Like a balancer, each request picks any node.
type crowd struct {
	t     *testing.T
	ctx   context.Context
	nodes []atomic.Pointer[process]
	// racing sends each move twice at once, with a different one beside them.
	racing bool

	drawing sync.Mutex
	random  *rand.Rand

	parties  []*party
	playing  sync.WaitGroup
	ending   atomic.Bool
	refusals atomic.Int64 // of status 503
	moves    atomic.Int64 // checked against a record
}

// party is two people, who play one game after another.
type party struct {
	game   game.ID
	tokens [2]account.Token
	table  atomic.Pointer[testserver.Table]
	// acknowledged and botMoves count across its games.
	acknowledged, botMoves atomic.Int64
}

const botSeat = 2

func newCrowd(t *testing.T, racing bool, nodes ...*process) *crowd {
	ctx, cancel := context.WithCancel(t.Context())
	c := &crowd{t: t, ctx: ctx, racing: racing, nodes: make([]atomic.Pointer[process], len(nodes))}
	c.random = rand.New(rand.NewPCG(1, 1))
	t.Cleanup(func() { cancel(); c.playing.Wait() })
	for i, node := range nodes {
		c.nodes[i].Store(node)
	}
	for _, info := range games.All().Infos() {
		p := &party{game: info.ID, tokens: [2]account.Token{nodes[0].as("Ana").token, nodes[0].as("Ben").token}}
		c.parties = append(c.parties, p)
		c.playing.Go(func() {
			for ctx.Err() == nil && !c.ending.Load() {
				if err := c.playGame(p); err != nil && ctx.Err() == nil {
					t.Errorf("%s: %v", p.game, err)
					cancel()
				}
			}
		})
	}
	return c
}

func (c *crowd) draw(below int) int {
	c.drawing.Lock()
	defer c.drawing.Unlock()
	return c.random.IntN(below)
}

func (c *crowd) client(token account.Token) testserver.Client {
	return testserver.Client{URL: c.nodes[c.draw(len(c.nodes))].Load().URL, Token: token}
}

// insist sends the same request until a server gives a real answer.
func (c *crowd) insist(token account.Token, path string, body, answer any) error {
	for ; c.ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		text, err := c.client(token).Fetch(c.ctx, "/api/v1"+path, body)
		refusal, refused := errors.AsType[*testserver.Refusal](err)
		switch {
		case err == nil:
			return json.Unmarshal(text, answer)
		case refused && refusal.Status != http.StatusServiceUnavailable:
			return err
		case refused:
			c.refusals.Add(1)
		}
	}
	return c.ctx.Err()
}

func (c *crowd) playGame(p *party) error {
	var t testserver.Table
	err := c.insist(p.tokens[0], "/tables", testserver.Object{"game": p.game, "seats": []string{"me", "open", "bot:random"},
		"clock": testserver.Object{"seconds": 3600}}, &t)
	if err == nil {
		err = c.insist(p.tokens[1], t.Path()+"/join", testserver.Object{}, &t)
	}
	if err != nil {
		return err
	}
	p.table.Store(&t)
	var players sync.WaitGroup
	var acknowledged [2][]string
	for seat := range game.Seat(2) {
		players.Go(func() {
			var err error
			if acknowledged[seat], err = c.playSeat(p, t, seat); err != nil && c.ctx.Err() == nil {
				c.t.Errorf("%s, seat %d: %v", p.game, seat, err)
			}
		})
	}
	players.Wait()

	var rec record.Record
	if err := c.insist("", t.Path()+"/record", nil, &rec); err != nil {
		return err
	}
	var stored [botSeat + 1][]string
	for _, step := range rec.Steps {
		if step.Kind == record.Move {
			stored[step.Seat] = append(stored[step.Seat], step.Move)
		}
	}
	for seat, moves := range acknowledged {
		if c.moves.Add(int64(len(moves))); !slices.Equal(moves, stored[seat]) {
			return fmt.Errorf("seat %d had these moves acknowledged:\n%q\nand the record has:\n%q", seat, moves, stored[seat])
		}
	}
	return rec.Verify(games.All())
}

type liveTable struct {
	testserver.Table
	Step     table.PublicStep
	Proposal *table.OpenProposal
}

// follow sends each step of a table as its socket brings it, connecting again as often as it must.
func (c *crowd) follow(token account.Token, t testserver.Table, steps chan<- liveTable) error {
	defer close(steps)
	for seq := record.Seq(0); c.ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		socket, err := c.client(token).Live(c.ctx, t, seq, true)
		for err == nil {
			var text []byte
			if _, text, err = socket.Read(c.ctx); err != nil || !testserver.IsStep(text) {
				continue
			}
			var update liveTable
			if seq++; json.Unmarshal(text, &update) != nil || update.Seq != seq || update.Stopped {
				return errors.Join(socket.CloseNow(), fmt.Errorf("in place of step %d came %.300s", seq, text))
			}
			if steps <- update; update.Status == table.Over {
				_ = socket.CloseNow()
				return nil
			}
		}
	}
	return c.ctx.Err()
}

// playSeat acts on what its socket brings, and lists the moves that were acknowledged.
func (c *crowd) playSeat(p *party, t testserver.Table, seat game.Seat) (acknowledged []string, err error) {
	token, steps, followed := p.tokens[seat], make(chan liveTable, record.MaxSteps/10), make(chan error, 1)
	go func() { followed <- c.follow(token, t, steps) }()
	var known record.Seq
	for now := range steps {
		if seat == 0 && now.Step.Kind == record.Move && now.Step.Seat == botSeat {
			p.botMoves.Add(1)
		}
		var answer testserver.Table
		switch {
		case now.Seq < known || len(steps) > 0 || now.Status == table.Over:
		case now.Proposal != nil && now.Proposal.Waiting.Has(seat):
			err = c.insist(token, t.Path()+"/answer", testserver.Object{"seq": now.Proposal.Seq, "accept": true}, &answer)
		case now.Proposal == nil && c.ending.Load():
			err = c.insist(token, t.Path()+"/propose", testserver.Object{"seq": now.Seq, "topic": "abandon"}, &answer)
		case now.Proposal == nil && len(now.Moves) > 0:
			var move string
			if move, answer, err = c.move(token, now.Table); move != "" {
				acknowledged = append(acknowledged, move)
				p.acknowledged.Add(1)
			}
		}
		if known = max(known, answer.Seq); err != nil && !conflicts(err) {
			return nil, err
		}
	}
	return acknowledged, <-followed
}

// conflicts reports whether the table had moved on, which played nothing.
func conflicts(err error) bool {
	refusal, refused := errors.AsType[*testserver.Refusal](err)
	return refused && refusal.Status == http.StatusConflict
}

// move returns the move that was acknowledged, if any.
func (c *crowd) move(token account.Token, t testserver.Table) (played string, after testserver.Table, err error) {
	tries := []string{t.Moves[c.draw(len(t.Moves))].Move}
	if c.racing {
		tries = append(tries, tries[0], t.Moves[c.draw(len(t.Moves))].Move)
	}
	answers, failures := make([]testserver.Table, len(tries)), make([]error, len(tries))
	var sending sync.WaitGroup
	for i, move := range tries {
		sending.Go(func() {
			failures[i] = c.insist(token, t.Path()+"/moves", testserver.Object{"seq": t.Seq, "move": move}, &answers[i])
		})
	}
	sending.Wait()
	if winner := slices.Index(failures, nil); winner >= 0 {
		played, after = tries[winner], answers[winner]
	}
	for i, move := range tries {
		if (failures[i] == nil) != (move == played) || failures[i] != nil && !conflicts(failures[i]) {
			return "", after, fmt.Errorf("sent at once, %q got %v", tries, failures)
		}
	}
	return played, after, nil
}

func (c *crowd) acknowledged() (moves int64) {
	for _, p := range c.parties {
		moves += p.acknowledged.Load()
	}
	return moves
}

// stirs returns a random moment after the crowd has played again.
func (c *crowd) stirs() {
	c.t.Helper()
	before := c.acknowledged()
	eventually(c.t, "a move is acknowledged", func() bool { return c.acknowledged() > before })
	time.Sleep(time.Duration(c.draw(300)) * time.Millisecond)
}

// carriesOn returns once the people and the bot of every game have played again.
func (c *crowd) carriesOn() {
	c.t.Helper()
	for _, p := range c.parties {
		people, bot := p.acknowledged.Load(), p.botMoves.Load()
		eventually(c.t, string(p.game)+" carries on", func() bool { return p.acknowledged.Load() > people+3 && p.botMoves.Load() > bot+1 })
	}
}

// survives makes a fault while a clock is about to run out, and wants everything to carry on.
func (c *crowd) survives(fault func()) {
	c.t.Helper()
	c.stirs()
	token := c.parties[0].tokens[0]
	var idle table.Summary
	check(c.t, c.insist(token, "/tables", testserver.Object{"game": c.parties[0].game, "seats": []string{"me", "me"},
		"clock": testserver.Object{"seconds": 1}}, &idle))
	fault()
	c.carriesOn()
	eventually(c.t, "the clock runs out", func() bool {
		return c.insist(token, "/tables/"+string(idle.ID), nil, &idle) == nil && idle.Marks.TimedOut != 0
	})
}

// finish has every game abandoned, so that its record can be read and checked.
func (c *crowd) finish() {
	c.t.Helper()
	c.ending.Store(true)
	var done atomic.Bool
	go func() { c.playing.Wait(); done.Store(true) }()
	eventually(c.t, "every game ends", done.Load)
	if c.t.Logf("%d acknowledged moves", c.moves.Load()); c.moves.Load() != c.acknowledged() || c.moves.Load() == 0 {
		c.t.Errorf("%d were acknowledged, and not all were checked", c.acknowledged())
	}
}
