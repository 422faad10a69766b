//go:build !linux

package bot

// LowerPriority does nothing where a thread has no priority of its own to lower.
func LowerPriority() {}

func hasLowPriority() bool { return false }
