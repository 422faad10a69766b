package api

import (
	"context"
	"encoding/base64"
	"time"

	"tablee/internal/account"
	"tablee/internal/live"
	"tablee/internal/table"
)

// Identity is who sent a request. The zero value is a stranger.
type Identity struct {
	Guest table.Guest
	Token account.Token
}

type identityKey struct{}

// WithIdentity is how a host says who is asking.
func WithIdentity(ctx context.Context, who Identity) context.Context {
	return context.WithValue(ctx, identityKey{}, who)
}

// IdentityOf returns who is asking.
func IdentityOf(ctx context.Context) Identity {
	who, _ := ctx.Value(identityKey{}).(Identity)
	return who
}

// asReader has every table that a request reads checked against who is asking.
func asReader(ctx context.Context) context.Context {
	return live.WithReader(ctx, IdentityOf(ctx).Guest.ID)
}

// GuestRequest asks for an identity.
type GuestRequest struct {
	Name *string `json:"name,omitempty" doc:"Up to 40 characters. A guest with no name is shown by seat number."`
}

// RenameRequest changes a guest's name.
type RenameRequest struct {
	Name string `json:"name"`
}

// Credentials is a new identity.
type Credentials struct {
	Token account.Token `json:"token"`
}

// Me is the caller's identity.
type Me struct {
	Known bool   `json:"known" doc:"False for a caller with no token."`
	Name  string `json:"name"`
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

type (
	fromDevice[Body any] struct {
		UserAgent string `header:"User-Agent" hidden:"true"`
		Body      Body
	}
	atDevice struct {
		Device account.DeviceID `path:"device"`
	}
)

func guestRoutes(a *API) {
	route(a, on("POST /guests", "createGuest", "Get an identity, as a token and as a cookie").costs(CostCreate).created(),
		func(ctx context.Context, in *fromDevice[GuestRequest]) (Credentials, error) {
			token, err := a.Accounts.Create(ctx, in.Body.Name, in.UserAgent)
			return Credentials{token}, err
		})

	route(a, on("GET /me", "getMe", "Who the caller is"), func(ctx context.Context, _ *nothing) (Me, error) {
		guest := IdentityOf(ctx).Guest
		return Me{Known: guest.ID != "", Name: guest.Name}, nil
	})

	guestRoute(a, on("PUT /me", "rename", "Change the name that the caller brings to new seats"),
		func(ctx context.Context, guest table.Guest, in *body[RenameRequest]) (Me, error) {
			name, err := a.Accounts.Rename(ctx, guest.ID, in.Body.Name)
			return Me{Known: true, Name: name}, err
		})
}

func deviceRoutes(a *API) {
	guestRoute(a, on("GET /me/devices", "listDevices", "The devices on which the caller is signed in"),
		func(ctx context.Context, _ table.Guest, _ *nothing) (account.Devices, error) {
			return devicesAfter(ctx, a, nil)
		})

	guestRoute(a, on("DELETE /me/devices/{device}", "signOut", "Sign one of the caller's devices out"),
		func(ctx context.Context, guest table.Guest, in *atDevice) (account.Devices, error) {
			defer a.SignedOut(guest.ID)
			return devicesAfter(ctx, a, a.Accounts.SignOut(ctx, guest.ID, in.Device))
		})

	guestRoute(a, on("POST /me/link", "createLink", "Make a link that adds one device within ten minutes; it replaces any other").
		costs(CostCreate).created(),
		func(ctx context.Context, guest table.Guest, _ *nothing) (DeviceLink, error) {
			issued, err := a.Accounts.IssueKey(ctx, guest.ID, account.Link, IdentityOf(ctx).Token)
			if err != nil {
				return DeviceLink{}, err
			}
			link := DeviceLink{Invitation: a.Link(issued.Key.Path()), Key: issued.Key.Grouped(), Expires: issued.Expires}
			svg, err := link.qrCode()
			link.QR = "data:" + svgType + ";base64," + base64.StdEncoding.EncodeToString(svg)
			return link, err
		})

	guestRoute(a, on("POST /me/recovery-key", "createRecoveryKey", "Make a recovery key, which is shown this once; it replaces any other").
		costs(CostCreate).created(),
		func(ctx context.Context, guest table.Guest, _ *nothing) (KeyRequest, error) {
			issued, err := a.Accounts.IssueKey(ctx, guest.ID, account.Recovery, IdentityOf(ctx).Token)
			return KeyRequest{issued.Key.Grouped()}, err
		})

	route(a, on("POST /devices", "addDevice", "Become the guest of a link or a recovery key, with a token of this device's own").
		costs(CostCreate).created(),
		func(ctx context.Context, in *fromDevice[KeyRequest]) (Credentials, error) {
			token, err := a.Accounts.AddDevice(ctx, in.Body.Key, in.UserAgent)
			return Credentials{token}, err
		})
}

// devicesAfter lists the caller's devices, unless the change that came before has failed.
func devicesAfter(ctx context.Context, a *API, change error) (account.Devices, error) {
	if change != nil {
		return account.Devices{}, change
	}
	who := IdentityOf(ctx)
	return a.Accounts.Devices(ctx, who.Guest.ID, who.Token)
}
