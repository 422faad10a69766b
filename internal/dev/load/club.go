package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tablee/internal/club"
	"tablee/internal/dev/testserver"
	"tablee/internal/store"
	"tablee/internal/table"
)

// storeLargeClub leaves a club in a data folder that has nearly as many results as it may, all from leagues as large as they may be.
// It returns its organiser, for whom no server runs, and the path of one league.
func (b *bench) storeLargeClub(ctx context.Context, folder string) (organiser testserver.Client, league string, err error) {
	s, organiser, err := b.serveHost(ctx, folder)
	if err != nil {
		return organiser, "", err
	}
	made, err := testserver.Ask[struct{ ID club.ID }](ctx, organiser, "/clubs", testserver.Object{"name": "Large"})
	if s.Kill(); err != nil {
		return organiser, "", err
	}
	db, err := store.Open(ctx, store.Location{Folder: b.folder(folder)})
	if err != nil {
		return organiser, "", err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var change club.Change
	if change.Head, err = db.Clubs().Find(ctx, string(made.ID)); err != nil {
		return organiser, "", err
	}
	change.Revision++
	for id := club.MemberID(2); id <= club.MaxEntrants; id++ {
		change.Members = append(change.Members, club.Member{ID: id, Name: fmt.Sprint("Member ", id), Status: club.Present})
	}
	for len(change.Results)+leagueRounds*club.MaxEntrants/2 <= club.MaxResults {
		addFinishedLeague(&change)
	}
	return organiser, "/leagues/" + string(change.Leagues[0].ID), db.Clubs().Save(ctx, change)
}

const leagueRounds = 40

func addFinishedLeague(change *club.Change) {
	number := len(change.Leagues) + 1
	l := &club.League{
		ID: club.LeagueID(fmt.Sprint("league", number)), Number: number, Status: table.Over, Round: leagueRounds,
		Plan: club.Plan{Name: "League", Players: 2, Format: club.Swiss, Rounds: leagueRounds}, Rules: club.Rules{Game: measured.ID},
	}
	for id := range club.MemberID(club.MaxEntrants) {
		l.Entrants = append(l.Entrants, id+1)
	}
	const half = club.MaxEntrants / 2
	for round := 1; round <= leagueRounds; round++ {
		for i := range half {
			first, second := l.Entrants[i], l.Entrants[half+(i+round)%half]
			id := club.ResultID(len(change.Results) + 1)
			result := &club.Result{ID: id, Game: l.Game, Source: club.FromTable, League: l.ID, Rated: true, Played: time.Now()}
			result.Players = []club.Placing{{Member: first, Score: new(60), Place: 1}, {Member: second, Score: new(50), Place: 2}}
			change.Results = append(change.Results, result)
			l.Pairings = append(l.Pairings, club.Pairing{Round: round, Players: []club.MemberID{first, second}, Result: id, Done: true})
		}
	}
	change.Leagues = append(change.Leagues, l)
}
