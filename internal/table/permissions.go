package table

import (
	"tablee/internal/game"
	"tablee/internal/record"
)

// Permissions is what a caller may do now, other than move. A client shows these, and never works them out itself.
type Permissions struct {
	CanUndo     bool `json:"can_undo"`
	CanRestart  bool `json:"can_restart" doc:"Restarting the turn would undo more than one move."`
	CanTakeBack bool `json:"can_take_back" doc:"The caller may propose to take a move back."`
	CanPause    bool `json:"can_pause,omitempty"`
	CanAbandon  bool `json:"can_abandon,omitempty"`
	CanAccept   bool `json:"can_accept,omitempty" doc:"The open proposal waits for the caller."`
	CanDecline  bool `json:"can_decline,omitempty" doc:"The caller may decline the open proposal, or withdraw it if it is theirs."`
	CanResume   bool `json:"can_resume,omitempty"`
	CanResign   bool `json:"can_resign,omitempty"`
	CanReturn   bool `json:"can_return,omitempty"`
	CanHint     bool `json:"can_hint,omitempty"`
	CanAnalyse  bool `json:"can_analyse,omitempty" doc:"The caller may open the game in progress on the analysis board."`
	CanJoin     bool `json:"can_join,omitempty"`
	CanReadmit  bool `json:"can_readmit,omitempty"`
	CanRematch  bool `json:"can_rematch,omitempty"`

	CanConfigure bool       `json:"can_configure,omitempty" doc:"The caller may rename the table and, while it waits, change its settings."`
	CanReseat    game.Seats `json:"can_reseat,omitempty" doc:"The seats that the caller may free, or give to a bot if they are open."`

	MustAgree MustAgree `json:"must_agree,omitzero"`
}

// MustAgree gives the seats that would have to accept each proposal of the caller's. With none, it is done at once.
type MustAgree struct {
	TakeBack game.Seats `json:"take_back,omitempty"`
	Pause    game.Seats `json:"pause,omitempty"`
	Abandon  game.Seats `json:"abandon,omitempty"`
}

// permissions tries each command without applying it, so that what is offered cannot differ from what is accepted.
func (s *Snapshot) permissions(caller Caller) (p Permissions) {
	try := func(command Command) *decision {
		d, _ := command.decide(s, Now{}) // a refusal comes with no decision
		return d
	}
	propose := func(topic record.Topic) (allowed bool, others game.Seats) {
		d := try(Propose{caller, s.Seq, topic})
		if d != nil && d.step.Kind == record.Propose {
			others = s.mustAgree(topic, game.Only(d.step.Seat))
		}
		return d != nil, others
	}
	if last := try(Undo{caller, s.Seq, false}); last != nil {
		p.CanUndo, p.CanRestart = true, try(Undo{caller, s.Seq, true}).step.Undoes != last.step.Undoes
	}
	p.CanTakeBack, p.MustAgree.TakeBack = propose(record.ToTakeMoveBack)
	p.CanPause, p.MustAgree.Pause = propose(record.ToPause)
	p.CanAbandon, p.MustAgree.Abandon = propose(record.ToAbandon)
	p.CanAccept = try(Answer{caller, s.Progress.Proposal.Seq, true}) != nil
	p.CanDecline = try(Answer{caller, s.Progress.Proposal.Seq, false}) != nil
	p.CanResume, p.CanResign, p.CanReturn = try(Resume{caller}) != nil, try(Resign{caller}) != nil, try(Return{caller}) != nil
	p.CanJoin, p.CanReadmit = try(Join{Guest{ID: caller.Guest}}) != nil, try(Readmit{caller.Guest}) != nil
	p.CanConfigure = Configure{Guest: caller.Guest}.checkGuest(&s.Table) == nil
	for seat := game.Seat(0); s.Status == Waiting && s.Setup.Seats().Has(seat); seat++ {
		if try(SetSeat{caller.Guest, seat, "open"}) != nil || try(SetSeat{caller.Guest, seat, "bot:" + DefaultBot}) != nil {
			p.CanReseat |= game.Only(seat)
		}
	}
	_, noHint := s.HintSeat(caller)
	_, noAnalysis := s.AnalysisSeat(caller)
	p.CanAnalyse = noAnalysis == nil
	p.CanHint, p.CanRematch = noHint == nil, s.MayRematch(caller.Guest) == nil
	return p
}
