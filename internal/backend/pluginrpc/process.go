package pluginrpc

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/sys/unix"
	"google.golang.org/grpc"

	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/socket"
)

const (
	// Opening the driver or a large library is slow on a loaded GPU host, and
	// so is registering a window.
	requestLimit = 2 * time.Minute
	// deathGrace is how long a lost request waits for the exit that explains it.
	deathGrace = 2 * time.Second
)

// A Process is a running Worker. Its methods may be called from any goroutine,
// and leave the files that they are given open for the caller to close.
type Process struct {
	child       *child
	conn        *grpc.ClientConn
	descriptors *os.File
	done        chan struct{}

	handingOver sync.Mutex // keeps files and their requests in step
}

var _ Worker = (*Process)(nil)

// PID is the process's id.
func (p *Process) PID() int { return p.child.cmd.Process.Pid }

// Done is closed once the process has been reaped and nothing of it is left.
func (p *Process) Done() <-chan struct{} { return p.done }

// Exit waits for Done and says how the process ended.
func (p *Process) Exit() Exit {
	<-p.done
	return p.child.exit
}

// Kill ends the process without waiting for it.
func (p *Process) Kill() { _ = p.child.Kill(context.Background()) }

// Start implements Worker.
func (p *Process) Start(start Start) error { return call(p, methodStart, start) }

// Load implements Worker.
func (p *Process) Load(load Load) error { return call(p, methodLoad, load) }

// Serve implements Worker.
func (p *Process) Serve(data, window *os.File) error {
	if window == nil {
		return p.handOver(methodServe, handover{}, data)
	}
	return p.handOver(methodServe, handover{}, data, window)
}

// Stripe implements Worker.
func (p *Process) Stripe(index int, stripe *os.File) error {
	return p.handOver(methodStripe, handover{Index: index}, stripe)
}

// Relay implements Worker.
func (p *Process) Relay(loaded Load, satellite *os.File) error {
	return p.handOver(methodRelay, handover{Loaded: loaded}, satellite)
}

// Assist implements Worker.
func (p *Process) Assist(hub *os.File) error { return p.handOver(methodAssist, handover{}, hub) }

// Offer implements Worker. The file comes back on a socket of its own, so
// nothing that a worker sends can be taken for the answer to another request.
func (p *Process) Offer(key control.Key) (*os.File, error) {
	ours, theirs, err := socket.Pair(unix.SOCK_SEQPACKET)
	if err != nil {
		return nil, err
	}
	defer ours.Close()
	defer theirs.Close()
	if err := p.handOver(methodOffer, handover{Key: key}, theirs); err != nil {
		return nil, err
	}
	// The file was sent before the answer. If it was not, the read must not wait for it.
	if err := unix.Shutdown(int(ours.Fd()), unix.SHUT_RD); err != nil {
		return nil, os.NewSyscallError("shutdown", err)
	}
	_, files, err := socket.ReceiveFiles(ours, make([]byte, 1))
	if err == nil && len(files) == 1 {
		return files[0], nil
	}
	for _, file := range files {
		_ = file.Close()
	}
	return nil, errors.Join(fmt.Errorf("the worker offered %d files in place of one", len(files)), err)
}

// Accept implements Worker.
func (p *Process) Accept(key control.Key, file *os.File) error {
	return p.handOver(methodAccept, handover{Key: key}, file)
}

func (p *Process) handOver(method string, request handover, files ...*os.File) error {
	p.handingOver.Lock()
	defer p.handingOver.Unlock()
	if err := socket.SendFiles(p.descriptors, []byte{0}, files...); err != nil {
		return p.lost(method, err)
	}
	return call(p, method, request)
}

func call[Request Start | Load | handover](p *Process, method string, request Request) error {
	ctx, cancel := context.WithTimeout(context.Background(), requestLimit)
	defer cancel()
	var answer outcome
	err := p.conn.Invoke(ctx, "/"+serviceName+"/"+method, request, &answer, grpc.CallContentSubtype(jsonCodec{}.Name()))
	if err != nil {
		return p.lost(method, err)
	}
	if answer.Failure != nil {
		return answer.Failure
	}
	return nil
}

// lost explains a request that got no answer. A worker that is still alive is
// then in an unknown state, so it is killed.
func (p *Process) lost(method string, cause error) error {
	select {
	case <-p.done:
		return fmt.Errorf("the worker %s; see the backend's log", p.Exit())
	case <-time.After(deathGrace):
		p.Kill()
		return fmt.Errorf("the worker did not answer %s and was killed: %w; see the backend's log, and check the GPU with nvidia-smi", method, cause)
	}
}
