// Command core is built as libparagpu-core.so, the Go part of the guest
// libraries. loader.c loads it and calls the functions exported here.
package main

/*
#include <stdio.h>
#include <stdlib.h>
#include "host.h"

static inline bool find_symbol(struct pg_host *host, uintptr_t address, struct pg_symbol *found) {
	return host->find_symbol(address, found);
}
static inline void print(int stream, _GoString_ text) {
	fwrite(_GoStringPtr(text), 1, _GoStringLen(text), stream == 2 ? stderr : stdout);
}
static inline uint64_t call_back(struct pg_host *host, uint64_t function, uint64_t a, uint64_t b, uint64_t c) {
	return host->call_back(function, a, b, c);
}
static inline void call_logger(uint64_t function, uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
	((void (*)(uint64_t, uint64_t, uint64_t, uint64_t))function)(a, b, c, d);
}
static inline void write_file(uintptr_t file, _GoString_ text) {
	fwrite(_GoStringPtr(text), 1, _GoStringLen(text), (FILE *)file);
	fflush((FILE *)file);
}
static inline void close_in_child(struct pg_host *host, int fd) { host->close_in_child(fd); }
*/
import "C"

import (
	"strings"
	"sync"
	"unsafe"

	"paragpu/internal/frontend"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/guestrules"
	"paragpu/internal/plugins/spec"
	"paragpu/internal/stats"
)

var (
	host   C.struct_pg_host
	client *frontend.Client
)

// program is the C process that the core is loaded into.
type program struct{}

// LookupEnv asks C, since Go's copy of the environment misses what setenv has added.
func (program) LookupEnv(name string) (string, bool) {
	cName := C.CString(name)
	defer C.free(unsafe.Pointer(cName))
	value := C.getenv(cName)
	return C.GoString(value), value != nil
}

func (program) FindSymbol(address uint64) (frontend.Registration, bool) {
	var found C.struct_pg_symbol
	ok := C.find_symbol(&host, C.uintptr_t(address), &found)
	return frontend.Registration{
		Module: uint64(found.module), Wrapper: uint64(found.wrapper), Name: C.GoString(found.name), Variable: bool(found.variable),
	}, bool(ok)
}

func (program) Print(stream int, text string) { C.print(C.int(stream), text) }

func (program) CallBack(function, a, b, c uint64) uint64 {
	return uint64(C.call_back(&host, C.uint64_t(function), C.uint64_t(a), C.uint64_t(b), C.uint64_t(c)))
}

func (program) CallLogger(function uint64, words [spec.MaxLogParameters]uint64) {
	C.call_logger(C.uint64_t(function), C.uint64_t(words[0]), C.uint64_t(words[1]), C.uint64_t(words[2]), C.uint64_t(words[3]))
}

func (program) WriteFile(file uint64, text string) { C.write_file(C.uintptr_t(file), text) }

func (program) CloseInChild(fd uintptr) { C.close_in_child(&host, C.int(fd)) }

func (program) StaticString(s string) uint64 { return uint64(uintptr(unsafe.Pointer(C.CString(s)))) }

//export paragpu_start
func paragpu_start(from *C.struct_pg_host) {
	host = *from
	own, others, _ := strings.Cut("\n"+C.GoString(host.imports), "\n\n")
	client = frontend.NewClient(frontend.Options{
		Program: program{},
		Imports: frontend.Imports{Program: strings.Fields(own), Libraries: strings.Fields(others)},
		Stats:   (*stats.Table)(host.stats),
		Rules:   guestrules.All,

		PrimaryStates: (*frontend.PrimaryStates)(host.primary_states),
	})
}

//export paragpu_start_thread
func paragpu_start_thread(shared *C.struct_pg_shared) C.uintptr_t {
	growStack(3)
	t := client.NewThread((*frontend.Shared)(unsafe.Pointer(shared)))
	threads.Store(t, true)
	return C.uintptr_t(uintptr(unsafe.Pointer(t)))
}

// growStack makes room for signal handlers. One that the program installed
// without SA_ONSTACK runs on this goroutine's stack if the signal comes during
// a call. The goroutine stays with its thread, and gcshrinkstackoff keeps the
// stack at this size.
//
//go:noinline
func growStack(frames int) byte {
	var frame [48 << 10]byte
	if frames > 0 {
		frame[frames] = growStack(frames - 1)
	}
	return frame[frames/2]
}

// threads keeps each alive while C holds its address, which is cheaper to follow
// than a cgo.Handle. That is sound because Go's heap does not move.
var threads sync.Map

func thread(handle C.uintptr_t) *frontend.Thread { return memory.At[frontend.Thread](uint64(handle)) }

//export paragpu_end_thread
func paragpu_end_thread(handle C.uintptr_t) {
	t := thread(handle)
	t.End()
	threads.Delete(t)
}

//export paragpu_call
func paragpu_call(handle C.uintptr_t, opcode uint32, args C.uintptr_t) uint64 {
	return thread(handle).Dispatch(spec.Opcode(opcode), uint64(args))
}

//export paragpu_add_foreign
func paragpu_add_foreign(soname, text *C.char) bool {
	library := client.AddForeign(C.GoString(soname), C.GoString(text))
	if path, _ := (program{}).LookupEnv("PARAGPU_STATS"); library != nil && host.stats != nil {
		stats.Describe(path, library)
	}
	return library != nil
}

//export paragpu_forget_module
func paragpu_forget_module(handle, module C.uintptr_t) { thread(handle).ForgetModule(uint64(module)) }

func main() {}
