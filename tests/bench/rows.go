package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A row is a "name value unit" line of a yardstick program.
type row struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Unit  string  `json:"unit"`
}

// isCheck tells a result, which must agree with native's, from a time.
func (r row) isCheck() bool { return strings.HasPrefix(r.Name, "check-") }

var units = []string{"s", "ms", "us", "value"}

// parseRows passes over other lines, which a wrapper or a library may print.
func parseRows(output, suffix string) ([]row, error) {
	var rows []row
	for line := range strings.Lines(output) {
		fields := strings.Fields(line)
		if len(fields) != 3 || !slices.Contains(units, fields[2]) {
			continue
		}
		value, err := strconv.ParseFloat(fields[1], 64)
		if err != nil {
			continue
		}
		r := row{fields[0] + suffix, value, fields[2]}
		if math.IsNaN(value) || math.IsInf(value, 0) || (value <= 0 && !r.isCheck()) {
			return nil, fmt.Errorf("%s is %v", r.Name, value)
		}
		rows = append(rows, r)
	}
	if len(rows) == 0 {
		return nil, errors.New("it printed no rows")
	}
	return rows, nil
}

func findRow(rows []row, name string) (row, bool) {
	i := slices.IndexFunc(rows, func(r row) bool { return r.Name == name })
	if i < 0 {
		return row{}, false
	}
	return rows[i], true
}

// agree checks that a run has all of native's rows, and the same results.
func agree(rows, native []row) error {
	const tolerance = 0.01
	for _, want := range native {
		got, found := findRow(rows, want.Name)
		if !found {
			return fmt.Errorf("it printed no %s", want.Name)
		}
		if want.isCheck() && math.Abs(got.Value-want.Value) > tolerance*math.Abs(want.Value) {
			return fmt.Errorf("%s is %v, and natively %v", want.Name, got.Value, want.Value)
		}
	}
	return nil
}
