package main

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"
)

// record adds a run for each value of a program's only row.
func (r *results) record(program, name, setup string, values ...float64) {
	for i, value := range values {
		r.add(run{Round: i + 1, Program: program, Setup: setup, WallSeconds: 2, CPUSeconds: 3, Rows: []row{{name, value, "ms"}}})
	}
}

const awkward = `<b>&"|`

func someResults() *results {
	r := &results{Setups: []setup{{Name: native}, {Name: "shm"}, {Name: "tcp"}, {Name: "shm-one-core"}, {Name: awkward, Wrapper: "env"}}}
	r.record("calls", "launch", native, 4, 90, 3)
	r.record("calls", "launch", "shm", 2, 1, 3)
	r.record("calls", "launch", "shm-one-core", 6)
	r.record("calls", "launch", awkward, 64)
	r.record("calls", "launch", "tcp", 4)
	r.add(run{Round: 2, Program: "calls", Setup: "tcp", Failure: "it broke"})
	return r
}

func TestRatio(t *testing.T) {
	if got, want := ratioOf([]float64{8, 1, 4, 2}, []float64{100, 2, 1}), (ratio{1.5, 0.5, 4}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTables(t *testing.T) {
	matches(t, render(someResults().tables(), table.markdown),
		`^\| Row .* \\<b>\\&"\\\| \|$`,
		`^\| launch \| 4.00 ms \| 0.50 \(0.25–0.75\) \| failed \| 1.50 \| 16.0 \|$`,
		`^\| launch \| 3.00 \|$`,
		`^\| calls \| 1.50 \(n=3\) \| 1.50 \(n=3\) \| failed \|`,
		`^\| calls, tcp, round 2 \| it broke \|$`)
}

func TestStudyTable(t *testing.T) {
	r := someResults()
	r.Sequential = &sequential{Rows: []row{{"study-512-sequential", 70, "ms"}}}
	r.record("study", "study-512-copies", native, 2)
	r.record("study", "study-512-copies", "shm", 5)
	r.record("study-cold", "study-512-program", native, 400)
	r.record("study-cold", "study-512-program", "shm", 500)
	matches(t, r.studyTable().text(), `^512, sequential +70.0 ms *$`, `^512, native +2.00 ms +400 ms *$`, `^512, shm +5.00 ms +3.00 ms +500 ms +1.25$`)
}

func TestSequentialPassMatchesDirectConvolution(t *testing.T) {
	_, err := sequentialPass(t.Context(), 50)
	must(t, err)
}

func TestChart(t *testing.T) {
	svg, err := someResults().drawChart()
	must(t, err)
	var drawn struct {
		Texts []string `xml:"text"`
		Boxes []struct {
			X     float64 `xml:"x,attr"`
			Width float64 `xml:"width,attr"`
		} `xml:"rect"`
	}
	must(t, xml.Unmarshal([]byte(svg), &drawn))
	for _, want := range []string{awkward, "launch", "0.50", "16.0", "tcp: failed", "0.25×", "16×"} {
		if !slices.Contains(drawn.Texts, want) {
			t.Errorf("found no %q among %q", want, drawn.Texts)
		}
	}
	if len(drawn.Boxes) != 5 || strings.Contains(svg, "NaN") {
		t.Fatalf("want three keys and two bars:\n%s", svg)
	}
	half, sixteen := drawn.Boxes[3], drawn.Boxes[4]
	if math.Abs(half.X+half.Width-sixteen.X) > 0.2 || math.Abs(4*half.Width-sixteen.Width) > 0.5 {
		t.Errorf("bars of ½ and 16 do not meet at 1 on a logarithmic axis: %v and %v", half, sixteen)
	}
	if _, err := (&results{}).drawChart(); err == nil {
		t.Error("an empty chart was drawn")
	}
}
