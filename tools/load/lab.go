package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// lab is what every scenario is given.
type lab struct {
	dir    string // for scratch files, databases included
	nimbot string // the binary
	out    io.Writer
}

// build compiles nimbot into dir.
func build(ctx context.Context, dir string, env ...string) (string, error) {
	binary := filepath.Join(dir, "nimbot")
	cmd := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s", "-o", binary, "nimbot")
	cmd.Env = append(os.Environ(), env...)
	return binary, execute(cmd)
}

// execute runs a command, whose output is of interest only if it fails.
func execute(cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", cmd, err, output)
	}
	return nil
}
