package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// A program is a yardstick, with its arguments.
type program struct {
	name   string
	file   string // in tests/yardstick
	args   []string
	suffix string // for its rows' names
	whole  bool   // it is timed from outside, by `bench stopwatch`
}

var allPrograms = []program{
	{name: "calls", file: "calls"},
	{name: "denoise", file: "denoise"},
	{name: "models", file: "models.py"},
	{name: "models-float32", file: "models.py", args: []string{"--float32"}, suffix: "-float32"},
	{name: "study", file: "study"},
	{name: "study-cold", file: "study", whole: true},
}

func programNames() (names []string) {
	for _, p := range allPrograms {
		names = append(names, p.name)
	}
	return names
}

func choosePrograms(names []string) ([]program, error) {
	for _, name := range names {
		if !slices.Contains(programNames(), name) {
			return nil, fmt.Errorf("--programs: there is no %q; choose among %s", name, strings.Join(programNames(), ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(allPrograms), func(p program) bool { return !slices.Contains(names, p.name) }), nil
}

func (p program) isPython() bool { return strings.HasSuffix(p.file, ".py") }

func (p program) path(t tree) string { return t.path("tests/yardstick/" + p.file) }

func (p program) command(t tree) []string {
	command := append([]string{p.path(t)}, p.args...)
	if p.isPython() {
		return append([]string{"python3", "-B"}, command...)
	}
	if p.whole {
		return append([]string{t.path("tests/bench"), "stopwatch"}, command...)
	}
	return command
}

// pythonEnvironment returns the folder of python3's wheels, if it has the
// modules. A backend needs the libraries in it, as a native run does.
func pythonEnvironment(ctx context.Context, modules ...string) (string, error) {
	const script = `import importlib.util, sys
missing = [m for m in sys.argv[1:] if not importlib.util.find_spec(m)]
sys.exit("cannot import " + ", ".join(missing)) if missing else print(sys.prefix)`
	return ask(ctx, append([]string{"python3", "-c", script}, modules...)...)
}
