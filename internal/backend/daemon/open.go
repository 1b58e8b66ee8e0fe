package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"paragpu/internal/backend/gpus"
	"paragpu/internal/backend/libraries"
	"paragpu/internal/communicator"
	"paragpu/internal/communicator/control"
)

// open starts the client's channel. After a refusal it may ask again.
func (c *client) open(request control.Open) (*control.Opened, error) {
	d := c.daemon
	ch, err := c.plan(request)
	if err != nil {
		return nil, err
	}
	release, ok := d.channels.take(c.tenant.Name)
	if !ok {
		return nil, fmt.Errorf("tenant %s is at its limit of %d clients; end one of its programs, or raise clients under [profiles.default] in the backend's configuration",
			c.tenant.Name, d.channels.most)
	}
	// The place is free as soon as the client is gone, not once its workers have finished dying.
	forget := context.AfterFunc(c.life, release)
	if err := ch.startHub(); err != nil {
		forget()
		release()
		return nil, err
	}
	ticket := ch.ticket(ch.attach)
	c.channel.Store(ch)

	hello := c.hello.Load()
	c.log.Info().Str("program", hello.Program).Int("pid", hello.PID).Ints("gpus", ch.gpus).
		Str("transport", ch.transport()).Str("placement", string(ch.placement)).Msg("channel opened")
	return &control.Opened{Client: c.id, Ticket: ticket, Placement: ch.placement, Apart: d.Config.Apart(), SharedMemory: ch.sharedMemory}, nil
}

// plan checks a request, none of which is trusted, and returns its channel with no worker yet.
func (c *client) plan(request control.Open) (*channel, error) {
	d := c.daemon
	if c.channel.Load() != nil {
		return nil, errors.New("this connection has its channel already; connect again for another")
	}
	devices, err := d.chooseDevices(request.GPUs)
	if err != nil {
		return nil, err
	}
	if err := request.Addresses.Check(); err != nil {
		return nil, fmt.Errorf("%w; %s", err, malformedCure)
	}
	if request.Placement != control.Separate && request.Placement != control.Together {
		return nil, fmt.Errorf("the client asked for the placement %.32q, not separate or together; %s", request.Placement, malformedCure)
	}
	wanted := libraries.Wanted{Release: request.Release, Set: request.Libraries}
	if i := slices.IndexFunc(devices, gpus.Device.IsOld); i >= 0 {
		wanted.OldGPU = devices[i].Name
	}
	ch := &channel{
		client:       c,
		since:        time.Now(),
		gpus:         request.GPUs,
		addresses:    request.Addresses,
		placement:    d.Config.Placement,
		sharedMemory: request.SharedMemory && c.scheme == communicator.Unix,
		libraries:    libraries.Resolve(d.Config, d.Places, wanted),
	}
	if ch.placement == control.Auto {
		ch.placement = request.Placement
	}
	ch.env = append(ch.libraries.Environment(d.Getenv), gpus.Environment(devices)...)
	return ch, cmp.Or(ch.libraries.Err, ch.libraries.Driver.Err)
}

func (d *Daemon) chooseDevices(indices []int) ([]gpus.Device, error) {
	if len(indices) == 0 {
		return nil, fmt.Errorf("the client asked for no GPU; %s", malformedCure)
	}
	var devices []gpus.Device
	for position, index := range indices {
		i := slices.IndexFunc(d.allowed, func(device gpus.Device) bool { return device.Index == index })
		if i < 0 {
			return nil, fmt.Errorf("the backend offers no GPU %d; choose one that `paragpu gpus` lists", index)
		}
		if slices.Contains(indices[:position], index) {
			return nil, fmt.Errorf("the client asked for GPU %d twice in one channel; %s", index, malformedCure)
		}
		devices = append(devices, d.allowed[i])
	}
	return devices, nil
}
