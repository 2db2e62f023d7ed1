package tuning

import (
	"syscall"
	"time"
)

const timerSlack = 2 * time.Millisecond

// RelaxTimers lets Linux fire the process's timers a little late. Go's monitor thread otherwise
// wakes every 70 µs during a turn, which on a virtual machine is a sixth of a quiet bot's CPU.
// Go can't do this in a build with cgo, which then keeps its exact timers.
func RelaxTimers() error {
	_, _, errno := syscall.AllThreadsSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, uintptr(timerSlack), 0)
	if errno != 0 {
		return errno
	}
	return nil
}
