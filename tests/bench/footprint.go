package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"
)

type footprint struct {
	tree           tree
	software       bool
	placement      string
	calls          uint32
	staging, large uint32 // MiB
	idle, timeout  time.Duration
}

func newFootprint(t tree) *cobra.Command {
	f := footprint{tree: t}
	cmd := &cobra.Command{
		Use:   "footprint",
		Short: "Measure idle CPU, resident memory, and whether a full queue holds the caller back",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return f.run(cmd.Context()) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.software, "software", false, "use the software device")
	flags.StringVar(&f.placement, "placement", "auto", "auto, separate or together")
	flags.Uint32Var(&f.calls, "calls", 10_000_000, "queue this many calls, with a look at memory after a tenth of them")
	flags.Uint32Var(&f.staging, "staging", 32, "the first copy's size in `MiB`, which should be that of staging")
	flags.Uint32Var(&f.large, "large", 1024, "the second copy's size in `MiB`")
	flags.DurationVar(&f.idle, "idle", 5*time.Second, "how long to watch the idle client")
	flags.DurationVar(&f.timeout, "timeout", 5*time.Minute, "the limit for the whole")
	return cmd
}

func (f *footprint) run(ctx context.Context) error {
	if f.staging == 0 || f.large < f.staging || f.idle <= 0 {
		return errors.New("--staging and --idle must be above 0, and --large at least --staging")
	}
	if err := needFiles(f.tree.paragpu(), f.tree.path("tests/probe")); err != nil {
		return err
	}
	ctx, cancel := withLimit(ctx, f.timeout)
	defer cancel()
	// No figure is a speed, so the transports can share the machine.
	transports := []string{"shm", "tcp"}
	surveys := make([]survey, len(transports))
	var group errgroup.Group
	for i, transport := range transports {
		surveys[i] = survey{footprint: f, transport: transport}
		group.Go(func() error {
			if err := surveys[i].run(ctx); err != nil {
				return fmt.Errorf("over %s: %w", transport, err)
			}
			return nil
		})
	}
	err := group.Wait()
	fmt.Println(thisMachine(context.WithoutCancel(ctx)))
	for _, s := range surveys {
		fmt.Print("\n", render([]table{s.table}, table.text), s.notes)
	}
	return err
}

// A survey is the measurements over one transport.
type survey struct {
	*footprint
	transport string
	probe     *probe
	table     table
	notes     string
}

func (s *survey) run(ctx context.Context) (err error) {
	flags := []string{"--transport", s.transport, "--placement", s.placement}
	if s.software {
		flags = append(flags, "--software")
	}
	if s.probe, err = startProbe(ctx, s.tree, flags); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.probe.dismiss()) }()
	s.table.title = fmt.Sprintf("Over %s: the most memory seen resident in each step, without the program's own buffers.", s.transport)
	s.table.add("Step", "Client", "Daemon", "Workers")
	for _, part := range []func() error{s.queueCalls, s.fillQueue, s.copyBuffers, s.rest} {
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}

const mebibyte = 1 << 20

func mebibytes(bytes float64) string { return fmt.Sprintf("%.1f MiB", bytes/mebibyte) }

// step adds a line for an order, less the bytes that are the program's own.
func (s *survey) step(label, order string, own bySide) (bySide, error) {
	progress("%s: %s", s.transport, label)
	most, err := s.probe.peak(order)
	if err == nil {
		s.table.add(label, mebibytes(most[client]-own[client]), mebibytes(most[daemon]-own[daemon]), mebibytes(most[workers]-own[workers]))
	}
	return most, err
}

func (s *survey) queueCalls() error {
	before, err := s.step("before the first call", "nothing", bySide{})
	if err != nil {
		return err
	}
	started, err := s.step("first calls and 1,000 launches", "start", bySide{})
	if err != nil {
		return err
	}
	var queued bySide
	for _, total := range []uint64{uint64(s.calls) / 10, uint64(s.calls)} {
		order := fmt.Sprint("queue ", total-s.probe.board.queued.Load())
		if queued, err = s.step(humanize.Comma(int64(total))+" queued calls", order, bySide{}); err != nil {
			return err
		}
	}
	s.notes += fmt.Sprintf("\nThe guest core adds %s by its first calls, and %s after all the queued ones. It has no staging yet.\n",
		mebibytes(started[client]-before[client]), mebibytes(queued[client]-before[client]))
	return nil
}

// fillQueue has the program queue without end while its workers are stopped.
func (s *survey) fillQueue() (err error) {
	progress("%s: a full queue", s.transport)
	p := s.probe
	if len(p.workers()) == 0 {
		return errors.New("found no worker to stop")
	}
	flooded := make(chan error, 1)
	err = errors.Join(p.signalWorkers(unix.SIGSTOP), pause(p.ctx, 100*time.Millisecond)) // for each of their threads to stop
	first := p.board.queued.Load()
	go func() { flooded <- p.do(fmt.Sprint("queue ", math.MaxInt64)) }()
	defer func() {
		p.board.stop.Store(1)
		err = errors.Join(err, p.signalWorkers(unix.SIGCONT), <-flooded)
	}()
	if err != nil {
		return err
	}

	const span = time.Second
	var calls [2]int64
	var resident [2]bySide
	for i := range calls {
		if err := pause(p.ctx, span); err != nil {
			return err
		}
		calls[i] = int64(p.board.queued.Load() - first)
		if resident[i], err = p.read(residentBytes); err != nil {
			return err
		}
	}
	verdict := "is held back"
	if calls[1] > calls[0] {
		verdict = "is NOT held back"
	}
	s.notes += fmt.Sprintf("With its workers stopped, the caller %s: %s calls queued and %s after %v, then %s and %s after %v.\n", verdict,
		humanize.Comma(calls[0]), mebibytes(resident[0][client]), span, humanize.Comma(calls[1]), mebibytes(resident[1][client]), 2*span)
	return nil
}

func (s *survey) copyBuffers() error {
	size := uint64(s.large) * mebibyte
	if err := s.probe.do(fmt.Sprint("allocate ", size)); err != nil {
		return err
	}
	own := bySide{client: float64(size)}
	if s.software { // whose memory is the worker's
		own[workers] = float64(size)
	}
	for _, size := range []uint64{uint64(s.staging) * mebibyte, size} {
		if _, err := s.step("a pageable copy of "+humanize.IBytes(size)+" each way", fmt.Sprint("copy ", size), own); err != nil {
			return err
		}
	}
	return nil
}

func (s *survey) rest() error {
	progress("%s: cuFFT, then idleness", s.transport)
	if err := errors.Join(s.probe.do("transform"), s.probe.do("generate")); err != nil {
		return err
	}
	share, err := s.probe.idleShare(s.idle)
	if err != nil {
		return err
	}
	s.notes += fmt.Sprintf("Idle for %v after cuFFT and launches, the share of a core is %.2f%%: client %.2f%%, daemon %.2f%%, workers (%d) %.2f%%.\n",
		s.idle, 100*(share[client]+share[daemon]+share[workers]), 100*share[client], 100*share[daemon], len(s.probe.workers()), 100*share[workers])
	return s.probe.do("generate") // they were idle, not dead
}
