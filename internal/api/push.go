package api

import (
	"cmp"
	"context"

	"tablee/internal/account"
	"tablee/internal/notify"
	"tablee/internal/record"
	"tablee/internal/table"
)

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

func pushRoutes(a *API) {
	route(a, on("GET /push", "getPushKey", "The key to subscribe to notifications with"),
		func(context.Context, *nothing) (PushKey, error) {
			return PushKey{Key: a.Reminders.Sender.PublicKey()}, nil
		})

	guestRoute(a, on("PUT /me/push", "subscribe", "Have this device told of the turns that the caller has not seen").costs(CostCreate),
		func(ctx context.Context, _ table.Guest, in *body[Subscription]) (account.Devices, error) {
			keys := in.Body.Keys
			to := notify.Subscription{Endpoint: in.Body.Endpoint, P256dh: keys.P256dh, Auth: keys.Auth,
				Language: cmp.Or(in.Body.Language, "en")}
			err := to.Check()
			if err == nil {
				err = a.Reminders.Store.Subscribe(ctx, IdentityOf(ctx).Token, to)
			}
			return devicesAfter(ctx, a, err)
		})

	guestRoute(a, on("DELETE /me/push", "unsubscribe", "Stop this device's notifications"),
		func(ctx context.Context, _ table.Guest, _ *nothing) (account.Devices, error) {
			return devicesAfter(ctx, a, a.Reminders.Store.Unsubscribe(ctx, IdentityOf(ctx).Token))
		})

	guestRoute(a, on("POST /tables/{id}/seen", "seen", "Say that the caller has seen a step, and needs no notification of it"),
		func(ctx context.Context, _ table.Guest, in *forSeat[SeqRequest]) (SeqRequest, error) {
			return in.Body, a.Reminders.Seen(ctx, in.ID, in.caller(ctx, nil), in.Body.Seq)
		})
}
