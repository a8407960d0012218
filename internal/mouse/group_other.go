//go:build !unix

package mouse

import "os/exec"

func isolate(*exec.Cmd) {}

func killAll(cmd *exec.Cmd) { _ = cmd.Process.Kill() } // it may have gone
