package fakeworker

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"paragpu/internal/backend/pluginrpc"
	"paragpu/internal/communicator/control"
)

type worker struct {
	behaviour Behaviour

	mu         sync.Mutex
	start      pluginrpc.Start
	loads      []string
	satellites map[string]*os.File
	shared     sync.Map // control.Key to the text of a file to offer
	accepted   sync.Map // control.Key to *os.File
}

func (w *worker) Start(start pluginrpc.Start) error {
	command := os.Getenv(startsVariable)
	starts, err := os.OpenFile(command+".starts", os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(starts, os.Getpid())
	if err := errors.Join(err, starts.Close()); err != nil {
		return err
	}
	switch {
	case w.behaviour == HangsInStart:
		select {}
	case w.behaviour == DiesInStart:
		die("the driver fell over")
	case w.behaviour == AlwaysTaken, w.behaviour == TakenTwice && len(Started(command)) <= 2:
		return fmt.Errorf("reserving: %w", pluginrpc.ErrAddressesTaken)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.start, w.satellites = start, map[string]*os.File{}
	return nil
}

func (w *worker) Load(load pluginrpc.Load) error {
	if w.behaviour == RefusesLoad {
		return errors.New("it is 100% broken;\nmend it")
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.loads = append(w.loads, load.Plugin)
	return nil
}

func (w *worker) Serve(data, window *os.File) error {
	go func() {
		for lines := bufio.NewScanner(data); lines.Scan(); {
			question, argument, _ := strings.Cut(lines.Text(), " ")
			fmt.Fprintln(data, w.answer(question, argument, window))
		}
		os.Exit(0)
	}()
	return nil
}

func (w *worker) answer(question, argument string, window *os.File) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch question {
	case "env":
		return os.Getenv(argument)
	case "start":
		return fmt.Sprint(w.start)
	case "loads":
		return strings.Join(w.loads, " ")
	case "window": // its first bytes
		text := make([]byte, 5)
		if _, err := window.ReadAt(text, 0); err != nil {
			return "none"
		}
		return string(text)
	case "satellite": // the greeting of a plugin's
		text := make([]byte, 64)
		n, _ := w.satellites[argument].Read(text)
		return string(text[:n])
	case "share": // a file with this text, under its Key
		w.shared.Store(Key(argument), argument)
		return "shared"
	case "accepted": // the text of the file that came under this one's Key
		file, ok := w.accepted.LoadAndDelete(Key(argument))
		if !ok {
			return "none"
		}
		defer file.(*os.File).Close()
		text, _ := io.ReadAll(file.(*os.File))
		return string(text)
	case "die":
		die(argument)
	}
	panic(argument)
}

func (w *worker) Relay(loaded pluginrpc.Load, satellite *os.File) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.satellites[loaded.Plugin] = satellite
	return nil
}

func (*worker) Assist(hub *os.File) error {
	defer hub.Close()
	_, err := fmt.Fprint(hub, os.Getpid())
	return err
}

// Key is where a hub puts the text that it is told to share.
func Key(text string) (key control.Key) {
	copy(key[:], text)
	return key
}

func (w *worker) Offer(key control.Key) (*os.File, error) {
	text, ok := w.shared.Load(key)
	if !ok {
		return nil, errors.New("nothing is shared under that key")
	}
	file, filling, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	_, err = fmt.Fprint(filling, text)
	return file, errors.Join(err, filling.Close())
}

// Stripe answers the first byte that comes with the stripe's index.
func (w *worker) Stripe(index int, stripe *os.File) error {
	go func() {
		defer stripe.Close()
		if _, err := stripe.Read(make([]byte, 1)); err == nil {
			_, _ = stripe.Write([]byte{byte(index)}) // the test sees any failure
		}
	}()
	return nil
}

func (w *worker) Accept(key control.Key, file *os.File) error {
	w.accepted.Store(key, file)
	return nil
}

func die(why string) {
	fmt.Fprintln(os.Stderr, "paragpu:", why)
	os.Exit(3)
}
