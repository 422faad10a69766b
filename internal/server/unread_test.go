package server

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/klauspost/compress/gzhttp"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

func TestTheAnswerThatHasWaitedLongestIsCutOffToMakeRoom(t *testing.T) {
	random := gamekit.NewRand(game.SeedNumber(1).Seed())
	answer := make([]byte, 16<<20) // more than the system's buffers take, even compressed
	for i := range answer {
		answer[i] = byte(random.IntN(256))
	}
	unread := &unreadAnswers{limit: 2 * len(answer)}
	s := httptest.NewServer(gzhttp.GzipHandler(unread.count(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(answer)
	}))))
	var waiting []io.ReadCloser
	for range 3 {
		r, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL, nil)
		got, err := s.Client().Do(r) //nolint:bodyclose // it is closed below
		if err != nil {
			t.Fatal(err)
		}
		waiting = append(waiting, got.Body)
	}
	var whole []bool
	for _, body := range waiting {
		_, err := io.Copy(io.Discard, body)
		whole = append(whole, err == nil)
		_ = body.Close()
	}
	if s.Close(); !slices.Equal(whole, []bool{false, true, true}) || unread.size != 0 {
		t.Errorf("the answers came whole: %v; %d bytes are still counted", whole, unread.size)
	}
}

func TestAServerCountsItsLargeAnswers(t *testing.T) {
	s := newSite(t, false).Config.Handler.(*Server)
	var counted int
	w := &spyWriter{httptest.NewRecorder(), func() { counted = s.unread.size }}
	s.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/api/v1/openapi.json", nil))
	if counted != w.Body.Len() || counted < largeAnswer {
		t.Errorf("%d bytes of %d were counted", counted, w.Body.Len())
	}
}

// spyWriter looks at the server while an answer is being written.
type spyWriter struct {
	*httptest.ResponseRecorder
	onWrite func()
}

func (w *spyWriter) Write(text []byte) (int, error) {
	w.onWrite()
	return w.ResponseRecorder.Write(text)
}
