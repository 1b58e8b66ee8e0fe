package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

const (
	native  = "native"
	oneCore = "-one-core"
)

// A setup is a way to run a program: natively, through paragpu, or through a wrapper.
type setup struct {
	Name string `json:"name"`
	// Wrapper is a shell command, to which the program's is appended.
	Wrapper string `json:"wrapper,omitempty"`

	transport, placement string
	pinned               bool // both ends, to one core
}

var ourSetups = []setup{
	{Name: "shm", transport: "shm"},
	{Name: "tcp", transport: "tcp"},
	{Name: "unix", transport: "unix"},
	{Name: "shm-together", transport: "shm", placement: "together"},
	{Name: "shm-separate", transport: "shm", placement: "separate"},
	{Name: "tcp-together", transport: "tcp", placement: "together"},
	{Name: "tcp-separate", transport: "tcp", placement: "separate"},
	{Name: "shm" + oneCore, transport: "shm", pinned: true},
	{Name: "tcp" + oneCore, transport: "tcp", pinned: true},
}

func setupNames(setups []setup) (names []string) {
	for _, s := range setups {
		names = append(names, s.Name)
	}
	return names
}

var wrapperSyntax = regexp.MustCompile(`(?s)^([^=/]+)=\s*(\S.*?)\s*$`)

// chooseSetups returns native, then ours by name, then the wrappers.
func chooseSetups(names, wrappers []string) ([]setup, error) {
	chosen := []setup{{Name: native}}
	for _, name := range names {
		i := slices.Index(setupNames(ourSetups), name)
		if i < 0 {
			return nil, fmt.Errorf("--setups: there is no %q; choose among %s", name, strings.Join(setupNames(ourSetups), ", "))
		}
		if !slices.Contains(chosen, ourSetups[i]) {
			chosen = append(chosen, ourSetups[i])
		}
	}
	for _, wrapper := range wrappers {
		parts := wrapperSyntax.FindStringSubmatch(wrapper)
		if parts == nil {
			return nil, fmt.Errorf("--wrapper %q: write NAME=COMMAND, with no slash in NAME", wrapper)
		}
		if slices.Contains(slices.Concat(setupNames(chosen), setupNames(ourSetups), programNames()), parts[1]) {
			return nil, fmt.Errorf("--wrapper: the name %q is taken; choose another", parts[1])
		}
		chosen = append(chosen, setup{Name: parts[1], Wrapper: parts[2]})
	}
	return chosen, nil
}

// suits leaves out placements for a framework, which needs `together`, and pinning for all but single calls.
func (s setup) suits(p program) bool {
	return (s.placement == "" || !p.isPython()) && (!s.pinned || p.name == "calls")
}

// prefix is what goes before a program's command. A backend looks in libraries first, unless that is empty.
func (s setup) prefix(t tree, libraries string) ([]string, error) {
	switch {
	case s.Name == native:
		return nil, nil
	case s.Wrapper != "":
		return []string{"sh", "-c", s.Wrapper + ` "$@"`, s.Name}, nil
	}
	words := []string{t.paragpu(), "run", "--local", "--transport", s.transport}
	if s.placement != "" {
		words = append(words, "--placement", s.placement)
	}
	if libraries != "" {
		words = append(words, "--libraries", libraries)
	}
	if s.pinned {
		core, err := lastCore()
		if err != nil {
			return nil, err
		}
		words = append([]string{"taskset", "-c", strconv.Itoa(core)}, words...)
	}
	return append(words, "--"), nil
}

// lastCore avoids the first, which tends to take the interrupts.
func lastCore() (int, error) {
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return 0, os.NewSyscallError("sched_getaffinity", err)
	}
	core := 0
	for ; allowed.Count() > 0; core++ {
		allowed.Clear(core)
	}
	return core - 1, nil
}

// watching is what the check for this machine's driver prints as it starts.
const watching = "watching for NVIDIA's driver\n"

// watched puts a command under that check, and keeps what a wrapper preloads.
func watched(t tree, command []string) []string {
	return append([]string{"sh", "-c", `export LD_PRELOAD="$LD_PRELOAD $0"; exec "$@"`, t.path("tests/nodriver.so")}, command...)
}
