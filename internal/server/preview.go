package server

import (
	"cmp"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"regexp"
	"strings"

	"tablee/internal/table"
)

// preview is what a chat shows of a link, in the Open Graph protocol. Its crawler gives no language, so it is in both.
type preview struct{ Title, Description, Picture string }

var (
	// pictures has one for each game, and one for any other link. `make previews` draws them.
	//
	//go:embed previews
	pictures    embed.FS
	previewTags = template.Must(template.New("preview").Parse(`<meta property="og:type" content="website">
    <meta property="og:site_name" content="Tablée">
    <meta property="og:title" content="{{.Title}}">
    <meta property="og:description" content="{{.Description}}">
    <meta property="og:image" content="{{.Picture}}">
    <meta name="twitter:card" content="summary_large_image">
    `))
	// A pasted link may end with the punctuation of its sentence.
	previewed = regexp.MustCompile(`^/(t|club)/([a-z0-9]+)[^/]*$`)
	// crawlers are the programs that fetch a link's preview for the usual chats. Signal and iMessage go by these names too.
	crawlers = regexp.MustCompile(`(?i)facebookexternalhit|whatsapp|(slack|discord|telegram|twitter)bot|mastodon|synapse|skypeuripreview`)
)

const (
	picturesPath = "/previews/"
	// plainPicture is the same on every server, so a private one gives it to anyone.
	plainPicture = picturesPath + "tablee.jpg"
)

func servePicture(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
	w.Header().Set("Cache-Control", "max-age=86400")
	http.ServeFileFS(w, r, pictures, picturesPath+r.PathValue("name"))
}

// previewOf says no more than a stranger who opens the link would see. On a private server that is nothing, even to someone
// who has the passphrase: a phone that shares a page takes the preview from the page that it has loaded.
func previewOf(s *Server, r *http.Request) preview {
	p := preview{"Tablée", "Pull up a chair. Prenez place.", plainPicture}
	match := previewed.FindStringSubmatch(r.URL.Path)
	switch {
	case s.Passphrase != "" || match == nil || s.limits.spend(r, requesting) != nil:
	case match[1] == "t":
		if found, err := s.App.Tables.Get(r.Context(), table.ID(match[2])); err == nil && found.CheckVisible("") == nil {
			p = previewOfTable(found)
		}
	default:
		if name, err := s.Clubs.Roster.NameOf(r.Context(), match[2]); err == nil {
			p.Title, p.Description = name, "Join the club. Rejoignez le club."
		}
	}
	p.Picture = s.wifi.sharedAddress().URL + p.Picture
	return p
}

func previewOfTable(s *table.Snapshot) preview {
	p := preview{Title: s.Match.Game.Info.Name, Description: "Watch the game. Regardez la partie.", Picture: plainPicture}
	shown := s.Summary("")
	var names []string
	for _, o := range shown.Seats {
		if o.Kind == table.Human && o.Name != "" {
			names = append(names, o.Name)
		}
	}
	if detail := cmp.Or(shown.Title, strings.Join(names, ", ")); detail != "" {
		p.Title += " · " + detail
	}
	if shown.Status == table.Waiting {
		p.Description = "A seat is waiting for you. Une place vous attend."
	}
	own := picturesPath + string(shown.Game) + ".jpg"
	if _, err := fs.Stat(pictures, own[1:]); err == nil {
		p.Picture = own
	}
	return p
}

func (p preview) tags() template.HTML {
	var text strings.Builder
	_ = previewTags.Execute(&text, p) // a builder takes every write
	return template.HTML(text.String())
}
