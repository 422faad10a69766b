package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"tablee/internal/dev/testserver"
	"tablee/internal/games"
	"tablee/internal/table"
)

// measured is the game that people play in every part: the first on the list.
var measured = games.All()[0].Info

// pair is two guests who play one game after another, at random, each with a socket.
type pair struct {
	players [2]player
	// company is set if they also count as present, and hear who else is.
	company bool
	// nodes, if there are any, share the tables by a hash of their ids, as a load balancer would.
	nodes []server
}

type player struct {
	testserver.Client
	table   testserver.Table
	socket  *websocket.Conn
	updates chan update
}

type update struct {
	text []byte
	at   time.Time
}

// newPairs seats so many pairs at a table each. Every player keeps to one of the servers, drawn at random.
func newPairs(ctx context.Context, count int, company bool, servers ...server) ([]*pair, error) {
	pairs := make([]*pair, count)
	for i := range pairs {
		pairs[i] = &pair{company: company}
	}
	return pairs, each(pairs, setUpAtOnce, func(p *pair) (err error) {
		for i := 0; err == nil && i < len(p.players); i++ {
			p.players[i].Client, err = testserver.NewGuest(ctx, servers[rand.N(len(servers))].URL, fmt.Sprint("Player ", i+1))
		}
		if err != nil {
			return err
		}
		return p.deal(ctx)
	})
}

// setUpAtOnce is how many tables are prepared at a time.
const setUpAtOnce = 50

// each runs so many at once, and returns the first failure.
func each[T any](all []T, atOnce int, run func(T) error) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, one := range all {
		group.Go(func() error { return run(one) })
	}
	return group.Wait()
}

// times is each, for the numbers below count.
func times(count, atOnce int, run func(int) error) error {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return each(numbers, atOnce, run)
}

func (p *pair) deal(ctx context.Context) error {
	p.hangUp()
	t, err := testserver.Ask[testserver.Table](ctx, p.players[0].Client, "/tables",
		testserver.Object{"game": measured.ID, "seats": []string{"me", "open"}})
	if len(p.nodes) > 0 {
		url := p.nodes[int(crc32.ChecksumIEEE([]byte(t.ID)))%len(p.nodes)].URL
		p.players[0].URL, p.players[1].URL = url, url
	}
	if err == nil {
		t, err = testserver.Ask[testserver.Table](ctx, p.players[1].Client, t.Path()+"/join", testserver.Object{})
	}
	if err != nil {
		return err
	}
	p.players[0].table, p.players[1].table = t, t
	return p.connect(ctx)
}

// connect opens both sockets, and reads the table as it stands from each.
func (p *pair) connect(ctx context.Context) error {
	for i := range p.players {
		me := &p.players[i]
		socket, err := me.Live(ctx, me.table, me.table.Seq-1, p.company)
		if err != nil {
			return err
		}
		updates := make(chan update, 1)
		me.socket, me.updates = socket, updates
		me.table.Seq--
		go func() {
			defer close(updates)
			for {
				_, text, err := socket.Read(context.WithoutCancel(ctx))
				if err != nil {
					return
				}
				if testserver.IsStep(text) {
					updates <- update{text, time.Now()}
				}
			}
		}()
		if _, err := me.receive(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (p *pair) hangUp() {
	for _, me := range p.players {
		if me.socket != nil {
			_ = me.socket.CloseNow() // as a closed tab does
		}
	}
}

func hangUp(pairs []*pair) {
	for _, p := range pairs {
		p.hangUp()
	}
}

// receive wants the very next step, and says when it arrived.
func (me *player) receive(ctx context.Context) (time.Time, error) {
	select {
	case <-ctx.Done():
		return time.Time{}, ctx.Err()
	case u, open := <-me.updates:
		if !open {
			return time.Time{}, errors.New("a socket was closed")
		}
		next := me.table.Seq + 1
		if err := json.Unmarshal(u.text, &me.table); err != nil || me.table.Seq != next {
			return time.Time{}, errors.Join(err, fmt.Errorf("step %d came in place of %d", me.table.Seq, next))
		}
		return u.at, nil
	}
}

// play plays one move, and says when the opponent's socket brought it.
func (p *pair) play(ctx context.Context) (seen time.Time, err error) {
	mover, other := &p.players[0], &p.players[1]
	if len(mover.table.Moves) == 0 {
		mover, other = other, mover
	}
	t := mover.table
	if _, err = mover.Fetch(ctx, "/api/v1"+t.Path()+"/moves",
		testserver.Object{"seq": t.Seq, "move": t.Moves[rand.N(len(t.Moves))].Move}); err == nil {
		_, err = mover.receive(ctx)
	}
	if err == nil {
		seen, err = other.receive(ctx)
	}
	return seen, err
}

func (p *pair) over() bool { return p.players[0].table.Status == table.Over }

// move is play, and deals again after the last.
func (p *pair) move(ctx context.Context) (seen time.Time, err error) {
	if seen, err = p.play(ctx); err == nil && p.over() {
		err = p.deal(ctx)
	}
	return seen, err
}

// stagger brings each table to some point of its game, so that they do not all end together.
func stagger(ctx context.Context, pairs []*pair) error {
	const aboutOneGame = 50
	return each(pairs, setUpAtOnce, func(p *pair) (err error) {
		for moves := rand.N(aboutOneGame); err == nil && moves > 0; moves-- {
			_, err = p.move(ctx)
		}
		return err
	})
}
