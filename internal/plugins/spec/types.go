package spec

import "paragpu/internal/cuda"

// A Scalar is a type of number.
type Scalar struct {
	Name   string
	Size   int
	Align  int
	Signed bool
	Float  bool // complex numbers too
	CType  string
}

var scalars = func() map[string]*Scalar {
	all := map[string]*Scalar{}
	for _, s := range []Scalar{
		{"char", 1, 1, true, false, "char"},
		{"u8", 1, 1, false, false, "uint8_t"},
		{"u16", 2, 2, false, false, "uint16_t"},
		{"i32", 4, 4, true, false, "int32_t"},
		{"enum", 4, 4, true, false, "int32_t"},
		{"u32", 4, 4, false, false, "uint32_t"},
		{"i64", 8, 8, true, false, "int64_t"},
		{"u64", 8, 8, false, false, "uint64_t"},
		{"usize", 8, 8, false, false, "uint64_t"},
		// A pointer that the host passes on and never follows.
		{"address", 8, 8, false, false, "uint64_t"},
		// A device address in memory.
		{"dev", 8, 8, false, false, ""},
		// A number of up to 16 bytes whose type only the library knows. What follows it in memory travels too.
		{"operand", 16, 16, false, true, ""},
		{"f16", 2, 2, true, true, ""},
		{"f32", 4, 4, true, true, "float"},
		{"f64", 8, 8, true, true, "double"},
		{"c32", 8, 8, true, true, ""},
		{"c64", 16, 16, true, true, ""},
		// Numbers whose type another argument chooses; their length is in bytes.
		{"number", 1, 1, false, true, ""},
	} {
		all[s.Name] = &s
	}
	return all
}()

// Operand is the type of that name.
var Operand = scalars["operand"]

var deviceAddress, opaqueWord = scalars["dev"], scalars["address"]

// Int reads an argument word as C would: it keeps only the type's own bits.
func (s *Scalar) Int(word uint64) int64 {
	unused := 64 - 8*min(s.Size, 8)
	if s.Signed {
		return int64(word) << unused >> unused
	}
	return int64(word << unused >> unused)
}

// A Type is one of these.
type Type struct {
	Scalar *Scalar
	Struct *Struct
	Handle *Handle
	Linked *Linked
}

// A Linked type is a C struct that holds handles or pointers. It is the same in
// every release, and package linked has a layout that says where they are.
type Linked struct {
	Name   string
	Size   int
	Layout string
	// Constant, if not zero, makes it a pointer to that many bytes which the library never changes.
	Constant int
	// Versions are the releases in which it has that size. In others, a guest rule must resize it.
	Versions Range
}

// Text is a pointer to a string that lasts as long as the process.
var Text = &Linked{Name: "string", Size: 8, Layout: "Text"}

// Plain reports whether the type means the same on both sides.
func (t Type) Plain() bool { return t.Handle == nil && t.Linked == nil }

// Size is the type's size in a CUDA release, or on the Wire.
func (t Type) Size(v cuda.Version) int {
	switch {
	case t.Struct != nil:
		return t.Struct.Layout(v).Size
	case t.Handle != nil:
		return t.Handle.Size()
	case t.Linked != nil:
		return t.Linked.Size
	}
	return t.Scalar.Size
}

// Wire is the version in which a struct has the fields of every release.
// That form travels, so that the two sides' releases may differ.
const Wire cuda.Version = -1

// A Struct is a C struct without pointers.
type Struct struct {
	Name   string
	Fields []Field

	// alike is its layout if every release has the same, and dense says that that has no padding.
	alike *Layout
	dense bool
}

// complete is called once the struct has all its fields.
func (s *Struct) complete() {
	size := 0
	for i := range s.Fields {
		if size += s.Fields[i].Size(); s.Fields[i].Versions != (Range{}) {
			return
		}
	}
	s.alike = new(s.Layout(Wire))
	s.dense = s.alike.Size == size
}

// A Field is a number, or an array of them, in a Struct.
type Field struct {
	Name     string
	Scalar   *Scalar
	Count    int
	Versions Range
}

// Size is the field's length in bytes.
func (f *Field) Size() int { return f.Scalar.Size * f.Count }

// A Layout places a struct's fields.
type Layout struct {
	Size int
	// Offsets has an entry for each field: -1 where the release lacks it.
	Offsets []int
}

// Layout returns the struct as a release's C compiler lays it out.
func (s *Struct) Layout(v cuda.Version) Layout {
	if s.alike != nil {
		return *s.alike
	}
	layout, align := Layout{Offsets: make([]int, len(s.Fields))}, 1
	for i, field := range s.Fields {
		layout.Offsets[i] = -1
		if v == Wire || field.Versions.Has(v) {
			align = max(align, field.Scalar.Align)
			layout.Offsets[i] = roundUp(layout.Size, field.Scalar.Align)
			layout.Size = layout.Offsets[i] + field.Size()
		}
	}
	layout.Size = roundUp(layout.Size, align)
	return layout
}

// Field returns the bytes of the named field within value, or nil if the release lacks it.
func (s *Struct) Field(value []byte, v cuda.Version, name string) []byte {
	for i, offset := range s.Layout(v).Offsets {
		if offset >= 0 && s.Fields[i].Name == name {
			return value[offset:][:s.Fields[i].Size()]
		}
	}
	return nil
}

// Convert copies an array of t from one release's form to another's. Fields
// that the source lacks become zero.
func (t Type) Convert(dst []byte, to cuda.Version, src []byte, from cuda.Version) {
	if t.Struct == nil || t.Struct.dense {
		copy(dst, src)
		return
	}
	clear(dst)
	out, in := t.Struct.Layout(to), t.Struct.Layout(from)
	for ; len(src) > 0; dst, src = dst[out.Size:], src[in.Size:] {
		for i := range t.Struct.Fields {
			if out.Offsets[i] >= 0 && in.Offsets[i] >= 0 {
				copy(dst[out.Offsets[i]:], src[in.Offsets[i]:][:t.Struct.Fields[i].Size()])
			}
		}
	}
}

func roundUp(n, to int) int { return (n + to - 1) / to * to }
