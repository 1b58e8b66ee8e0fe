package daemon

import (
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/netip"
	"os"
	"slices"
	"testing"
	"time"

	"paragpu/internal/backend/config"
	"paragpu/internal/backend/pluginrpc/fakeworker"
	"paragpu/internal/communicator"
	"paragpu/internal/communicator/control"
)

func TestOpenChecksEverything(t *testing.T) {
	b := start(t, func(c *config.Config) { c.Profile.GPUs = []config.GPU{{Name: "2"}, {Name: "0"}} })
	g := b.dial(b.unix)
	gpus := g.granted(control.Request{Hello: &control.Hello{}}).Welcome.GPUs
	equal(t, [3]int{len(gpus), gpus[0].Index, gpus[1].Index}, [3]int{2, 0, 2})
	g.refused(load("cublas"), "before a channel was open")
	for want, change := range map[string]func(*control.Open){
		"asked for no GPU":   func(o *control.Open) { o.GPUs = nil },
		"offers no GPU 1":    func(o *control.Open) { o.GPUs = []int{0, 1} },
		"offers no GPU -1":   func(o *control.Open) { o.GPUs = []int{-1} },
		"GPU 2 twice":        func(o *control.Open) { o.GPUs = []int{2, 2} },
		"unusable addresses": func(o *control.Open) { o.Addresses.HostBytes = 1 << 63 },
		`placement "auto"`:   func(o *control.Open) { o.Placement = control.Auto },
	} {
		g.refused(opening(change), want)
	}
	equal(t, len(fakeworker.Started(b.Config.Plugin("cudart").Command)), 0)
	g.open()
	g.refused(opening(), "has its channel already")
}

func TestTicketsAreSingleUseAndATenantsOwn(t *testing.T) {
	b := start(t)
	ticket := b.dial(b.unix).granted(opening()).Opened.Ticket
	equal(t, present(t, b.unix, control.Ticket{1}).verdict, control.Rejected)
	equal(t, present(t, b.tcp, ticket).verdict, control.Rejected)
	owner := b.clients.oldestFirst()[0].tenant
	equal(t, b.tickets.redeem(ticket, owner, time.Now().Add(ticketLife+time.Second)), nil)
	equal(t, present(t, b.unix, ticket).verdict, control.Admitted)
	equal(t, present(t, b.unix, ticket).verdict, control.Rejected)
}

func TestStripesReachTheHubInTheirOwnPlaces(t *testing.T) {
	b := start(t)
	g := b.dial(b.tcp)
	g.refused(control.Request{Stripes: 2}, "before a channel was open")
	g.open()
	for _, count := range []int{-1, 9} {
		g.refused(control.Request{Stripes: count}, "for up to 8")
	}
	tickets := g.granted(control.Request{Stripes: 3}).Stripes
	equal(t, len(tickets), 3)
	for index, ticket := range slices.Backward(tickets) {
		conn, answers := connect(t, b.tcp, ticket), make([]byte, 2)
		_, err := conn.Write([]byte{0})
		must(t, err)
		_, err = io.ReadFull(conn, answers)
		must(t, err)
		// The stand-in answers without waiting for the daemon.
		slices.Sort(answers)
		equal(t, [2]byte(answers), [2]byte{byte(index), control.Admitted})
	}
	equal(t, present(t, b.tcp, tickets[0]).verdict, control.Rejected)
	g.refused(control.Request{Stripes: 1}, "may ask once")
}

func TestATicketEndsWithItsClient(t *testing.T) {
	b := start(t)
	g := b.dial(b.unix)
	ticket := g.granted(opening()).Opened.Ticket
	workers := g.workers()
	must(t, g.conn.Close())
	waitForEnd(t, workers)
	equal(t, present(t, b.unix, ticket).verdict, control.Rejected)
}

func TestClientsAreLimitedForEachTenant(t *testing.T) {
	b := start(t, func(c *config.Config) { c.Profile.Clients = 1 })
	first, second := b.dial(b.tcp), b.dial(b.tcp)
	first.open()
	workers := first.workers()
	second.refused(opening(), "raise clients under [profiles.default]")
	b.dial(b.unix).open()
	must(t, first.conn.Close())
	waitForEnd(t, workers)
	second.open()
}

