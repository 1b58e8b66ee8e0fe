package main

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// A proxy passes loopback TCP connections on, and holds each byte back as a long link would.
type proxy struct {
	net.Listener
	oneWay atomic.Int64 // a time.Duration
}

func listenOnLoopback(serve func(*net.TCPConn)) (net.Listener, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	go func() {
		for {
			conn, err := listener.AcceptTCP()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				serve(conn)
			}()
		}
	}()
	return listener, nil
}

func newProxy(target string) (p *proxy, err error) {
	p = &proxy{}
	p.Listener, err = listenOnLoopback(func(near *net.TCPConn) {
		conn, err := net.Dial("tcp", target)
		if err != nil {
			progress("the proxy cannot pass a connection on: %v", err)
			return
		}
		defer conn.Close()
		far := conn.(*net.TCPConn)
		var back sync.WaitGroup
		back.Go(func() { p.carry(near, far) })
		p.carry(far, near)
		back.Wait()
	})
	return p, err
}

// setDelay sets what a round trip gains, from the next bytes on.
func (p *proxy) setDelay(roundTrip time.Duration) { p.oneWay.Store(int64(roundTrip / 2)) }

// A parcel is bytes on their way.
type parcel struct {
	due  time.Time
	size int
	data [64 << 10]byte
}

var parcels = sync.Pool{New: func() any { return new(parcel) }}

// carry goes on reading while earlier bytes wait, so the delay does not limit throughput.
func (p *proxy) carry(to, from *net.TCPConn) {
	travelling := make(chan *parcel, 2048)
	go func() {
		defer close(travelling)
		for {
			next := parcels.Get().(*parcel)
			n, err := from.Read(next.data[:])
			if err != nil {
				return
			}
			next.size, next.due = n, time.Now().Add(time.Duration(p.oneWay.Load()))
			travelling <- next
		}
	}()
	for next := range travelling {
		waitUntil(next.due)
		if _, err := to.Write(next.data[:next.size]); err != nil {
			_ = from.Close() // which ends the reader, and so this loop
		}
		parcels.Put(next)
	}
	_ = to.CloseWrite()
}

// waitUntil polls for the last stretch, since a sleep can overshoot by a millisecond.
func waitUntil(due time.Time) {
	time.Sleep(time.Until(due) - 2*time.Millisecond)
	for time.Now().Before(due) {
		_, _, _ = unix.Syscall(unix.SYS_SCHED_YIELD, 0, 0, 0)
	}
}

// measureDelay returns what a proxy that is set to a delay really adds to a round trip.
func measureDelay(delay time.Duration) (time.Duration, error) {
	echo, err := listenOnLoopback(func(conn *net.TCPConn) { _, _ = io.Copy(conn, conn) })
	if err != nil {
		return 0, err
	}
	defer echo.Close()
	p, err := newProxy(echo.Addr().String())
	if err != nil {
		return 0, err
	}
	defer p.Close()
	conn, err := net.Dial("tcp", p.Addr().String())
	if err != nil {
		return 0, err
	}
	defer conn.Close()

	var times [2][]float64
	message := make([]byte, 1)
	for i := range 2 * int(min(max(200*time.Millisecond/delay, 5), 200)) {
		p.setDelay(time.Duration(i%2) * delay)
		began := time.Now()
		if _, err := conn.Write(message); err != nil {
			return 0, err
		}
		if _, err := conn.Read(message); err != nil {
			return 0, err
		}
		times[i%2] = append(times[i%2], float64(time.Since(began)))
	}
	return time.Duration(median(times[1]) - median(times[0])), nil
}
