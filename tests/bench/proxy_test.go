package main

import (
	"bytes"
	"crypto/rand"
	"io"
	"net"
	"sync"
	"testing"
	"time"
)

func TestProxyCarriesEveryByteAndNoneEarly(t *testing.T) {
	echo, err := listenOnLoopback(func(conn *net.TCPConn) { _, _ = io.Copy(conn, conn) })
	must(t, err)
	defer echo.Close()
	p, err := newProxy(echo.Addr().String())
	must(t, err)
	defer p.Close()
	const delay = 20 * time.Millisecond
	p.setDelay(delay)

	var clients sync.WaitGroup
	defer clients.Wait()
	for _, size := range []int{1, 1000, 8<<20 + 1} {
		conn, err := net.Dial("tcp", p.Addr().String())
		must(t, err)
		sent, began := make([]byte, size), time.Now()
		_, _ = rand.Read(sent)
		clients.Go(func() {
			_, _ = conn.Write(sent)
			_ = conn.(*net.TCPConn).CloseWrite()
		})
		clients.Go(func() {
			defer conn.Close()
			got, err := io.ReadAll(conn)
			if took := time.Since(began); err != nil || !bytes.Equal(got, sent) || took < delay {
				t.Errorf("%d of %d bytes came back after %v, with error %v", len(got), size, took, err)
			}
		})
	}
}
