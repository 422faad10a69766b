//go:build !js

package api

import (
	"context"

	"tablee/internal/club"
	"tablee/internal/game"
	"tablee/internal/table"
)

// ClubRoutes returns an [Environment]'s MoreRoutes for a host that has clubs. A device has none, so its module leaves these files out.
func ClubRoutes(clubs *club.Clubs) func(*API) {
	return func(a *API) {
		for _, add := range []func(*API, *club.Clubs){clubRoutes, memberRoutes, clubChatRoutes, leagueRoutes, resultRoutes} {
			add(a, clubs)
		}
	}
}

// AtClub names a club.
type AtClub struct {
	Club string `path:"id" pattern:"^[a-z0-9]+$" doc:"The club's id, or its invitation."`
}

// AtMember names a member of a club.
type AtMember struct {
	AtClub
	Member club.MemberID `path:"member"`
}

// Club is a club as a member sees it.
type Club struct {
	club.ClubSummary
	Invitation Invitation `json:"invitation"`
}

// ClubRequest names a club.
type ClubRequest struct {
	Name string `json:"name" doc:"Up to 60 characters."`
}

// JoinClubRequest asks to be a member of a club.
type JoinClubRequest struct {
	Name string `json:"name,omitempty" doc:"The member's name, which no other may have; the guest's by default."`
}

// ClubName is all that an invitation tells of its club.
type ClubName struct {
	Name string `json:"name"`
}

// TransferRequest accepts the transfer of a membership.
type TransferRequest struct {
	Key string `json:"key"`
}

// TransferLink transfers a membership to whoever opens it, once, within a week.
type TransferLink struct {
	Key string `json:"key"`
	Invitation
}

// RulesRequest says what a club's tables are played with.
type RulesRequest struct {
	Game    game.ID      `json:"game"`
	Options game.Options `json:"options,omitempty"`
	Box     *bool        `json:"box,omitempty" doc:"False leaves out the caller's box and the server's."`
	Clock   ClockRequest `json:"clock,omitzero" required:"false"`
}

// ClubTableRequest invites members to a table.
type ClubTableRequest struct {
	RulesRequest
	Members []club.MemberID `json:"members" minItems:"1" maxItems:"4" doc:"Those who play beside the caller."`
	Rated   bool            `json:"rated,omitempty"`
}

// ClubMessageRequest is a line of a club's chat as it is sent.
type ClubMessageRequest struct {
	Text string `json:"text" doc:"Up to 500 characters."`
}

type (
	forClub[Body any] struct {
		AtClub
		Body Body
	}
	clubPageInput struct {
		AtClub
		FromItem
	}
	joinClubInput struct {
		AtClub
		Body *JoinClubRequest
	}
	rosterInput struct {
		AtClub
		FromItem
		Size int    `query:"size" minimum:"1" maximum:"500" default:"20"`
		Name string `query:"name" maxLength:"100" doc:"Only the members whose names hold this, whatever its case and accents."`
	}
	memberInput struct {
		AtMember
		Body club.MemberRequest
	}
	clubChatInput struct {
		AtClub
		Before club.MessageID `query:"before" minimum:"0" doc:"Give the page that comes before this message."`
	}
	clubMessageInput struct {
		AtClub
		Message club.MessageID `path:"message" minimum:"1" maximum:"1000000000"`
	}
)

func (r RulesRequest) rules(ctx context.Context, a *API, guest table.GuestID, players int) (club.Rules, error) {
	rules := club.Rules{Game: r.Game, Options: r.Options, Clock: table.TimeControl(r.Clock)}
	if r.Box != nil && !*r.Box {
		return rules, nil
	}
	source, owner, err := a.Boxes.Pick(ctx, guest, r.Game)
	rules.Content = source.For(a.Games, game.Setup{Game: r.Game, Players: players, Options: r.Options}, owner)
	return rules, err
}

