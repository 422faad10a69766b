package server

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/device"
	"tablee/internal/game"
	"tablee/internal/table"
)

// DeviceStore keeps a guest's devices, and the keys that add one.
type DeviceStore interface {
	Devices(ctx context.Context, guest table.GuestID, current table.Token) ([]device.Device, error)
	// SignOut returns [table.ErrConflict] if the guest has no such device.
	SignOut(ctx context.Context, guest table.GuestID, id device.ID) error
	SetKey(ctx context.Context, guest table.GuestID, kind device.KeyKind, key device.Key, made time.Time) error
	HasRecoveryKey(ctx context.Context, guest table.GuestID) (bool, error)
	// Redeem returns [table.ErrNotFound] or [table.ErrConflict] for a key that does not work.
	Redeem(ctx context.Context, key device.Key, token table.Token, label string) error
}

// Devices is the ways in that a guest has.
type Devices struct {
	Devices     []device.Device `json:"devices"`
	RecoveryKey bool            `json:"recovery_key" doc:"The guest has made one."`
}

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
	}, func(ctx context.Context, guest table.Guest, _ *struct{}) (*reply[Devices], error) {
		return replyWith(s.devices(ctx, guest.ID))
	})

	guestRoute(s, huma.Operation{
		OperationID: "signOut", Method: http.MethodDelete, Path: "/me/devices/{device}", Summary: "Sign one of the caller's devices out",
	}, s.signOut)

	guestRoute(s, huma.Operation{
		OperationID: "createLink", Method: http.MethodPost, Path: "/me/link", DefaultStatus: http.StatusCreated, Middlewares: s.limited(creating),
		Summary: "Make a link that adds one device within ten minutes; it replaces any other",
	}, s.createLink)

	guestRoute(s, huma.Operation{
		OperationID: "createRecoveryKey", Method: http.MethodPost, Path: "/me/recovery-key", DefaultStatus: http.StatusCreated,
		Summary: "Make a recovery key, which is shown this once; it replaces any other", Middlewares: s.limited(creating),
	}, func(ctx context.Context, guest table.Guest, _ *struct{}) (*reply[KeyRequest], error) {
		key := device.NewKey()
		return replyWith(KeyRequest{Key: key.Grouped()}, s.Guests.SetKey(ctx, guest.ID, device.Recovery, key, time.Now()))
	})

	route(s, huma.Operation{
		OperationID: "addDevice", Method: http.MethodPost, Path: "/devices", DefaultStatus: http.StatusCreated, Middlewares: s.limited(creating),
		Summary: "Become the guest of a link or a recovery key, with a token of this device's own",
	}, s.addDevice)
}

func (s *Server) devices(ctx context.Context, guest table.GuestID) (list Devices, err error) {
	devices, err := s.Guests.Devices(ctx, guest, identityOf(ctx).token)
	if list.Devices = append([]device.Device{}, devices...); err == nil {
		list.RecoveryKey, err = s.Guests.HasRecoveryKey(ctx, guest)
	}
	return list, err
}

func (s *Server) signOut(ctx context.Context, guest table.Guest, in *struct {
	Device device.ID `path:"device"`
}) (*reply[Devices], error) {
	err := s.Guests.SignOut(ctx, guest.ID, in.Device)
	if errors.Is(err, table.ErrConflict) {
		err = game.Errorf(codeNoDevice, "you have no device %s", game.Quote(string(in.Device)))
	}
	if err != nil {
		return nil, err
	}
	for _, one := range s.sockets.of(guest.ID) {
		s.checkDevice(one)
	}
	return replyWith(s.devices(ctx, guest.ID))
}

func (s *Server) createLink(ctx context.Context, guest table.Guest, _ *struct{}) (*reply[DeviceLink], error) {
	key, now := device.NewKey(), time.Now()
	// A browser sends no fragment, so the key is in no proxy's log.
	link := DeviceLink{Invitation: s.Address.link("/link#" + string(key)), Key: key.Grouped(), Expires: now.Add(device.LinkLife).UTC().Truncate(time.Second)}
	picture, err := qrCode(link.URL)
	if err != nil {
		return nil, err
	}
	link.QR = "data:" + svgType + ";base64," + base64.StdEncoding.EncodeToString(picture)
	return replyWith(link, s.Guests.SetKey(ctx, guest.ID, device.Link, key, now))
}

func (s *Server) addDevice(ctx context.Context, in *fromDevice[KeyRequest]) (*replyWithCookie[Credentials], error) {
	key, err := device.ParseKey(in.Body.Key)
	if err != nil {
		return nil, err
	}
	token := table.Token(rand.Text())
	err = s.Guests.Redeem(ctx, key, token, device.Label(in.UserAgent))
	if errors.Is(err, table.ErrNotFound) || errors.Is(err, table.ErrConflict) {
		err = game.Errorf(codeUnknownKey, "this key does not work: a link lasts %.0f minutes and one use, and a new key replaces the one before", device.LinkLife.Minutes())
	}
	return s.credentials(token), err
}
