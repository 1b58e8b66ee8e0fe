package main

import "slices"

// median needs at least one value.
func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// A ratio is the median, the least and the greatest of some samples, each divided by the median of others.
type ratio struct{ middle, low, high float64 }

func ratioOf(samples, base []float64) ratio {
	by := median(base)
	return ratio{median(samples) / by, slices.Min(samples) / by, slices.Max(samples) / by}
}

// A measure is a timed row of a program.
type measure struct{ program, name, unit string }

// programs lists those that ran, in order.
func (r *results) programs() (names []string) {
	for _, one := range r.Runs {
		if !slices.Contains(names, one.Program) {
			names = append(names, one.Program)
		}
	}
	return names
}

// allMeasures lists the times that each program's first good run printed.
func (r *results) allMeasures() (all []measure) {
	for _, program := range r.programs() {
		i := slices.IndexFunc(r.Runs, func(one run) bool { return one.Program == program && one.Failure == "" })
		if i < 0 {
			continue
		}
		for _, row := range r.Runs[i].Rows {
			if !row.isCheck() {
				all = append(all, measure{program, row.Name, row.Unit})
			}
		}
	}
	return all
}

// samples returns nothing if any of the runs failed: the rest would flatter the setup.
func (r *results) samples(m measure, setup string) (values []float64) {
	runs := r.runsOf(m.program, setup)
	if failed(runs) {
		return nil
	}
	for _, one := range runs {
		if row, found := findRow(one.Rows, m.name); found {
			values = append(values, row.Value)
		}
	}
	return values
}

// ratio compares a setup with another, if both have samples.
func (r *results) ratio(m measure, setup, base string) (ratio, bool) {
	samples, bases := r.samples(m, setup), r.samples(m, base)
	if len(samples) == 0 || len(bases) == 0 {
		return ratio{}, false
	}
	return ratioOf(samples, bases), true
}
