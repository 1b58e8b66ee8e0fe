package spec

import (
	"slices"
	"strconv"
	"strings"
)

// references holds the names that an argument uses, until all the arguments are known.
type references struct {
	mode, setting string
	length        [][]factorName
}

type factorName struct {
	table, operand string
	divides        bool
}

func (p *parser) function() {
	number := p.number("a function's number or a declaration")
	f := &Function{Library: p.library, Name: p.next("the function's name"), Line: p.line, Aspect: -1}
	most := 1
	for _, token := range p.rest {
		if token == "," {
			most++
		}
	}
	args, refs := make([]Arg, 0, most), p.refs[:0]
	p.expect("(")
	for p.err == nil && !p.accept(")") {
		if len(f.Args) > 0 {
			p.expect(",")
		}
		arg, ref := p.argument()
		args, refs = append(args, arg), append(refs, ref)
		f.Args, p.refs = args, refs
	}
	if p.accept("->") {
		switch name := p.next("the result's type"); {
		case name == "string":
			f.Returns = ReturnsString
		case name == "void":
			f.Returns = ReturnsNothing
		case scalars[name] != nil:
			f.Returns, f.Result = ReturnsValue, scalars[name]
		default:
			f.Returns = ReturnsOther
		}
	}
	f.Versions = p.versions()
	p.flags(f)
	for i := 0; i < len(refs) && p.err == nil; i++ {
		p.resolve(f, &f.Args[i], refs[i])
	}
	p.check(f)
	p.add(f, number)
}

func (p *parser) argument() (Arg, references) {
	arg := Arg{Name: p.next("an argument's name"), Mode: -1, Setting: -1}
	var ref references
	switch word := p.next("the argument's kind"); word {
	case "dev":
		arg.Kind = Dev
	case "device":
		arg.Kind, arg.Type.Scalar = Device, scalars["i32"]
	case "ptr":
		arg.Kind = Opaque
	case "null":
		arg.Kind = Null
	case "logs":
		arg.Kind, arg.Form = Log, p.logForm()
	case "string":
		arg.Kind, arg.In, arg.Counts, arg.Type.Scalar = Buffer, true, true, scalars["char"]
		ref.length = [][]factorName{{{operand: arg.Name}}}
	case "new":
		arg.Kind, arg.Handle = New, p.handleType()
	case "room":
		arg.Kind, arg.Type = Large, p.dataType(p.next("a type"))
		ref.length = p.length()
	case "free":
		arg.Kind, arg.Handle = Free, p.handleType()
	case "gets":
		arg.Kind, ref.setting = Get, p.bracketed("a setting")
		if arg.Type.Scalar = scalars["u64"]; !p.accept(Stream.Name) {
			arg.Type = p.dataType(p.next("a type"))
		}
	case "in", "out", "inout":
		arg.Kind, arg.In, arg.Out = Buffer, word != "out", word != "in"
		if p.accept("mode") {
			ref.mode = p.bracketed("a handle argument")
		}
		if p.accept("large") {
			arg.Kind = Large
		}
		arg.Type = p.dataType(p.next("a type"))
		if ref.length = p.length(); len(ref.length) == 1 && ref.length[0][0].operand == "?" {
			arg.Counts, arg.Given, ref.length = true, true, [][]factorName{{{operand: arg.Name}}}
		}
	default:
		if arg.Handle = p.handles[word]; arg.Handle != nil {
			arg.Kind = Use
		} else if arg.Type = p.dataType(word); arg.Type.Struct != nil {
			arg.Kind, arg.In = ByValue, true
		} else if p.err == nil && (arg.Type.Scalar == nil || arg.Type.Scalar.CType == "") {
			p.fail("%s cannot be passed by value; declare it as a struct", word)
		}
	}
	if p.accept("sets") {
		ref.setting = p.bracketed("a setting")
	}
	arg.Changed, arg.Kept = p.accept("changed"), p.accept("kept")
	return arg, ref
}

func (p *parser) handleType() *Handle {
	name := p.next("a handle type")
	if p.handles[name] == nil {
		p.fail("%q is not a handle type; declare it above with: handle %s CTYPE", name, name)
	}
	return p.handles[name]
}

func (p *parser) dataType(name string) Type {
	t := p.types[name]
	t.Scalar, t.Handle = scalars[name], p.handles[name]
	if t == (Type{}) {
		p.fail("%q is not a type", name)
	}
	return t
}

