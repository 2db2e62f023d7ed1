package tuning

import (
	"sync"
	"testing"
	"weak"
)

type buffer [1 << 20]byte

var buffers sync.Pool

func TestPooledBuffersAreReleased(t *testing.T) {
	pooled := new(buffer)
	watched := weak.Make(pooled)
	buffers.Put(pooled)
	ReleaseMemory()
	if watched.Value() != nil {
		t.Error("the buffer is still held")
	}
}
