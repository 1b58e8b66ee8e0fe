// Bench measures paragpu against native CUDA.
//
// It is built as tests/bench in the tree, which it finds from there, so build/
// can be copied to a machine that has a GPU and no Go.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"paragpu/internal/install"
)

// A tree is the folder that holds bin and tests.
type tree string

func (t tree) path(name string) string { return filepath.Join(string(t), name) }
func (t tree) paragpu() string         { return t.path("bin/paragpu") }

func main() {
	if err := execute(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func execute() error {
	found, err := install.Find()
	if err != nil {
		return err
	}
	t := tree(found)
	root := &cobra.Command{Use: "bench", Short: "Measure paragpu against native CUDA", SilenceUsage: true, SilenceErrors: true}
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(newSpeed(t), newReport(), newSequential(), newStopwatch(), newFootprint(t), newDelay(t))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return root.ExecuteContext(ctx)
}

// progress goes to stderr, which leaves stdout to the results.
func progress(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
