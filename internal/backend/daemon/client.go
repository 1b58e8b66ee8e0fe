package daemon

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"

	"paragpu/internal/backend/tenant"
	"paragpu/internal/communicator"
	"paragpu/internal/communicator/control"
	"paragpu/internal/install"
)

const (
	// maxWaiting bounds a client's unanswered requests.
	maxWaiting = 64
	// maxProgram bounds the name that a client claims, in characters.
	maxProgram = 256

	malformedCure = "install the same release of paragpu on the guest and the backend"
)

var (
	errHungUp = errors.New("the client hung up")
	errDone   = errors.New("the cudart worker exited because its data connection ended; run the program again")
)

// A client is one control connection. One goroutine reads it and answers pings;
// another answers the rest in order. Neither holds a lock of the daemon's while
// it writes, so a client that does not read holds up only itself.
type client struct {
	daemon *Daemon
	id     uint64
	conn   net.Conn
	scheme communicator.Scheme
	tenant tenant.Tenant
	log    zerolog.Logger

	// life ends with the client, and kills its workers. Its cause is the last word.
	life context.Context
	end  context.CancelCauseFunc
	// tasks counts the goroutines that serve it, one for each worker among them.
	tasks sync.WaitGroup

	hello   atomic.Pointer[control.Hello]
	channel atomic.Pointer[channel]

	writing sync.Mutex
	torn    bool // a write failed, perhaps in mid-message
}

func (d *Daemon) serveClient(ctx context.Context, conn net.Conn, peer communicator.Peer, owner tenant.Tenant) {
	c := &client{daemon: d, id: d.clients.newID(), conn: conn, scheme: peer.Scheme, tenant: owner}
	c.log = d.Log.With().Uint64("client", c.id).Str("tenant", owner.Name).Logger()
	c.life, c.end = context.WithCancelCause(ctx)
	c.hello.Store(new(control.Hello))
	d.clients.add(c)

	requests := make(chan control.Request, maxWaiting)
	var reading sync.WaitGroup
	reading.Go(func() { c.end(c.read(requests)) })
	c.tasks.Go(func() { c.work(requests) })

	<-c.life.Done()
	d.clients.remove(c)
	why := context.Cause(c.life)
	c.logEnd(why)
	_ = conn.SetWriteDeadline(time.Now().Add(partingLimit))
	_ = conn.SetReadDeadline(time.Now())
	reading.Wait()
	c.sayLast(why)
	_ = conn.Close()
	c.tasks.Wait()
}

func (c *client) logEnd(why error) {
	switch {
	case !errors.Is(why, errHungUp) && !errors.Is(why, errDone) && !errors.Is(why, errShutdown):
		c.log.Warn().Err(why).Msg("client ended")
	case c.channel.Load() != nil:
		c.log.Info().Msg("client left")
	}
}

func (c *client) sayLast(why error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if !c.torn && !errors.Is(why, errHungUp) {
		_ = c.conn.SetDeadline(time.Now().Add(partingLimit))
		part(c.conn, why)
	}
}

// read has no deadline, because a silent client may only be stopped.
func (c *client) read(requests chan<- control.Request) error {
	for c.life.Err() == nil {
		request, err := control.ReadRequest(c.conn)
		if _, broken := errors.AsType[net.Error](err); broken || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return errHungUp
		}
		if err == nil {
			err = checkRequest(request)
		}
		if err != nil {
			return fmt.Errorf("%w; %s", err, malformedCure)
		}
		if request.Ping {
			c.send(control.Response{ID: request.ID})
			continue
		}
		select {
		case requests <- request:
		default:
			return fmt.Errorf("the client has more than %d requests unanswered; %s", maxWaiting, malformedCure)
		}
	}
	return nil
}

func checkRequest(r control.Request) error {
	questions := 0
	for _, asked := range []bool{r.Ping, r.Hello != nil, r.Open != nil, r.Load != "", r.Status, r.Fetch != nil, r.Read != nil, r.Stripes != 0} {
		if asked {
			questions++
		}
	}
	if r.ID == 0 || questions != 1 {
		return errors.New("malformed message: a request needs an id and exactly one question")
	}
	return nil
}

func (c *client) work(requests <-chan control.Request) {
	for {
		select {
		case <-c.life.Done():
			return
		case request := <-requests:
			response, err := c.answer(request)
			if err != nil && c.life.Err() == nil {
				// The client reports it, so a private backend need not say it again.
				c.log.Info().Err(err).Msg("refused a request")
				response.Error = oneLine(err)
			}
			c.send(response)
		}
	}
}

func (c *client) answer(request control.Request) (response control.Response, err error) {
	response.ID = request.ID
	switch {
	case request.Hello != nil:
		response.Welcome = c.welcome(*request.Hello)
	case request.Open != nil:
		response.Opened, err = c.open(*request.Open)
	case request.Status:
		response.Status = c.daemon.status(c.tenant)
	case request.Read != nil:
		response.Readings, err = c.readings(*request.Read)
	case c.channel.Load() == nil:
		err = fmt.Errorf("a plugin, a share or stripes were asked for before a channel was open; %s", malformedCure)
	case request.Fetch != nil:
		err = c.fetch(*request.Fetch)
	case request.Stripes != 0:
		response.Stripes, err = c.channel.Load().stripe(request.Stripes)
	default:
		err = c.channel.Load().load(request.Load, request.Foreign)
	}
	return response, err
}

func (c *client) welcome(hello control.Hello) *control.Welcome {
	hello.Program = fmt.Sprintf("%.*s", maxProgram, hello.Program)
	c.hello.Store(&hello)
	welcome := &control.Welcome{Release: install.Release, Tenant: c.tenant.Name}
	for _, device := range c.daemon.allowed {
		welcome.GPUs = append(welcome.GPUs, device.GPU)
	}
	return welcome
}

// send drops the response of a client that has ended: its last word says more.
func (c *client) send(response control.Response) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.life.Err() == nil && control.Write(c.conn, response) != nil {
		c.torn = true
		c.end(errHungUp)
	}
}
