package cli

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// In a beat, a server is busy if it allocates more than busyBytes, and at rest if less than restBytes.
	memoryBeat           = time.Second
	busyBytes, restBytes = 20 << 20, 2 << 20
	// busyRoom is how much garbage a busy server may gather, if that is more than Go's default of as much as is live.
	busyRoom = 128 << 20
)

// paceCollector spends memory to save CPU while the server is busy, and gives it
// back to the system once it is at rest. An operator's GOGC outranks it.
func paceCollector(ctx context.Context) {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	var before, atLastRest uint64
	for beat := time.Tick(memoryBeat); os.Getenv("GOGC") == ""; {
		select {
		case <-ctx.Done():
			return
		case <-beat:
		}
		metrics.Read(sample)
		total := sample[0].Value.Uint64()
		switch {
		case total-before > busyBytes:
			live := sample[1].Value.Uint64() + sample[2].Value.Uint64()
			debug.SetGCPercent(int(max(100, 100*busyRoom/max(live, busyRoom/16))))
		case total-before < restBytes && total-atLastRest > busyBytes:
			debug.SetGCPercent(100)
			debug.FreeOSMemory()
			atLastRest = total
		}
		before = total
	}
}
