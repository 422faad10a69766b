package api

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// TableRequest asks for a new table.
type TableRequest struct {
	Name     string         `json:"name,omitempty" doc:"Up to 60 characters."`
	Game     game.ID        `json:"game"`
	Options  game.Options   `json:"options,omitempty"`
	Seats    []string       `json:"seats" doc:"One for each player: me, me:NAME, open or bot:LEVEL."`
	Content  []FileRequest  `json:"content,omitempty" doc:"An owner's rooms or cards."`
	Box      *bool          `json:"box,omitempty" doc:"False leaves out the host's box and the server's, as giving content does."`
	Position *game.Position `json:"position,omitempty" doc:"A saved position, with its own options and content, in place of a deal."`
	Deal     string         `json:"deal,omitempty" doc:"The code to deal from. The table says so to everyone, and is never rated."`
	Hints    bool           `json:"hints,omitempty" doc:"Let the players ask for hints, even if there are several people."`
	Public   bool           `json:"public,omitempty" doc:"List the table in the lobby."`
	Clock    ClockRequest   `json:"clock,omitzero" required:"false"`
}

// ClockRequest is a time control: seconds with an increment, or days.
type ClockRequest table.TimeControl

// FileRequest is one file of an owner's content.
type FileRequest struct {
	Name string `json:"name" maxLength:"255"`
	Text string `json:"text"`
}

// SeatRequest changes a seat of a waiting table.
type SeatRequest struct {
	Occupant string `json:"occupant" doc:"open or bot:LEVEL."`
}

type joinInput struct {
	AtTable
	Seq optional `query:"seq" minimum:"0" doc:"The seq that the player saw. The join is refused if the settings have changed since."`
}

type seatInput struct {
	AtTable
	Seat int `path:"seat" minimum:"0" maximum:"4"`
	Body SeatRequest
}

// maxTableBody leaves room for the most content, however JSON escapes it, and for a position.
const maxTableBody = 512 << 10

// tableRoutes adds the making of a table, and the filling of its seats.
func tableRoutes(a *API) {
	guestRoute(a, on("POST /tables", "createTable", "Make a table; it starts when no seat is open").costs(CostCreate).upTo(maxTableBody).
		created(),
		func(ctx context.Context, guest table.Guest, in *body[TableRequest]) (tableJSON, error) {
			return a.showTo(ctx, table.Caller{Guest: guest.ID})(createTable(ctx, a, guest, in.Body))
		})

	route(a, on("GET /tables/{id}", "getTable", "The table as the caller may see it; spectating needs no token"),
		func(ctx context.Context, in *AtSeat) (tableJSON, error) {
			return a.showTo(ctx, in.caller(ctx, nil))(a.Tables.Get(ctx, in.ID))
		})

	register(a, on("GET /tables/{id}/qr", "getQR", "The invitation's QR code, in SVG"),
		func(ctx context.Context, in *AtTable) (*download, error) {
			if _, err := a.Tables.Get(ctx, in.ID); err != nil {
				return nil, err
			}
			svg, err := a.invitation(in.ID).qrCode()
			return &download{ContentType: svgType, Body: svg}, err
		})

	guestRoute(a, on("POST /tables/{id}/join", "join", "Take an open seat, unless the caller has one"),
		func(ctx context.Context, guest table.Guest, in *joinInput) (tableJSON, error) {
			var join table.Command = table.Join{Guest: guest}
			if in.Seq.set {
				join = table.JoinAsSeen{Guest: guest, Seen: record.Seq(in.Seq.value)}
			}
			return a.apply(ctx, in.ID, table.Caller{Guest: guest.ID}, join)
		})

	guestRoute(a, on("PUT /tables/{id}/seats/{seat}", "setSeat", "Free a seat of a waiting table, or give it to a bot").
		costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *seatInput) (tableJSON, error) {
			command := table.SetSeat{Guest: guest.ID, Seat: game.Seat(in.Seat), Occupant: in.Body.Occupant}
			return a.apply(ctx, in.ID, table.Caller{Guest: guest.ID}, command)
		})

	guestRoute(a, on("POST /tables/{id}/readmit", "readmit", "Let the guests whom the host unseated sit down again").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *AtTable) (tableJSON, error) {
			return a.apply(ctx, in.ID, table.Caller{Guest: guest.ID}, table.Readmit{Guest: guest.ID})
		})
}

// takesBox is false by default for a daily deal, which is the same for everyone.
func (r TableRequest) takesBox() bool {
	if len(r.Content) > 0 || r.Position != nil {
		return false
	}
	if r.Box != nil {
		return *r.Box
	}
	deal, _ := game.ParseDeal(r.Game, r.Deal) // a bad one is refused later
	_, day := deal.Daily()
	return day == ""
}

// createTable gives a table what it needs from a box, unless the request says what to play with.
func createTable(ctx context.Context, a *API, host table.Guest, r TableRequest) (*table.Snapshot, error) {
	asked := table.Request{
		Game: r.Game, Options: r.Options, Seats: r.Seats, Position: r.Position, Hints: r.Hints, Public: r.Public,
		Clock: table.TimeControl(r.Clock), Deal: r.Deal, Title: r.Name,
	}
	for _, file := range r.Content {
		asked.Content = append(asked.Content, game.File{Name: file.Name, Text: file.Text})
	}
	if r.takesBox() {
		source, owner, err := a.Boxes.Pick(ctx, host.ID, r.Game)
		if err != nil {
			return nil, err
		}
		asked.Content = source.For(a.Games, game.Setup{Game: r.Game, Players: len(r.Seats), Options: r.Options}, owner)
	}
	described, err := table.New(a.Games, host, asked)
	if err != nil {
		return nil, err
	}
	return a.Tables.Create(ctx, described, live.Rematch{})
}
