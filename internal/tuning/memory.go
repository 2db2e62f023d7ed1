// Package tuning fits Go's runtime to a bot that is mostly idle. What it does
// holds for the whole process, so only main calls it.
package tuning

import (
	"runtime"
	"runtime/debug"
)

// ReleaseMemory returns what is no longer used to the system, pooled buffers
// included. A migration leaves 12 MB of those, and the heap would grow to match.
func ReleaseMemory() {
	runtime.GC() // a pool lets go at the second collection
	debug.FreeOSMemory()
}
