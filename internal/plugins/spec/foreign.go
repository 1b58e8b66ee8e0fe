package spec

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// FirstForeignID starts the ids, up to MaxLibraryID, that paragpu leaves to others' libraries.
const FirstForeignID = 32

var (
	// The configuration's keys are read in lower case.
	foreignName   = regexp.MustCompile(`^[a-z][a-z0-9_]{0,62}$`)
	foreignSoname = regexp.MustCompile(`^[\w+][\w.+-]*$`)
	identifier    = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

// IsIdentifier reports whether C could give a function this name.
func IsIdentifier(name string) bool { return identifier.MatchString(name) }

// ParseForeign reads the spec of a foreign library: one that paragpu is not
// built with. It refuses whatever needs code of paragpu's own.
func ParseForeign(file, text string) (*Library, error) {
	l, err := Parse(file, text)
	if err != nil {
		return nil, err
	}
	if err := l.checkForeign(); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	for _, f := range l.Functions {
		if err := f.checkForeign(); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, f.Line, err)
		}
		f.Together = f.Together || slices.ContainsFunc(f.Args, Arg.needsTheHub)
	}
	l.qualifyHandles()
	var source strings.Builder
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if t := tokenise(line); t.more() {
			fmt.Fprintln(&source, strings.Join(t.rest, " "))
		}
	}
	l.Source = source.String()
	l.Digest = fmt.Sprintf("%.8x", sha256.Sum256([]byte(l.Source)))
	return l, nil
}

func (l *Library) checkForeign() error {
	switch {
	case !foreignName.MatchString(l.Name):
		return fmt.Errorf("%q cannot name a plugin; use up to 63 lower-case letters, digits and underscores, starting with a letter", l.Name)
	case l.ID < FirstForeignID:
		return fmt.Errorf("the id %d is kept for paragpu's own libraries; choose one from %d to %d", l.ID, FirstForeignID, MaxLibraryID)
	case !foreignSoname.MatchString(l.Soname):
		return fmt.Errorf("%q is not a soname; give the library's file name with no folder, such as lib%s.so.1", l.Soname, l.Name)
	case l.Core() || l.Plugin != l.Name || l.OlderSoname != l.Soname:
		return errors.New("runtime, driver, with and formerly are only for paragpu's own libraries; remove them")
	case len(l.Linked) > 0:
		return fmt.Errorf("linked %s needs a layout that is built into paragpu; pass the struct's pointers and handles as arguments", l.Linked[0].Name)
	case len(l.Functions) == 0:
		return errors.New("the spec has no functions; add a line for each")
	}
	return nil
}

func (f *Function) checkForeign() error {
	switch {
	case !IsIdentifier(f.Name):
		return fmt.Errorf("%q is not the name of a C function", f.Name)
	case f.Guest != "" || f.Host != "" || f.As != "" || f.Native || f.Quick:
		return fmt.Errorf("%s: guest, local, host, as, native and quick need code that is built into paragpu, so a plugin cannot use them; describe each argument on the line", f.Name)
	case slices.ContainsFunc(f.Args, func(a Arg) bool { return a.Kind == Log }):
		return fmt.Errorf("%s: logs needs a rule that is built into paragpu, so a plugin cannot use it; leave the function out", f.Name)
	}
	return nil
}

// needsTheHub reports whether the argument is one of the runtime's objects,
// which only its own worker has. Streams alone can be lent to another.
func (a Arg) needsTheHub() bool {
	h := a.Handle
	if h == nil {
		h = a.Type.Handle
	}
	return slices.Contains(BuiltinHandles, h) && h != Ordinal && (h != Stream || a.Kind != Use)
}

// qualifyHandles keeps the library's handles from passing for another's that have the same names.
func (l *Library) qualifyHandles() {
	qualified := map[string]string{}
	for _, h := range l.Handles {
		qualified[h.Name] = l.Name + "." + h.Name
	}
	for _, h := range l.Handles {
		h.Name = qualified[h.Name]
		for i, owner := range h.PartOf {
			if name, own := qualified[owner]; own {
				h.PartOf[i] = name
			}
		}
	}
}
