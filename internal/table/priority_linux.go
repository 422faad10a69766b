package table

import (
	"runtime"
	"syscall"
)

// giveWay makes the calling goroutine the last that the system runs, for the rest
// of its life. It keeps its thread, which ends with it.
func giveWay() {
	runtime.LockOSThread()
	_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), 15) // on Linux this is one thread's; without it, the work only competes
}
