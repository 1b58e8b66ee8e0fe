package main

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// studySides are the sizes of the GVirtuS cuFFT study's square images.
var studySides = []int{512, 1024, 2048, 10000}

func isStudy(program string) bool { return strings.HasPrefix(program, "study") }

func studyRow(side int, part string) string { return fmt.Sprintf("study-%d-%s", side, part) }

// newStopwatch runs inside a setup, so that a private backend's own start is
// not timed: the study's backend was already up.
func newStopwatch() *cobra.Command {
	return &cobra.Command{
		Use:    "stopwatch PROGRAM",
		Short:  "Time `PROGRAM SIDE` from its start to its exit, at each of the study's sizes",
		Hidden: true,
		Args:   cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, side := range studySides {
				time.Sleep(200 * time.Millisecond) // for the last one's workers to go
				program := exec.CommandContext(cmd.Context(), args[0], strconv.Itoa(side))
				program.Stdout, program.Stderr = os.Stdout, os.Stderr
				began := time.Now()
				if err := program.Run(); err != nil {
					return fmt.Errorf("%s: %w", program, err)
				}
				fmt.Printf("%s %.1f ms\n", studyRow(side, "program"), milliseconds(time.Since(began)))
			}
			return nil
		},
	}
}

func milliseconds(d time.Duration) float64 { return 1e3 * d.Seconds() }

func (r *results) studyTable() table {
	t := table{title: "The cuFFT study: a warm pass, its copies, and a whole program that makes one cold pass."}
	t.add("Side, setup", "Pass", "Copies", "Extra on copies", "Whole program", "Whole program ÷ native")
	if r.Sequential != nil {
		t.title += fmt.Sprintf(" The sequential pass ran on one core of %s.", r.Sequential.Machine.cpu())
	}
	for _, side := range studySides {
		if r.Sequential != nil {
			if row, found := findRow(r.Sequential.Rows, studyRow(side, "sequential")); found {
				t.add(fmt.Sprint(side, ", sequential"), quantity(row.Value, row.Unit), "", "", "", "")
			}
		}
		for _, s := range r.Setups {
			if cells := r.studyCells(side, s.Name); strings.Join(cells, "") != "" {
				t.add(append([]string{fmt.Sprint(side, ", ", s.Name)}, cells...)...)
			}
		}
	}
	return t
}

func (r *results) studyCells(side int, setup string) []string {
	pass := measure{"study", studyRow(side, "pass"), "ms"}
	copies := measure{"study", studyRow(side, "copies"), "ms"}
	whole := measure{"study-cold", studyRow(side, "program"), "ms"}
	var extra, slower string
	if ours, natives := r.samples(copies, setup), r.samples(copies, native); setup != native && len(ours) > 0 && len(natives) > 0 {
		extra = quantity(median(ours)-median(natives), copies.unit)
	}
	if ratio, known := r.ratio(whole, setup, native); setup != native && known {
		slower = ratio.String()
	}
	return []string{r.timeCell(pass, setup), r.timeCell(copies, setup), extra, r.timeCell(whole, setup), slower}
}
