package club

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"tablee/internal/jobs"
	"tablee/internal/notify"
	"tablee/internal/record"
	"tablee/internal/table"
)

// tellOf sets the job that tells members of what someone has done to a result. It is named after the club and the result.
func (d *draft) tellOf(id ResultID) {
	name := table.ID(fmt.Sprint(d.before.ID, "/", id))
	d.change.Jobs = append(d.change.Jobs, jobs.Job{Kind: jobs.ClubNotice, Table: name, Seq: record.Seq(id), Due: d.now})
}

// tell notifies a result's players, and the organisers if it is disputed, but for whoever acted last.
func (r Results) tell(ctx context.Context, job jobs.Job) error {
	club, _, _ := strings.Cut(string(job.Table), "/")
	s, err := r.load(ctx, byCode(club))
	if err != nil {
		return err
	}
	result := s.results[job.Seq-1]
	rules, err := r.tables.Games.Find(result.Game)
	if err != nil {
		return err
	}
	notice, actor := notify.Notice{Page: "/club/" + club + "/results", Game: rules.Info.Name, About: notify.Result},
		cmp.Or(result.Repeat.Author, result.Author)
	if n := len(result.Disputes); n > 0 {
		notice.About, actor = notify.Dispute, result.Disputes[n-1].By
	} else if n := len(result.Corrections); n > 0 {
		actor = result.Corrections[n-1].By
	}
	for _, id := range s.roster {
		if m := s.member(id); id != actor && (result.hasPlayer(id) || m.Organiser && notice.About == notify.Dispute) {
			err = errors.Join(err, r.reminders.Tell(ctx, m.Guest, notice))
		}
	}
	return err
}
