package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestPlanRotatesAndLimits(t *testing.T) {
	setups, err := chooseSetups([]string{"shm", "tcp-separate", "shm"}, []string{"peer=env A=b"})
	must(t, err)
	programs, err := choosePrograms([]string{"models", "calls"})
	must(t, err)
	counts, err := parseRounds([]string{"3", "models=2", "peer=1", "peer/models=0"}, setups)
	must(t, err)
	var got strings.Builder
	for _, turn := range plan(programs, setups, counts) {
		fmt.Fprintf(&got, "%d%s:%s ", turn.round, turn.program.name[:1], turn.setup.Name)
	}
	const want = "1c:native 1c:shm 1c:tcp-separate 1c:peer 1m:native 1m:shm " +
		"2c:shm 2c:tcp-separate 2c:native 2m:shm 2m:native " +
		"3c:tcp-separate 3c:native 3c:shm "
	if got.String() != want {
		t.Errorf("\n got %s\nwant %s", &got, want)
	}
}

func TestBadChoicesAreRefused(t *testing.T) {
	for _, setting := range []string{"-1", "x", "cals=2", "tcp=1", "native=1", "calls=", "99999"} {
		if _, err := parseRounds([]string{setting}, []setup{{Name: native}, {Name: "shm"}}); err == nil {
			t.Errorf("--rounds %s was accepted", setting)
		}
	}
	for _, wrapper := range []string{"peer", "peer= ", "=env", "tcp=env", "native=env", "calls=env", "a/b=env"} {
		if _, err := chooseSetups(nil, []string{wrapper}); err == nil {
			t.Errorf("--wrapper %s was accepted", wrapper)
		}
	}
}
