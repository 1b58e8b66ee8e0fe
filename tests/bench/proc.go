package main

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
)

// A process is what /proc/PID/stat says of one.
type process struct {
	pid, parent, session int
}

func readProcess(pid int) (process, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return process{}, err
	}
	return parseProcess(pid, stat)
}

func parseProcess(pid int, stat []byte) (process, error) {
	// The name, which ends field 2, may have spaces and brackets in it.
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) < 13 {
		return process{}, fmt.Errorf("cannot read the status of process %d: %q", pid, stat)
	}
	field := func(number int) int {
		value, _ := strconv.Atoi(fields[number-3]) // the kernel wrote it
		return value
	}
	return process{pid: pid, parent: field(4), session: field(6)}, nil
}

// inSession lists the processes of the session that leader began, zombies too.
func inSession(leader int) []process {
	entries, _ := os.ReadDir("/proc") // the tree was found through it
	var members []process
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			if p, err := readProcess(pid); err == nil && p.session == leader {
				members = append(members, p)
			}
		}
	}
	return members
}
