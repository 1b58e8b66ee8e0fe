package daemon

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"paragpu/internal/backend/config"
	"paragpu/internal/backend/libraries"
	"paragpu/internal/backend/pluginrpc"
	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/socket"
)

// addressRetries is how many more processes are tried when a new worker's heap
// lands in the channel's addresses.
const addressRetries = 4

// A channel is a client's set of workers. Only the goroutine that answers the
// client's requests changes it.
type channel struct {
	client       *client
	since        time.Time
	gpus         []int
	addresses    control.Addresses
	placement    control.Placement
	sharedMemory bool
	libraries    libraries.Set
	env          []string
	hub          *pluginrpc.Process
	striped      bool

	mu     sync.Mutex
	loaded []loaded
}

// loaded says which worker serves a plugin, or served it until it died.
type loaded struct {
	plugin string
	worker *pluginrpc.Process
}

func (ch *channel) startHub() error {
	c := ch.client
	hub, err := ch.startWorker(c.daemon.Config.Plugin(config.Runtime), control.Foreign{})
	if err != nil {
		return fmt.Errorf("cannot load the %s plugin: %w", config.Runtime, err)
	}
	ch.hub = hub
	ch.record(config.Runtime, hub)
	c.tasks.Go(func() {
		if exit := hub.Exit(); exit.Clean() {
			c.end(errDone)
		} else {
			c.end(died(config.Runtime, exit))
		}
	})
	return nil
}

func died(plugin string, exit pluginrpc.Exit) error {
	return fmt.Errorf("the %s worker %s; see the backend's log, and run the program again", plugin, exit)
}

// load makes the channel serve a plugin, if it does not already.
func (ch *channel) load(name string, foreign control.Foreign) error {
	settings := ch.client.daemon.Config
	plugin := settings.Plugin(name)
	switch {
	case plugin == nil && foreign.ID != 0:
		return fmt.Errorf("the backend has no plugin %.64q; give its command and library under [plugins.%.64s] in the backend's configuration", name, name)
	case plugin == nil:
		return fmt.Errorf("the backend has no plugin %.64q; upgrade paragpu there, or register it under [plugins] in the backend's configuration", name)
	case !plugin.Enabled:
		return fmt.Errorf("the %s plugin is disabled; set enabled = true under [plugins.%[1]s] in the backend's configuration", name)
	}
	if i := slices.IndexFunc(ch.loaded, func(l loaded) bool { return l.plugin == name }); i >= 0 {
		if worker := ch.loaded[i].worker; !running(worker) {
			return died(name, worker.Exit())
		}
		return nil
	}
	place := ch.loadInSatellite
	if ch.placement == control.Together && plugin.Command == settings.Plugin(config.Runtime).Command {
		place = ch.loadInHub
	}
	if err := place(plugin, foreign); err != nil {
		return fmt.Errorf("cannot load the %s plugin: %w", name, err)
	}
	return nil
}

func (ch *channel) loadInHub(plugin *config.Plugin, foreign control.Foreign) error {
	library := ch.libraries.Plugins[plugin.Name]
	if library.Err != nil {
		return library.Err
	}
	if err := ch.command(plugin).Verify(); err != nil {
		return err
	}
	if err := ch.hub.Load(ch.loading(plugin, foreign)); err != nil {
		return err
	}
	ch.record(plugin.Name, ch.hub)
	return nil
}

func (ch *channel) loadInSatellite(plugin *config.Plugin, foreign control.Foreign) error {
	satellite, err := ch.startWorker(plugin, foreign)
	if err != nil {
		return err
	}
	if err := ch.link(ch.loading(plugin, foreign), satellite); err != nil {
		discard(satellite)
		return err
	}
	ch.record(plugin.Name, satellite)
	c := ch.client
	c.tasks.Go(func() {
		if exit := satellite.Exit(); c.life.Err() == nil {
			event := c.log.Warn
			if exit.Clean() {
				event = c.log.Debug // as it does when the hub goes first
			}
			event().Str("plugin", plugin.Name).Int("worker", satellite.PID()).Stringer("how", exit).Msg("worker ended")
			if !exit.Clean() {
				c.send(control.Response{Lost: plugin.Name})
			}
		}
	})
	return nil
}

func (ch *channel) link(loaded pluginrpc.Load, satellite *pluginrpc.Process) error {
	hubEnd, satelliteEnd, err := socket.Pair(unix.SOCK_SEQPACKET)
	if err != nil {
		return err
	}
	defer hubEnd.Close()
	defer satelliteEnd.Close()
	if err := ch.hub.Relay(loaded, hubEnd); err != nil {
		return err
	}
	return satellite.Assist(satelliteEnd)
}

// startWorker returns a new process that has loaded a plugin, and dies with the client.
func (ch *channel) startWorker(plugin *config.Plugin, foreign control.Foreign) (*pluginrpc.Process, error) {
	library := ch.libraries.Plugins[plugin.Name]
	if library.Err != nil {
		return nil, library.Err
	}
	log := ch.client.log.With().Str("plugin", plugin.Name).Logger()
	for retries := 0; ; retries++ {
		worker, err := pluginrpc.Launch(ch.client.life, ch.command(plugin), log)
		if err != nil {
			return nil, err
		}
		if err = worker.Start(pluginrpc.Start{Driver: ch.libraries.Driver.Path, Addresses: ch.addresses, Devices: len(ch.gpus)}); err == nil {
			err = worker.Load(ch.loading(plugin, foreign))
		}
		if err == nil {
			return worker, nil
		}
		discard(worker)
		if !errors.Is(err, pluginrpc.ErrAddressesTaken) {
			return nil, err
		}
		if retries == addressRetries {
			return nil, fmt.Errorf("%w, in %d processes in a row; run the program again", err, retries+1)
		}
		log.Debug().Err(err).Msg("trying another process")
	}
}

func (ch *channel) loading(plugin *config.Plugin, foreign control.Foreign) pluginrpc.Load {
	return pluginrpc.Load{Plugin: plugin.Name, Library: ch.libraries.Plugins[plugin.Name].Path, Foreign: foreign, Wire: control.Version}
}

func (ch *channel) command(plugin *config.Plugin) pluginrpc.Command {
	return pluginrpc.Command{Path: plugin.Command, SHA256: plugin.SHA256, Env: ch.env}
}

func (ch *channel) record(plugin string, worker *pluginrpc.Process) {
	ch.client.log.Info().Str("plugin", plugin).Int("worker", worker.PID()).Str("library", ch.libraries.Plugins[plugin].Path).Msg("plugin loaded")
	ch.mu.Lock()
	defer ch.mu.Unlock()
	ch.loaded = append(ch.loaded, loaded{plugin, worker})
}

func discard(worker *pluginrpc.Process) {
	worker.Kill()
	<-worker.Done()
}

func running(worker *pluginrpc.Process) bool {
	select {
	case <-worker.Done():
		return false
	default:
		return true
	}
}
