package server

import (
	"context"
	"encoding/base64"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/account"
	"tablee/internal/table"
)

// DeviceLink adds one device, once.
type DeviceLink struct {
	Invitation
	Key     string    `json:"key" doc:"What the link holds, for a device on which it is easier to type."`
	QR      string    `json:"qr" doc:"The link's QR code, as a data URL."`
	Expires time.Time `json:"expires"`
}

// KeyRequest is a link's key or a recovery key, as it is given and as it is redeemed.
type KeyRequest struct {
	Key string `json:"key"`
}

type fromDevice[Body any] struct {
	UserAgent string `header:"User-Agent" hidden:"true"`
	Body      Body
}

func (s *Server) addDeviceRoutes() {
	guestRoute(s, huma.Operation{
		OperationID: "listDevices", Method: http.MethodGet, Path: "/me/devices", Summary: "The devices on which the caller is signed in",
	}, func(ctx context.Context, guest table.Guest, _ *struct{}) (*reply[account.Devices], error) {
		return replyWith(s.devices(ctx, guest.ID))
	})

	guestRoute(s, huma.Operation{
		OperationID: "signOut", Method: http.MethodDelete, Path: "/me/devices/{device}", Summary: "Sign one of the caller's devices out",
	}, s.signOut)

	guestRoute(s, huma.Operation{
		OperationID: "createLink", Method: http.MethodPost, Path: "/me/link", DefaultStatus: http.StatusCreated,
		Middlewares: s.limited(creating), Summary: "Make a link that adds one device within ten minutes; it replaces any other",
	}, s.createLink)

	guestRoute(s, huma.Operation{
		OperationID: "createRecoveryKey", Method: http.MethodPost, Path: "/me/recovery-key", DefaultStatus: http.StatusCreated,
		Summary: "Make a recovery key, which is shown this once; it replaces any other", Middlewares: s.limited(creating),
	}, func(ctx context.Context, guest table.Guest, _ *struct{}) (*reply[KeyRequest], error) {
		issued, err := s.Accounts.IssueKey(ctx, guest.ID, account.Recovery, identityOf(ctx).token)
		return replyWith(KeyRequest{Key: issued.Key.Grouped()}, err)
	})

	route(s, huma.Operation{
		OperationID: "addDevice", Method: http.MethodPost, Path: "/devices", DefaultStatus: http.StatusCreated,
		Middlewares: s.limited(creating), Summary: "Become the guest of a link or a recovery key, with a token of this device's own",
	}, s.addDevice)
}

func (s *Server) devices(ctx context.Context, guest table.GuestID) (account.Devices, error) {
	return s.Accounts.Devices(ctx, guest, identityOf(ctx).token)
}

func (s *Server) signOut(ctx context.Context, guest table.Guest, in *struct {
	Device account.DeviceID `path:"device"`
}) (*reply[account.Devices], error) {
	if err := s.Accounts.SignOut(ctx, guest.ID, in.Device); err != nil {
		return nil, err
	}
	for _, one := range s.sockets.of(guest.ID) {
		s.checkDevice(one)
	}
	return replyWith(s.devices(ctx, guest.ID))
}

func (s *Server) createLink(ctx context.Context, guest table.Guest, _ *struct{}) (*reply[DeviceLink], error) {
	issued, err := s.Accounts.IssueKey(ctx, guest.ID, account.Link, identityOf(ctx).token)
	if err != nil {
		return nil, err
	}
	link := DeviceLink{Invitation: s.Address.link(issued.Key.Path()), Key: issued.Key.Grouped(), Expires: issued.Expires}
	svg, err := qrCode(link.URL)
	link.QR = "data:" + svgType + ";base64," + base64.StdEncoding.EncodeToString(svg)
	return replyWith(link, err)
}

func (s *Server) addDevice(ctx context.Context, in *fromDevice[KeyRequest]) (*reply[Credentials], error) {
	token, err := s.Accounts.AddDevice(ctx, in.Body.Key, in.UserAgent)
	return replyWith(Credentials{Token: token}, err)
}
