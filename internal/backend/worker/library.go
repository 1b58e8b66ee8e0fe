package worker

import (
	"cmp"
	"errors"

	"paragpu/internal/backend/native"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/memory"
	"paragpu/internal/plugins/spec"
)

// A library is a spec bound to the real thing.
type library struct {
	spec   *spec.Library
	actual *native.Library
	// functions are bound as they are first called, by the turn's holder.
	functions []boundFunction // by number
}

type boundFunction struct {
	native.Function
	spec      *spec.Function // nil until it is bound
	rule      Rule
	onlyWorks bool
}

func (w *Worker) bindLibrary(specified *spec.Library, actual *native.Library) {
	w.libraries[specified.ID].Store(&library{spec: specified, actual: actual})
}

// differsIn reports whether a release's function of the same name takes other arguments.
func (l *library) differsIn(f *spec.Function, release cuda.Version) bool {
	if f.Versions.Has(release) {
		return false
	}
	for other := range l.spec.In(release) {
		if other.Name == f.Name && other.Signature() != f.Signature() {
			return true
		}
	}
	return false
}

func (t *thread) function(op spec.Opcode) (boundFunction, error) {
	l, number := t.libraries[op.Library()].Load(), int(op.Number())
	if l == nil {
		return boundFunction{}, malformed("a call to library %d, which is not loaded", op.Library())
	}
	if number < len(l.functions) && l.functions[number].spec != nil {
		return l.functions[number], nil
	}
	bound, err := t.bind(l, op.Number())
	if err == nil {
		l.functions = append(l.functions, make([]boundFunction, max(number+1-len(l.functions), 0))...)
		l.functions[number] = bound
	}
	return bound, err
}

// bind refuses whatever the spec does not list.
func (w *Worker) bind(l *library, number uint16) (boundFunction, error) {
	f := l.spec.Function(number)
	if f == nil || !f.Forwardable() {
		return boundFunction{}, cuda.Refuse(cuda.ErrNotSupported, "the server does not serve function %d of %s; upgrade paragpu there", number, l.spec.Name)
	}
	if l.differsIn(f, w.release) {
		return boundFunction{}, cuda.Refuse(cuda.ErrNotSupported, "the server has CUDA %v, which lacks %s in the form that the program uses; give it the libraries of the program's release", w.release, f.Name)
	}
	function, ok := l.actual.Bind(f, f.Name)
	if !ok && f.Renamed != "" {
		function, ok = l.actual.Bind(f, f.Renamed)
	}
	if !ok {
		return boundFunction{}, cuda.Refuse(cuda.ErrNotSupported, "the server's %s lacks %s; give it a version of the library that has the function", l.actual.Path, f.Name)
	}
	return boundFunction{function, f, spec.FindRule(w.rules, f.Host), onlyWorks(f)}, nil
}

// callLibrary runs a function as its spec line describes it.
func (t *thread) callLibrary() ([]byte, error) {
	bound, err := t.function(t.record.Opcode)
	if err != nil {
		return nil, err
	}
	f, frame := bound.spec, &t.frame
	frame.Links, t.seen, t.kept = t, t.seen[:0], nil
	if err = frame.Decode(f, t.release, t.payload); err == nil {
		err = t.translateHandles(f)
	}
	if err == nil {
		err = t.checkMemory(f)
	}
	if err != nil {
		return nil, asRefusal(f, err)
	}
	if t.calls != nil {
		t.calls.Call(bound.Function, frame.Args)
		return nil, nil
	}
	if f.Blocks || f.Work {
		t.passTurn()
	}
	result := bound.Call(frame.Args, &t.value)
	if !f.Library.Core() && !t.calledOthers.Load() {
		t.calledOthers.Store(true)
	}
	if f.Returns == spec.ReturnsString {
		if result == 0 {
			return nil, cuda.ErrInvalidValue
		}
		return []byte(memory.String(result)), nil
	}
	var failure error
	if status := int32(result); status == 0 || f.Returns == spec.ReturnsNothing {
		t.recordHandles(f)
	} else if failure = cuda.LibraryStatus(status); !f.Explains {
		return nil, failure
	}
	if bound.rule != nil {
		bound.rule(frame)
	}
	if t.reply, err = frame.AppendReply(t.reply[:0]); err != nil {
		return nil, asRefusal(f, err)
	}
	if f.Returns == spec.ReturnsValue {
		t.reply = append(t.reply, wire.View(&t.value)...)
	}
	return t.reply, failure
}

