package main

import (
	"os"
	"path/filepath"
	"testing"
)

// builtTree has the real paragpu and the probe.
func builtTree(t *testing.T) tree {
	t.Helper()
	tr := newTree(t, nil)
	must(t, os.Mkdir(tr.path("bin"), 0o700))
	for _, name := range []string{"bin/paragpu", "tests/probe", "tests/nodriver.so"} {
		built, err := filepath.Abs("../../build/" + name)
		must(t, err)
		if _, err := os.Stat(built); err != nil && os.Getenv("CI") != "true" {
			t.Skipf("%v; run `make all programs`", err)
		}
		must(t, os.Symlink(built, tr.path(name)))
	}
	return tr
}

func TestFootprintOnTheSoftwareDevice(t *testing.T) {
	out, err := builtTree(t).bench("footprint", "--software", "--calls", "1000", "--staging", "1", "--large", "2", "--idle", "100ms")
	if err != nil {
		t.Error(err)
	}
	const sizes = `( +[1-9][\d.]* MiB){3}$`
	matches(t, out, `^Over shm`, `^Over tcp`, `^1,000 queued calls`+sizes, `^a pageable copy of 2.0 MiB each way`+sizes,
		`stopped, the caller .* calls queued`, `^Idle .* workers \(\d\) [\d.]+%`)
}

func TestDelayOnTheSoftwareDevice(t *testing.T) {
	tr := builtTree(t)
	out, err := tr.bench("delay", "--software", "--rounds", "1", "--", tr.path("tests/probe"))
	if err != nil {
		t.Error(err)
	}
	matches(t, out, `^Round trips with no delay +32$`, `^Round trips with the delay +32$`, `^Added time ÷ that`)
}
