// Package control is the protocol between a client and the daemon: the
// greeting that opens every connection, and the requests that follow it on a
// control connection. Calls to CUDA use package wire instead.
package control

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// Version is the wire version. It covers this package, package wire and the rings.
const Version = 3

var magic = [4]byte{'P', 'G', 'P', 'U'}

// ErrNotParagpu means that the peer's first bytes were not a greeting.
var ErrNotParagpu = errors.New("the peer does not speak paragpu's protocol; check the address and port")

// A VersionError is a refused handshake.
type VersionError struct{ Client, Server uint32 }

func (e *VersionError) Error() string {
	return fmt.Sprintf("the client speaks wire version %d and the server version %d; install the same release of paragpu on both",
		e.Client, e.Server)
}

// A Ticket admits one data connection, once. The zero Ticket asks for a
// control connection.
type Ticket [32]byte

// Every version opens with a banner, so that a mismatch can always be named.
type banner struct {
	Magic   [4]byte
	Version uint32
}

type greeting struct {
	Banner banner
	Ticket Ticket
}

// The daemon's one-byte answer to a ticket. With Admitted comes the window's
// descriptor, if the channel has one. The records follow.
const (
	Admitted byte = 'y'
	Rejected byte = 'n'
)

// Greet opens a connection from the client's side.
func Greet(conn io.ReadWriter, ticket Ticket) error {
	if err := binary.Write(conn, binary.LittleEndian, greeting{banner{magic, Version}, ticket}); err != nil {
		return err
	}
	server, err := readBanner(conn)
	if err == nil && server != Version {
		return &VersionError{Client: Version, Server: server}
	}
	return err
}

// Answer opens a connection from the daemon's side. It reads no byte past the
// greeting, so the connection can be handed on.
func Answer(conn io.ReadWriter) (Ticket, error) {
	var ticket Ticket
	client, err := readBanner(conn)
	if err != nil {
		return ticket, err
	}
	// Read all that the client sent first: closing with bytes unread would
	// reset the connection before it has seen which version we speak.
	if _, err := io.ReadFull(conn, ticket[:]); err != nil {
		return ticket, err
	}
	if err := binary.Write(conn, binary.LittleEndian, banner{magic, Version}); err != nil {
		return ticket, err
	}
	if client != Version {
		return ticket, &VersionError{Client: client, Server: Version}
	}
	return ticket, nil
}

func readBanner(r io.Reader) (version uint32, err error) {
	var b banner
	if err := binary.Read(r, binary.LittleEndian, &b); err != nil {
		return 0, err
	}
	if b.Magic != magic {
		return 0, ErrNotParagpu
	}
	return b.Version, nil
}
