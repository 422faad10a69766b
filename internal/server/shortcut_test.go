package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tablee/internal/table"
)

// moveBodies says of each body whether it is plain.
var moveBodies = map[string]bool{
	`{"seq":1,"move":"pick 2"}`:                 true,
	`{"move":"pick 2; lock","seat":0,"seq":1}`:  true,
	`{"seq":0,"move":"pick 2"}`:                 true,
	`{"seq":999999999,"move":"pick 2"}`:         true,
	`{"seq":1,"move":""}`:                       true,
	`{"seq":1,"move":"<b>"}`:                    true,
	`{"seq":1,"move":"pick 2","seat":1}`:        true,
	`{"seq":1,"move":"pick 2","seat":4}`:        true,
	`{"seq":1,"move":"pick 2","seat":5}`:        false,
	`{"seq":1,"move":"pick 2","seat":-1}`:       false,
	`{"seq":1,"move":"pick 2","seat":null}`:     false,
	`{"seq":1,"move":"pick\u00202"}`:            false,
	`{"seq":1,"move":"pické"}`:                  false,
	`{"seq":01,"move":"pick 2"}`:                false,
	`{"seq":1.0,"move":"pick 2"}`:               false,
	`{"seq":,"move":"pick 2"}`:                  false,
	`{"seq":4294967297,"move":"pick 2"}`:        false,
	`{"seq":0,"seq":1,"move":"pick 2"}`:         false,
	`{"seq":1,"move":"lock","move":"pick 2"}`:   false,
	`{"seq":1,"move":"pick 2","colour":"blue"}`: false,
	`{"seq":1,"move":"pick 2",}`:                false,
	`{"seq":1,"move":"pick 2"}}`:                false,
	`{"seq":1,"move":"pick 2"`:                  false,
	`{"seq":1,"move":"pick 2`:                   false,
	`{"seq":1}`:                                 false,
	`{}`:                                        false,
}

func TestTheShortcutAnswersAsHumaDoes(t *testing.T) {
	s := newSite(t, false)
	answer := func(body, contentType string) response {
		at, ana, _ := s.duel()
		got := s.do("POST "+at+"/moves", ana, body, "Content-Type", contentType)
		got.header.Del("Date")
		got.header.Del("Content-Length") // the ids and times within may differ in length
		if got.status != http.StatusOK {
			return got
		}
		var members map[string]any
		if err := json.Unmarshal([]byte(got.body), &members); err != nil {
			t.Fatalf("%s: got %s", body, got.body)
		}
		for _, own := range []string{"id", "invitation", "updated"} {
			delete(members, own)
		}
		got.body = jsonOf(members)
		return got
	}
	for body, want := range moveBodies {
		if _, plain := plainMove([]byte(body)); plain != want {
			t.Errorf("%s: plain is %v", body, plain)
		}
		for _, contentType := range []string{"application/json", "", "text/plain"} {
			if got, long := answer(body, contentType), answer(" "+body, contentType); !reflect.DeepEqual(got, long) {
				t.Errorf("%s as %q: got %v\nand after a space %v", body, contentType, got, long)
			}
		}
	}
}

// upload is a request's body and its answer's writer. Like a connection, it tells of a failure once.
type upload struct {
	*httptest.ResponseRecorder
	rest    *strings.Reader
	failure error
	calls   []string
}

func (u *upload) SetReadDeadline(time.Time) error {
	u.calls = append(u.calls, "deadline")
	return nil
}

func (u *upload) Read(into []byte) (n int, err error) {
	u.calls = append(u.calls, "read")
	if n, err = u.rest.Read(into); err != nil && u.failure != nil {
		err, u.failure = u.failure, nil
	}
	return n, err
}

func TestAMoveIsReadUnderOneDeadlineAndPlayedOnlyIfItCameWhole(t *testing.T) {
	s := newSite(t, false)
	for _, body := range []string{`{"seq":1,"move":"pick 2"}`, `{"seq": 1, "move": "pick 2"}`} {
		for missing, failure := range []error{nil, io.ErrUnexpectedEOF, os.ErrDeadlineExceeded} {
			at, ana, _ := s.duel()
			sent := &upload{ResponseRecorder: httptest.NewRecorder(), rest: strings.NewReader(body), failure: failure}
			r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, s.URL+at+"/moves", sent)
			r.ContentLength = int64(len(body) + missing)
			r.Header.Set("Authorization", "Bearer "+ana)
			s.Config.Handler.ServeHTTP(sent, r)
			played := strings.Contains(s.do("GET "+at, ana, "").body, `"pick":2`)
			if played != (failure == nil) || played != (sent.Code == http.StatusOK) || !slices.Equal(slices.Compact(sent.calls), []string{"deadline", "read"}) {
				t.Errorf("%s, then %v: played is %v, with status %d, after %v", body, failure, played, sent.Code, sent.calls)
			}
		}
	}
}

func FuzzPlainMove(f *testing.F) {
	for body := range moveBodies {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		got, plain := plainMove(body)
		var want MoveRequest
		if err := json.Unmarshal(body, &want); plain && (err != nil || !reflect.DeepEqual(got, want)) {
			t.Errorf("got %+v, want %+v, %v", got, want, err)
		}
	})
}

func TestASharedViewIsSplicedInWhateverPlayersAreCalled(t *testing.T) {
	name := string(noView)
	one := Table{Update: table.Update{View: json.RawMessage(`{"round":1}`)}, Invitation: Invitation{URL: name}}
	one.Seats = []table.Occupant{{Name: name}}
	want, _ := json.Marshal(one)
	text, err := textOf(&one)
	if got := bytes.Join(text[:], nil); !bytes.Equal(got, want) || !strings.Contains(string(text[1]), "round") {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}
