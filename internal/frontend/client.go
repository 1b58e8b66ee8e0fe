// Package frontend is the guest core. It answers what the guest knows, queues
// what the real call would not wait for, and waits for the rest.
package frontend

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"paragpu/internal/plugins"
	"paragpu/internal/plugins/spec"
	"paragpu/internal/stats"
)

// Program is what the core needs from the process that it is loaded into.
type Program interface {
	LookupEnv(name string) (value string, set bool)
	// FindSymbol looks up a function or a variable that nvcc's generated code has registered.
	FindSymbol(address uint64) (Registration, bool)
	// Print writes to C's standard output, or with stream 2 its standard error,
	// in order with the program's own printf.
	Print(stream int, text string)
	// CallBack calls a C function of up to three words, which may not use CUDA.
	CallBack(function, a, b, c uint64) uint64
	// CallLogger calls a library's logger callback, which may use CUDA.
	CallLogger(function uint64, words [spec.MaxLogParameters]uint64)
	// WriteFile writes to a FILE, and flushes it.
	WriteFile(file uint64, text string)
	// CloseInChild has a descriptor closed in every forked child.
	CloseInChild(fd uintptr)
	// StaticString returns a C string that is never freed.
	StaticString(s string) uint64
}

// A Rule serves a function by hand. It gets the program's arguments, a word each.
type Rule func(t *Thread, args []uint64) error

// Rules are one library's, by the names that its spec uses.
type Rules map[string]Rule

// Options make a Client.
type Options struct {
	Program Program
	Imports Imports
	Stats   *stats.Table // nil counts nothing
	Rules   map[string]Rules
	// PrimaryStates is in C's memory.
	PrimaryStates *PrimaryStates
}

// A Client is the state of one guest process.
type Client struct {
	program       Program
	imports       Imports
	stats         *stats.Table
	primaryStates *PrimaryStates
	// sleeps says that the program has asked for waits that do not spin.
	sleeps atomic.Bool
	// launchesBlock is CUDA_LAUNCH_BLOCKING.
	launchesBlock bool
	rules         map[string]Rules
	catalogues    [spec.MaxLibraryID + 1]atomic.Pointer[catalogue]

	// devices connects on first use. Its error lasts.
	devices   func() ([]*Device, error)
	handles   handleTable
	addresses addressMap
	kernels   *kernelTable
	logs      logs
	// initialised says that the program has called cuInit, or anything that does.
	initialised atomic.Bool
	// needs is the latest cuda.Version whose libraries the program has called, if any.
	needs      atomic.Int32
	lastThread atomic.Uint32

	mu      sync.Mutex
	told    map[string]bool
	strings map[string]uint64
}

// NewClient returns a client that has not connected yet.
func NewClient(options Options) *Client {
	c := &Client{
		program: options.Program, imports: options.Imports, stats: options.Stats, primaryStates: options.PrimaryStates,
		told: map[string]bool{}, strings: map[string]uint64{}, rules: options.Rules, kernels: newKernelTable(),
	}
	c.launchesBlock = c.getenv("CUDA_LAUNCH_BLOCKING") == "1"
	c.devices = sync.OnceValues(c.discover)
	return c
}

// AddForeign learns a foreign library from the spec in its shim, or tells the
// user why it cannot. No call of that library may come before it has returned.
func (c *Client) AddForeign(soname, text string) *spec.Library {
	library, err := plugins.ParseForeign(soname, text)
	if err != nil {
		c.tell(fmt.Sprintf("cannot use the spec in %v; make the shim again with this release's `paragpu plugin shim`", err))
		return nil
	}
	if library, err = plugins.Add(library); err != nil {
		c.tell(err.Error())
		return nil
	}
	return library
}

func (c *Client) getenv(name string) string {
	value, _ := c.program.LookupEnv(name)
	return value
}

// tell prints a line for the user, once.
func (c *Client) tell(line string) {
	const mostLines = 1000
	c.mu.Lock()
	defer c.mu.Unlock()
	if line != "" && !c.told[line] && len(c.told) < mostLines {
		c.told[line] = true
		fmt.Fprintln(os.Stderr, "paragpu:", line)
	}
}

func (c *Client) staticString(text []byte) uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, ok := c.strings[string(text)]; !ok {
		c.strings[string(text)] = c.program.StaticString(string(text))
	}
	return c.strings[string(text)]
}
