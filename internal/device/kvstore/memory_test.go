//go:build !js

package kvstore

import (
	"testing"

	"tablee/internal/device/kv"
)

func emptyStorage(*testing.T) kv.Storage { return new(kv.Memory) }
