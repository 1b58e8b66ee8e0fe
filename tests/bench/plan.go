package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const defaultRounds = 5

// rounds has the --rounds settings by their key: "", a program, a setup, or SETUP/PROGRAM.
type rounds map[string]int

func parseRounds(settings []string, setups []setup) (rounds, error) {
	keys := append(programNames(), "")
	for _, s := range setups[1:] { // native follows the others
		keys = append(keys, s.Name)
		for _, p := range programNames() {
			keys = append(keys, s.Name+"/"+p)
		}
	}
	r := rounds{"": defaultRounds}
	for _, setting := range settings {
		key, count, found := strings.Cut(setting, "=")
		if !found {
			key, count = "", setting
		}
		n, err := strconv.ParseUint(count, 10, 10)
		if err != nil || !slices.Contains(keys, key) {
			return nil, fmt.Errorf("--rounds %q: write N, PROGRAM=N, SETUP=N or SETUP/PROGRAM=N, with a setup of this run and N up to 1023", setting)
		}
		r[key] = int(n)
	}
	return r, nil
}

// of returns how often a program runs through a setup other than native.
func (r rounds) of(s setup, p program) int {
	if !s.suits(p) {
		return 0
	}
	if n, set := r[s.Name+"/"+p.name]; set {
		return n
	}
	n, set := r[p.name]
	if !set {
		n = r[""]
	}
	if most, set := r[s.Name]; set {
		return min(n, most)
	}
	return n
}

// A turn is one run of a program.
type turn struct {
	round   int
	program program
	setup   setup
}

// plan orders the runs. A program goes through every setup in a row, so that
// they meet the same machine, and each round starts one setup further on.
// Native, which is first in setups, runs whenever another does.
func plan(programs []program, setups []setup, r rounds) (turns []turn) {
	for round := 1; ; round++ {
		before := len(turns)
		for _, p := range programs {
			due := slices.DeleteFunc(slices.Clone(setups), func(s setup) bool { return s.Name != native && r.of(s, p) < round })
			if len(due) == 1 {
				continue
			}
			for i := range due {
				turns = append(turns, turn{round, p, due[(i+round-1)%len(due)]})
			}
		}
		if len(turns) == before {
			return turns
		}
	}
}
