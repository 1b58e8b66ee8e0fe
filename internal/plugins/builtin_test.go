package plugins

import "testing"

func TestEveryOpcodeNamesItsFunction(t *testing.T) {
	for _, library := range Builtin() {
		for _, f := range library.Functions {
			if Function(f.Opcode) != f {
				t.Errorf("opcode %#x does not lead to %s; two libraries may share an id", f.Opcode, f.Name)
			}
		}
	}
}

func TestHeadingsAgreeWithWholeSpecs(t *testing.T) {
	for i, whole := range Builtin() {
		h := Headings()[i]
		if h.Name != whole.Name || h.ID != whole.ID || h.Soname != whole.Soname || h.OlderSoname != whole.OlderSoname || h.Plugin != whole.Plugin || len(h.Functions) > 0 {
			t.Errorf("%s has the heading %+v; put formerly before anything but headers", whole.Name, h)
		}
	}
}
