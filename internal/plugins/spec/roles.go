package spec

import "math/bits"

// An ArgSet has a bit for some of a function's arguments.
type ArgSet uint64

// Has reports whether argument i is in the set.
func (s ArgSet) Has(i int) bool { return s>>uint(i)&1 != 0 }

// All yields the arguments' places in order.
func (s ArgSet) All(yield func(int) bool) {
	for ; s != 0 && yield(bits.TrailingZeros64(uint64(s))); s &= s - 1 {
	}
}

// Roles sorts a function's arguments by what a call must do with them. Most need
// nothing of most steps, and a framework makes too many calls to look at each.
type Roles struct {
	// Handles are Use, Free and New, and Devices are Device.
	Handles, Devices ArgSet
	// Lifetimes are Free and New.
	Lifetimes ArgSet
	// Data are Buffer and ByValue. In and Out are those that travel each way.
	Data, In, Out ArgSet
	// Addresses are the In that hold device addresses, and Linked the Data that hold other pointers.
	Addresses, Linked ArgSet
	// Memory are those that may be addresses for the device: Dev, Large, and Data with a Mode.
	Memory ArgSet
	// Operands have no bearing on whether the call succeeds: floating-point inputs and opaque words.
	Operands ArgSet
	// Numbers are Value.
	Numbers ArgSet
	// Counts and Changed are as an Arg has them.
	Counts, Changed ArgSet
	// Gets and Sets are those with a Setting.
	Gets, Sets ArgSet
}

func (f *Function) roles() (r Roles) {
	for i := range f.Args {
		arg := &f.Args[i]
		add := func(set *ArgSet, belongs bool) {
			if belongs {
				*set |= 1 << i
			}
		}
		scalar, data := arg.Type.Scalar, arg.Kind == Buffer || arg.Kind == ByValue
		add(&r.Handles, arg.Handle != nil)
		add(&r.Devices, arg.Kind == Device)
		add(&r.Lifetimes, arg.Kind == Free || arg.Kind == New)
		add(&r.Data, data)
		add(&r.In, data && arg.In)
		add(&r.Out, data && arg.Out)
		add(&r.Addresses, data && arg.In && scalar == deviceAddress)
		add(&r.Linked, arg.Type.Linked != nil)
		add(&r.Memory, arg.Kind == Dev || arg.Kind == Large || arg.Mode >= 0)
		// A descriptor's numbers are part of what it is.
		add(&r.Operands, scalar != nil && scalar.Float && !f.Cached && !f.Shapes || scalar == Operand || arg.Kind == Value && scalar == opaqueWord)
		add(&r.Numbers, arg.Kind == Value)
		add(&r.Counts, arg.Counts)
		add(&r.Changed, arg.Changed)
		add(&r.Gets, arg.Kind == Get)
		add(&r.Sets, arg.Kind != Get && arg.Setting >= 0)
	}
	return r
}
