package pluginrpc

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"golang.org/x/sys/unix"
	"google.golang.org/grpc"

	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/socket"
)

// descriptorFD is where a worker finds its end of the descriptor socket.
const descriptorFD = 3

// Serve is a plugin's main function. It answers the daemon's requests with
// worker, which owns the files that it is given, and exits the process as soon
// as the daemon has gone. It does not return.
func Serve(worker Worker) {
	if !startedByDaemon() {
		exit(errors.New("this program is a plugin that the backend starts; run `paragpu serve` instead"))
	}
	if kind, _ := unix.GetsockoptInt(descriptorFD, unix.SOL_SOCKET, unix.SO_TYPE); kind != unix.SOCK_SEQPACKET {
		exit(fmt.Errorf("descriptor %d is not the daemon's socket; a wrapper round a plugin must leave it alone", descriptorFD))
	}
	unix.CloseOnExec(descriptorFD)
	stdout, stderr := os.Stdout, os.Stderr
	s := &server{
		worker:       worker,
		files:        make(chan []*os.File, 1),
		restoreStdio: sync.OnceFunc(func() { os.Stdout, os.Stderr = stdout, stderr }),
	}
	go s.receive(os.NewFile(descriptorFD, "descriptor socket"))
	plugin.Serve(&plugin.ServeConfig{
		HandshakeConfig: handshake,
		Plugins:         pluginSet(s),
		GRPCServer:      plugin.DefaultGRPCServer,
		Logger:          hclog.New(&hclog.LoggerOptions{Level: hclog.Error, Output: stderr, DisableTime: true}),
	})
	leave(1)
}

func startedByDaemon() bool { return os.Getenv(handshake.MagicCookieKey) == handshake.MagicCookieValue }

func exit(err error) {
	fmt.Fprintln(os.Stderr, "paragpu:", err)
	leave(1)
}

// leave clears up after a daemon that may not be there to do it.
func leave(status int) {
	if startedByDaemon() {
		_ = os.RemoveAll(os.Getenv(plugin.EnvUnixSocketDir))
	}
	os.Exit(status)
}

// server is the worker's end of the service.
type server struct {
	worker Worker
	files  chan []*os.File
	// restoreStdio undoes go-plugin's redirection of os.Stderr into a gRPC
	// stream, which would lose the line that a worker prints before it exits.
	restoreStdio func()
}

func (s *server) receive(descriptors *os.File) {
	for {
		_, files, err := socket.ReceiveFiles(descriptors, make([]byte, 1))
		if errors.Is(err, io.EOF) {
			leave(0)
		}
		if err != nil {
			exit(fmt.Errorf("cannot take a descriptor from the daemon: %w", err))
		}
		s.files <- files
	}
}

func (s *server) description() *grpc.ServiceDesc {
	return &grpc.ServiceDesc{ServiceName: serviceName, Methods: []grpc.MethodDesc{
		method(s, methodStart, s.worker.Start),
		method(s, methodLoad, s.worker.Load),
		s.handoverMethod(methodServe, func(_ handover, files []*os.File) error {
			if len(files) == 1 {
				return s.worker.Serve(files[0], nil)
			}
			return s.worker.Serve(files[0], files[1])
		}),
		s.handoverMethod(methodStripe, func(h handover, files []*os.File) error { return s.worker.Stripe(h.Index, files[0]) }),
		s.handoverMethod(methodRelay, func(h handover, files []*os.File) error { return s.worker.Relay(h.Loaded, files[0]) }),
		s.handoverMethod(methodAssist, func(_ handover, files []*os.File) error { return s.worker.Assist(files[0]) }),
		s.handoverMethod(methodOffer, func(h handover, files []*os.File) error { return s.offer(h.Key, files[0]) }),
		s.handoverMethod(methodAccept, func(h handover, files []*os.File) error { return s.worker.Accept(h.Key, files[0]) }),
	}}
}

// offer sends the worker's file back over a socket that came for the purpose.
func (s *server) offer(key control.Key, back *os.File) error {
	defer back.Close()
	file, err := s.worker.Offer(key)
	if err != nil {
		return err
	}
	defer file.Close()
	return socket.SendFiles(back, []byte{0}, file)
}

func (s *server) handoverMethod(name string, do func(handover, []*os.File) error) grpc.MethodDesc {
	return method(s, name, func(request handover) error { return do(request, <-s.files) })
}

func method[Request Start | Load | handover](s *server, name string, do func(Request) error) grpc.MethodDesc {
	handler := func(_ any, _ context.Context, decode func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
		s.restoreStdio()
		var request Request
		if err := decode(&request); err != nil {
			return nil, err
		}
		return outcomeOf(do(request)), nil
	}
	return grpc.MethodDesc{MethodName: name, Handler: handler}
}
