package device

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"slices"

	"tablee/internal/api"
	"tablee/internal/box"
	"tablee/internal/dberr"
	"tablee/internal/device/kvstore"
	"tablee/internal/game"
	"tablee/internal/usertext"
)

// clientPart is what the page keeps by itself, such as pads and preferences. It travels in the file unread.
type clientPart struct {
	Client json.RawMessage `json:"client"`
}

// exportAll answers with one file of all that the device holds.
func (h *Host) exportAll(w http.ResponseWriter, r *http.Request) {
	asked := clientPart{json.RawMessage("null")}
	if err := json.NewDecoder(r.Body).Decode(&asked); err != nil {
		h.api.Refuse(w, r, game.Errorf("malformed", `send {"client": …}, with whatever the page keeps: %v`, err))
		return
	}
	w.Header().Set("Content-Type", "application/json")
	if err := h.store.Export(w, asked.Client, h.app.Tables.Uptime.Now()); err != nil {
		h.api.Refuse(w, r, err)
	}
}

// imported says what became of a file.
type imported struct {
	kvstore.Merged
	// BoxKept lists the games whose files were left out of the box, because it has others.
	BoxKept []game.ID `json:"box_kept,omitempty"`
}

// importAll merges another device's file into this one, and hands the page its part.
func (h *Host) importAll(w http.ResponseWriter, r *http.Request) {
	var answer struct {
		imported
		clientPart
	}
	other, client, err := kvstore.OpenExport(r.Body)
	if answer.Client = client; err == nil {
		answer.imported, err = h.merge(r.Context(), other)
	}
	if err != nil {
		h.api.Refuse(w, r, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // a page that has gone cannot be told
}

// merge takes another device's tables and studies. It takes its name and its box only where this one has none.
func (h *Host) merge(ctx context.Context, other *kvstore.Store) (merged imported, err error) {
	theirOwner, ownerErr := other.Features().Accounts.GuestByToken(ctx, "")
	theirBox, _, boxErr := other.Features().Boxes.Box(ctx, kvstore.Owner)
	if theirOwner.Name != "" {
		theirOwner.Name, ownerErr = usertext.Name(theirOwner.Name)
	}
	if boxErr == nil {
		theirBox, boxErr = theirBox.Checked(h.app.Games)
	}
	if err := cmp.Or(dberr.Ignore(ownerErr, dberr.ErrNotFound), boxErr); err != nil {
		return merged, kvstore.BadExport("%v", err)
	}
	if merged.Merged, err = h.store.Merge(ctx, other, h.app.Tables.Uptime.Now()); err != nil {
		return merged, err
	}
	unsound, err := h.app.Cardboard.Merge(ctx, kvstore.Owner, other.Features().Cardboard)
	if merged.Damaged += unsound; err != nil {
		return merged, err
	}
	_ = h.app.Refresh(ctx, nil) // the next poll makes up for a failure
	if theirOwner.ID != "" && api.IdentityOf(ctx).Guest.Name == "" {
		if err := h.app.Accounts.Store.CreateGuest(ctx, theirOwner, "", ""); err != nil {
			return merged, err
		}
	}
	damaged, err := h.app.Studies.Merge(ctx, kvstore.Owner, other.Features().Studies)
	if merged.Damaged += damaged; err != nil {
		return merged, err
	}
	own, _, err := h.app.Boxes.Store.Box(ctx, kvstore.Owner)
	for _, id := range theirBox.WithoutSaved().Games() {
		if own.Holds(id) && !reflect.DeepEqual(own.Of(id), theirBox.Of(id)) {
			merged.BoxKept = append(merged.BoxKept, id)
		}
	}
	if err == nil && slices.ContainsFunc(theirBox.Games(), func(id game.ID) bool { return id == box.Saved || !own.Holds(id) }) {
		_, _, err = h.app.Boxes.Change(ctx, kvstore.Owner, nil, func(own box.Box) box.Box { return theirBox.With(own) })
	}
	return merged, err
}
