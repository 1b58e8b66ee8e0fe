package conformance

import (
	"errors"
	"io"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"paragpu/internal/communicator"
)

func TestSizes(t *testing.T) {
	sizes := []int{1, 2, 63, 4096, 64<<10 - 1, 64 << 10, 64<<10 + 1, 2 << 20, 4<<20 + 1, len(noise())}
	eachPair(t, func(t *testing.T, guest, host communicator.Conn) {
		for _, size := range sizes {
			data := noise()[len(noise())-size:]
			t.Run(strconv.Itoa(size), func(t *testing.T) {
				together(t,
					func() error { return errors.Join(send(guest, data), expect(guest, data)) },
					func() error { return errors.Join(expect(host, data), send(host, data)) })
			})
		}
	})
}

// inPieces hands out 10 MiB of noise in pieces from 1 byte to 256 KiB long.
func inPieces(seed uint64, use func(piece []byte) error) error {
	random := rand.New(rand.NewPCG(seed, 0))
	for data := noise()[:10<<20]; len(data) > 0; {
		n := min(1+random.IntN(1<<random.IntN(19)), len(data))
		if err := use(data[:n]); err != nil {
			return err
		}
		data = data[n:]
	}
	return nil
}

func TestOrderInBothDirectionsAtOnce(t *testing.T) {
	write := func(conn communicator.Conn, seed uint64) error {
		return errors.Join(inPieces(seed, func(piece []byte) error {
			_, err := conn.Write(piece)
			return err
		}), conn.Flush())
	}
	read := func(conn communicator.Conn, seed uint64) error {
		return inPieces(seed, func(piece []byte) error { return expect(conn, piece) })
	}
	eachPair(t, func(t *testing.T, guest, host communicator.Conn) {
		together(t,
			func() error { return write(guest, 1) }, func() error { return read(host, 2) },
			func() error { return write(host, 3) }, func() error { return read(guest, 4) })
	})
}

func TestBackPressure(t *testing.T) {
	eachPair(t, func(t *testing.T, guest, host communicator.Conn) {
		write := start(func() error { return send(guest, noise()) })
		write.mustBlock(t)
		// The other direction is not held up.
		together(t, func() error { return send(host, []byte("reply")) },
			func() error { return expect(guest, []byte("reply")) })
		together(t, func() error { return expect(host, noise()) })
		must(t, write.result(t))
	})
}

func TestWriteHoldsBackOnlyIfItGathers(t *testing.T) {
	eachPair(t, func(t *testing.T, guest, host communicator.Conn) {
		data := noise()[:100]
		_, err := guest.Write(data)
		must(t, err)
		read := start(func() error { return expect(host, data) })
		if guest.Gathers() {
			read.mustBlock(t)
			must(t, guest.Flush())
		}
		must(t, read.result(t))
	})
}

func TestReadySaysWhetherBytesWait(t *testing.T) {
	eachPair(t, func(t *testing.T, guest, host communicator.Conn) {
		if host.Ready() {
			t.Error("ready with nothing sent")
		}
		must(t, send(guest, []byte("ab")))
		must(t, expect(host, []byte("a")))
		if !host.Ready() {
			t.Error("not ready with a byte unread")
		}
		must(t, expect(host, []byte("b")))
		if host.Ready() {
			t.Error("ready with everything read")
		}
	})
}

func TestEmptyCallsDoNothing(t *testing.T) {
	eachPair(t, func(t *testing.T, guest, _ communicator.Conn) {
		together(t, func() error {
			_, err := guest.Read(nil)
			return errors.Join(err, send(guest, nil))
		})
	})
}

// The pauses straddle the moment at which a reader stops polling, where a
// wake-up could be lost.
func TestWakeAfterSleep(t *testing.T) {
	pauses := []time.Duration{asleep}
	for i := range 400 {
		pauses = append(pauses, time.Duration(i)*time.Microsecond)
	}
	eachPair(t, func(t *testing.T, guest, host communicator.Conn) {
		echoing := start(func() error { return echo(host) })
		together(t, func() error {
			for i, pause := range pauses {
				for began := time.Now(); time.Since(began) < pause; {
					continue // time.Sleep is too coarse.
				}
				if err := errors.Join(send(guest, noise()[i:i+1]), expect(guest, noise()[i:i+1])); err != nil {
					return err
				}
			}
			return guest.Close()
		})
		must(t, echoing.result(t))
	})
}

func TestCallsDoNotAllocate(t *testing.T) {
	eachPair(t, func(t *testing.T, guest, host communicator.Conn) {
		message := make([]byte, 64)
		allocations := testing.AllocsPerRun(200, func() {
			must(t, send(guest, message))
			_, err := io.ReadFull(host, message)
			must(t, err)
		})
		if allocations != 0 {
			t.Errorf("a message costs %v allocations", allocations)
		}
	})
}
