package frontend

import (
	"strings"
	"unicode"

	"paragpu/internal/cuda"
	"paragpu/internal/plugins"
	"paragpu/internal/plugins/spec"
)

// A catalogue says what serves each of a library's functions. It is made at the library's first call.
type catalogue struct {
	entries []entry // by number
	byName  map[string]*spec.Function
}

type entry struct {
	function *spec.Function
	rule     Rule
}

func (c *Client) catalogue(library uint16) *catalogue {
	if known := c.catalogues[library].Load(); known != nil {
		return known
	}
	return c.addCatalogue(plugins.Library(library))
}

// addCatalogue may be raced, since any copy will do.
func (c *Client) addCatalogue(library *spec.Library) *catalogue {
	made := &catalogue{byName: make(map[string]*spec.Function, len(library.Functions))}
	for _, f := range library.Functions {
		rule := (*Thread).Forward
		if f.Guest != "" {
			rule = spec.FindRule(c.rules, f.Guest)
		} else if f.As != "" {
			rule = func(t *Thread, args []uint64) error { return t.AskWords(f.As, args...) }
		}
		if f.When == nil && (made.byName[f.Name] == nil || f.Versions.Has(cuda.GuestVersion)) {
			made.byName[f.Name] = f
		}
		for len(made.entries) <= int(f.Opcode.Number()) {
			made.entries = append(made.entries, entry{})
		}
		made.entries[f.Opcode.Number()] = entry{f, rule}
	}
	c.catalogues[library.ID].Store(made)
	return made
}

// named finds a built-in function, which is most likely of the caller's library.
func (t *Thread) named(name string) *spec.Function {
	if f := t.client.catalogue(t.caller.Library.ID).byName[name]; f != nil {
		return f
	}
	return t.client.catalogue(libraryOf(name).ID).byName[name]
}

// libraryOf returns the heading of the built-in library whose prefix a symbol has, or nil.
func libraryOf(symbol string) (found *spec.Library) {
	symbol = strings.TrimLeft(symbol, "_")
	longest := 0
	for _, library := range plugins.Headings() {
		prefix := library.Name
		if library.Runtime {
			prefix = "cuda"
		} else if library.Driver {
			prefix = "cu"
		}
		if rest, ok := strings.CutPrefix(symbol, prefix); ok && len(prefix) > longest && rest != "" && unicode.IsUpper(rune(rest[0])) {
			found, longest = library, len(prefix)
		}
	}
	return found
}
