package tuning

import (
	"errors"
	"os"
	"strings"
	"testing"
)

func TestTimersAreRelaxed(t *testing.T) {
	err := RelaxTimers()
	if errors.Is(err, errors.ErrUnsupported) {
		t.Skip("needs CGO_ENABLED=0, as a release is built")
	} else if err != nil {
		t.Fatal(err)
	}
	nanoseconds, err := os.ReadFile("/proc/self/timerslack_ns")
	if got := strings.TrimSpace(string(nanoseconds)); got != "2000000" {
		t.Errorf("the slack is %q ns, %v", got, err)
	}
}
