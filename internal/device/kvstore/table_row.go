package kvstore

import (
	"encoding/json"
	"fmt"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// tableRow is a table without its content and opening. Its JSON form is a stored format.
type tableRow struct {
	ID       table.ID          `json:"id"`
	Title    string            `json:"title,omitempty"`
	Game     game.ID           `json:"game"`
	Options  game.Options      `json:"options"`
	Host     table.GuestID     `json:"host"`
	Client   table.AddressHash `json:"client,omitempty"`
	Seats    []seatRow         `json:"seats"`
	Origin   table.Origin      `json:"origin,omitempty"`
	Deal     game.Deal         `json:"deal,omitempty"`
	Prepared bool              `json:"prepared,omitempty"`
	Hints    bool              `json:"hints,omitempty"`
	Public   bool              `json:"public,omitempty"`
	Seq      record.Seq        `json:"seq"`
	Edits    int               `json:"edits"`
	Status   table.Status      `json:"status"`
	ToAct    game.Seats        `json:"to_act"`
	// Progress is decoded apart, so that a table whose progress is damaged can still be listed.
	Progress json.RawMessage `json:"progress"`
	Result   *game.Result    `json:"result,omitempty"`
	Stopped  bool            `json:"stopped,omitempty"`
	Created  int64           `json:"created"`
	Updated  int64           `json:"updated"`
}

type seatRow struct {
	Kind  table.SeatKind `json:"kind"`
	Guest table.GuestID  `json:"guest,omitempty"`
	Name  string         `json:"name,omitempty"`
	Bot   string         `json:"bot,omitempty"`
}

// supplies is the part of a table that is large, and never changes once it is dealt. Its JSON form is a stored format.
type supplies struct {
	Content game.Content   `json:"content,omitempty"`
	Opening *game.Position `json:"opening,omitempty"`
}

func rowOf(t *table.Table) tableRow {
	row := tableRow{
		ID: t.ID, Game: t.Setup.Game, Options: t.Setup.Options, Host: t.Host, Client: t.Client, Origin: t.Origin, Prepared: t.Prepared,
		Hints: t.Hints, Public: t.Public, Seq: t.Seq, Edits: t.Edits, Status: t.Status, ToAct: t.ToAct, Result: t.Result,
		Stopped: t.Stopped, Created: t.Created.UnixMilli(), Updated: t.Updated.UnixMilli(), Deal: t.Deal, Title: t.Title,
	}
	row.Progress, _ = json.Marshal(&t.Progress) // it holds nothing that JSON cannot
	for _, o := range t.Seats {
		row.Seats = append(row.Seats, seatRow{o.Kind, o.Guest, o.Name, o.Bot})
	}
	if t.Status == table.Over { // only play needs it
		row.Client = ""
	}
	return row
}

func (r *tableRow) revision() table.Revision { return table.Revision{Seq: r.Seq, Edits: r.Edits} }

func (r *tableRow) table() table.Table {
	t := table.Table{
		ID: r.ID, Setup: game.Setup{Game: r.Game, Players: len(r.Seats), Options: r.Options}, Host: r.Host, Client: r.Client,
		Origin: r.Origin, Prepared: r.Prepared, Hints: r.Hints, Public: r.Public, Revision: r.revision(), Status: r.Status,
		ToAct: r.ToAct, Result: r.Result, Stopped: r.Stopped, Created: time.UnixMilli(r.Created), Updated: time.UnixMilli(r.Updated),
		Deal: r.Deal, Title: r.Title,
	}
	if err := json.Unmarshal(r.Progress, &t.Progress); err != nil {
		t.Progress, t.Damage = table.Progress{}, fmt.Errorf("its progress cannot be read: %w", err)
	}
	for _, s := range r.Seats {
		kept := s.Kind == table.Open && s.Guest != ""
		t.Seats = append(t.Seats, table.Occupant{Kind: s.Kind, Guest: s.Guest, Name: s.Name, Bot: s.Bot, Kept: kept})
	}
	return t
}
