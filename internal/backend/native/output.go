package native

/*
#include <stdio.h>

// Go's own messages still go to descriptor 2, which is the daemon's log. The
// stream itself must change, since C++'s cerr keeps the one that it first saw.
static void divert_errors(int fd) { stderr->_fileno = fd; }

struct printed { long output, errors; };

// After the seek a stream keeps count of its place, so ftell needs no system call.
// The lock keeps it from counting what another thread has yet to write out.
static long flush(FILE *stream) {
	flockfile(stream);
	fflush(stream), fseek(stream, 0, SEEK_CUR);
	long place = ftell(stream);
	funlockfile(stream);
	return place;
}

static struct printed flush_output(void) { return (struct printed){flush(stdout), flush(stderr)}; }
static struct printed peek_output(void) { return (struct printed){ftell(stdout), ftell(stderr)}; }
*/
import "C"

// Printed is how many bytes have gone to standard output and to standard error, where those are files.
type Printed [2]int64

// FlushOutput writes out what the libraries have printed through C's standard streams.
func FlushOutput() Printed {
	p := C.flush_output()
	return Printed{int64(p.output), int64(p.errors)}
}

// PeekOutput is quicker, but flushes nothing, and may miss what was written straight to a descriptor.
func PeekOutput() Printed {
	p := C.peek_output()
	return Printed{int64(p.output), int64(p.errors)}
}

// DivertErrors sends C's standard error to a descriptor, which it keeps.
func DivertErrors(fd int) { C.divert_errors(C.int(fd)) }
