package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// grace is how long processes get to end by themselves.
const grace = 2 * time.Second

// A job is a command in a session of its own, by which its descendants are known.
type job struct{ *exec.Cmd }

func newJob(ctx context.Context, command ...string) job {
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGTERM}
	cmd.Cancel = func() error { return unix.Kill(-cmd.Process.Pid, unix.SIGTERM) }
	cmd.WaitDelay = grace
	return job{cmd}
}

// start also makes this process the parent of the job's orphans.
func (j job) start() error {
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("cannot adopt a program's orphans: %w", err)
	}
	return j.Start()
}

// sweep follows Wait. It ends what the job left behind, and returns the CPU
// time of all its processes: each is counted by whichever waited for it.
func (j job) sweep() time.Duration {
	cpu := j.ProcessState.UserTime() + j.ProcessState.SystemTime()
	for began := time.Now(); time.Since(began) < 5*grace; time.Sleep(10 * time.Millisecond) {
		left := inSession(j.Process.Pid)
		if len(left) == 0 {
			break
		}
		for _, pid := range left {
			if time.Since(began) > grace {
				_ = unix.Kill(pid, unix.SIGKILL) // it may have ended meanwhile
			}
			var usage unix.Rusage
			if reaped, _ := unix.Wait4(pid, nil, unix.WNOHANG, &usage); reaped == pid {
				cpu += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
			}
		}
	}
	return cpu
}

func withLimit(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, limit, fmt.Errorf("timed out after %v", limit))
}

// An outcome is what a finished job printed and cost.
type outcome struct {
	stdout, stderr string
	wall, cpu      time.Duration
}

// runJob runs a command to its end, or until the limit.
func runJob(ctx context.Context, limit time.Duration, command ...string) (outcome, error) {
	ctx, cancel := withLimit(ctx, limit)
	defer cancel()
	var stdout, stderr strings.Builder
	j := newJob(ctx, command...)
	j.Stdout, j.Stderr = &stdout, &stderr
	began := time.Now()
	if err := j.start(); err != nil {
		return outcome{}, err
	}
	err := j.Wait()
	wall := time.Since(began)
	if errors.Is(err, exec.ErrWaitDelay) { // an orphan has the output open
		err, wall = nil, wall-grace
	} else if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	cpu := j.sweep()
	return outcome{stdout.String(), stderr.String(), wall, cpu}, err
}

// ask returns what a quick command prints.
func ask(ctx context.Context, command ...string) (string, error) {
	out, err := runJob(ctx, time.Minute, command...)
	if err != nil {
		return "", fmt.Errorf("%s: %s", command[0], withLastLine(err.Error(), out.stderr))
	}
	return strings.TrimSpace(out.stdout), nil
}

// withLastLine adds the last words of a program to the reason for its failure.
func withLastLine(reason, printed string) string {
	if last := lastLine(printed); last != "" {
		return reason + ": " + last
	}
	return reason
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexByte(text, '\n')+1:]
}

func needFiles(paths ...string) error {
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("%w; run `make bench-tools`", err)
		}
	}
	return nil
}