func (p *parser) length() (terms [][]factorName) {
	if !p.accept("[") {
		return nil
	}
	for more := true; more; more = p.accept("+") || p.peek() == "-" {
		var term []factorName
		if p.accept("-") {
			term = append(term, factorName{operand: "-1"})
		}
		for more := true; more; more = p.accept("*") {
			factor := factorName{operand: p.next("a length")}
			if p.peek() == "(" {
				factor = factorName{table: factor.operand, operand: p.bracketed("an argument")}
			}
			term = append(term, factor)
		}
		if p.accept("/") {
			term = append(term, factorName{operand: p.next("a divisor"), divides: true})
		}
		terms = append(terms, term)
	}
	p.expect("]")
	return terms
}

func (p *parser) flags(f *Function) {
	for p.more() {
		switch word := p.next(""); word {
		case "async":
			f.Async = true
		case "cached":
			f.Cached = true
		case "blocks":
			f.Blocks = true
		case "work":
			f.Work = true
		case "shapes":
			if p.peek() == "(" {
				f.Aspect = p.integerArgument(f, p.bracketed("an argument"))
			}
			if subject := f.Subject(); subject < 0 || f.Args[subject].Kind != Use {
				p.fail("shapes needs a handle as the first argument")
			} else {
				f.Args[subject].Changed = true
			}
		case "when":
			f.When = p.condition(f)
		case "together":
			f.Together = true
		case "memory":
			f.Memory = true
		case "quick":
			f.Quick = true
		case "varies":
			f.Varies = true
		case "explains":
			f.Explains = true
		case "hint":
			f.Hint = true
		case "native":
			f.Native = true
		case "guest":
			f.Guest = p.rule()
		case "local":
			f.Guest, f.Local = p.rule(), true
		case "as":
			f.As, f.Local = p.bracketed("a function of the driver"), true
		case "renamed":
			f.Renamed = p.bracketed("a function")
		case "early":
			f.Early = true
		case "host":
			f.Host = p.rule()
		default:
			p.fail("%q is not a flag", word)
		}
	}
	f.Shapes = slices.ContainsFunc(f.Args, func(arg Arg) bool { return arg.Changed })
}

func (f *Function) find(name string) int {
	return slices.IndexFunc(f.Args, func(a Arg) bool { return a.Name == name })
}

func (p *parser) integerArgument(f *Function, name string) int {
	i := f.find(name)
	if i < 0 || !f.Args[i].isInteger() {
		p.fail("%q is not an integer argument", name)
	}
	return i
}

// condition reads "(ARGUMENT VALUE...)" or "(ARGUMENT.SETTING VALUE...)".
func (p *parser) condition(f *Function) *Condition {
	p.expect("(")
	name, setting, hasSetting := strings.Cut(p.next("an argument"), ".")
	c := &Condition{Arg: f.find(name), Setting: -1}
	if !hasSetting {
		p.integerArgument(f, name)
	} else if c.Arg >= 0 && f.Args[c.Arg].Kind == Use {
		c.Setting = f.Args[c.Arg].Handle.Setting(setting)
	}
	if hasSetting && c.Setting < 0 {
		p.fail("%s is not a handle argument that has a %s setting", name, setting)
	}
	for p.err == nil && !p.accept(")") {
		c.Values = append(c.Values, p.number("a value"))
	}
	return c
}

// rule reads a rule's name, which is this library's unless it names another.
func (p *parser) rule() string {
	name := p.bracketed("a rule")
	if strings.Contains(name, ".") {
		return name
	}
	return p.library.Name + "." + name
}

func (p *parser) resolve(f *Function, arg *Arg, ref references) {
	find := f.find
	if ref.mode != "" {
		arg.Mode = find(ref.mode)
		if arg.Mode < 0 || f.Args[arg.Mode].Kind != Use || f.Args[arg.Mode].Handle.Setting(SettingPointerMode) < 0 {
			p.fail("%s: mode(%s) must name a handle argument that has a %s setting", arg.Name, ref.mode, SettingPointerMode)
		}
	}
	if ref.setting != "" {
		if subject := f.Subject(); subject >= 0 {
			arg.Setting = f.Args[subject].Handle.Setting(ref.setting)
		}
		if arg.Setting < 0 {
			p.fail("%s: the first argument must be a handle that has a %s setting", arg.Name, ref.setting)
		}
	}
	for _, names := range ref.length {
		var term []Factor
		for _, name := range names {
			factor := Factor{Arg: find(name.operand), Table: p.tables[name.table], Divides: name.divides}
			var err error
			if factor.Arg < 0 {
				factor.Constant, err = strconv.ParseInt(name.operand, 0, 64)
			}
			if factor.Arg >= 0 && f.Args[factor.Arg].pointsToCount() {
				f.Args[factor.Arg].Counts = true
			} else if err != nil || factor.Arg >= 0 && !f.Args[factor.Arg].isInteger() {
				p.fail("%s: the length uses %q, which is not an integer argument", arg.Name, name.operand)
			}
			if name.divides && factor.Constant < 1 {
				p.fail("%s: a length can be divided only by a positive constant", arg.Name)
			}
			if name.table != "" && factor.Table == nil {
				p.fail("%s: %q is not a table", arg.Name, name.table)
			}
			term = append(term, factor)
		}
		arg.Length = append(arg.Length, term)
	}
}

