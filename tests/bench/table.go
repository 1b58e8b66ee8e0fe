package main

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"paragpu/internal/cli/printable"
)

// A table's first line is its heading. Its first column has names, and the others figures.
type table struct {
	title string
	lines [][]string
}

func (t *table) add(cells ...string) { t.lines = append(t.lines, cells) }

func (t table) text() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n", printable.Text(t.title))
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, cells := range t.lines {
		fmt.Fprintln(w, joinCells(cells, printable.Text, "\t"))
	}
	_ = w.Flush() // into memory
	return out.String()
}

var markdownEscapes = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "*", `\*`, "_", `\_`, "[", `\[`, "`", "\\`", "&", `\&`)

func (t table) markdown() string {
	escape := func(text string) string { return markdownEscapes.Replace(printable.Text(text)) }
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n", escape(t.title))
	for i, cells := range t.lines {
		fmt.Fprintf(&out, "| %s |\n", joinCells(cells, escape, " | "))
		if i == 0 {
			fmt.Fprintf(&out, "|---|%s\n", strings.Repeat("--:|", len(cells)-1))
		}
	}
	return out.String()
}

func joinCells(cells []string, escape func(string) string, separator string) string {
	escaped := make([]string, len(cells))
	for i, cell := range cells {
		escaped[i] = escape(cell)
	}
	return strings.Join(escaped, separator)
}

// render leaves out tables that have only a heading.
func render(tables []table, form func(table) string) string {
	var parts []string
	for _, t := range tables {
		if len(t.lines) > 1 {
			parts = append(parts, form(t))
		}
	}
	return strings.Join(parts, "\n")
}

// figure gives two decimals below 10, and fewer above.
func figure(value float64) string {
	return fmt.Sprintf("%.*f", 2-int(max(0, min(2, math.Log10(math.Abs(value))))), value)
}

func quantity(value float64, unit string) string {
	unit = strings.Replace(unit, "us", "µs", 1)
	if math.Abs(value) < 1 {
		return fmt.Sprintf("%.3f %s", value, unit)
	}
	return figure(value) + " " + unit
}

func (r ratio) String() string {
	if r.low == r.high {
		return figure(r.middle)
	}
	return fmt.Sprintf("%s (%s–%s)", figure(r.middle), figure(r.low), figure(r.high))
}
