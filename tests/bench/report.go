package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

func newReport() *cobra.Command {
	var chart string
	cmd := &cobra.Command{
		Use:   "report FILE.json",
		Short: "Print the tables of `bench speed` as Markdown",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			r, err := loadResults(args[0])
			if err != nil {
				return err
			}
			fmt.Print(render(r.tables(), table.markdown))
			return r.saveChart(chart)
		},
	}
	cmd.Flags().StringVar(&chart, "chart", "", "also draw the chart, in this SVG `FILE`")
	return cmd
}

func (r *results) tables() []table {
	return []table{r.ratioTable(), r.pinnedTable(), r.studyTable(), r.coresTable(), r.failureTable()}
}

// timeCell is empty if the setup did not run the program.
func (r *results) timeCell(m measure, setup string) string {
	if samples := r.samples(m, setup); len(samples) > 0 {
		return quantity(median(samples), m.unit)
	}
	if failed(r.runsOf(m.program, setup)) {
		return "failed"
	}
	return ""
}

// cell is a ratio to the base, or else a time.
func (r *results) cell(m measure, setup, base string) string {
	if ratio, known := r.ratio(m, setup, base); known && setup != base {
		return ratio.String()
	}
	return r.timeCell(m, setup)
}

func (r *results) ratioTable() table {
	t := table{title: fmt.Sprintf("%s on %s; %s. Time ÷ native time: the ratio of the medians, then the least and the greatest sample's.",
		r.Release, r.Machine, r.Started.Format(time.DateOnly))}
	t.add(append([]string{"Row"}, setupNames(r.Setups)...)...)
	for _, m := range r.allMeasures() {
		cells := []string{m.name}
		for _, s := range r.Setups {
			cells = append(cells, r.cell(m, s.Name, native))
		}
		t.add(cells...)
	}
	return t
}

func (r *results) pinnedTable() table {
	t := table{title: "Time with both ends on one core ÷ time unpinned."}
	names := setupNames(r.Setups)
	unpinned := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(names, name+oneCore) })
	t.add(append([]string{"Row"}, unpinned...)...)
	for _, m := range r.allMeasures() {
		var cells []string
		for _, name := range unpinned {
			cells = append(cells, r.cell(m, name+oneCore, name))
		}
		if strings.Join(cells, "") != "" {
			t.add(append([]string{m.name}, cells...)...)
		}
	}
	return t
}

func (r *results) coresTable() table {
	t := table{title: "CPU cores used: the CPU time of all of a run's processes ÷ its wall time, as the median of the runs."}
	t.add(append([]string{"Program"}, setupNames(r.Setups)...)...)
	for _, program := range r.programs() {
		cells := []string{program}
		for _, s := range r.Setups {
			cells = append(cells, coresCell(r.runsOf(program, s.Name)))
		}
		t.add(cells...)
	}
	return t
}

func coresCell(runs []run) string {
	if len(runs) == 0 {
		return ""
	} else if failed(runs) {
		return "failed"
	}
	var cores []float64
	for _, one := range runs {
		cores = append(cores, one.cores())
	}
	return fmt.Sprintf("%s (n=%d)", figure(median(cores)), len(runs))
}

func (r *results) failureTable() table {
	t := table{title: "Failures."}
	t.add("Run", "Reason")
	for _, one := range r.Runs {
		if one.Failure != "" {
			t.add(fmt.Sprintf("%s, %s, round %d", one.Program, one.Setup, one.Round), one.Failure)
		}
	}
	return t
}
