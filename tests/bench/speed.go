package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

type speed struct {
	tree                               tree
	programs, setups, wrappers, rounds []string
	timeout                            time.Duration
	json, chart                        string

	environment string // Python's
}

func newSpeed(t tree) *cobra.Command {
	s := speed{tree: t}
	cmd := &cobra.Command{
		Use:   "speed",
		Short: "Time the yardstick programs natively and through each setup",
		Long: `Time the yardstick programs natively and through each setup, by turns.

A setup that fails a program does not run it again. The exit status is 1 if any
run failed, wrappers' aside.

A forwarded run fails if its client opens /dev/nvidia*, or maps a file called
libcuda.so* that is not paragpu's. So a wrapper's own libcuda.so.1 must be a
link to a file of another name.`,
		Example: `  bench speed --setups shm,tcp --rounds 5 --rounds models=3
  bench speed --wrapper 'peer=env LD_LIBRARY_PATH=/opt/peer' --rounds peer=1 --rounds peer/models=0`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return s.run(cmd.Context()) },
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&s.programs, "programs", []string{"calls", "denoise", "models"}, "choose among "+strings.Join(programNames(), ", "))
	flags.StringSliceVar(&s.setups, "setups", []string{"shm", "tcp", "shm-together", "shm-separate"}, "choose among "+strings.Join(setupNames(ourSetups), ", "))
	flags.StringArrayVar(&s.wrappers, "wrapper", nil, "add a column: `NAME=COMMAND`, a shell command to which the program's is appended")
	flags.StringSliceVar(&s.rounds, "rounds", nil, fmt.Sprintf("`N` for all (default %d), PROGRAM=N for one, SETUP=N for at most that, or SETUP/PROGRAM=N", defaultRounds))
	flags.DurationVar(&s.timeout, "timeout", 2*time.Minute, "the limit for each run")
	flags.StringVar(&s.json, "json", t.path("bench/speed.json"), "keep the samples in this `FILE`, which is rewritten after each run")
	flags.StringVar(&s.chart, "chart", "", "also draw the chart, in this SVG `FILE`")
	return cmd
}

func (s *speed) run(ctx context.Context) error {
	setups, err := chooseSetups(s.setups, s.wrappers)
	if err != nil {
		return err
	}
	turns, err := s.prepare(ctx, setups)
	if err != nil {
		return err
	}
	release, err := ask(ctx, s.tree.paragpu(), "--version")
	if err != nil {
		return err
	}
	r := &results{Version: resultsVersion, Release: release, Started: time.Now().UTC(), Machine: thisMachine(ctx), Setups: setups}
	err = s.runAll(ctx, turns, r)
	fmt.Print(render(r.tables(), table.text))
	if n := r.ourFailures(); n > 0 {
		err = errors.Join(err, fmt.Errorf("%d of %d runs failed; the last table says why", n, len(r.Runs)))
	}
	return errors.Join(err, r.saveChart(s.chart))
}

// prepare plans the runs that this machine can do.
func (s *speed) prepare(ctx context.Context, setups []setup) ([]turn, error) {
	programs, err := choosePrograms(s.programs)
	if err != nil {
		return nil, err
	}
	counts, err := parseRounds(s.rounds, setups)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(programs, program.isPython) {
		if s.environment, err = pythonEnvironment(ctx, "torch", "torchvision", "transformers"); err != nil {
			progress("skipping the models: %v", err)
			programs = slices.DeleteFunc(programs, program.isPython)
		}
	}
	turns := plan(programs, setups, counts)
	if len(turns) == 0 {
		return nil, errors.New("there is nothing to run; see --programs, --setups and --rounds")
	}
	files := []string{s.tree.paragpu(), s.tree.path("tests/nodriver.so")}
	for _, p := range programs {
		files = append(files, p.path(s.tree))
	}
	return turns, needFiles(files...)
}

func (s *speed) runAll(ctx context.Context, turns []turn, r *results) error {
	for i, t := range turns {
		if failed(r.runsOf(t.program.name, t.setup.Name)) {
			continue
		}
		rows, out, err := s.measure(ctx, t)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		one := run{t.round, t.program.name, t.setup.Name, out.wall.Seconds(), out.cpu.Seconds(), rows, ""}
		if err != nil {
			one.Failure = err.Error()
		}
		one = r.add(one)
		label := fmt.Sprintf("[%d/%d] round %d, %s, %s", i+1, len(turns), t.round, t.program.name, t.setup.Name)
		if one.Failure != "" {
			progress("%s%s%s: FAILED: %s", out.stdout, out.stderr, label, one.Failure)
		} else {
			progress("%s: %.1f s, %.2f cores", label, one.WallSeconds, one.cores())
		}
		if err := r.save(s.json); err != nil {
			return err
		}
	}
	return nil
}

func (s *speed) measure(ctx context.Context, t turn) ([]row, outcome, error) {
	libraries := ""
	if t.program.isPython() {
		libraries = s.environment
	}
	prefix, err := t.setup.prefix(s.tree, libraries)
	if err != nil {
		return nil, outcome{}, err
	}
	command, forwarded := t.program.command(s.tree), t.setup.Name != native
	if forwarded {
		command = watched(s.tree, command)
	}
	out, err := runJob(ctx, s.timeout, append(prefix, command...)...)
	wasWatched := strings.Contains(out.stderr, watching)
	out.stderr = strings.ReplaceAll(out.stderr, watching, "")
	if err != nil {
		// The C programs complain on stdout.
		if _, complaint, found := strings.Cut(out.stdout, "FAILED "); found {
			err = errors.New(withLastLine(err.Error(), complaint))
		}
		return nil, out, errors.New(withLastLine(err.Error(), out.stderr))
	}
	if forwarded && !wasWatched {
		return nil, out, errors.New("the check for NVIDIA's driver did not run")
	}
	rows, err := parseRows(out.stdout, t.program.suffix)
	return rows, out, err
}
