package conformance

import (
	"io"
	"testing"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/memory"
)

func init() { roles["answer"] = answer }

// answer is a worker with no work: it reads each record, and replies to those that wait.
func answer(conn communicator.Conn) error {
	var record wire.Record
	var payload []byte
	reply := wire.Message{Kind: wire.Reply}
	for {
		err := wire.ReadRecord(conn, &record)
		if err == nil {
			payload = memory.Resize(payload, int(record.Size))
			_, err = io.ReadFull(conn, payload)
		}
		if err == nil && record.Flags&wire.Waits != 0 {
			reply.Thread = record.Thread
			err = send(conn, wire.View(&reply))
		}
		if err != nil {
			return ignoreEOF(err)
		}
	}
}

// measure sends records of a size, header included, over each link to a peer
// in another process. The time ends when the peer has read the last.
func measure(b *testing.B, size int, waits bool) {
	for _, l := range links {
		b.Run(l.name, func(b *testing.B) {
			conn, _ := l.withPeer(b, "answer")
			guest := wire.NewLink(conn, func(wire.Message, io.Reader) error { return wire.ErrMalformed })
			defer func() { _ = guest.Fail(io.EOF) }()
			record, waiter := &wire.Record{Thread: 1}, &wire.Waiter{}
			payload := noise()[:size-len(wire.View(record))]
			must(b, guest.Call(waiter, record, nil, nil)) // the peer is up

			b.SetBytes(int64(size))
			b.ReportAllocs()
			b.ResetTimer()
			for left := b.N; left > 0; left-- {
				var err error
				if waits || left == 1 {
					err = guest.Call(waiter, record, payload, nil)
				} else {
					err = guest.Queue(record, payload, nil)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.StopTimer()
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "calls/s")
		})
	}
}

func BenchmarkQueuedCalls(b *testing.B) { measure(b, 64, false) }
func BenchmarkRoundTrips(b *testing.B)  { measure(b, 64, true) }
func BenchmarkThroughput(b *testing.B)  { measure(b, 1<<20, false) }
