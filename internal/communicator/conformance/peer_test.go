package conformance

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"

	"paragpu/internal/communicator"
	"paragpu/internal/communicator/shm"
)

const (
	roleVariable = "PARAGPU_CONFORMANCE_ROLE"
	greeting     = "hello"
)

// roles are what this executable can do as the host's end of a link.
var roles = map[string]func(communicator.Conn) error{
	"echo": echo,
	"exit": func(conn communicator.Conn) error { return send(conn, []byte(greeting)) },
	"stall": func(conn communicator.Conn) error {
		defer time.Sleep(stuck)
		return send(conn, []byte(greeting))
	},
}

func TestMain(m *testing.M) {
	role := roles[os.Getenv(roleVariable)]
	if role == nil {
		os.Exit(m.Run())
	}
	host := end{socket: os.NewFile(3, "socket"), side: shm.Host}
	if len(os.Args) > 1 {
		host.window = os.NewFile(4, os.Args[1])
	}
	conn, err := host.open()
	if err == nil {
		err = role(conn)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "peer:", err)
		os.Exit(1)
	}
}

// withPeer connects to another process that plays a role.
func (l link) withPeer(tb testing.TB, role string) (communicator.Conn, *os.Process) {
	tb.Helper()
	guest, host := l.connect(tb)
	self, err := os.Executable()
	must(tb, err)
	peer := exec.CommandContext(tb.Context(), self)
	peer.Env = append(os.Environ(), roleVariable+"="+role)
	peer.Stderr = os.Stderr
	peer.ExtraFiles = []*os.File{host.socket}
	if l.rings {
		peer.Args = append(peer.Args, "window")
		peer.ExtraFiles = append(peer.ExtraFiles, host.window)
	}
	must(tb, peer.Start())
	tb.Cleanup(func() { _ = peer.Wait() }) // The end of the test kills it.
	must(tb, host.socket.Close())
	return guest.conn(tb), peer.Process
}

func echo(conn communicator.Conn) error {
	for buffer := make([]byte, 64<<10); ; {
		n, err := conn.Read(buffer)
		if err == nil {
			err = send(conn, buffer[:n])
		}
		if err != nil {
			return ignoreEOF(err)
		}
	}
}

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