// asRefusal marks a status as the runtime's, where it would be taken for another library's.
func asRefusal(f *spec.Function, err error) error {
	if _, is := errors.AsType[*cuda.Refusal](err); is || f.Library.Core() || errors.Is(err, wire.ErrMalformed) {
		return err
	}
	return &cuda.Refusal{Code: cuda.Code(err)}
}

// translateHandles replaces the guest's numbers in the frame, keeping them in t.ids.
func (t *thread) translateHandles(f *spec.Function) error {
	args := t.frame.Args
	copy(t.ids[:], args)
	for i, id := range args {
		switch arg := &f.Args[i]; arg.Kind {
		case spec.Use, spec.Free:
			found, err := t.resolve(arg.Handle, id)
			if err != nil {
				return err
			}
			if args[i], t.found[i] = found.value, found; arg.Kind == spec.Free && f.Blocks {
				t.handles.unname(id)
			}
		case spec.New:
			if err := t.handles.checkRoom(); err != nil {
				return err
			}
			t.made[i], args[i] = 0, memory.Address(t.made[i:])
		case spec.Log:
			if id != 0 {
				args[i] = t.journal.standIn(f.Library.ID, arg.Form)
			}
		case spec.Get:
			return malformed("%s is for the guest to answer", f.Name)
		}
	}
	setting := func(arg, index int) uint64 { return t.found[arg].setting(index) }
	if cmp.Or(f.Base, f).Choose(t.ids[:], setting) != f {
		return cuda.ErrInvalidValue
	}
	for i := range f.Roles.Memory.All {
		if mode := f.Args[i].Mode; mode >= 0 && (setting(mode, f.Args[mode].Handle.Setting(spec.SettingPointerMode)) != 0) != (t.frame.OnDevice>>i&1 != 0) {
			return cuda.ErrInvalidValue
		}
	}
	return nil
}

// checkMemory is for the addresses that a library may follow on the CPU.
func (t *thread) checkMemory(f *spec.Function) error {
	for i := range (f.Roles.Memory | f.Roles.Addresses).All {
		if f.Args[i].Kind == spec.Large && t.frame.Args[i] != 0 {
			r, err := t.frame.Extent(i)
			if r.Size = max(r.Size, 1); err != nil || !t.arena.isHost(r) && !t.arena.isDevice(r) {
				return cuda.ErrInvalidValue
			}
		}
		for _, address := range t.frame.Addresses(i) {
			if t.arena.isWorkers(address) {
				return cuda.ErrInvalidValue
			}
		}
	}
	return nil
}

func (t *thread) recordHandles(f *spec.Function) {
	for i := range f.Roles.Lifetimes.All {
		switch arg, id := &f.Args[i], t.ids[i]; arg.Kind {
		case spec.New:
			t.found[i] = handle{kind: arg.Handle, value: t.made[i], context: t.record.Context}
			if len(arg.Handle.Settings) > 0 {
				t.found[i].settings = new(arg.Handle.Defaults())
			}
			t.handles.set(id, t.found[i])
		case spec.Free:
			if t.forget(id); arg.Handle == spec.Stream {
				t.forgetInSatellites(id)
			}
		}
	}
	for i := range f.Roles.Sets.All {
		if settings := t.found[f.Subject()].settings; settings != nil {
			settings[f.Args[i].Setting] = t.frame.Setting(i)
		}
	}
}
