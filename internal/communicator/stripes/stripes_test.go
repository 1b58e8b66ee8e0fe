package stripes

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net"
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"paragpu/internal/communicator/socket"
)

func pair(t testing.TB, count int, connect func() (a, b *os.File, err error)) (a, b *Set) {
	t.Helper()
	var ends [2][]*os.File
	for range count {
		a, b, err := connect()
		if err != nil {
			t.Fatal(err)
		}
		ends[0], ends[1] = append(ends[0], a), append(ends[1], b)
	}
	a, errA := New(ends[0])
	b, errB := New(ends[1])
	if err := errors.Join(errA, errB); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = a.Close(), b.Close() })
	return a, b
}

func unixPair() (a, b *os.File, err error) { return socket.Pair(unix.SOCK_STREAM) }

func tcpPair() (a, b *os.File, _ error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, nil, err
	}
	defer listener.Close()
	dialled, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		return nil, nil, err
	}
	accepted, err := listener.Accept()
	if err != nil {
		return nil, nil, err
	}
	a, errA := socket.Detach(dialled)
	b, errB := socket.Detach(accepted)
	return a, b, errors.Join(errA, errB)
}

func TestTransfersArriveWholeAndInOrder(t *testing.T) {
	sizes := []int{0, 1, Least - 1, Least, 3*leastStripe + 1, 5<<20 + 3, 7}
	data := make([]byte, 6<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	for _, count := range []int{1, 3, Most} {
		from, to := pair(t, count, unixPair)
		go func() {
			for i, size := range sizes {
				_ = from.Write(data[i:][:size]) // the reader sees any failure
			}
		}()
		for i, size := range sizes {
			got := make([]byte, size)
			if err := to.Read(got); err != nil || !bytes.Equal(got, data[i:][:size]) {
				t.Fatalf("%d bytes over %d stripes came wrong, or with %v", size, count, err)
			}
		}
	}
}

func TestClosingEitherEndFailsATransfer(t *testing.T) {
	for end := range 2 {
		a, b := pair(t, Most, unixPair)
		go func() { _ = [...]*Set{a, b}[end].Close() }()
		if a.Read(make([]byte, 4<<20)) == nil || a.Write(make([]byte, 4<<20)) == nil {
			t.Errorf("a transfer succeeded with end %d closed", end)
		}
	}
}

func BenchmarkStripedThroughput(b *testing.B) {
	const size = 16 << 20
	for name, connect := range map[string]func() (a, b *os.File, err error){"unix": unixPair, "tcp": tcpPair} {
		b.Run(name, func(b *testing.B) {
			from, to := pair(b, Most, connect)
			go func() {
				for room := make([]byte, size); to.Read(room) == nil; {
				}
			}()
			data := bytes.Repeat([]byte{1}, size)
			b.SetBytes(size)
			for b.Loop() {
				if err := from.Write(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
