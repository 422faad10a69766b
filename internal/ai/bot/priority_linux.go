package bot

import (
	"runtime"
	"syscall"
)

// lowNice is the nice value of a thread that gives way to all others. On Linux each thread has its own.
const lowNice = 15

// LowerPriority gives the calling goroutine a low priority for the rest of its life, and with it every core of the
// searches that it starts. The goroutine stays locked to its thread, so the thread ends with it and runs nothing else.
func LowerPriority() {
	runtime.LockOSThread()
	_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), lowNice) // if this fails, the search only competes
}

func hasLowPriority() bool {
	raw, err := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid())
	return err == nil && 20-raw >= lowNice // the system call returns 20 less the nice value
}