func clubRoutes(a *API, clubs *club.Clubs) {
	show := func(summary club.ClubSummary, err error) (Club, error) {
		return Club{summary, a.Link("/club/" + summary.Code)}, err
	}
	guestRoute(a, on("POST /clubs", "createClub", "Make a club, which the caller organises").costs(CostCreate).created(),
		func(ctx context.Context, guest table.Guest, in *body[ClubRequest]) (Club, error) {
			return show(clubs.Roster.Create(ctx, guest, in.Body.Name))
		})

	guestRoute(a, on("GET /clubs", "listClubs", "The caller's clubs"),
		func(ctx context.Context, guest table.Guest, _ *nothing) ([]club.ClubSummary, error) {
			return clubs.Roster.Mine(ctx, guest.ID)
		})

	guestRoute(a, on("GET /clubs/{id}", "getClub", "A club, for its members only"),
		func(ctx context.Context, guest table.Guest, in *AtClub) (Club, error) {
			return show(clubs.Roster.Get(ctx, in.Club, guest.ID))
		})

	guestRoute(a, on("PUT /clubs/{id}", "renameClub", "Rename a club").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *forClub[ClubRequest]) (Club, error) {
			return show(clubs.Roster.Rename(ctx, in.Club, guest.ID, in.Body.Name))
		})

	route(a, on("GET /clubs/{id}/invitation", "getClubName", "The name of the club that an invitation is to"),
		func(ctx context.Context, in *AtClub) (answer ClubName, err error) {
			answer.Name, err = clubs.Roster.NameOf(ctx, in.Club)
			return answer, err
		})

	guestRoute(a, on("POST /clubs/{id}/invitation", "renewInvitation", "Replace a club's invitation").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *AtClub) (Club, error) {
			return show(clubs.Roster.Renew(ctx, in.Club, guest.ID))
		})

	register(a, on("GET /clubs/{id}/qr", "getClubQR", "The invitation's QR code, in SVG").forGuests(),
		func(ctx context.Context, in *AtClub) (*download, error) {
			shown, err := show(clubs.Roster.Get(ctx, in.Club, IdentityOf(ctx).Guest.ID))
			if err != nil {
				return nil, err
			}
			svg, err := shown.Invitation.qrCode()
			return &download{ContentType: svgType, Body: svg}, err
		})

	guestRoute(a, on("POST /clubs/{id}/join", "joinClub", "Become a member, with the club's present invitation").costs(CostCreate),
		func(ctx context.Context, guest table.Guest, in *joinClubInput) (Club, error) {
			if in.Body != nil && in.Body.Name != "" {
				guest.Name = in.Body.Name
			}
			return show(clubs.Roster.Join(ctx, in.Club, guest))
		})

	guestRoute(a, on("POST /clubs/{id}/transfer", "acceptTransfer", "Accept a membership, with its key").costs(CostCreate),
		func(ctx context.Context, guest table.Guest, in *forClub[TransferRequest]) (Club, error) {
			return show(clubs.Roster.AcceptTransfer(ctx, in.Club, guest.ID, in.Body.Key))
		})

	guestRoute(a, on("POST /clubs/{id}/tables", "inviteMembers", "Make a table whose other seats are kept for some members").
		costs(CostCreate).created(),
		func(ctx context.Context, guest table.Guest, in *forClub[ClubTableRequest]) (tableJSON, error) {
			rules, err := in.Body.rules(ctx, a, guest.ID, len(in.Body.Members)+1)
			if err != nil {
				return tableJSON{}, err
			}
			show := a.showTo(ctx, table.Caller{Guest: guest.ID})
			return show(clubs.Roster.Invite(ctx, in.Club, guest, in.Body.Members, rules, in.Body.Rated))
		})
}

func memberRoutes(a *API, clubs *club.Clubs) {
	guestRoute(a, on("GET /clubs/{id}/members", "listMembers", "A page of the roster"),
		func(ctx context.Context, guest table.Guest, in *rosterInput) (club.RosterPage, error) {
			return clubs.Roster.Members(ctx, in.Club, guest.ID, in.Name, in.From, in.Size)
		})

	guestRoute(a, on("GET /clubs/{id}/members/{member}", "getMember", "A member, with the curves of their ratings"),
		func(ctx context.Context, guest table.Guest, in *AtMember) (club.MemberProfile, error) {
			return clubs.Results.Profile(ctx, in.Club, guest.ID, in.Member)
		})

	guestRoute(a, on("PUT /clubs/{id}/members/{member}", "editMember", "Change a member's name or role").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *memberInput) (club.RosterMember, error) {
			return clubs.Roster.Edit(ctx, in.Club, guest.ID, in.Member, in.Body)
		})

	guestRoute(a, on("DELETE /clubs/{id}/members/{member}", "removeMember", "Leave a club, or remove a member").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *AtMember) (done, error) {
			return done{}, clubs.Roster.Remove(ctx, in.Club, guest.ID, in.Member)
		})

	guestRoute(a, on("POST /clubs/{id}/members/{member}/transfer", "offerTransfer",
		"Make the link that transfers a membership, without its tables, to a new device").costs(CostCreate).created(),
		func(ctx context.Context, guest table.Guest, in *AtMember) (TransferLink, error) {
			id, key, err := clubs.Roster.OfferTransfer(ctx, in.Club, guest.ID, in.Member)
			return TransferLink{key, a.Link("/club/" + string(id) + "/transfer#" + key)}, err
		})

	guestRoute(a, on("DELETE /clubs/{id}/members/{member}/transfer", "cancelTransfer", "Cancel that link").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *AtMember) (done, error) {
			return done{}, clubs.Roster.CancelTransfer(ctx, in.Club, guest.ID, in.Member)
		})
}

func clubChatRoutes(a *API, clubs *club.Clubs) {
	guestRoute(a, on("GET /clubs/{id}/chat", "getClubChat", "A page of 20 messages, the latest first"),
		func(ctx context.Context, guest table.Guest, in *clubChatInput) ([]club.ClubMessage, error) {
			return clubs.Chat.Read(ctx, in.Club, guest.ID, in.Before)
		})

	guestRoute(a, on("POST /clubs/{id}/chat", "sayInClub", "Say something to a club").costs(CostChat).created(),
		func(ctx context.Context, guest table.Guest, in *forClub[ClubMessageRequest]) (club.ClubMessage, error) {
			return clubs.Chat.Say(ctx, in.Club, guest.ID, in.Body.Text)
		})

	guestRoute(a, on("DELETE /clubs/{id}/chat/{message}", "deleteClubMessage", "Delete a message, as its author or an organiser").
		costs(CostChat),
		func(ctx context.Context, guest table.Guest, in *clubMessageInput) (done, error) {
			return done{}, clubs.Chat.Delete(ctx, in.Club, guest.ID, in.Message)
		})
}
