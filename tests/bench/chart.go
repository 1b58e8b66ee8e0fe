package main

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"paragpu/internal/cli/printable"
)

// The chart's layout, in pixels.
const (
	chartWidth          = 860
	plotLeft, plotRight = 250, 800
	plotTop             = 78
	barPitch, rowGap    = 13, 9
)

// The chart has no background, so these must show on both light and dark pages.
const ink = "#747d88"

var colours = []string{"#2f81f7", "#e0801a", "#a371f7", "#2ea043", "#db61a2", "#1f9eae"}

var legends = map[string]string{"shm": "paragpu, shared memory", "tcp": "paragpu, loopback TCP"}

// An axis is logarithmic, and runs between two powers of two.
type axis struct{ least, most float64 }

func (a *axis) include(r ratio) {
	a.least, a.most = min(a.least, math.Floor(math.Log2(r.low))), max(a.most, math.Ceil(math.Log2(r.high)))
}

func (a axis) x(value float64) float64 {
	return plotLeft + (plotRight-plotLeft)*(math.Log2(value)-a.least)/(a.most-a.least)
}

type chart struct {
	*results
	series []string
	rows   []measure
	axis   axis
	svg    strings.Builder
}

// drawChart shows the default setups and the wrappers. The study has a table of its own.
func (r *results) drawChart() (string, error) {
	c := chart{results: r, axis: axis{-1, 1}}
	for _, s := range r.Setups {
		if legends[s.Name] != "" || s.Wrapper != "" {
			c.series = append(c.series, s.Name)
		}
	}
	for _, m := range r.allMeasures() {
		for _, name := range c.series {
			if ratio, known := r.ratio(m, name, native); known && !isStudy(m.program) {
				c.axis.include(ratio)
				c.rows = append(c.rows, m)
			}
		}
	}
	if c.rows = slices.Compact(c.rows); len(c.rows) == 0 {
		return "", errors.New("there is nothing to chart, which needs native runs and those of shm, tcp or a wrapper")
	}
	c.draw()
	return c.svg.String(), nil
}

// saveChart does nothing if path is empty.
func (r *results) saveChart(path string) error {
	if path == "" {
		return nil
	}
	svg, err := r.drawChart()
	if err != nil {
		return err
	}
	return replaceFile(path, []byte(svg))
}

func (c *chart) draw() {
	pitch := float64(barPitch*len(c.series) + rowGap)
	bottom := plotTop + pitch*float64(len(c.rows))
	fmt.Fprintf(&c.svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%g" viewBox="0 0 %[1]d %[2]g" font-family="sans-serif" fill="%s">`+"\n",
		chartWidth, bottom+48, ink)
	c.text(10, 20, 15, "start", "Time ÷ native time: left of the line is faster than native")
	c.drawLegend()
	c.drawAxis(bottom)
	for i, m := range c.rows {
		top := plotTop + pitch*float64(i)
		c.line(10, top, chartWidth-10, top, 0.15)
		c.text(10, top+pitch/2+4, 13, "start", m.name)
		for j, name := range c.series {
			c.drawBar(m, name, colours[j%len(colours)], top+rowGap/2.+barPitch*(float64(j)+0.5))
		}
	}
	c.line(c.axis.x(1), plotTop-4, c.axis.x(1), bottom+4, 1)
	c.text(10, bottom+40, 11, "start", "Medians, with whiskers from the least to the greatest sample. "+c.Machine.brief())
	c.svg.WriteString("</svg>\n")
}

func (c *chart) drawLegend() {
	x := 10.0
	for i, name := range c.series {
		if legend := legends[name]; legend != "" {
			name = legend
		}
		c.box(x, x+12, 40, colours[i%len(colours)])
		c.text(x+17, 44, 13, "start", name)
		x += 40 + 7.5*float64(utf8.RuneCountInString(name))
	}
}

func (c *chart) drawAxis(bottom float64) {
	for power := c.axis.least; power <= c.axis.most; power++ {
		value := math.Exp2(power)
		x, label := c.axis.x(value), fmt.Sprintf("%g×", value)
		c.line(x, plotTop, x, bottom, 0.25)
		c.text(x, plotTop-8, 12, "middle", label)
		c.text(x, bottom+18, 12, "middle", label)
	}
}

// drawBar starts at 1, since a logarithmic axis has no zero.
func (c *chart) drawBar(m measure, setup, colour string, y float64) {
	one := c.axis.x(1)
	r, known := c.ratio(m, setup, native)
	if !known {
		c.text(one+5, y+4, 11, "start", setup+": "+cmp.Or(c.timeCell(m, setup), "not run"))
		return
	}
	end, low, high := c.axis.x(r.middle), c.axis.x(r.low), c.axis.x(r.high)
	c.box(min(one, end), max(one, end), y, colour)
	if r.low < r.high {
		c.line(low, y, high, y, 1)
		c.line(low, y-3, low, y+3, 1)
		c.line(high, y-3, high, y+3, 1)
	}
	if r.middle < 1 {
		c.text(low-5, y+4, 11, "end", figure(r.middle))
	} else {
		c.text(high+5, y+4, 11, "start", figure(r.middle))
	}
}

func (c *chart) box(left, right, y float64, colour string) {
	fmt.Fprintf(&c.svg, `<rect x="%.1f" y="%.1f" width="%.1f" height="11" fill="%s"/>`+"\n", left, y-5.5, max(right-left, 1), colour)
}

func (c *chart) line(x1, y1, x2, y2, opacity float64) {
	fmt.Fprintf(&c.svg, `<path d="M%.1f %.1fL%.1f %.1f" stroke="%s" stroke-opacity="%g" stroke-width="1.3"/>`+"\n", x1, y1, x2, y2, ink, opacity)
}

func (c *chart) text(x, y float64, size int, anchor, text string) {
	fmt.Fprintf(&c.svg, `<text x="%.1f" y="%.1f" font-size="%d" text-anchor="%s">%s</text>`+"\n", x, y, size, anchor, html.EscapeString(printable.Text(text)))
}
