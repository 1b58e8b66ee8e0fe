// Package plugins holds the specs of the libraries that paragpu serves. Each
// has a folder with its spec, the list of the real library's exports, and any
// hand-written guest and host rules.
package plugins

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"sync"

	"paragpu/internal/plugins/spec"
)

//go:embed */*.spec
var files embed.FS

// A builtin is parsed when it is first needed, since most programs use few of them.
type builtin struct {
	heading *spec.Library
	whole   func() *spec.Library
}

// builtins are in the order of their ids, the runtime first.
var builtins = sync.OnceValue(func() (all []builtin) {
	for _, name := range built(fs.Glob(files, "*/*.spec")) {
		text := func() string { return string(built(files.ReadFile(name))) }
		all = append(all, builtin{
			heading: built(spec.ParseHeading(name, text())),
			whole:   sync.OnceValue(func() *spec.Library { return built(spec.Parse(name, text())) }),
		})
	}
	slices.SortFunc(all, func(a, b builtin) int { return cmp.Compare(a.heading.ID, b.heading.ID) })
	return all
})

// built is for work on the files, which cannot fail: they are part of the program, and the build has parsed them.
func built[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Headings returns the built-in libraries in order, with their names and ids but
// nothing that they declare. Every caller gets the same slice.
var Headings = sync.OnceValue(func() (all []*spec.Library) {
	for _, b := range builtins() {
		all = append(all, b.heading)
	}
	return all
})

// Builtin returns them whole.
func Builtin() (all []*spec.Library) {
	for _, b := range builtins() {
		all = append(all, b.whole())
	}
	return all
}

// Plugins returns the headings of those that are plugins of their own: all but those that another's serves.
func Plugins() []*spec.Library {
	return slices.DeleteFunc(slices.Clone(Headings()), func(l *spec.Library) bool { return l.Plugin != l.Name })
}

// Runtime returns cudart's spec.
func Runtime() *spec.Library { return builtins()[0].whole() }

// Driver returns libcuda's.
func Driver() *spec.Library {
	all := builtins()
	return all[slices.IndexFunc(all, func(b builtin) bool { return b.heading.Driver })].whole()
}

// Library returns the library with an ID, built in or added, or nil.
func Library(id uint16) *spec.Library {
	if int(id) < len(added) && added[id].Load() != nil {
		return added[id].Load()
	}
	for _, b := range builtins() {
		if b.heading.ID == id {
			return b.whole()
		}
	}
	return nil
}

// Function returns the function that an opcode names, or nil.
func Function(op spec.Opcode) *spec.Function {
	if library := Library(op.Library()); library != nil {
		return library.Function(op.Number())
	}
	return nil
}
