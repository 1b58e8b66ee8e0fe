// Package socket turns a stream socket of any transport into a
// communicator.Conn, and passes sockets between processes.
package socket

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"time"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/rawsock"
)

// bufferSize holds hundreds of calls. Reads and writes beyond it bypass it.
const bufferSize = 64 << 10

// New takes over a connected stream socket, blocking or not. If the file is
// unusable, the Conn's methods say why.
func New(file *os.File) communicator.Conn {
	socket, err := rawsock.New(file)
	if err != nil {
		return broken{fmt.Errorf("take over a data connection: %w", err)}
	}
	return &conn{
		socket: socket,
		Inbox:  communicator.NewInbox(bufferSize, socket.Await),
		out:    bufio.NewWriterSize(socket, bufferSize),
	}
}

type conn struct {
	socket *rawsock.Socket
	*communicator.Inbox
	out *bufio.Writer
}

func (c *conn) Read(p []byte) (int, error) {
	if c.socket.Closed() {
		return 0, net.ErrClosed
	}
	return c.Inbox.Read(p)
}

func (c *conn) Write(p []byte) (int, error) {
	if c.socket.Closed() {
		return 0, net.ErrClosed
	}
	return c.out.Write(p)
}

func (c *conn) Flush() error {
	if c.socket.Closed() {
		return net.ErrClosed
	}
	return c.out.Flush()
}

func (c *conn) Gathers() bool { return true }
func (c *conn) Ready() bool   { return c.Buffered() || c.socket.Readable() }
func (c *conn) Close() error  { return c.socket.Close() }

type broken struct{ err error }

func (b broken) Read([]byte) (int, error)  { return 0, b.err }
func (b broken) Write([]byte) (int, error) { return 0, b.err }
func (b broken) Flush() error              { return b.err }
func (broken) Peek() []byte                { return nil }
func (broken) SetPatience(time.Duration)   {}
func (broken) Gathers() bool               { return false }
func (broken) Ready() bool                 { return true }
func (broken) Close() error                { return nil }
