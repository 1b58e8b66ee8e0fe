package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"regexp"
)

var listening = regexp.MustCompile(`listening.*tcp://(127\.0\.0\.1:\d+)|tcp://(127\.0\.0\.1:\d+).*listening`)

// startServer runs `paragpu serve` on a free loopback port, and passes its log on.
func startServer(ctx context.Context, t tree, flags []string) (address string, stop func(), err error) {
	ctx, cancel := context.WithCancel(ctx)
	j := newJob(ctx, append([]string{t.paragpu(), "serve", "--listen", "tcp://127.0.0.1:0"}, flags...)...)
	pipe, err := j.StderrPipe()
	if err == nil {
		err = j.start()
	}
	if err != nil {
		cancel()
		return "", nil, err
	}
	stop = func() {
		cancel()
		_ = j.Wait() // it was told to end
		j.sweep()
	}
	for log := bufio.NewScanner(io.TeeReader(pipe, os.Stderr)); log.Scan(); {
		if found := listening.FindStringSubmatch(log.Text()); found != nil {
			go func() { _, _ = io.Copy(os.Stderr, pipe) }()
			return found[1] + found[2], stop, nil
		}
	}
	stop()
	return "", nil, errors.New("the backend did not start; its log is above")
}
