package wire

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"reflect"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/socket"
)

func linked(t *testing.T, notice Notice) (*Link, communicator.Conn) {
	t.Helper()
	a, b, err := socket.Pair(unix.SOCK_STREAM)
	if err != nil {
		t.Fatal(err)
	}
	link, host := NewLink(socket.New(a), notice), socket.New(b)
	t.Cleanup(func() { _, _ = link.Fail(io.EOF), host.Close() })
	return link, host
}

func receive(host io.Reader) (record Record, payload []byte, err error) {
	if err := ReadRecord(host, &record); err != nil {
		return record, nil, err
	}
	payload = make([]byte, record.Size)
	_, err = io.ReadFull(host, payload)
	return record, payload, err
}

func respond(host communicator.Conn, m Message, payload []byte) {
	m.Size = uint32(len(payload))
	_, _ = WriteAll(host, View(&m), payload), host.Flush() // the caller sees any failure
}

// The host answers each batch backwards, so most replies are read by another thread.
func TestEachThreadGetsItsOwnReply(t *testing.T) {
	const threads, rounds = 8, 200
	link, host := linked(t, nil)
	go func() {
		for {
			var records [threads]Record
			var payloads [threads][]byte
			for i := range threads {
				var err error
				if records[i], payloads[i], err = receive(host); err != nil {
					return
				}
			}
			for i := threads - 1; i >= 0; i-- {
				respond(host, Message{Kind: Reply, Thread: records[i].Thread}, payloads[i])
			}
		}
	}()
	var all sync.WaitGroup
	for thread := range uint32(threads) {
		all.Go(func() {
			var w Waiter
			for round := range rounds {
				sent := bytes.Repeat([]byte{byte(thread), byte(round)}, 1+round*round)
				if err := link.Call(&w, &Record{Thread: thread}, sent, nil); err != nil || !bytes.Equal(w.Payload, sent) {
					t.Errorf("thread %d, round %d: a wrong reply, or %v", thread, round, err)
					return
				}
			}
		})
	}
	all.Wait()
}

func TestAQueuedRecordIsSentWithNoFurtherCall(t *testing.T) {
	link, host := linked(t, nil)
	for range 3 {
		if err := link.Queue(&Record{Opcode: OpLaunch, Flags: Waits}, []byte("ab"), []byte("c")); err != nil {
			t.Fatal(err)
		}
		if record, payload, err := receive(host); err != nil || record.Flags != 0 || string(payload) != "abc" {
			t.Fatalf("got %+v, %q, %v", record, payload, err)
		}
	}
}

func TestNoticesComeBeforeTheirReply(t *testing.T) {
	noticed, into := make([]byte, 5), make([]byte, 4)
	link, host := linked(t, func(_ Message, payload io.Reader) error {
		_, err := io.ReadFull(payload, noticed)
		return err
	})
	respond(host, Message{Kind: Patch}, []byte("patch"))
	respond(host, Message{Kind: Reply}, []byte("data"))
	if err := link.Call(&Waiter{Into: into}, &Record{}, nil, nil); err != nil || string(noticed) != "patch" || string(into) != "data" {
		t.Errorf("got %q, %q, %v", noticed, into, err)
	}
}

func TestMalformedRepliesFailTheLinkForGood(t *testing.T) {
	for name, m := range map[string]Message{
		"too long":       {Kind: Reply, Size: MaxPayload + 1},
		"another thread": {Kind: Reply, Thread: 9},
		"the wrong size": {Kind: Reply, Size: 5},
	} {
		link, host := linked(t, nil)
		_, _ = host.Write(View(&m))
		_ = host.Flush()
		first := link.Call(&Waiter{Into: make([]byte, 4)}, &Record{}, nil, nil)
		if later := link.Queue(&Record{}, nil, nil); !errors.Is(first, ErrMalformed) || !errors.Is(later, first) {
			t.Errorf("%s: got %v, then %v", name, first, later)
		}
	}
}

func TestFailureEndsEveryWait(t *testing.T) {
	const threads = 4
	link, host := linked(t, nil)
	errs := make(chan error)
	for thread := range uint32(threads) {
		go func() { errs <- link.Call(&Waiter{}, &Record{Thread: thread}, nil, nil) }()
		if _, _, err := receive(host); err != nil {
			t.Fatal(err)
		}
	}
	cause := link.Fail(errors.New("the daemon has gone"))
	for range threads {
		if err := <-errs; !errors.Is(err, cause) {
			t.Errorf("got %v", err)
		}
	}
}

// These sizes are the wire's. A change to one needs a new version.
func TestFixedPartsKeepTheirSizes(t *testing.T) {
	for part, want := range map[any]uintptr{
		Record{}: 24, Message{}: 16, Failure{}: 8, Block{}: 40, Copy{}: 80, Fill{}: 48, Handover{}: 8,
		LoadModule{}: 16, FindKernel{}: 8, FoundKernel{}: 64, KernelLimits{}: 44, Parameter{}: 8, Launch{}: 40, Variable{}: 24, LinkInput{}: 16,
		NewContext{}: 8, Twin{}: 24, Shared{}: 32, Capture{}: 32, Drawing{}: 16, Callback{}: 24,
	} {
		// The second has no implicit padding.
		if size, packed := reflect.TypeOf(part).Size(), binary.Size(part); size != want || packed != int(want) {
			t.Errorf("%T has %d bytes, and its fields %d, not %d", part, size, packed, want)
		}
	}
}

func TestALazyRecordGoesAheadOfTheNextThatIsNot(t *testing.T) {
	link, host := linked(t, nil)
	sizes := []int{1, largestQueued + 1, 2, 3}
	for i, size := range sizes {
		if err := link.Queue(&Record{Flags: Lazy * Flags(1-i%2)}, make([]byte, size), nil); err != nil {
			t.Fatal(err)
		}
		if i == 0 && host.Ready() {
			t.Error("a lazy record was sent alone")
		}
	}
	for _, size := range sizes {
		if _, payload, err := receive(host); err != nil || len(payload) != size {
			t.Fatalf("got %d bytes and %v, want %d", len(payload), err, size)
		}
	}
}

func TestAFailedLinkQueuesNothing(t *testing.T) {
	link, _ := linked(t, nil)
	cause := link.Fail(errors.New("cut"))
	if err := link.Queue(&Record{Flags: Lazy}, nil, nil); !errors.Is(err, cause) {
		t.Errorf("got %v, want %v", err, cause)
	}
}

// The host reads nothing while it writes a reply, and both are larger than the socket's buffer.
func TestALargeReplyGetsPastAnothersLargeRecords(t *testing.T) {
	const size, rounds = 1 << 20, 50
	link, host := linked(t, nil)
	go func() {
		for {
			record, _, err := receive(host)
			if err != nil {
				return
			}
			if record.Flags&Waits != 0 {
				respond(host, Message{Kind: Reply, Thread: record.Thread}, make([]byte, size))
			}
		}
	}()
	go func() {
		for data := make([]byte, size); link.Queue(&Record{Thread: 2}, nil, data) == nil; {
		}
	}()
	stuck := time.AfterFunc(time.Minute, func() { _ = link.Fail(errors.New("nobody reads the reply")) })
	defer stuck.Stop()
	var w Waiter
	for range rounds {
		if err := link.Call(&w, &Record{Thread: 1}, nil, nil); err != nil || len(w.Payload) != size {
			t.Fatalf("got %d bytes and %v", len(w.Payload), err)
		}
	}
}
