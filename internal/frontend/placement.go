package frontend

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"paragpu/internal/communicator/control"
	"paragpu/internal/cuda"
	"paragpu/internal/plugins"
	"paragpu/internal/plugins/spec"
)

// Imports are the symbols that the loaded modules take from others, at the
// first CUDA call. They need only include dlopen and what may be NVIDIA's.
type Imports struct{ Program, Libraries []string }

// placement says what suits the program: separate workers only where every
// import is known to work that way, and switching between them will be rare.
func (imports Imports) placement() control.Placement {
	linksRuntime := slices.ContainsFunc(imports.Program, func(name string) bool {
		return strings.HasPrefix(strings.TrimPrefix(name, "__"), "cuda")
	})
	if !linksRuntime || slices.Contains(imports.Program, "dlopen") {
		return control.Together // what it will call cannot be told
	}
	names := slices.Concat(imports.Program, imports.Libraries)
	var ownKernels, chatty, driver bool
	for _, name := range names {
		if library := libraryOf(name); library != nil {
			ownKernels = ownKernels || strings.Contains(name, "cudaLaunchKernel")
			chatty, driver = chatty || library.Chatty, driver || library.Driver
		}
	}
	// This comes last, since it needs whole specs.
	needsOneContext := func(name string) bool {
		name, _ = spec.BaseName(name)
		library := libraryOf(name)
		return library != nil && !worksApart(plugins.Library(library.ID), name)
	}
	if driver || ownKernels && chatty || slices.ContainsFunc(names, needsOneContext) {
		return control.Together
	}
	return control.Separate
}

func worksApart(library *spec.Library, name string) (served bool) {
	for _, f := range library.Functions {
		if f.Name == name && f.Together {
			return false
		}
		served = served || f.Name == name
	}
	return served || strings.HasPrefix(name, "__") // nvcc's own calls, which every program has
}

// workerUse settles a conflict where libraries have workers of their own. Some
// functions need everything in one context, which holds for as long as the hub is
// alone. So whichever comes second is refused: such a function, or such a library.
type workerUse struct {
	mu         sync.Mutex
	alone      atomic.Pointer[spec.Function]
	satellites []*spec.Library
}

func (ch *channel) needsTogether(f *spec.Function, library *spec.Library) error {
	cure := `set placement = "together" or "auto" on the server`
	if slices.Contains(ch.apart, library.Name) {
		cure = fmt.Sprintf(`on the server, set placement = "together" and give [plugins.cudart] and [plugins.%s] the same command`, library.Name)
	}
	return cuda.Refuse(cuda.ErrNotSupported, "%s needs one context, so it cannot be used with %s in a worker of its own; %s", f.Name, library.Name, cure)
}

func (ch *channel) keepToOneWorker(f *spec.Function) error {
	w := &ch.workers
	if err := ch.open(); err != nil || w.alone.Load() != nil {
		return err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.satellites) > 0 {
		return ch.needsTogether(f, w.satellites[len(w.satellites)-1])
	}
	w.alone.Store(f)
	return nil
}

func (ch *channel) addWorker(library *spec.Library) error {
	if ch.placement != control.Separate && !slices.Contains(ch.apart, library.Name) {
		return nil
	}
	w := &ch.workers
	w.mu.Lock()
	defer w.mu.Unlock()
	if f := w.alone.Load(); f != nil {
		return ch.needsTogether(f, library)
	}
	w.satellites = append(w.satellites, library)
	return nil
}

// removeWorker is for a plugin that has failed to load.
func (ch *channel) removeWorker(library *spec.Library) {
	w := &ch.workers
	w.mu.Lock()
	defer w.mu.Unlock()
	w.satellites = slices.DeleteFunc(w.satellites, func(l *spec.Library) bool { return l == library })
}