func (a *Arg) isInteger() bool { return a.Kind == Value && !a.Type.Scalar.Float }

func (a *Arg) pointsToCount() bool {
	return a.Counts || a.Kind == Buffer && a.In && a.Out && (a.Type.Scalar == scalars["usize"] || a.Type.Scalar == scalars["u32"])
}

// check refuses lines that parse but could not behave as they say.
func (p *parser) check(f *Function) {
	if p.err != nil {
		return
	}
	has := func(test func(Arg) bool) bool { return slices.ContainsFunc(f.Args, test) }
	switch {
	case len(f.Args) > MaxArgs:
		p.fail("a function has at most %d arguments", MaxArgs)
	case !f.Forwardable() && !f.Native && f.Guest == "" && f.As == "":
		p.fail("a ptr argument needs a guest rule; otherwise say what it points to")
	case f.Returns == ReturnsOther && !f.Native:
		p.fail("only a native function may return something other than a status, a string, a number or void")
	case f.Async && (f.Returns == ReturnsValue || has(func(a Arg) bool { return a.Kind == Large && a.Mode >= 0 })):
		p.fail("a call that returns a number cannot be async, nor can large data follow a pointer mode")
	case has(func(a Arg) bool { return a.Given && (a.Out || f.Guest == "") }):
		p.fail("a length of ? is for data that only goes in, and needs a guest rule")
	case has(func(a Arg) bool { return a.Out && a.Type.Scalar == Operand }):
		p.fail("an operand only goes in; give a result its exact size")
	case f.Async && (f.Blocks || f.Cached):
		p.fail("async goes with neither blocks nor cached")
	case f.Async && has(func(a Arg) bool { return a.Out && a.Mode < 0 && a.Kind != Large }):
		p.fail("a call that writes to host memory cannot be async")
	case f.Cached && (f.Work || f.Blocks || has(func(a Arg) bool {
		return a.Kind == New || a.Kind == Free || a.Kind == Large || a.Changed
	})):
		p.fail("a cached call must be pure: no work, no new, freed or changed handle, no large data")
	case (f.Async || f.Cached) && has(func(a Arg) bool { return a.In && a.Type.Linked != nil }):
		p.fail("a call that reads linked structs from memory can be neither async nor cached")
	case has(func(a Arg) bool { return a.In && a.Out && a.Type.Handle != nil }):
		p.fail("handles in memory go in or out, not both")
	case has(func(a Arg) bool { return a.Kept && (a.Kind != Buffer || a.Out || !a.Type.Plain()) }):
		p.fail("only plain host data that goes in can be kept")
	case has(func(a Arg) bool { return a.Changed && a.Kind != Use && (a.Type.Handle == nil || !a.In) }):
		p.fail("only a handle that goes in can be changed")
	}
}

func (p *parser) add(f *Function, number int64) {
	l := p.library
	if number < 1 || number > MaxFunctionNumber {
		p.fail("a function's number is from 1 to %d", MaxFunctionNumber)
	} else if other := l.Function(uint16(number)); other != nil {
		p.fail("%s has the number %d already; take one that has never been used", other.Name, number)
	}
	for _, other := range p.byName[f.Name] {
		switch overlaps := other.Versions.overlaps(f.Versions); {
		case overlaps && f.When == nil:
			p.fail("line %d has %s too; give each signature its own range of releases", other.Line, f.Name)
		case overlaps && other.When == nil && other.Signature() == f.Signature():
			f.Base, other.Variants = other, append(other.Variants, f)
		}
	}
	if f.When != nil && f.Base == nil {
		p.fail("a variant follows a line for %s that has no condition, and takes the same arguments", f.Name)
	}
	if p.err != nil {
		return
	}
	f.Opcode, f.Roles = Opcode(l.ID)<<16|Opcode(number), f.roles()
	for len(l.byNumber) <= int(number) {
		l.byNumber = append(l.byNumber, nil)
	}
	l.byNumber[number], l.Functions = f, append(l.Functions, f)
	p.byName[f.Name] = append(p.byName[f.Name], f)
}
