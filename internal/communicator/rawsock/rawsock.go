// Package rawsock makes system calls on a connected stream socket from the
// calling thread, with Go's network poller left out.
package rawsock

import (
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"paragpu/internal/communicator/poll"
)

// A Socket owns a descriptor, which may or may not be O_NONBLOCK. Its methods
// allocate nothing, raise no SIGPIPE, and return net.ErrClosed after Close.
type Socket struct {
	file   *os.File
	fd     int
	closed atomic.Bool
	// inUse is read-locked round each use of fd, so that Close cannot free the
	// number for another file while a system call is about to name it.
	inUse sync.RWMutex
}

// A Source is a file or a connection that has a descriptor.
type Source interface {
	syscall.Conn
	io.Closer
}

// Take closes from and returns a close-on-exec duplicate of its descriptor,
// which Go's poller does not watch. The connection stays up.
func Take(from Source) (fd int, err error) {
	defer func() { _ = from.Close() }()
	raw, err := from.SyscallConn()
	if err != nil {
		return -1, err
	}
	controlErr := raw.Control(func(original uintptr) {
		// Never 0, 1 or 2: a program that has closed one may still print to it.
		fd, err = unix.FcntlInt(original, unix.F_DUPFD_CLOEXEC, 3)
	})
	return fd, errors.Join(controlErr, os.NewSyscallError("duplicate a socket", err))
}

// New takes a socket over, which keeps its descriptor. It closes file even if it fails.
func New(file *os.File) (*Socket, error) {
	s := &Socket{file: file}
	raw, err := file.SyscallConn()
	if err == nil {
		err = raw.Control(func(fd uintptr) { s.fd = int(fd) })
	}
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return s, nil
}

// Receive sleeps until it has read at least one byte into p, which must not be
// empty. It returns io.EOF once the peer has gone.
func (s *Socket) Receive(p []byte) (int, error) {
	for {
		if n, err := s.receive(p, 0); n > 0 || err != nil {
			return n, err
		}
		if _, err := s.poll(unix.POLLIN, forever); err != nil {
			return 0, err
		}
	}
}

// Await is like Receive, but polls for some time before it sleeps.
func (s *Socket) Await(p []byte, patience time.Duration) (n int, err error) {
	if poll.For(patience, func() bool {
		n, err = s.receive(p, unix.MSG_DONTWAIT)
		return n > 0 || err != nil
	}) {
		return n, err
	}
	return s.Receive(p)
}

// Readable reports whether a Receive would return at once.
func (s *Socket) Readable() bool {
	ready, err := s.poll(unix.POLLIN, 0)
	return ready || err != nil
}

func (s *Socket) receive(p []byte, flags uintptr) (int, error) {
	n, errno := s.transfer(unix.SYS_RECVFROM, p, flags)
	switch {
	case n > 0 || errno == unix.EAGAIN:
		return n, nil
	case errno == 0 || errno == unix.ECONNRESET: // A reset is a peer that left bytes unread.
		return 0, io.EOF
	}
	return 0, describe("receive", errno)
}

// Write sends all of p, sleeping while the peer is behind.
func (s *Socket) Write(p []byte) (sent int, err error) {
	if len(p) <= brief {
		sent, err = s.TrySend(p)
	}
	for sent < len(p) && err == nil {
		var n int
		if n, err = s.send(p[sent:], 0); n == 0 && err == nil {
			_, err = s.poll(unix.POLLOUT, forever)
		}
		sent += n
	}
	return sent, err
}

// TrySend sends as much of p as there is room for, which may be nothing.
func (s *Socket) TrySend(p []byte) (int, error) { return s.send(p, unix.MSG_DONTWAIT) }

func (s *Socket) send(p []byte, flags uintptr) (int, error) {
	n, errno := s.transfer(unix.SYS_SENDTO, p, flags|unix.MSG_NOSIGNAL)
	if errno == 0 || errno == unix.EAGAIN {
		return n, nil
	}
	return 0, describe("send", errno)
}

// CheckPeer returns EPIPE if the peer has gone. It neither sleeps nor reads.
func (s *Socket) CheckPeer() error {
	gone, err := s.poll(unix.POLLRDHUP, 0)
	if gone {
		return describe("send", unix.EPIPE)
	}
	return err
}

// Closed reports whether Close has been called.
func (s *Socket) Closed() bool { return s.closed.Load() }

// Close ends the connection, for every process that holds it, and fails the
// calls in progress.
func (s *Socket) Close() error {
	if s.closed.Swap(true) {
		return nil
	}
	_ = unix.Shutdown(s.fd, unix.SHUT_RDWR) // Fails only if the connection is over already.
	s.inUse.Lock()
	defer s.inUse.Unlock()
	return s.file.Close()
}

const (
	// brief is the most that is moved without telling Go's scheduler, by a call that cannot sleep.
	brief = 64 << 10
	// closed stands for net.ErrClosed, since a descriptor that is in use is never bad.
	closed = unix.EBADF
)

// transfer makes one recvfrom or sendto, which take the same arguments.
// unix.Recvfrom would allocate the sender's address.
func (s *Socket) transfer(call uintptr, p []byte, flags uintptr) (int, syscall.Errno) {
	s.inUse.RLock()
	defer s.inUse.RUnlock()
	for !s.Closed() {
		var n uintptr
		var errno syscall.Errno
		if data := unsafe.Pointer(unsafe.SliceData(p)); flags&unix.MSG_DONTWAIT != 0 && len(p) <= brief {
			n, _, errno = unix.RawSyscall6(call, uintptr(s.fd), uintptr(data), uintptr(len(p)), flags, 0, 0)
		} else {
			n, _, errno = unix.Syscall6(call, uintptr(s.fd), uintptr(data), uintptr(len(p)), flags, 0, 0)
		}
		switch {
		case errno == unix.EINTR || s.Closed():
		case errno != 0:
			return 0, errno
		default:
			return int(n), 0
		}
	}
	return 0, closed
}

const forever = -1

// poll reports whether one of the events, an error or a hang-up came in time.
func (s *Socket) poll(events int16, milliseconds int) (bool, error) {
	s.inUse.RLock()
	defer s.inUse.RUnlock()
	for !s.Closed() {
		n, err := unix.Poll([]unix.PollFd{{Fd: int32(s.fd), Events: events}}, milliseconds)
		if !errors.Is(err, unix.EINTR) && !s.Closed() {
			return n > 0, describe("poll", err)
		}
	}
	return false, net.ErrClosed
}

func describe(call string, err error) error {
	if errors.Is(err, closed) {
		return net.ErrClosed
	}
	return os.NewSyscallError(call, err)
}
