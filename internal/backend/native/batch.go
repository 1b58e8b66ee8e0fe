package native

/*
#include "thunks.h"

// It has no pointers, which cgo would check in each crossing.
struct call {
	uintptr_t thunk;  // zero for a function of words
	uintptr_t fn, args;
	int32_t status;
};

static void call_all(struct call *calls, int count) {
	typedef uint64_t w;
	for (struct call *c = calls; c < calls + count; c++) {
		const w *a = (const w *)c->args;
		c->status = c->thunk ? (int32_t)((thunk_fn)c->thunk)(c->fn, a, NULL)
		                     : ((int32_t (*)(w, w, w, w, w, w, w, w))c->fn)(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
	}
}
*/
import "C"

import (
	"unsafe"

	"paragpu/internal/memory"
)

// BatchCalls is the most calls that a Batch holds.
const BatchCalls = 64

// A Batch gathers calls that return a status, to make them in one crossing into C.
// It must be on the heap, as must all that the calls point to until it has run.
type Batch struct {
	count int
	calls [BatchCalls]C.struct_call
	words [BatchCalls][8]uint64
}

// CallWords adds a call. With a nil batch it makes the call at once.
func (b *Batch) CallWords(s Symbol, args ...uintptr) error {
	if b == nil || s == 0 {
		return s.CallWords(args...)
	}
	words := b.words[b.count][:]
	for i, arg := range args {
		words[i] = uint64(arg)
	}
	b.Call(Function{symbol: s}, words)
	return nil
}

// Call adds a call of a spec's function.
func (b *Batch) Call(f Function, args []uint64) {
	b.calls[b.count] = C.struct_call{thunk: C.uintptr_t(uintptr(unsafe.Pointer(f.thunk))), fn: C.uintptr_t(f.symbol), args: C.uintptr_t(memory.Address(args))}
	b.count++
}

// Len counts the calls that wait.
func (b *Batch) Len() int { return b.count }

// Run makes them in order, and then says which of them failed.
func (b *Batch) Run(failed func(call int, status int32)) {
	C.call_all(&b.calls[0], C.int(b.count))
	for i := range b.count {
		if status := int32(b.calls[i].status); status != 0 {
			failed(i, status)
		}
	}
	b.count = 0
}
