package daemon

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"sync"
	"syscall"
	"time"

	"paragpu/internal/backend/tenant"
	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/shm"
	"paragpu/internal/communicator/socket"
	"paragpu/internal/communicator/stripes"
)

const ticketLife = time.Minute

// tickets holds the claims that wait for a connection.
type tickets struct {
	mu      sync.Mutex
	waiting map[control.Ticket]claim
}

type claim struct {
	client *client
	// take answers the connection and passes it on.
	take    func(net.Conn) error
	expires time.Time
}

func (t *tickets) issue(c *client, take func(net.Conn) error, now time.Time) (ticket control.Ticket) {
	_, _ = rand.Read(ticket[:]) // it never fails
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.waiting == nil {
		t.waiting = map[control.Ticket]claim{}
	}
	t.waiting[ticket] = claim{c, take, now.Add(ticketLife)}
	return ticket
}

// redeem returns a ticket's claim once, or nil. Another tenant's attempt does not spend it.
func (t *tickets) redeem(ticket control.Ticket, by tenant.Tenant, now time.Time) *claim {
	t.mu.Lock()
	defer t.mu.Unlock()
	claim, ok := t.waiting[ticket]
	if !ok || claim.client.tenant != by || now.After(claim.expires) || claim.client.life.Err() != nil {
		return nil
	}
	delete(t.waiting, ticket)
	return &claim
}

func (t *tickets) revoke(ticket control.Ticket) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.waiting, ticket)
}

// ticket admits one connection, for as long as the client lives.
func (ch *channel) ticket(take func(net.Conn) error) control.Ticket {
	tickets := &ch.client.daemon.tickets
	ticket := tickets.issue(ch.client, take, time.Now())
	context.AfterFunc(ch.client.life, func() { tickets.revoke(ticket) })
	return ticket
}

// admit answers a data connection and, if its ticket is good, gives it to the hub.
func (d *Daemon) admit(conn net.Conn, ticket control.Ticket, owner tenant.Tenant) {
	_ = conn.SetDeadline(time.Now().Add(greetingLimit))
	claim := d.tickets.redeem(ticket, owner, time.Now())
	if claim == nil {
		d.Log.Warn().Str("tenant", owner.Name).Msg("rejected a ticket that is unknown, used, expired or another tenant's")
		_, _ = conn.Write([]byte{control.Rejected})
		return
	}
	if err := claim.take(conn); err != nil {
		claim.client.end(fmt.Errorf("the backend could not take the data connection: %w", err))
	}
}

// attach leaves the daemon with no copy of the connection or the window, so
// that each end sees the other's death.
func (ch *channel) attach(conn net.Conn) (err error) {
	var window *os.File
	if ch.sharedMemory {
		if window, err = shm.NewWindow(ch.addresses.WindowSize()); err != nil {
			_, _ = conn.Write([]byte{control.Rejected})
			return fmt.Errorf("%w; add ?shm=off to the endpoint to do without shared memory", err)
		}
		defer window.Close()
		// Only a Unix user is granted a window, and only that user can redeem the ticket.
		err = socket.SendFiles(conn.(syscall.Conn), []byte{control.Admitted}, window)
	} else {
		_, err = conn.Write([]byte{control.Admitted})
	}
	if err != nil {
		return err
	}
	data, err := socket.Detach(conn)
	if err != nil {
		return err
	}
	defer data.Close()
	return ch.hub.Serve(data, window)
}

// stripe admits more connections, for bulk data.
func (ch *channel) stripe(count int) (tickets []control.Ticket, _ error) {
	if ch.striped || count < 0 || count > stripes.Most {
		return nil, fmt.Errorf("the client asked for %d stripes, and it may ask once for up to %d; %s", count, stripes.Most, malformedCure)
	}
	ch.striped = true
	for index := range count {
		tickets = append(tickets, ch.ticket(func(conn net.Conn) error { return ch.attachStripe(index, conn) }))
	}
	return tickets, nil
}

// attachStripe answers last, so that the hub has a stripe before the guest can use it.
func (ch *channel) attachStripe(index int, conn net.Conn) error {
	stripe, err := socket.Detach(conn)
	if err != nil {
		return err
	}
	defer stripe.Close()
	if err = ch.hub.Stripe(index, stripe); err == nil {
		_, _ = stripe.Write([]byte{control.Admitted}) // a guest that has given up does without
	}
	return err
}
