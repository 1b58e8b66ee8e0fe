package wire

import (
	"io"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// outgoing is a link's queue of small records. They gather in private memory
// and go to the connection together, which saves system calls on a socket and
// cache misses on a ring.
type outgoing struct {
	gathers bool // the connection's

	// sending is held while the connection is written, and taken before queuing.
	// Others can queue meanwhile, so a flush in the background holds up nobody.
	sending sync.Mutex
	spare   []byte

	queuing      sync.Mutex
	queue        []byte
	due          bool // the queue has a record that is not Lazy
	flusherAwake bool
	wakeFlusher  chan struct{}
}

const (
	// largestQueued is the largest payload that is worth copying twice.
	largestQueued = 8 << 10
	// fullQueue has the caller do the sending, which holds it back if the host is behind.
	fullQueue = 48 << 10
)

// Queue sends a record with no reply. Its payload is fixed, then data. The
// record must be on the heap already, or each call would move it there.
func (l *Link) Queue(record *Record, fixed, data []byte) error {
	record.Flags &^= Waits
	return l.send(record, fixed, data)
}

func (l *Link) send(record *Record, fixed, data []byte) error {
	if l.broken.Load() {
		return l.Err()
	}
	if record.Size = uint32(len(fixed) + len(data)); record.Flags&Striped != 0 {
		record.Size = uint32(len(fixed))
	}
	// Only its own thread may send a record that waits. If another did, this one could
	// be stuck behind that, with the host stuck on a reply that nobody reads.
	due := record.Flags&Lazy == 0
	if record.Flags&(Waits|Striped) != 0 || record.Size > largestQueued || due && !l.gathers {
		return l.flush(record, fixed, data)
	}
	l.queuing.Lock()
	l.queue = append(append(append(l.queue, View(record)...), fixed...), data...)
	full := len(l.queue) >= fullQueue
	if l.due = l.due || due; due && !l.flusherAwake {
		l.flusherAwake = true
		l.wakeFlusher <- struct{}{}
	}
	l.queuing.Unlock()
	if full {
		return l.flush(nil, nil, nil)
	}
	return nil
}

// flush sends the queue, and then any record.
func (l *Link) flush(record *Record, fixed, data []byte) error {
	l.sending.Lock()
	l.queuing.Lock()
	l.queue, l.spare, l.due = l.spare[:0], l.queue, false
	l.queuing.Unlock()
	var striped []byte
	if record != nil {
		if l.spare = append(l.spare, View(record)...); record.Flags&Striped != 0 {
			striped, data = data, nil
		}
		if record.Size <= largestQueued {
			l.spare, fixed, data = append(append(l.spare, fixed...), data...), nil, nil
		}
	}
	err := WriteAll(l.conn, l.spare, fixed, data)
	if err == nil {
		err = l.conn.Flush()
	}
	if err == nil && striped != nil {
		err = l.stripes.Load().Write(striped)
	}
	l.sending.Unlock()
	if err != nil {
		return l.Fail(err)
	}
	return nil
}

// WriteAll writes a header and the parts of its payload.
func WriteAll(w io.Writer, parts ...[]byte) error {
	for _, part := range parts {
		if len(part) > 0 {
			if _, err := w.Write(part); err != nil {
				return err
			}
		}
	}
	return nil
}

// flushWhenIdle sends what a program queued before it fell silent. It keeps
// ticking for a while after, since waking it costs the caller a system call.
func (l *Link) flushWhenIdle() {
	const idleTicks = 50
	tick := unix.NsecToTimespec(int64(100 * time.Microsecond)) // finer than Go's timers
	for {
		select {
		case <-l.failed:
			return
		case <-l.wakeFlusher:
		}
		for idle := 0; idle < idleTicks; {
			_ = unix.Nanosleep(&tick, nil)
			l.queuing.Lock()
			due := l.due
			if idle++; due {
				idle = 0
			}
			l.flusherAwake = idle < idleTicks
			l.queuing.Unlock()
			if due && l.flush(nil, nil, nil) != nil {
				return
			}
		}
	}
}
