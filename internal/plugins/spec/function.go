package spec

import (
	"math/bits"
	"slices"
	"strings"
)

// A Function is one line of a spec.
type Function struct {
	Library  *Library
	Opcode   Opcode
	Roles    Roles
	Name     string
	Line     int
	Args     []Arg
	Returns  Result
	Result   *Scalar // for ReturnsValue
	Versions Range

	// Async calls are queued once their shape has succeeded.
	Async bool
	// Cached calls are pure: their results are remembered by shape.
	// They may take a device address, but must not follow it.
	Cached bool
	// Blocks says that the real call may wait for the GPU, or shows whether
	// work is done. It passes the turn on, and reports deferred errors.
	Blocks bool
	// Work says that the call queues GPU work on its handle's or its own stream.
	Work bool
	// Shapes says that the call alters what later calls on some of its handles do.
	Shapes bool
	// Aspect is the argument that says which part of them it replaces, or -1.
	Aspect int
	// Varies says that what the call writes to its changed handles depends on device data.
	Varies bool
	// Together says that the function cannot work across separate workers.
	Together bool
	// Memory says that the call reports the device's free memory, or takes some outside the arena.
	Memory bool
	// Quick says that guestlib/quick.h may answer the call in C.
	Quick bool
	// Explains says that the results come back from a call that fails too.
	Explains bool
	// Early marks a function of the driver that works before cuInit.
	Early bool
	// Hint says that the call is answered without its work being done, so it does not count as served.
	Hint bool

	// When makes this line a variant of Base, which lists its Variants.
	When     *Condition
	Base     *Function
	Variants []*Function

	// Guest and Host name hand-written rules, as LIBRARY.RULE. A guest rule
	// may still forward the call, unless an argument is opaque.
	Guest, Host string
	// Local says that the guest rule does it all, so that a host refuses the call.
	Local bool
	// As names the driver's function that serves this one, with the same arguments.
	As string
	// Renamed is what a release that lacks this name calls the same function.
	Renamed string
	// Native functions are written in C in the guest library, and get no shim.
	Native bool
}

// A Condition holds when an argument, or a setting of it, has one of some values.
type Condition struct {
	Arg, Setting int // Setting is -1 for the argument itself
	Values       []int64
}

// Choose returns the line that describes a call, given its arguments and their settings.
func (f *Function) Choose(words []uint64, setting func(arg, setting int) uint64) *Function {
	for _, variant := range f.Variants {
		when, word := variant.When, words[variant.When.Arg]
		if when.Setting >= 0 {
			word = setting(when.Arg, when.Setting)
		}
		if slices.Contains(when.Values, int64(int32(word))) {
			return variant
		}
	}
	return f
}

// Subject is the argument whose settings the call sets or gets: its first handle.
func (f *Function) Subject() int {
	for i := range f.Args {
		if f.Args[i].Handle != nil {
			return i
		}
	}
	return -1
}

// MaxArgs bounds a function's arguments, so that a word has a bit for each.
const MaxArgs = 64

// A Result is what a function returns.
type Result uint8

// The results.
const (
	ReturnsStatus Result = iota
	ReturnsString        // static text, kept for the life of the process
	ReturnsValue         // a number
	ReturnsNothing
	ReturnsOther // native functions only
)

// Forwardable reports whether the function can travel as its line describes.
func (f *Function) Forwardable() bool {
	for i := range f.Args {
		if f.Args[i].Kind == Opaque {
			return false
		}
	}
	return !f.Native && !f.Local
}

// A Kind says how an argument travels.
type Kind uint8

// The kinds of argument.
const (
	Value   Kind = iota // a number
	Dev                 // a device address, which is never translated
	Device              // a device's ordinal, which chooses the channel
	Use                 // a handle
	Free                // a handle that the call destroys
	New                 // where the call stores a handle that it makes
	Buffer              // a pointer to host data
	ByValue             // a struct; the shim passes the address of its copy
	Get                 // where the call stores a setting; answered in the guest
	Opaque              // a pointer that only a guest rule understands
	Null                // a pointer that the host always passes as null
	Large               // memory of any size on either side, which the guest stages if it is the host's
	Log                 // a logger's callback or FILE; unless it is null, the host passes one of its own
)

// An Arg is one parameter of a function.
type Arg struct {
	Name string
	Kind Kind
	// Type is the argument's own for Value and ByValue, and what it points to
	// for Buffer and Get.
	Type   Type
	Handle *Handle // Use, Free and New
	Form   LogForm // Log

	In, Out bool   // Buffer
	Length  Length // Buffer; nil is one element
	// Counts marks a Buffer that gives a length: a string its own, or else the
	// number that it points to before the call. Given marks one whose own length a rule gives.
	Counts, Given bool
	// Changed marks a handle, or a Buffer of them, that the call alters.
	Changed bool
	// Kept marks a Buffer that the library goes on reading after the call.
	Kept bool
	// Mode is the handle argument whose pointer mode may make this Buffer a
	// device address, or -1.
	Mode int
	// Setting is which of the Subject's settings this one sets, or
	// for Get reads. Otherwise it is -1.
	Setting int
}

// IsString reports whether the argument is a C string for the library to read.
func (a *Arg) IsString() bool { return a.Counts && a.Length != nil && !a.Given }

// A Length counts elements: a sum of products, or zero if that is negative.
// A product is subtracted by having the factor -1.
type Length [][]Factor

// A Factor is a constant, an argument, or a table's entry for an argument.
type Factor struct {
	Constant int64
	Arg      int // -1 for a constant
	Table    *Table
	Divides  bool // what comes before it, rounding down
}

// A Table maps an enum to a number, such as a data type to its size.
type Table struct {
	Entries map[int64]int64
	// Else is the entry of every other key. Negative refuses them.
	Else int64
}

// MaxBufferBytes bounds the host data of one call in each direction.
const MaxBufferBytes = 16 << 20

// Count evaluates the length of a Buffer argument over a call's argument
// words, in which one that Counts stands as its count. It fails for a negative factor, or a count that cannot fit a record.
func (f *Function) Count(arg *Arg, words []uint64) (count int, ok bool) {
	limit := int64(MaxBufferBytes)
	if arg.Kind == Large {
		limit = 1 << 40
	}
	if arg.Length == nil {
		return 1, true
	}
	var sum int64
	for _, term := range arg.Length {
		product, sign := int64(1), int64(1)
		for _, factor := range term {
			value := factor.Constant
			if factor.Divides {
				product /= value
				continue
			}
			if value < 0 {
				value, sign = -value, -sign
			}
			if factor.Arg >= 0 && f.Args[factor.Arg].Counts {
				value = int64(words[factor.Arg])
			} else if factor.Arg >= 0 {
				value = f.Args[factor.Arg].Type.Scalar.Int(words[factor.Arg])
			}
			if factor.Table != nil {
				if value, ok = factor.Table.Entries[value]; !ok {
					value = factor.Table.Else
				}
			}
			high, low := bits.Mul64(uint64(product), uint64(value))
			if value < 0 || value > limit || high != 0 || low > uint64(limit) {
				return 0, false
			}
			product = int64(low)
		}
		sum += sign * product
	}
	return int(max(sum, 0)), sum <= limit
}

// FindRule looks up a rule that a function names, among each library's.
func FindRule[Rules ~map[string]Rule, Rule any](all map[string]Rules, name string) Rule {
	library, rule, _ := strings.Cut(name, ".")
	return all[library][rule]
}
