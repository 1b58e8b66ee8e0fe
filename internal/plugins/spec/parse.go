package spec

import (
	"fmt"
	"slices"
	"strings"
)

type parser struct {
	*tokens
	library *Library
	line    int
	open    *Struct // between its braces
	handles map[string]*Handle
	types   map[string]Type // structs, linked or not
	tables  map[string]*Table
	byName  map[string][]*Function
	refs    []references // room for the line's
}

// Parse reads a spec. Errors start with file and the line's number.
func Parse(file, text string) (*Library, error) { return parse(file, text, true) }

// ParseHeading reads only a spec's first lines, which give its names.
func ParseHeading(file, text string) (*Library, error) { return parse(file, text, false) }

func parse(file, text string, whole bool) (*Library, error) {
	p := parser{
		library: &Library{},
		handles: map[string]*Handle{},
		types:   map[string]Type{Text.Name: {Linked: Text}},
		tables:  map[string]*Table{},
		byName:  map[string][]*Function{},
	}
	for _, h := range BuiltinHandles {
		p.handles[h.Name] = h
	}
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		p.line++
		if p.tokens = tokenise(line); !p.more() {
			continue
		}
		if !whole && !slices.Contains([]string{"library", "formerly", "headers"}, p.peek()) {
			return p.library, nil
		}
		if p.statement(); p.more() {
			p.fail("unexpected %q", p.peek())
		}
		if p.err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, p.line, p.err)
		}
	}
	if err := p.finish(); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", file, p.line, err)
	}
	return p.library, nil
}

func (p *parser) statement() {
	switch {
	case p.library.Name == "":
		p.expect("library")
		p.heading()
	case p.open != nil:
		p.field()
	case p.accept("headers"):
		p.library.Headers, p.rest = append(p.library.Headers, p.rest...), nil
	case p.accept("formerly"):
		p.library.OlderSoname = p.next("the soname")
	case p.accept("status"):
		p.status()
	case p.accept("handle"):
		p.handle()
	case p.accept("table"):
		p.table()
	case p.accept("linked"):
		l := &Linked{Name: p.newName(), Size: int(p.number("its size")), Layout: p.next("its layout"), Versions: p.versions()}
		p.types[l.Name], p.library.Linked = Type{Linked: l}, append(p.library.Linked, l)
	case p.accept("constant"):
		l := &Linked{Name: p.newName(), Size: 8, Constant: int(p.number("its size"))}
		p.types[l.Name] = Type{Linked: l}
	case p.accept("struct"):
		p.open = &Struct{Name: p.newName()}
		p.expect("{")
	default:
		p.function()
	}
}

func (p *parser) finish() error {
	if p.library.Name == "" {
		return fmt.Errorf("the spec is empty; start it with: library NAME ID SONAME")
	}
	if p.open != nil {
		return fmt.Errorf("struct %s has no closing brace", p.open.Name)
	}
	for _, failure := range failures {
		if _, ok := p.library.statusFor(failure); !ok && !p.library.Core() {
			return fmt.Errorf("no status line covers %q", failure)
		}
	}
	return nil
}

func (p *parser) heading() {
	l := p.library
	l.Name = p.next("the library's name")
	id := p.number("the library's id")
	if id < 1 || id > MaxLibraryID {
		p.fail("a library's id is from 1 to %d", MaxLibraryID)
	}
	l.ID, l.Soname = uint16(id), p.next("the soname")
	l.Runtime, l.Driver, l.Chatty = p.accept("runtime"), p.accept("driver"), p.accept("chatty")
	l.OlderSoname = l.Soname
	if l.Plugin = l.Name; p.accept("with") {
		l.Plugin = p.bracketed("a library")
	}
}

func (p *parser) newName() string {
	name := p.next("a name")
	if p.handles[name] != nil || p.types[name] != (Type{}) || p.tables[name] != nil || scalars[name] != nil {
		p.fail("%s is already declared", name)
	}
	return name
}

func (p *parser) status() {
	status := Status{Name: p.next("the status's name"), Value: int32(p.number("its value"))}
	for p.more() {
		failure := Failure(p.next(""))
		if !slices.Contains(failures, failure) {
			p.fail("%q is not one of the failures %v", failure, failures)
		}
		status.For = append(status.For, failure)
	}
	p.library.Statuses = append(p.library.Statuses, status)
}

func (p *parser) handle() {
	h := &Handle{Name: p.newName(), CType: p.next("the C type")}
	if h.Int = p.accept("int"); p.accept("null") {
		h.Special = 1
	}
	if h.Lasting = p.accept("lasting"); p.accept("part") {
		h.PartOf = []string{p.bracketed("a handle type")}
	}
	for p.more() {
		name := p.next("")
		p.expect("=")
		h.Settings = append(h.Settings, Setting{name, uint64(p.number("the setting's default"))})
	}
	if len(h.Settings) > MaxSettings {
		p.fail("a handle has at most %d settings", MaxSettings)
	}
	p.handles[h.Name], p.library.Handles = h, append(p.library.Handles, h)
}

func (p *parser) table() {
	name, table := p.newName(), &Table{Entries: map[int64]int64{}, Else: -1}
	for p.more() {
		if p.accept("else") {
			p.expect("=")
			table.Else = p.number("a value")
			continue
		}
		key := p.number("a key")
		p.expect("=")
		table.Entries[key] = p.number("a value")
	}
	p.tables[name] = table
}

func (p *parser) field() {
	if p.accept("}") {
		if len(p.open.Fields) == 0 {
			p.fail("struct %s has no fields", p.open.Name)
		}
		p.open.complete()
		p.types[p.open.Name], p.library.Structs = Type{Struct: p.open}, append(p.library.Structs, p.open)
		p.open = nil
		return
	}
	field := Field{Name: p.next(""), Count: 1}
	name := p.next("the field's type")
	if field.Scalar = scalars[name]; field.Scalar == nil {
		p.fail("%q is not a type of number", name)
	}
	if p.accept("[") {
		if field.Count = int(p.number("a count")); field.Count < 1 || field.Count > MaxBufferBytes {
			p.fail("an array has from 1 to %d elements", MaxBufferBytes)
		}
		p.expect("]")
	}
	field.Versions = p.versions()
	p.open.Fields = append(p.open.Fields, field)
}
