package eventloop

import (
	"syscall/js"
	"time"
)

// timeSlice is short because a move waits for several answers from storage, each of which may wait for a whole slice.
const timeSlice = 4 * time.Millisecond

// With one thread and no preemption, these need no lock.
var (
	resumed = time.Now()
	waiting []chan struct{}
	// A message to oneself comes back after the events that are already queued. Browsers delay a timer by 4 ms or more.
	channel = newChannel()
)

func newChannel() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(waiting[0])
		waiting = waiting[1:]
		return nil
	}))
	return channel
}

// Yield lets the waiting events and goroutines run, unless they have just had their turn.
func Yield() {
	if time.Since(resumed) < timeSlice {
		return
	}
	turn := make(chan struct{})
	waiting = append(waiting, turn)
	channel.Get("port2").Call("postMessage", nil)
	<-turn
	resumed = time.Now()
}
