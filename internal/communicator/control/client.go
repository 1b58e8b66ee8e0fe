package control

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/transport"
)

const (
	// dialLimit bounds connecting and greeting together.
	dialLimit = 4 * time.Second

	// Silence is counted in beats, not by the clock, so a client that was
	// stopped or paused does not blame the server when it wakes.
	beat        = 500 * time.Millisecond
	missedBeats = 7
)

// Connect dials a daemon and greets it. The connection keeps the deadline of
// the handshake, for the caller to lift.
func Connect(to communicator.Endpoint, ticket Ticket) (net.Conn, error) {
	deadline := time.Now().Add(dialLimit)
	ctx, cancel := context.WithDeadline(context.Background(), deadline)
	defer cancel()
	conn, err := transport.Dial(ctx, to)
	if err != nil {
		return nil, fmt.Errorf("cannot reach %s: %w; start `paragpu serve` there, or correct the endpoint", to, rootCause(err))
	}
	if err = conn.SetDeadline(deadline); err == nil {
		err = Greet(conn, ticket)
	}
	if err != nil {
		_ = conn.Close()
		return nil, fmt.Errorf("cannot use %s: %w", to, explain(err))
	}
	return conn, nil
}

// rootCause drops the layers of a dial error that only repeat the address.
func rootCause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	return err
}

// explain adds the cure to the errors that a connection ends with.
func explain(err error) error {
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errors.New("the server does not answer; check that `paragpu serve` runs there and that the link is up")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, syscall.ECONNRESET), errors.Is(err, syscall.EPIPE):
		return errors.New("the server closed the connection; see its log, and start it again if it has stopped")
	case errors.Is(err, errMalformed):
		return fmt.Errorf("%w; install the same release of paragpu on both sides", err)
	}
	return err
}

// A Client is the asking end of a control connection. Its heartbeat is what
// tells a dead link from a long kernel.
type Client struct {
	endpoint communicator.Endpoint
	conn     net.Conn
	silence  atomic.Int32 // beats since the last message
	lost     sync.Map     // has the names of lost plugins
	anyLost  atomic.Bool
	ended    context.Context
	end      context.CancelCauseFunc

	mu      sync.Mutex
	lastID  uint64
	waiting map[uint64]chan Response
}

// Dial opens a control connection.
func Dial(to communicator.Endpoint) (*Client, error) {
	conn, err := Connect(to, Ticket{})
	if err != nil {
		return nil, err
	}
	if err := conn.SetDeadline(time.Time{}); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	c := &Client{endpoint: to, conn: conn, waiting: map[uint64]chan Response{}}
	c.ended, c.end = context.WithCancelCause(context.Background())
	go c.receive()
	go c.heartbeat()
	return c, nil
}

// Conn is the socket, for a caller that must know its descriptor.
func (c *Client) Conn() net.Conn { return c.conn }

// Ended is done once the connection is; its cause names the endpoint and says why.
func (c *Client) Ended() context.Context { return c.ended }

// Lost reports whether the daemon has said that a plugin's worker died.
func (c *Client) Lost(plugin string) bool {
	_, lost := c.lost.Load(plugin)
	return lost
}

// AnyLost is a quicker Lost, for every plugin at once.
func (c *Client) AnyLost() bool { return c.anyLost.Load() }

// Close ends the connection, and with it the channel that it opened.
func (c *Client) Close() { c.fail(net.ErrClosed) }

func (c *Client) fail(cause error) {
	c.end(fmt.Errorf("lost %s: %w", c.endpoint, explain(cause)))
	_ = c.conn.Close()
}

// Ask sends a request and waits for its answer. A refusal comes back as an error.
func (c *Client) Ask(request Request) (Response, error) {
	answer := make(chan Response, 1)
	c.send(request, answer)
	var response Response
	select {
	case response = <-answer:
	case <-c.ended.Done():
		select {
		case response = <-answer: // it came just before the end
		default:
			return response, context.Cause(c.ended)
		}
	}
	if response.Error != "" {
		return response, fmt.Errorf("%s: %s", c.endpoint, response.Error)
	}
	return response, nil
}

// send leaves a failed write for receive to report: the daemon's last word
// may still be unread, and says more.
func (c *Client) send(request Request, answer chan Response) {
	c.mu.Lock()
	c.lastID++
	request.ID = c.lastID
	if answer != nil {
		c.waiting[request.ID] = answer
	}
	c.mu.Unlock()
	_ = Write(c.conn, request)
}

func (c *Client) receive() {
	for {
		response, err := ReadResponse(c.conn)
		if err == nil && response.Lost != "" {
			c.lost.Store(response.Lost, true)
			c.anyLost.Store(true)
		} else if err == nil && response.ID == 0 {
			err = errors.New(response.Error)
		}
		if err != nil {
			c.fail(err)
			return
		}
		c.silence.Store(0)
		c.mu.Lock()
		if answer, ok := c.waiting[response.ID]; ok {
			delete(c.waiting, response.ID)
			answer <- response
		}
		c.mu.Unlock()
	}
}

func (c *Client) heartbeat() {
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	for {
		select {
		case <-c.ended.Done():
			return
		case <-ticker.C:
		}
		if c.silence.Add(1) > missedBeats {
			c.fail(os.ErrDeadlineExceeded)
			return
		}
		c.send(Request{Ping: true}, nil)
	}
}
