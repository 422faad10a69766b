package server

import (
	"cmp"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/account"
	"tablee/internal/push"
	"tablee/internal/record"
	"tablee/internal/table"
)

// SubscriptionStore keeps where each device takes its notifications.
type SubscriptionStore interface {
	Subscribe(ctx context.Context, token account.Token, to push.Subscription) error
	Unsubscribe(ctx context.Context, token account.Token) error
}

// PushKey is what a browser subscribes with.
type PushKey struct {
	Key string `json:"key" doc:"The server's VAPID public key."`
}

// Subscription is a browser's PushSubscription, as its toJSON gives it.
type Subscription struct {
	_        struct{}         `additionalProperties:"true"`
	Endpoint string           `json:"endpoint" doc:"A public HTTPS address."`
	Keys     SubscriptionKeys `json:"keys"`
	Language string           `json:"language,omitempty" enum:"en,fr"`
}

// SubscriptionKeys encrypt what is sent to one device.
type SubscriptionKeys struct {
	P256dh string `json:"p256dh"`
	Auth   string `json:"auth"`
}

// SeqRequest names a step.
type SeqRequest struct {
	Seq record.Seq `json:"seq"`
}

func (s *Server) addPushRoutes() {
	route(s, huma.Operation{OperationID: "getPushKey", Method: http.MethodGet, Path: "/push", Summary: "The key to subscribe to notifications with"},
		func(context.Context, *struct{}) (*reply[PushKey], error) {
			return replyWith(PushKey{Key: s.PushKey}, nil)
		})

	guestRoute(s, huma.Operation{
		OperationID: "subscribe", Method: http.MethodPut, Path: "/me/push", Middlewares: s.limited(creating),
		Summary: "Have this device told of the turns that the caller has not seen",
	}, func(ctx context.Context, guest table.Guest, in *struct{ Body Subscription }) (*reply[account.Devices], error) {
		to := push.Subscription{Endpoint: in.Body.Endpoint, P256dh: in.Body.Keys.P256dh, Auth: in.Body.Keys.Auth, Language: cmp.Or(in.Body.Language, "en")}
		err := to.Check()
		if err == nil {
			err = s.Store.Subscribe(ctx, identityOf(ctx).token, to)
		}
		if err != nil {
			return nil, err
		}
		return replyWith(s.devices(ctx, guest.ID))
	})

	guestRoute(s, huma.Operation{
		OperationID: "unsubscribe", Method: http.MethodDelete, Path: "/me/push", Summary: "Stop this device's notifications",
	}, func(ctx context.Context, guest table.Guest, _ *struct{}) (*reply[account.Devices], error) {
		if err := s.Store.Unsubscribe(ctx, identityOf(ctx).token); err != nil {
			return nil, err
		}
		return replyWith(s.devices(ctx, guest.ID))
	})

	guestRoute(s, huma.Operation{
		OperationID: "seen", Method: http.MethodPost, Path: "/tables/{id}/seen", Summary: "Say that the caller has seen a step, and needs no notification of it",
	}, func(ctx context.Context, _ table.Guest, in *seatInput[SeqRequest]) (*reply[SeqRequest], error) {
		return replyWith(in.Body, s.Tables.Seen(ctx, in.ID, in.caller(ctx, nil), in.Body.Seq))
	})
}
