package api

import (
	qr "github.com/piglig/go-qr"

	"tablee/internal/table"
)

// Reach says who can open an address.
type Reach string

// The reaches.
const (
	Machine  Reach = "machine"
	Network  Reach = "network"
	Internet Reach = "internet"
)

// Invitation is the link that brings others to a table.
type Invitation struct {
	URL    string `json:"url"`
	Reach  Reach  `json:"reach" enum:"machine,network,internet" doc:"Who can open the link."`
	Advice string `json:"advice,omitempty" doc:"What to do if only this machine can."`
}

func (a *API) invitation(id table.ID) Invitation { return a.Link("/t/" + string(id)) }

const svgType = "image/svg+xml"

func (i Invitation) qrCode() ([]byte, error) {
	code, err := qr.EncodeText(i.URL, qr.Medium)
	if err != nil {
		return nil, err
	}
	const scale, margin = 1, 4
	return code.ToSVGBytes(qr.NewQrCodeImgConfig(scale, margin))
}
