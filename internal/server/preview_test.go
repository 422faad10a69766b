package server

import (
	"strings"
	"testing"
	"testing/fstest"

	"tablee/internal/games"
)

func withPage(c *Config) {
	c.Client = fstest.MapFS{"index.html": {Data: []byte("<head><title>Tablée</title></head>")}}
}

func TestALinkHasATitleAndAPictureInWhichANameStaysText(t *testing.T) {
	s := newSite(t, false, withPage)
	ana := s.guest("Ana")
	id := s.field(s.do("POST /api/v1/tables", ana, `{"game":"drako","seats":["me","open"]}`), "id")
	s.want(200, `"og:title" content="Drako · Ana"`, s.do("GET /t/"+id, "", ""))
	s.want(200, `"og:image" content="http://127.0.0.1:8080/previews/drako.jpg"`, s.do("GET /t/"+id+".", "", ""))
	s.field(s.do("PUT /api/v1/tables/"+id, ana, `{"name":"\"><script>"}`), "name")
	s.want(200, `content="Drako · &#34;&gt;&lt;script&gt;"`, s.do("GET /t/"+id, "", ""))

	club := s.field(s.do("POST /api/v1/clubs", ana, `{"name":"Les Dés"}`), "id")
	s.want(200, `"og:title" content="Les Dés"`, s.do("GET /club/"+club, "", ""))
	s.do("POST /api/v1/clubs/"+club+"/invitation", ana, "")
	for _, path := range []string{"/club/" + club, "/t/none", "/"} {
		s.want(200, `"og:title" content="Tablée"`, s.do("GET "+path, "", ""))
	}
	for _, rules := range games.All() {
		s.want(200, "JFIF", s.do("GET /previews/"+string(rules.Info.ID)+".jpg", "", ""))
	}
}

func TestAPrivateServerGivesEveryLinkTheSamePreview(t *testing.T) {
	s := newSite(t, false, withPage, func(c *Config) { c.Passphrase = "open sesame" })
	phrase := []string{passphraseHeader, "open sesame"}
	ana := s.field(s.do("POST /api/v1/guests", "", `{"name":"Ana"}`, phrase...), "token")
	id := s.field(s.do("POST /api/v1/tables", ana, `{"game":"drako","name":"Secret","seats":["me","open"]}`, phrase...), "id")
	for _, headers := range [][]string{nil, phrase, {"User-Agent", "WhatsApp/2.24"}} {
		known, none := s.do("GET /t/"+id, "", "", headers...), s.do("GET /t/none", "", "", headers...)
		if known.body != none.body || known.status != none.status || !strings.Contains(known.body, plainPicture) ||
			(known.status == 401) != (headers == nil) {
			t.Errorf("with %v, the table gives %d %s", headers, known.status, known.body)
		}
	}
	s.want(200, "JFIF", s.do("GET "+plainPicture, "", ""))
	s.want(401, "passphrase", s.do("GET /previews/drako.jpg", "", ""))
	s.want(401, "passphrase", s.do("GET /api/v1/tables/"+id, "", "", "User-Agent", "WhatsApp/2.24"))
}
