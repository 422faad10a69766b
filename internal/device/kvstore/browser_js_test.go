package kvstore

import (
	"syscall/js"
	"testing"

	"tablee/internal/device/kv"
)

// emptyStorage is a real IndexedDB database. web/e2e/device/store.spec.ts runs this package's tests in Chromium.
func emptyStorage(t *testing.T) kv.Storage {
	return kv.Browser{Storage: js.Global().Call("storageNamed", t.Name())}
}