func TestStatusShowsOthersOnlyToTheOwner(t *testing.T) {
	b := start(t, func(c *config.Config) {
		c.Trusted = []config.Trusted{{Network: netip.MustParsePrefix("127.0.0.1/32"), Tenant: "lab"}}
	})
	owner, other := b.dial(b.unix), b.dial(b.tcp)
	owner.open()
	other.open()
	equal(t, len(owner.clients()), 2)
	equal(t, len(other.clients()), 1)
	equal(t, other.clients()[0].Tenant, "lab")
}

func TestUntrustedPeerIsToldTheSetting(t *testing.T) {
	b := start(t)
	ours, theirs := net.Pipe()
	go b.handle(t.Context(), theirs, communicator.Peer{Scheme: communicator.TCP, Address: netip.MustParseAddr("192.0.2.9")})
	must(t, control.Greet(ours, control.Ticket{}))
	(&guest{t: t, conn: ours}).lastWord("192.0.2.9; add a [[trusted]] entry")
}

func TestMalformedMessageEndsOnlyItsClient(t *testing.T) {
	b := start(t)
	bystander := b.dial(b.unix)
	hub := bystander.open()
	frame := func(body string) []byte {
		return append(binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body...)
	}
	for _, message := range [][]byte{
		frame("not JSON"), frame(""), frame(`{"id":1}`), frame(`{"ping":true}`), frame(`{"id":1,"ping":true,"status":true}`),
		frame(`{"id":1,"open":{"gpus":"all"}}`), []byte("\xff\xff\xff\xff and more"),
	} {
		g := b.dial(b.tcp)
		_, err := g.conn.Write(message)
		must(t, err)
		g.lastWord("malformed message")
	}
	equal(t, hub.ask("loads"), "cudart")
	equal(t, len(bystander.clients()), 1)
}

func TestUnansweredRequestsAreBounded(t *testing.T) {
	b := start(t, withHub(fakeworker.Command(t, fakeworker.HangsInStart)))
	g := b.dial(b.unix)
	for range maxWaiting + 2 {
		g.send(opening())
	}
	g.lastWord("requests unanswered")
}

func TestClientThatDoesNotReadHoldsUpNothing(t *testing.T) {
	b := start(t)
	deaf := b.dial(b.unix)
	deaf.open()
	workers := deaf.workers()
	for err := error(nil); !errors.Is(err, os.ErrDeadlineExceeded); {
		must(t, err)
		must(t, deaf.conn.SetWriteDeadline(time.Now().Add(200*time.Millisecond)))
		err = control.Write(deaf.conn, control.Request{ID: 1, Ping: true})
	}
	other := b.dial(b.unix)
	equal(t, other.open().ask("loads"), "cudart")
	equal(t, len(other.clients()), 2)
	b.stop()
	equal(t, fakeworker.Alive(workers[0].PID), false)
}

func TestOnlyTheGreetingHasADeadline(t *testing.T) {
	b := start(t)
	silent := b.dial(b.tcp)
	var mute []net.Conn
	for range maxGreeting {
		conn, err := net.Dial("unix", b.unix.Path)
		must(t, err)
		defer conn.Close()
		mute = append(mute, conn)
	}
	extra, err := net.Dial("unix", b.unix.Path)
	must(t, err)
	defer extra.Close()
	b.waitForLog("too many have not greeted")
	b.dial(b.tcp).granted(control.Request{Ping: true})
	for _, conn := range mute {
		_, err := conn.Read(make([]byte, 1))
		equal(t, err, io.EOF)
	}
	silent.granted(control.Request{Ping: true})
}

func TestListenOpensAllOrNone(t *testing.T) {
	b := start(t)
	c := *b.Config
	free := b.unix
	free.Path += "2"
	c.Listen = []communicator.Endpoint{free, b.tcp}
	_, err := Listen(Options{Config: &c, GPUs: b.GPUs})
	if err == nil {
		t.Fatal("two daemons share a port")
	}
	contains(t, err.Error(), b.tcp.String()+": address already in use; stop the server")
	_, err = os.Lstat(free.Path)
	equal(t, os.IsNotExist(err), true)
}
