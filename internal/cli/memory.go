package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// In a beat, a server is busy if it allocates more than busyBytes, and at rest if less than restBytes.
	memoryBeat           = time.Second
	busyBytes, restBytes = 20 << 20, 2 << 20
	// busyBeats is how many busy beats in a row it takes. The garbage of a mere rush of connections would
	// lie among what they keep, and could not be given back.
	busyBeats = 4
	// busyRoom is how much garbage a busy server may gather, if that is more than Go's default of as much as is live.
	busyRoom = 128 << 20
)

// paceCollector spends memory to save CPU while the server is busy, and gives it
// back to the system once it is at rest. An operator's GOGC outranks it.
func paceCollector(ctx context.Context) {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	var before, atLastRest uint64
	busyFor := 0
	for beat := time.Tick(memoryBeat); os.Getenv("GOGC") == ""; {
		select {
		case <-ctx.Done():
			return
		case <-beat:
		}
		metrics.Read(sample)
		total := sample[0].Value.Uint64()
		if busyFor++; total-before < busyBytes {
			busyFor = 0
		}
		switch {
		case busyFor >= busyBeats:
			live := sample[1].Value.Uint64() + sample[2].Value.Uint64()
			debug.SetGCPercent(int(max(100, 100*busyRoom/max(live, busyRoom/16))))
		case total-before < restBytes && total-atLastRest > 2*restBytes:
			debug.SetGCPercent(100)
			runtime.GC() // pools empty, and stacks shrink, over two collections
			debug.FreeOSMemory()
			atLastRest = total
		}
		before = total
	}
}
