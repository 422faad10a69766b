package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/box"
	"tablee/internal/game"
	"tablee/internal/table"
)

const (
	codeBoxChanged game.Code = "box-changed"

	// maxBoxBody leaves room for the largest box, with its line ends and tabs escaped.
	maxBoxBody = 3 * box.MaxText
)

// checking is for editors, which have their draft read at each change.
var checking = quota{"checks of a box's files", 600, 200}

// BoxStore keeps each guest's box.
type BoxStore interface {
	Box(ctx context.Context, guest table.GuestID) (box.Box, box.Revision, error)
	// SetBox returns [table.ErrConflict] if the box is no longer at that revision.
	SetBox(ctx context.Context, guest table.GuestID, b box.Box, after box.Revision) error
}

// MyBox is what the caller's new tables are played with.
type MyBox struct {
	Revision box.Revision `json:"revision" doc:"Grows with each change."`
	Files    []box.Item   `json:"files"`
	Shared   []box.Item   `json:"shared" doc:"The server's box, which stands in for each game of which the caller's holds nothing."`
}

// BoxRequest replaces the caller's box.
type BoxRequest struct {
	Revision *box.Revision `json:"revision,omitempty" doc:"The one that was edited. If it is given, a box that has changed since is left alone."`
	Files    []box.Item    `json:"files"`
}

// InventoryRequest is one game's files, to be read but not stored.
type InventoryRequest struct {
	Files []FileRequest `json:"files"`
}

type boxFile struct {
	ContentType string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

func (s *Server) addBoxRoutes() {
	route(s, huma.Operation{
		OperationID: "getBox", Method: http.MethodGet, Path: "/box", Summary: "The caller's box, and the server's",
	}, func(ctx context.Context, _ *struct{}) (*reply[MyBox], error) {
		own, revision, err := s.Store.Box(ctx, identityOf(ctx).guest.ID)
		return replyWith(s.myBox(own, revision), err)
	})

	guestRoute(s, huma.Operation{
		OperationID: "setBox", Method: http.MethodPut, Path: "/box", MaxBodyBytes: maxBoxBody,
		Summary: "Replace the caller's box; no table that exists changes", Middlewares: s.limited(creating),
	}, func(ctx context.Context, guest table.Guest, in *struct{ Body BoxRequest }) (*reply[MyBox], error) {
		return replyWith(s.changeBox(ctx, guest, in.Body.Revision, func(box.Box) box.Box { return in.Body.Files }))
	})

	guestRoute(s, huma.Operation{
		OperationID: "exportBox", Method: http.MethodGet, Path: "/box/file", Summary: "The caller's box, as one text file",
	}, func(ctx context.Context, guest table.Guest, _ *struct{}) (*boxFile, error) {
		own, _, err := s.Store.Box(ctx, guest.ID)
		return &boxFile{"text/plain; charset=utf-8", `attachment; filename="tablee-box.txt"`, []byte(own.Text())}, err
	})

	guestRoute(s, huma.Operation{
		OperationID: "importBox", Method: http.MethodPost, Path: "/box/file", MaxBodyBytes: maxBoxBody,
		Summary: "Read a box's file, whose games replace the same games in the caller's box", Middlewares: s.limited(creating),
	}, func(ctx context.Context, guest table.Guest, in *struct{ Body FileRequest }) (*reply[MyBox], error) {
		imported, err := box.Parse(s.Games, in.Body.Name, []byte(in.Body.Text))
		if err != nil {
			return nil, err
		}
		return replyWith(s.changeBox(ctx, guest, nil, func(own box.Box) box.Box { return own.With(imported) }))
	})

	route(s, huma.Operation{
		OperationID: "getInventory", Method: http.MethodPost, Path: "/games/{game}/inventory", MaxBodyBytes: maxBoxBody,
		Summary: "Check a game's files and list the components that they give, in its Inventory schema; stores nothing", Middlewares: s.limited(checking),
	}, func(_ context.Context, in *struct {
		Game game.ID `path:"game"`
		Body InventoryRequest
	},
	) (*reply[any], error) {
		var draft box.Box
		for _, file := range in.Body.Files {
			draft = append(draft, box.Item{Game: in.Game, Name: file.Name, Text: file.Text})
		}
		return replyWith(draft.Inventory(s.Games, in.Game))
	})
}

func (s *Server) myBox(own box.Box, revision box.Revision) MyBox {
	return MyBox{Revision: revision, Files: append(box.Box{}, own...), Shared: append(box.Box{}, s.Box...)}
}

func (s *Server) changeBox(ctx context.Context, guest table.Guest, edited *box.Revision, change func(box.Box) box.Box) (MyBox, error) {
	for {
		own, revision, err := s.Store.Box(ctx, guest.ID)
		if err != nil {
			return MyBox{}, err
		}
		if edited != nil && *edited != revision {
			return MyBox{}, game.Errorf(codeBoxChanged, "the box has changed since revision %d, and is now at %d", *edited, revision)
		}
		if own, err = change(own).Checked(s.Games); err != nil {
			return MyBox{}, err
		}
		if err := s.Store.SetBox(ctx, guest.ID, own, revision); !errors.Is(err, table.ErrConflict) {
			return s.myBox(own, revision+1), err
		}
	}
}

// createTable gives a table what it needs from a box, unless the request says what to play with.
func (s *Server) createTable(ctx context.Context, host table.Guest, request TableRequest) (table.Update, error) {
	asked := request.request()
	if len(asked.Content) == 0 && asked.Position == nil && (request.Box == nil || *request.Box) {
		source, _, err := s.Store.Box(ctx, host.ID)
		if err != nil {
			return table.Update{}, err
		}
		owner := game.HostsBox
		if !source.Holds(asked.Game) {
			source, owner = s.Box, game.ServersBox
		}
		asked.Content = source.For(s.Games, game.Setup{Game: asked.Game, Players: len(asked.Seats), Options: asked.Options}, owner)
	}
	return s.Tables.Create(ctx, host, asked)
}
