//go:build unix

package mouse

import (
	"os/exec"
	"syscall"
)

// isolate gives the program a process group of its own, so that a script's children end with it.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killAll(cmd *exec.Cmd) {
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // they may all have gone
	_ = cmd.Process.Kill()                              // or the program may have left the group
}
