// Package native opens real libraries and calls their functions.
package native

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdlib.h>
#include "thunks.h"

// dlerror belongs to the thread, so it is read before Go can change threads.
static void *open_library(const char *path, char **error) {
	void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
	if (!library) *error = strdup(dlerror());
	return library;
}

// `paragpu plugin thunks` writes these for a foreign plugin's executable.
extern const struct thunk paragpu_foreign_thunks[] __attribute__((weak));
extern const char paragpu_foreign_digest[] __attribute__((weak));

static const char *foreign_digest(void) { return paragpu_foreign_digest; }

static thunk_fn find_thunk(const char *signature, _Bool foreign) {
	const struct thunk *t = foreign ? paragpu_foreign_thunks : thunks;
	while (t->signature && strcmp(t->signature, signature) != 0) t++;
	return t->call;
}

static uint64_t call_thunk(thunk_fn thunk, uintptr_t fn, const uint64_t *args, uint64_t *result) { return thunk(fn, args, result); }

// On x86-64 and aarch64 a function ignores the words that it does not take.
typedef uintptr_t word;
static int32_t call_words(word fn, word a, word b, word c, word d, word e, word f, word g, word h) {
	return ((int32_t (*)(word, word, word, word, word, word, word, word))fn)(a, b, c, d, e, f, g, h);
}

struct ipc_handle { char bytes[64]; };
static int32_t call_with_handle(word fn, uint64_t *result, struct ipc_handle *handle) {
	return ((int32_t (*)(uint64_t *, struct ipc_handle))fn)(result, *handle);
}
*/
import "C"

import (
	"fmt"
	"unsafe"

	"paragpu/internal/cuda"
	"paragpu/internal/plugins/spec"
)

// A Library is a loaded shared object. It is never unloaded.
type Library struct {
	Path   string
	handle unsafe.Pointer
}

// Open loads the real library at a full path.
func Open(path string) (*Library, error) {
	cPath := C.CString(path)
	defer C.free(unsafe.Pointer(cPath))
	var reason *C.char
	library := &Library{Path: path, handle: C.open_library(cPath, &reason)}
	if library.handle == nil {
		defer C.free(unsafe.Pointer(reason))
		return nil, fmt.Errorf("cannot load %s; install it on the server, or correct its path in the configuration", C.GoString(reason))
	}
	if library.Symbol("pg_call") != 0 {
		return nil, fmt.Errorf("%s is one of paragpu's own guest libraries; give the path of NVIDIA's in the server's configuration", path)
	}
	return library, nil
}

// A Symbol is the address of a function, or zero.
type Symbol uintptr

// Symbol finds a function in the library or in one that it depends on.
func (l *Library) Symbol(name string) Symbol {
	cName := C.CString(name)
	defer C.free(unsafe.Pointer(cName))
	return Symbol(C.dlsym(l.handle, cName))
}

// Call calls a function of up to eight integers and pointers that returns a
// status. A pointer to Go memory must be converted in the call itself, as
// uintptr(unsafe.Pointer(p)): that keeps it alive and still.
//
//go:uintptrescapes
func (s Symbol) Call(args ...uintptr) error { return s.CallWords(args...) }

// CallWords is Call without that care, which costs an allocation.
func (s Symbol) CallWords(args ...uintptr) error {
	if s == 0 {
		return errMissing
	}
	var a [8]C.word
	for i, arg := range args {
		a[i] = C.word(arg)
	}
	return cuda.Check(int32(C.call_words(C.word(s), a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7])))
}

var errMissing = cuda.Refuse(cuda.ErrNotSupported, "the server's driver lacks a function that this call needs; use a real GPU with driver 580 or later")

// An IPCHandle is what the driver's IPC calls take by value.
type IPCHandle [64]byte

// Open calls a function that makes an object from an IPC handle.
func (s Symbol) Open(handle IPCHandle) (object uint64, err error) {
	if s == 0 {
		return 0, errMissing
	}
	status := C.call_with_handle(C.word(s), (*C.uint64_t)(&object), (*C.struct_ipc_handle)(unsafe.Pointer(&handle)))
	return object, cuda.Check(int32(status))
}

// A Function is a spec's function, ready to call.
type Function struct {
	symbol Symbol
	thunk  C.thunk_fn
}

// ForeignDigest identifies the foreign spec whose thunks this executable has. With none it is empty.
func ForeignDigest() string { return C.GoString(C.foreign_digest()) }

// Bind finds a spec's function by a name. It fails if the library lacks it.
// A foreign spec must be the one that ForeignDigest identifies.
func (l *Library) Bind(f *spec.Function, name string) (Function, bool) {
	signature := C.CString(f.Signature())
	defer C.free(unsafe.Pointer(signature))
	bound := Function{l.Symbol(name), C.find_thunk(signature, f.Library.Digest != "")}
	return bound, bound.symbol != 0 && bound.thunk != nil
}

// Call returns the function's result register. A status is its low half.
// A function that returns a number stores that in value, and gives zero.
func (f Function) Call(args []uint64, value *[2]uint64) uint64 {
	return uint64(C.call_thunk(f.thunk, C.uintptr_t(f.symbol), (*C.uint64_t)(unsafe.SliceData(args)), (*C.uint64_t)(&value[0])))
}
