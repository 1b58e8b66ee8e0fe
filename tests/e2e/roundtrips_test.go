package e2e

import (
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var totalsLine = regexp.MustCompile(`\nparagpu: (\d+) calls, (\d+) round trips, (\d+) bytes sent, (\d+) bytes received\n$`)

func TestRoundTripsDoNotGrowWithCalls(t *testing.T) {
	t.Parallel()
	for name, times := range map[string]int{
		"launches": 10000, "uploads": 1000, "memsets": 1000, "streams_and_events": 1000,
		"allocations": 1000, "blas_of_one_shape": 1000, "fft_of_one_shape": 1000,
		"graph_launches": 1000, "driver_launches": 1000, "capture_and_context_queries": 1000,
	} {
		for _, transport := range []string{"shm", "tcp"} {
			t.Run(name+"/"+transport, func(t *testing.T) {
				t.Parallel()
				got := runLocal(t, []string{"--stats", "--transport", transport}, built(t, "tests/traffic"), name)
				if want := fmt.Sprintf("%s: %d\n", name, times); got.stdout != want || got.status != 0 {
					t.Errorf("got %q and status %d, want %q", got.stdout, got.status, want)
				}
				totals := totalsLine.FindStringSubmatch(got.stderr)
				if totals == nil || strings.Count(got.stderr, "paragpu:") != 1 {
					t.Fatal("want the totals as the last line, and no complaint")
				}
				number := func(i int) int {
					n, err := strconv.Atoi(totals[i])
					must(t, err)
					return n
				}
				if calls, trips, sent, received := number(1), number(2), number(3), number(4); calls < times || trips == 0 || trips >= 20 || sent < times || received == 0 {
					t.Errorf("want %d calls or more in fewer than 20 round trips, got%s", times, totals[0])
				}
			})
		}
	}
}

func TestTheLastLaunchRunsOverSharedMemory(t *testing.T) {
	t.Parallel()
	wantClean(t, runLocal(t, nil, built(t, "tests/traffic"), "last_launch_runs"), "last_launch_runs: 42\n")
}

// Without shared memory the program cannot see the kernel's work, so the test watches the link.
func TestTheLastLaunchIsSentOverTCP(t *testing.T) {
	t.Parallel()
	const marker = 0x5ca1ab1e
	d := serve(t, "")
	var sent transcript
	relay := listen(t, func(guest net.Conn) {
		server, err := net.Dial("tcp", strings.TrimPrefix(d.tcp, "tcp://"))
		if err != nil {
			return
		}
		defer server.Close()
		go func() { _, _ = io.Copy(guest, server) }()
		_, _ = io.Copy(io.MultiWriter(server, &sent), guest)
	})
	guest := startPuppet(t, relay)
	guest.want("kernel", "0")
	guest.want(fmt.Sprint("add ", marker), "0")
	guest.await("the launch has been sent", func() bool {
		return strings.Contains(sent.String(), string(binary.LittleEndian.AppendUint32(nil, marker)))
	})
	guest.want("sync", "0")
}

func TestAQueuedFailureIsNamedAndFailsOneWait(t *testing.T) {
	t.Parallel()
	for name, values := range map[string]string{"queued_call_fails": "0 999 0 1", "batched_call_fails": "0 999 1000"} {
		for _, transport := range []string{"shm", "tcp"} {
			got := runLocal(t, []string{"--transport", transport, "--placement", "together"}, built(t, "tests/traffic"), name)
			if want := name + ": " + values + "\n"; got.stdout != want {
				t.Errorf("over %s got %q, want %q", transport, got.stdout, want)
			}
			wantOneLine(t, got.stderr, "cufftExecC2C was queued and then failed")
		}
	}
}

func TestFreedBlocksAreUsedAgainUnseen(t *testing.T) {
	t.Parallel()
	got := runLocal(t, []string{"--stats"}, built(t, "tests/traffic"), "freed_blocks_are_used_again")
	if want := "freed_blocks_are_used_again: 20 0 0\n"; got.stdout != want {
		t.Errorf("got %q, want %q", got.stdout, want)
	}
	// One for the loop, one after the count, and one for the whole device. A stall lets a spare expire.
	if !regexp.MustCompile(`\n +22 +[3-9] .* cudaMalloc\n`).MatchString(got.stderr) {
		t.Errorf("want 22 allocations in fewer than 10 round trips, got\n%s", got.stderr)
	}
}
