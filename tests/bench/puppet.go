package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// A puppet is a program that obeys a line at a time, and answers each with the line "done".
type puppet struct {
	job
	ctx     context.Context
	orders  io.WriteCloser
	answers *bufio.Scanner
}

// startPuppet passes on the program's stderr. The program is ended if ctx is.
func startPuppet(ctx context.Context, command ...string) (*puppet, error) {
	j := newJob(ctx, command...)
	j.Stderr = os.Stderr
	orders, err := j.StdinPipe()
	if err != nil {
		return nil, err
	}
	answers, err := j.StdoutPipe()
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = answers.Close() }) // in case the program is deaf to signals
	return &puppet{j, ctx, orders, bufio.NewScanner(answers)}, j.start()
}

func (p *puppet) do(order string) error {
	_, _ = fmt.Fprintln(p.orders, order) // if the program has gone, so have its answers
	for p.answers.Scan() {
		if strings.TrimSpace(p.answers.Text()) == "done" {
			return nil
		}
	}
	return errors.Join(fmt.Errorf("the program did not finish %q", order), context.Cause(p.ctx))
}

// dismiss ends the program's input, and waits for it.
func (p *puppet) dismiss() error {
	_ = p.orders.Close()
	err := p.Wait()
	p.sweep()
	if err != nil {
		return fmt.Errorf("the program ended with %w", err)
	}
	return nil
}
