package server

import (
	"container/list"
	"net/http"
	"sync"
	"time"
)

const (
	// largeAnswer is the size from which an answer may not fit in the system's buffers, and so waits in ours for its client.
	largeAnswer = 32 << 10
	// maxUnread bounds the text of such answers. With the values that it was made from, it takes about three times as much.
	maxUnread = 48 << 20
)

// unreadAnswers bounds the memory of the large answers that are being sent, whatever their route. Past the bound, the one
// that has waited longest is cut off. Refusing the newest would let a few slow clients stop everyone else's.
type unreadAnswers struct {
	limit   int
	mu      sync.Mutex
	size    int
	answers list.List // of unreadAnswer, the oldest first
}

type unreadAnswer struct {
	size   int
	writer http.ResponseWriter
}

// count has a handler's answers counted.
func (u *unreadAnswers) count(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { next.ServeHTTP(countedWriter{w, u}, r) })
}

// add returns a function to be called once the answer has been written.
func (u *unreadAnswers) add(answer unreadAnswer) (written func()) {
	u.mu.Lock()
	defer u.mu.Unlock()
	for u.size+answer.size > u.limit && u.answers.Len() > 0 {
		oldest := u.answers.Front()
		_ = http.NewResponseController(oldest.Value.(unreadAnswer).writer).SetWriteDeadline(time.Unix(1, 0)) // it may have closed
		u.remove(oldest)
	}
	u.size += answer.size
	entry := u.answers.PushBack(answer)
	return func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.remove(entry)
	}
}

// remove does nothing the second time.
func (u *unreadAnswers) remove(entry *list.Element) {
	if answer, counted := u.answers.Remove(entry).(unreadAnswer); counted {
		u.size, entry.Value = u.size-answer.size, nil
	}
}

type countedWriter struct {
	http.ResponseWriter
	unread *unreadAnswers
}

func (w countedWriter) Write(text []byte) (int, error) {
	if len(text) >= largeAnswer {
		defer w.unread.add(unreadAnswer{len(text), w.ResponseWriter})()
	}
	return w.ResponseWriter.Write(text)
}

// Unwrap lets [http.ResponseController] set the connection's deadlines.
func (w countedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
