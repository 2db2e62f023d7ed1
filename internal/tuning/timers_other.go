//go:build !linux

package tuning

import "errors"

// RelaxTimers needs Linux.
func RelaxTimers() error { return errors.ErrUnsupported }
