package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"paragpu/internal/stats"
)

type delay struct {
	tree           tree
	software       bool
	libraries      []string
	rounds         uint16
	delay, timeout time.Duration
}

func newDelay(t tree) *cobra.Command {
	d := delay{tree: t}
	cmd := &cobra.Command{
		Use:   "delay [flags] [-- WORKLOAD...]",
		Short: "Compare the time that a slow link adds with the count of round trips",
		Long: `Run a workload through a TCP proxy whose delay goes off and on by turns.

The workload does its work once for each line of its input, and then prints the
line "done". The default is GPT-2, which generates 32 tokens.`,
		Example: "  bench delay --software -- build/tests/probe",
		RunE:    func(cmd *cobra.Command, args []string) error { return d.run(cmd.Context(), args) },
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false)
	flags.BoolVar(&d.software, "software", false, "use the software device")
	flags.StringArrayVar(&d.libraries, "libraries", nil, "a `FOLDER` for the backend's --libraries; GPT-2 adds Python's")
	flags.DurationVar(&d.delay, "delay", time.Millisecond, "what a round trip gains, half in each direction")
	flags.Uint16Var(&d.rounds, "rounds", 7, "generations with the delay, and without")
	flags.DurationVar(&d.timeout, "timeout", 3*time.Minute, "the limit for the whole")
	return cmd
}

// generations are the samples at one delay.
type generations struct{ milliseconds, roundTrips []float64 }

func (d *delay) run(ctx context.Context, workload []string) error {
	if d.delay <= 0 || d.rounds == 0 {
		return errors.New("--delay and --rounds must be above 0")
	}
	if err := needFiles(d.tree.paragpu(), d.tree.path("tests/nodriver.so")); err != nil {
		return err
	}
	ctx, cancel := withLimit(ctx, d.timeout)
	defer cancel()
	if len(workload) == 0 {
		environment, err := pythonEnvironment(ctx, "torch", "transformers")
		if err != nil {
			return fmt.Errorf("%w; install them, or name another workload", err)
		}
		d.libraries, workload = append(d.libraries, environment), program{file: "generate.py"}.command(d.tree)
	}
	var flags []string
	if d.software {
		flags = append(flags, "--software")
	}
	for _, folder := range d.libraries {
		flags = append(flags, "--libraries", folder)
	}
	address, stop, err := startServer(ctx, d.tree, flags)
	if err != nil {
		return err
	}
	defer stop()
	link, err := newProxy(address)
	if err != nil {
		return err
	}
	defer link.Close()

	measured, err := measureDelay(d.delay)
	if err != nil {
		return fmt.Errorf("cannot measure the proxy's delay: %w", err)
	}
	samples, err := d.sample(ctx, link, workload)
	if err != nil {
		return err
	}
	fmt.Print(thisMachine(ctx), "\n\n", explain(samples[0], samples[1], measured).text())
	return nil
}

// sample returns the generations without the delay, and with it.
func (d *delay) sample(ctx context.Context, link *proxy, workload []string) (samples [2]generations, err error) {
	folder, err := os.MkdirTemp("", "paragpu-bench-")
	if err != nil {
		return samples, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	counters, err := stats.Create(folder)
	if err != nil {
		return samples, err
	}
	p, err := startPuppet(ctx, slices.Concat([]string{"env", "PARAGPU_STATS=" + counters.Path(),
		d.tree.paragpu(), "run", "--server", "tcp://" + link.Addr().String(), "--"}, watched(d.tree, workload))...)
	if err != nil {
		return samples, err
	}
	defer func() { err = errors.Join(err, p.dismiss()) }()

	const warmUps = 3
	for i := range warmUps + 2*int(d.rounds) {
		delayed := max(i-warmUps, 0) % 2
		link.setDelay(time.Duration(delayed) * d.delay)
		took, trips, err := generate(p, counters)
		if err != nil {
			return samples, err
		}
		progress("generation %d, delay %v: %.1f ms, %.0f round trips", i+1, time.Duration(delayed)*d.delay, took, trips)
		if s := &samples[delayed]; i >= warmUps {
			s.milliseconds, s.roundTrips = append(s.milliseconds, took), append(s.roundTrips, trips)
		}
	}
	return samples, nil
}

func generate(p *puppet, counters *stats.File) (ms, trips float64, err error) {
	before, err := roundTrips(counters)
	if err != nil {
		return 0, 0, err
	}
	began := time.Now()
	if err := p.do("generate"); err != nil {
		return 0, 0, err
	}
	took := time.Since(began)
	after, err := roundTrips(counters)
	return milliseconds(took), float64(after - before), err
}

// roundTrips reads the total from the last line of the counters' report.
func roundTrips(counters *stats.File) (trips uint64, err error) {
	var report strings.Builder
	if err := counters.Report(&report); err != nil {
		return 0, err
	}
	if _, err := fmt.Sscanf(lastLine(report.String()), "paragpu: %d calls, %d round trips", new(uint64), &trips); err != nil {
		return 0, fmt.Errorf("cannot find the round trips in %q: %w", lastLine(report.String()), err)
	}
	return trips, nil
}

func explain(without, with generations, measured time.Duration) table {
	times := func(g generations) string {
		return fmt.Sprintf("%s (%s–%s)", quantity(median(g.milliseconds), "ms"), figure(slices.Min(g.milliseconds)), figure(slices.Max(g.milliseconds)))
	}
	added := median(with.milliseconds) - median(without.milliseconds)
	expected := median(with.roundTrips) * milliseconds(measured)
	t := table{title: fmt.Sprintf("One warm generation: the median of %d, then the least and the greatest.", len(with.milliseconds))}
	t.add("Measure", "Value")
	t.add("Time with no delay", times(without))
	t.add("Time with the delay", times(with))
	t.add("Added time", quantity(added, "ms"))
	t.add("Round trips with no delay", fmt.Sprint(median(without.roundTrips)))
	t.add("Round trips with the delay", fmt.Sprint(median(with.roundTrips)))
	t.add("Measured delay of a round trip", fmt.Sprintf("%.3f ms", milliseconds(measured)))
	t.add("Round trips × delay", quantity(expected, "ms"))
	if expected > 0 {
		t.add("Added time ÷ that", figure(added/expected))
	}
	return t
}
