package worker

import (
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"paragpu/internal/backend/native"
	"paragpu/internal/communicator"
	"paragpu/internal/communicator/poll"
	"paragpu/internal/communicator/shm"
	"paragpu/internal/communicator/wire"
)

// maxThreads bounds the threads of one client that are using CUDA.
const maxThreads = 4096

// A session runs a connection's records in order, each on its own thread.
//
// Order is kept by the turn. Its holder reads the next record, and runs it or
// hands it to its thread, turn and all. Before a call that may wait for the
// GPU, the holder offers the turn and takes it back afterwards if nobody has
// wanted it. So one thread alone never waits for another to wake.
type session struct {
	*Worker
	conn       communicator.Conn
	operations []operation
	inlet      inlet
	outbox     outbox
	callbacks  callbacks

	threads   map[uint32]*thread // the turn's
	lastOffer uint64             // the turn's

	offer          atomic.Uint64 // not zero while the turn is on offer
	severalThreads atomic.Bool
	handOvers      atomic.Uint64
	standbyAsleep  atomic.Bool
	wakeStandby    chan struct{}
}

func serve(w *Worker, conn communicator.Conn, operations []operation) {
	s := &session{Worker: w, conn: conn, operations: operations, threads: map[uint32]*thread{}, wakeStandby: make(chan struct{}, 1)}
	s.inlet.changed.L = &s.inlet.mu
	native.CalledBack, native.Logged, native.WroteLog = s.calledBack, w.journal.logged, w.journal.wrote
	go s.standBy()
	go s.dispatch()
}

// exit ends the process, which is all the cleaning up that a client needs.
// The daemon passes the line on stderr to the guest.
func exit(cause error) {
	if errors.Is(cause, wire.ErrMalformed) || errors.Is(cause, shm.ErrCorrupt) {
		fmt.Fprintf(os.Stderr, "%v; install the same release of paragpu on both sides\n", cause)
		os.Exit(1)
	}
	os.Exit(0) // the guest has gone
}

func malformed(format string, args ...any) error {
	return fmt.Errorf("%w: %s", wire.ErrMalformed, fmt.Sprintf(format, args...))
}

// dispatch holds the turn for nobody in particular, until the next record.
func (s *session) dispatch() {
	a := new(arrival)
	s.read(a)
	s.handOver(a)
}

// handOver gives the turn to a record's thread, which copies it before the turn can come back.
func (s *session) handOver(a *arrival) {
	t := s.threads[a.record.Thread]
	if t == nil {
		if len(s.threads) == maxThreads {
			fmt.Fprintf(os.Stderr, "the client has more than %d threads that use CUDA; use fewer\n", maxThreads)
			os.Exit(1)
		}
		t = &thread{session: s, room: new(room), inbox: make(chan *arrival, 1), context: wire.AnyContext}
		s.threads[a.record.Thread] = t
		s.severalThreads.Store(len(s.threads) > 1)
		go t.run()
	}
	s.handOvers.Add(1)
	t.inbox <- a // never full: there is only one turn
}

// offerTurn returns the token that takes the turn back.
func (s *session) offerTurn() uint64 {
	s.lastOffer++
	token := s.lastOffer
	s.offer.Store(token)
	if s.standbyAsleep.Load() && s.standbyAsleep.CompareAndSwap(true, false) {
		s.wakeStandby <- struct{}{}
	}
	return token
}

func (s *session) takeTurn(token uint64) bool { return s.offer.CompareAndSwap(token, 0) }

// standBy takes the turn while it is on offer, if a record is waiting for it.
// Once a wait has proved long it takes the turn anyway, so as to sleep on the connection.
func (s *session) standBy() {
	const long = 10 * time.Millisecond
	wanted := func() bool { return s.offer.Load() != 0 && s.hasArrivals() }
	var seen, handOvers uint64
	var idle, sinceHandOver time.Duration
	for {
		// Each look takes a core from someone on a small machine. A lone thread
		// needs them only in case another starts while it waits.
		tick := 2 * time.Millisecond
		several := s.severalThreads.Load()
		if several {
			tick = 200 * time.Microsecond
		}
		if now := s.handOvers.Load(); now != handOvers {
			handOvers, sinceHandOver = now, 0
		}
		if takingTurns := several && sinceHandOver < long; !takingTurns || !poll.Until(wanted) {
			_ = unix.Nanosleep(new(unix.NsecToTimespec(int64(tick))), nil)
			idle, sinceHandOver = idle+tick, sinceHandOver+tick
		}
		token := s.offer.Load()
		if token != 0 && token != seen {
			seen, idle = token, 0
		}
		if token != 0 && (idle >= long || s.hasArrivals()) && s.takeTurn(token) {
			s.dispatch()
			idle = 0
		} else if idle >= long {
			s.sleepUntilOffer()
			idle = 0
		}
	}
}

// sleepUntilOffer says that it sleeps before it looks, as offerTurn offers
// before it looks, so one of them sees the other.
func (s *session) sleepUntilOffer() {
	s.standbyAsleep.Store(true)
	if s.offer.Load() == 0 || !s.standbyAsleep.CompareAndSwap(true, false) {
		<-s.wakeStandby
	}
}
