package plugins

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"paragpu/internal/plugins/spec"
)

var (
	// added has the foreign libraries that a guest has met, by id.
	added  [spec.MaxLibraryID + 1]atomic.Pointer[spec.Library]
	adding sync.Mutex
)

// ParseForeign is spec.ParseForeign, but also refuses a name that is taken.
func ParseForeign(file, text string) (*spec.Library, error) {
	library, err := spec.ParseForeign(file, text)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(Headings(), func(l *spec.Library) bool { return strings.EqualFold(l.Name, library.Name) }) {
		return nil, fmt.Errorf("%s: paragpu has a library called %s; choose another name", file, library.Name)
	}
	return library, nil
}

// Add makes a foreign library known to Library and Function. It returns the
// one that they give, which is an earlier one if that had the same spec.
func Add(library *spec.Library) (*spec.Library, error) {
	adding.Lock()
	defer adding.Unlock()
	for i := range added {
		switch other := added[i].Load(); {
		case other == nil:
		case other.Digest == library.Digest:
			return other, nil
		case other.ID == library.ID || other.Name == library.Name:
			return nil, fmt.Errorf("%s (plugin %s, id %d) cannot be used beside %s (plugin %s, id %d); give each a name and an id of its own in its spec, and build its shim and its worker again",
				library.Soname, library.Name, library.ID, other.Soname, other.Name, other.ID)
		}
	}
	added[library.ID].Store(library)
	return library, nil
}
