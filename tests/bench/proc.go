package main

import (
	"fmt"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// inSession lists the processes of the session that leader began, zombies too.
func inSession(leader int) (members []int) {
	entries, _ := os.ReadDir("/proc") // the tree was found through it
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			if session, err := unix.Getsid(pid); err == nil && session == leader {
				members = append(members, pid)
			}
		}
	}
	return members
}

func residentBytes(pid int) (float64, error) {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err != nil {
		return 0, err
	}
	var size, resident int
	_, err = fmt.Sscan(string(statm), &size, &resident)
	return float64(resident * os.Getpagesize()), err
}

// cpuSeconds reads a process's CPU clock, which is finer than the ticks in /proc.
func cpuSeconds(pid int) (float64, error) {
	const scheduled = 2 // the clock's id is made as clock_getcpuclockid makes it
	var used unix.Timespec
	if err := unix.ClockGettime(int32(^pid<<3|scheduled), &used); err != nil {
		return 0, fmt.Errorf("cannot read the CPU time of process %d: %w", pid, err)
	}
	return time.Duration(used.Nano()).Seconds(), nil
}
