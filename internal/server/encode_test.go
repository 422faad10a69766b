package server

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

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
			if played != (failure == nil) || played != (sent.Code == http.StatusOK) ||
				!slices.Equal(slices.Compact(sent.calls), []string{"deadline", "read"}) {
				t.Errorf("%s, then %v: played is %v, with status %d, after %v", body, failure, played, sent.Code, sent.calls)
			}
		}
	}
}
