package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The tests run this binary as the tool, from a tree of their own.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "bench" {
		main()
		return
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func matches(t *testing.T, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(text) {
			t.Errorf("found no %q in:\n%s", pattern, text)
		}
	}
}

const fakeParagpu = `[ "$1" = --version ] && exec echo paragpu fake
export SETUP=$4
while [ "$1" != -- ]; do shift; done
shift
exec "$@"`

// The orphan stands for a worker: it uses 0.2 s of CPU, and nobody in the job waits for it.
const fakeCalls = `case $SETUP in
shm) echo "launch 3 us"; echo "check-sum 100.5 value"
	(sh -c 'while set -- $(cat /proc/$$/stat); [ $((${14} + ${15})) -lt 20 ]; do
		i=0; while [ $((i += 1)) -lt 20000 ]; do :; done
	done' &) | cat ;;
tcp) echo "launch 1 us"; echo "check-sum 102 value" ;;
broken) echo "launch 1 us"; echo "FAILED cudaFree(p): 1"; exit 1 ;;
stuck) sleep 60 ;;
*) echo "launch 2 us"; echo "check-sum 100 value" ;;
esac`

func newTree(t *testing.T, scripts map[string]string) tree {
	t.Helper()
	tr := tree(t.TempDir())
	self, err := os.ReadFile("/proc/self/exe")
	must(t, err)
	write := func(name string, data []byte) {
		must(t, os.MkdirAll(filepath.Dir(tr.path(name)), 0o700))
		must(t, os.WriteFile(tr.path(name), data, 0o700))
	}
	write("tests/bench", self)
	for name, script := range scripts {
		write(name, []byte("#!/bin/sh\n"+script+"\n"))
	}
	return tr
}

func (tr tree) bench(args ...string) (string, error) {
	out, err := exec.Command(tr.path("tests/bench"), args...).CombinedOutput()
	return string(out), err
}

func TestSpeedWithFakePrograms(t *testing.T) {
	tr := newTree(t, map[string]string{"bin/paragpu": fakeParagpu, "tests/yardstick/calls": fakeCalls})
	must(t, exec.Command("cc", "-shared", "-fPIC", "-o", tr.path("tests/nodriver.so"), "../gpu/nodriver/nodriver.c", "-pthread").Run())

	out, err := tr.bench("speed", "--programs", "calls", "--setups", "shm,shm-one-core", "--rounds", "2,shm-one-core=1", "--wrapper", "a|b=SETUP=broken")
	if err != nil {
		t.Errorf("a wrapper's failure gave %v", err)
	}
	matches(t, out, `^launch +2.00 µs +1.50 +1.50 +failed$`, `^launch +1.00$`, `round 1 +exit status 1: cudaFree\(p\): 1$`)
	r, err := loadResults(tr.path("bench/speed.json"))
	must(t, err)
	if len(r.Runs) != 6 || r.Release != "paragpu fake" || r.runsOf("calls", "a|b")[0].Rows != nil {
		t.Errorf("got %+v", r)
	}
	if cpu := r.runsOf("calls", "shm")[0].CPUSeconds; cpu < 0.2 {
		t.Errorf("%v s of CPU leaves the orphan out", cpu)
	}
	out, err = tr.bench("report", tr.path("bench/speed.json"))
	must(t, err)
	matches(t, out, `^\| Row \| native \| shm \| shm-one-core \| a\\\|b \|$`, `^\| launch \| 2.00 µs \| 1.50 \| 1.50 \| failed \|$`)

	out, err = tr.bench("speed", "--programs", "calls", "--setups", "tcp")
	if err == nil {
		t.Error("a wrong result gave status 0")
	}
	matches(t, out, `^launch +2.00 µs +failed$`, `check-sum is 102, and natively 100`)

	out, _ = tr.bench("speed", "--programs", "calls", "--setups", "", "--timeout", "500ms", "--rounds", "1", "--wrapper", "slow=SETUP=stuck")
	if !strings.Contains(out, "timed out after 500ms") {
		t.Errorf("got:\n%s", out)
	}
}
