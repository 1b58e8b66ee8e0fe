package worker

import (
	"golang.org/x/sys/unix"

	"paragpu/internal/backend/native"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/memory"
)

// A captured is one of C's standard streams, where the driver writes what
// kernels print, and libraries their complaints. It is a file: unlike a pipe it cannot
// fill up and stall the driver, and it holds everything by the time that a wait returns.
type captured struct {
	stream, fd int
	sent       int64
}

func captureOutput() ([]captured, error) {
	output, err := unix.MemfdCreate("output", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	defer unix.Close(output)
	errors, err := unix.MemfdCreate("errors", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	native.DivertErrors(errors)
	return []captured{{stream: unix.Stdout, fd: unix.Stdout}, {stream: unix.Stderr, fd: errors}}, unix.Dup3(output, unix.Stdout, 0)
}

// partBytes bounds the text of one message.
const partBytes = 1 << 20

// sendOutput passes on what has been printed or logged since the last reply. It needs outbox.mu.
func (s *session) sendOutput() {
	// The driver prints through C's streams. Other libraries need not.
	if s.calledOthers.Swap(false) || native.PeekOutput() != (native.Printed{s.output[0].sent, s.output[1].sent}) {
		s.sendPrinted()
	}
	for _, entry := range s.journal.take() {
		s.send(entry.message, entry.payload, nil)
	}
}

func (s *session) sendPrinted() {
	printed, part := native.FlushOutput(), &s.outbox.scratch
	for i := range s.output {
		var err error
		for c := &s.output[i]; err == nil && c.sent < printed[i]; {
			*part = memory.Resize(*part, int(min(printed[i]-c.sent, partBytes)))
			if _, err = unix.Pread(c.fd, *part, c.sent); err == nil {
				s.send(wire.Message{Kind: wire.Output, Status: int32(c.stream)}, *part, nil)
				c.sent += int64(len(*part))
				err = unix.Fallocate(c.fd, unix.FALLOC_FL_PUNCH_HOLE|unix.FALLOC_FL_KEEP_SIZE, 0, c.sent)
			}
		}
	}
}
