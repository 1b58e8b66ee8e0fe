// Package stripes moves bulk data over several sockets at once, since one
// socket goes only as fast as one core can copy.
//
// The sockets carry nothing but the data. Both ends must agree, by other means,
// on the length of each transfer and on their order.
package stripes

import (
	"cmp"
	"errors"
	"os"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/rawsock"
	"paragpu/internal/crew"
)

const (
	// Most is the most sockets that a Set has.
	Most = crew.Most
	// leastStripe is worth a thread. Both ends cut by it, so it is part of the wire format.
	leastStripe = 128 << 10
	// Least is the smallest transfer that gains from being striped.
	Least = 2 * leastStripe
)

// A Set is one end's sockets. One goroutine may read while another writes.
type Set struct{ sockets []*rawsock.Socket }

// New takes over connected sockets, in the same order as at the other end.
func New(files []*os.File) (*Set, error) {
	s := &Set{}
	var failure error
	for _, file := range files {
		socket, err := rawsock.New(file)
		if failure = cmp.Or(failure, err); err == nil {
			s.sockets = append(s.sockets, socket)
		}
	}
	if failure != nil {
		return nil, errors.Join(failure, s.Close())
	}
	return s, nil
}

// Len counts the sockets.
func (s *Set) Len() int { return len(s.sockets) }

// Write sends one transfer.
func (s *Set) Write(data []byte) error {
	return s.each(data, func(socket *rawsock.Socket, stripe []byte) error {
		_, err := socket.Write(stripe)
		return err
	})
}

// Read receives one transfer, which fills data.
func (s *Set) Read(data []byte) error {
	return s.each(data, func(socket *rawsock.Socket, stripe []byte) error {
		for len(stripe) > 0 {
			n, err := socket.Await(stripe, communicator.Patience)
			if err != nil {
				return err
			}
			stripe = stripe[n:]
		}
		return nil
	})
}

// each cannot deadlock however few threads run: stripes begin in the same order at both ends.
func (s *Set) each(data []byte, move func(*rawsock.Socket, []byte) error) error {
	count := min(max(len(data)/leastStripe, 1), len(s.sockets))
	errs := make([]error, count)
	crew.Do(count, func(i int) { errs[i] = move(s.sockets[i], data[len(data)*i/count:len(data)*(i+1)/count]) })
	return cmp.Or(errs...)
}

// Close fails any transfer in progress. It may be called from any goroutine, more than once.
func (s *Set) Close() (err error) {
	for _, socket := range s.sockets {
		err = errors.Join(err, socket.Close())
	}
	return err
}
