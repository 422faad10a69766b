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
	memoryBeat           = 2 * time.Second
	busyBytes, restBytes = 50 << 20, 2 << 20
	// busyGC lets the heap grow to four times what is live, where Go's default is twice.
	busyGC, restGC = 300, 100
)

// paceCollector spends memory to save CPU while the server is busy, and gives it
// back to the system once it is at rest. An operator's GOGC outranks it.
func paceCollector(ctx context.Context) {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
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
			debug.SetGCPercent(busyGC)
		case total-before < restBytes && total-atLastRest > busyBytes:
			debug.SetGCPercent(restGC)
			debug.FreeOSMemory()
			atLastRest = total
		}
		before = total
	}
}
