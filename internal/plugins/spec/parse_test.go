package spec

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"paragpu/internal/cuda"
)

const preamble = `library demo 9 libdemo.so.1 chatty
headers demo.h demo_extra.h
status BAD 7 invalid handle # a comment
status FULL 0x3 memory
status BROKEN 13 unsupported unavailable failed
handle ctx demoHandle_t stream=0 pointerMode=0 level=2
handle plan demoPlan int
table width 0=4 1=8
struct box {
	tag u8
	old i64 @..13.0
	sides u16[3]
	new f32 @13.0..
}
`

const sample = preamble + `
1 demoCreate(h new ctx, device device) together host(create)
2 demoDestroy(h free ctx) blocks
3 demoSetLevel(h ctx, level i32 sets(level)) async
4 demoGetStream(h ctx, s gets(stream) stream)
5 demoScale(h ctx, alpha in mode(h) number[width(type)], type enum, x dev) async work
6 demoFill(p plan, cells inout box[rows*cols+2], rows i32, cols usize, first box) @12.4..13.0 shapes
7 demoFill(p plan) @13.0..
8 demoName(status enum) -> string cached
9 demoRaw(p ptr) guest(raw)
2047 demoLocal() -> void native
`

func mustParse(t *testing.T, text string) *Library {
	t.Helper()
	library, err := Parse("demo.spec", text)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func TestDeclarations(t *testing.T) {
	l := mustParse(t, sample)
	if l.Name != "demo" || l.ID != 9 || l.Soname != "libdemo.so.1" || l.Runtime || !l.Chatty || !slices.Equal(l.Headers, []string{"demo.h", "demo_extra.h"}) {
		t.Errorf("the library is %+v", l)
	}
	ctx, plan := l.Handles[0], l.Handles[1]
	if ctx.CType != "demoHandle_t" || ctx.Int || !plan.Int || ctx.Setting("level") != 2 || ctx.Setting("none") != -1 || ctx.Defaults() != [MaxSettings]uint64{0, 0, 2} {
		t.Errorf("the handles are %+v and %+v", ctx, plan)
	}
	if op := l.Function(2047).Opcode; op != 9<<16|2047 || op.Library() != 9 || op.Number() != 2047 {
		t.Errorf("the last opcode is %#x", op)
	}
	for _, number := range []uint16{0, 10, 2048} {
		if l.Function(number) != nil {
			t.Errorf("there is a function %d", number)
		}
	}
}

func TestFunctions(t *testing.T) {
	l := mustParse(t, sample)
	ctx, plan, box := l.Handles[0], l.Handles[1], Type{Struct: l.Structs[0]}
	scalar := func(name string) Type { return Type{Scalar: scalars[name]} }
	plain := func(arg Arg) Arg {
		arg.Mode, arg.Setting = -1, -1
		return arg
	}
	h, p := plain(Arg{Name: "h", Kind: Use, Handle: ctx}), plain(Arg{Name: "p", Kind: Use, Handle: plan})
	width := &Table{Entries: map[int64]int64{0: 4, 1: 8}, Else: -1}
	for i, want := range []Function{
		{Name: "demoCreate", Together: true, Host: "demo.create", Args: []Arg{
			plain(Arg{Name: "h", Kind: New, Handle: ctx}), plain(Arg{Name: "device", Kind: Device, Type: scalar("i32")})}},
		{Name: "demoDestroy", Blocks: true, Args: []Arg{plain(Arg{Name: "h", Kind: Free, Handle: ctx})}},
		{Name: "demoSetLevel", Async: true, Args: []Arg{h, {Name: "level", Type: scalar("i32"), Mode: -1, Setting: 2}}},
		{Name: "demoGetStream", Args: []Arg{h, {Name: "s", Kind: Get, Type: scalar("u64"), Mode: -1, Setting: 0}}},
		{Name: "demoScale", Async: true, Work: true, Args: []Arg{h,
			{Name: "alpha", Kind: Buffer, In: true, Type: scalar("number"), Length: Length{{{Arg: 2, Table: width}}}, Mode: 0, Setting: -1},
			plain(Arg{Name: "type", Type: scalar("enum")}), plain(Arg{Name: "x", Kind: Dev})}},
		{Name: "demoFill", Shapes: true, Versions: Range{12040, 13000}, Args: []Arg{
			plain(Arg{Name: "p", Kind: Use, Handle: plan, Changed: true}),
			plain(Arg{Name: "cells", Kind: Buffer, In: true, Out: true, Type: box, Length: Length{{{Arg: 2}, {Arg: 3}}, {{Arg: -1, Constant: 2}}}}),
			plain(Arg{Name: "rows", Type: scalar("i32")}), plain(Arg{Name: "cols", Type: scalar("usize")}),
			plain(Arg{Name: "first", Kind: ByValue, In: true, Type: box})}},
		{Name: "demoFill", Versions: Range{Since: 13000}, Args: []Arg{p}},
		{Name: "demoName", Cached: true, Returns: ReturnsString, Args: []Arg{plain(Arg{Name: "status", Type: scalar("enum")})}},
		{Name: "demoRaw", Guest: "demo.raw", Args: []Arg{plain(Arg{Name: "p", Kind: Opaque})}},
		{Name: "demoLocal", Native: true, Returns: ReturnsNothing},
	} {
		got := l.Functions[i]
		want.Library, want.Opcode, want.Roles, want.Line, want.Aspect = l, got.Opcode, got.Roles, 16+i, -1
		if !reflect.DeepEqual(*got, want) {
			t.Errorf("got  %+v\nwant %+v", *got, want)
		}
		if got.Forwardable() != (i < 8) {
			t.Errorf("%s is forwardable: %v", got.Name, got.Forwardable())
		}
	}
}

func TestDeclarationsOfADriver(t *testing.T) {
	l := mustParse(t, "library drv 4 libdrv.so driver\nhandle ref Ref null part(module)\nhandle green Green lasting\nlinked props 88 PoolProps")
	if !l.Driver || l.Runtime || !l.Core() || mustParse(t, preamble).Core() {
		t.Errorf("the library is %+v", l)
	}
	want := []*Handle{{Name: "ref", CType: "Ref", Special: 1, PartOf: []string{"module"}}, {Name: "green", CType: "Green", Lasting: true}}
	if !reflect.DeepEqual(l.Handles, want) || !reflect.DeepEqual(l.Linked, []*Linked{{Name: "props", Size: 88, Layout: "PoolProps"}}) {
		t.Errorf("it declares %+v, %+v and %+v", l.Handles[0], l.Handles[1], l.Linked)
	}
	if got := l.Status(cuda.ErrInvalidSymbol); got != int32(cuda.ErrNotFound) {
		t.Errorf("a status that only the runtime has becomes %d", got)
	}
}

func TestWhatDiffersInTheOlderRelease(t *testing.T) {
	l := mustParse(t, preamble+"formerly libdemo.so.0\nlinked props 88 PoolProps @13.0..")
	if older, newer := l.SonameIn(12040), l.SonameIn(13010); older != "libdemo.so.0" || newer != "libdemo.so.1" {
		t.Errorf("the sonames are %s and %s", older, newer)
	}
	if releases := l.Linked[0].Versions; releases != (Range{Since: 13000}) {
		t.Errorf("the linked struct has its size in %+v", releases)
	}
	if kept := mustParse(t, preamble).SonameIn(cuda.OlderVersion); kept != "libdemo.so.1" {
		t.Errorf("a library that was not renamed is %s", kept)
	}
}

func TestArgumentsThatAreNotPlain(t *testing.T) {
	props, usize := &Linked{Name: "props", Size: 88, Layout: "PoolProps"}, Type{Scalar: scalars["usize"]}
	n := Arg{Name: "n", Kind: Buffer, In: true, Out: true, Type: usize, Counts: true}
	for text, want := range map[string][]Arg{
		"a string":                      {{Name: "a", Kind: Buffer, In: true, Counts: true, Type: Type{Scalar: scalars["char"]}, Length: Length{{{Arg: 0}}}}},
		"a out string":                  {{Name: "a", Kind: Buffer, Out: true, Type: Type{Linked: Text}}},
		"a address":                     {{Name: "a", Type: Type{Scalar: scalars["address"]}}},
		"a logs(FILE)":                  {{Name: "a", Kind: Log}},
		"a logs(number 112 text texts)": {{Name: "a", Kind: Log, Form: LogForm{LogNumber, 112, LogText, LogTexts}}},
		"a null":                        {{Name: "a", Kind: Null}},
		"a callback":                    {{Name: "a", Kind: Use, Handle: Callback}},
		"a free graph":                  {{Name: "a", Kind: Free, Handle: Graph}},
		"a out device":                  {{Name: "a", Kind: Buffer, Out: true, Type: Type{Handle: Ordinal}}},
		"a inout props":                 {{Name: "a", Kind: Buffer, In: true, Out: true, Type: Type{Linked: props}}},
		"n inout usize":                 {{Name: "n", Kind: Buffer, In: true, Out: true, Type: usize}},
		"a out node[n], n inout usize":  {{Name: "a", Kind: Buffer, Out: true, Type: Type{Handle: Node}, Length: Length{{{Arg: 1}}}}, n},
	} {
		got := mustParse(t, preamble+"linked props 88 PoolProps\n1 f("+text+")").Functions[0].Args
		for i := range want {
			want[i].Mode, want[i].Setting = -1, -1
			if got[i].IsString() != (text == "a string") {
				t.Errorf("%s: %s is a string: %v", text, got[i].Name, got[i].IsString())
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\ngot  %+v\nwant %+v", text, got, want)
		}
	}
}

func TestFlagsAndRules(t *testing.T) {
	for flags, want := range map[string]Function{
		"explains":                           {Explains: true},
		"varies":                             {Varies: true},
		"renamed(g)":                         {Renamed: "g"},
		"early":                              {Early: true},
		"hint local(advise)":                 {Hint: true, Local: true, Guest: "demo.advise"},
		"local(cudart.free)":                 {Local: true, Guest: "cudart.free"},
		"guest(cudart.free) host(other.fix)": {Guest: "cudart.free", Host: "other.fix"},
		"as(cuThing)":                        {Local: true, As: "cuThing"},
	} {
		got := mustParse(t, preamble+"1 f() "+flags).Functions[0]
		want.Library, want.Opcode, want.Line, want.Name, want.Aspect = got.Library, got.Opcode, got.Line, "f", -1
		if !reflect.DeepEqual(*got, want) || got.Forwardable() == want.Local {
			t.Errorf("%s: got %+v, which is forwardable: %v", flags, *got, got.Forwardable())
		}
	}
	rules := map[string]map[string]int{"demo": {"free": 1}, "cudart": {"free": 2}}
	for name, want := range map[string]int{"demo.free": 1, "cudart.free": 2, "cudart.other": 0, "other.free": 0, "": 0} {
		if got := FindRule(rules, name); got != want {
			t.Errorf("%q finds the rule %d, not %d", name, got, want)
		}
	}
}

func TestBuiltinHandlesArePartsOfOthers(t *testing.T) {
	for _, h := range BuiltinHandles {
		for _, owner := range h.PartOf {
			if !slices.ContainsFunc(BuiltinHandles, func(other *Handle) bool { return other.Name == owner }) {
				t.Errorf("a %s is part of a %s, which is no handle", h.Name, owner)
			}
		}
	}
}

func TestEachReleaseHasItsOwnSignature(t *testing.T) {
	l := mustParse(t, sample)
	for release, want := range map[cuda.Version][]uint16{12030: nil, 12040: {6}, 12090: {6}, 13000: {7}, 14010: {7}} {
		var got []uint16
		for f := range l.In(release) {
			if f.Name == "demoFill" {
				got = append(got, f.Opcode.Number())
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("CUDA %v has the lines %v, not %v", release, got, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want, crlf := mustParse(t, sample), strings.ReplaceAll(sample, "\n", "\r\n")
	for name, text := range map[string]string{
		"CRLF":             crlf,
		"byte-order mark":  "\ufeff" + sample,
		"both":             "\ufeff" + crlf,
		"no final newline": strings.TrimSpace(sample),
		"other spacing":    strings.NewReplacer(", ", ",", "(", " ( ", "*", " * ", " ", "\t").Replace(sample),
	} {
		if !reflect.DeepEqual(mustParse(t, text), want) {
			t.Errorf("%s: the library differs", name)
		}
	}
}

// Each text's last line is the one at fault.
func TestBrokenSpecs(t *testing.T) {
	broken := map[string]string{
		"# nothing":                              "the spec is empty",
		"1 f()":                                  `found "1" where "library" should be`,
		"library demo 0 a.so":                    "a library's id is from 1 to 63",
		"library demo 64 a.so":                   "a library's id is from 1 to 63",
		"library demo 9":                         "the line ends where the soname should be",
		"library demo 9 a.so noisy":              `unexpected "noisy"`,
		"library d 9 a.so\nstatus BAD 7 invalid": `no status line covers "handle"`,
	}
	for text, want := range map[string]string{
		"status ODD 5 strange": `"strange" is not one of the failures`,
		"status ODD five":      `found "five" where its value should be`,
		"handle ctx T":         "ctx is already declared",
		"handle stream T":      "stream is already declared",
		"table i32 0=1":        "i32 is already declared",
		"table t 0 1":          `found "1" where "=" should be`,
		"handle h T a=0 b=0 c=0 d=0 e=0 f=0 g=0 h=0 i=0": "at most 8 settings",

		"struct s {\nx i32":    "struct s has no closing brace",
		"struct s {\n}":        "struct s has no fields",
		"struct s {\nx box":    `"box" is not a type of number`,
		"struct s {\nx i32[0]": "an array has from 1 to",

		"f()":                          `found "f" where a function's number or a declaration should be`,
		"0 f()":                        "a function's number is from 1 to 2047",
		"2048 f()":                     "a function's number is from 1 to 2047",
		"1 f()\n1 g()":                 "f has the number 1 already",
		"1 f()\n2 f()":                 "line 15 has f too",
		"1 f() @..13.0\n2 f() @12.9..": "line 15 has f too",
		"1 f() @13.0":                  "@13.0 is not a range of releases",
		"1 f() @13.0..12.0":            "is not a range of releases",
		"1 f() @13..":                  `"13" is not a release such as 13.0`,
		"1 f() quickly":                `"quickly" is not a flag`,
		"1 f() guest":                  `the line ends where "(" should be`,

		"1 f(n i32":                             `the line ends where "," should be`,
		"1 f(n i32 m i32)":                      `found "m" where "," should be`,
		"1 f(n int)":                            `"int" is not a type`,
		"1 f(x ?const f32*)":                    `"?const" is not a type`,
		"1 f(z c32)":                            "c32 cannot be passed by value",
		"1 f(h new thing)":                      `"thing" is not a handle type`,
		"1 f(a in f32[n])":                      `the length uses "n", which is not an integer argument`,
		"1 f(a in f32[n], n f32)":               `the length uses "n", which is not an integer argument`,
		"1 f(a in f32[n], n in i32)":            `the length uses "n", which is not an integer argument`,
		"1 f(a in f32[size(n)], n i32)":         `"size" is not a table`,
		"1 f(a in f32[2)":                       `found ")" where "]" should be`,
		"1 f(a in mode(h) f32)":                 "mode(h) must name a handle argument",
		"1 f(h plan, a in mode(h) f32)":         "that has a pointerMode setting",
		"1 f(h ctx, v i32 sets(colour))":        "a handle that has a colour setting",
		"1 f(v gets(level) i32, p plan, h ctx)": "the first argument must be a handle",

		"1 f(p ptr)":             "a ptr argument needs a guest rule",
		"1 f() -> f32 async":     "a call that returns a number cannot be async",
		"1 f() -> box":           "only a native function may return",
		"1 f() async blocks":     "async goes with neither",
		"1 f() async cached":     "async goes with neither",
		"1 f(r out i32) async":   "a call that writes to host memory cannot be async",
		"1 f() cached work":      "a cached call must be pure",
		"1 f(h new ctx) cached":  "a cached call must be pure",
		"1 f() shapes":           "shapes needs a handle as the first argument",
		"1 f(h free ctx) shapes": "shapes needs a handle as the first argument",

		"linked box 8 Text":         "box is already declared",
		"linked string 8 Text":      "string is already declared",
		"linked graph 8 Text":       "graph is already declared",
		"linked l big Text":         `found "big" where its size should be`,
		"linked l 8":                "the line ends where its layout should be",
		"handle h T part":           `the line ends where "(" should be`,
		"linked l 8 Text\n1 f(v l)": "l cannot be passed by value",

		"1 f(a out u8[n], n out usize)": `the length uses "n", which is not an integer argument`,
		"1 f(a out u8[n], n inout i32)": `the length uses "n", which is not an integer argument`,
		"1 f(e inout event)":            "handles in memory go in or out, not both",
		"1 f(s in string) async":        "can be neither async nor cached",
		"1 f(s in string) cached":       "can be neither async nor cached",
		"1 f(e out event) async":        "a call that writes to host memory cannot be async",
		"1 f(n i32, a in u8[n / n])":    "divided only by a positive constant",
		"1 f(a out u8 kept)":            "only plain host data that goes in can be kept",
		"1 f() local":                   `the line ends where "(" should be`,
		"1 f() as(":                     "the line ends where a function of the driver should be",

		"1 f(" + strings.Repeat("n i32, ", MaxArgs) + "m i32)": "at most 64 arguments",
	} {
		broken[preamble+text] = want
	}
	for text, want := range broken {
		where := fmt.Sprintf("demo.spec:%d: ", 1+strings.Count(text, "\n"))
		for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text+"\n", "\n", "\r\n")} {
			if _, err := Parse("demo.spec", saved); err == nil || !strings.HasPrefix(err.Error(), where) || !strings.Contains(err.Error(), want) {
				t.Errorf("%q\ngot  %v\nwant %s%s", strings.TrimPrefix(text, preamble), err, where, want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for line := range strings.Lines(strings.TrimPrefix(sample, preamble)) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, text string) {
		library, err := Parse("demo.spec", preamble+text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "demo.spec:") {
				t.Errorf("the error does not say where: %v", err)
			}
			return
		}
		for _, function := range library.Functions {
			if library.Function(function.Opcode.Number()) != function {
				t.Errorf("%s cannot be found by its number", function.Name)
			}
		}
	})
}
