package worker

import (
	"cmp"

	"paragpu/internal/backend/driver"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/memory"
)

func (t *thread) syncDevice([]byte) ([]byte, error) {
	t.passTurn()
	return nil, t.runtime.SyncDevice()
}

func (t *thread) syncStream([]byte) ([]byte, error) {
	stream, err := t.stream()
	if err != nil {
		return nil, err
	}
	t.passTurn()
	return nil, t.runtime.SyncStream(stream)
}

// transfer copies between ends that have been checked.
func (t *thread) transfer(dst, src wire.Rows, direction driver.Direction, sync bool) error {
	stream, err := t.stream()
	if err != nil {
		return err
	}
	t.passTurn()
	return t.runtime.Copy(t.calls, dst, src, direction, stream, sync)
}

// target also makes sure that the CPU can read what is to be sent back.
func (t *thread) target(rows wire.Rows, download uint64) (driver.Direction, error) {
	onDevice, err := t.locate(rows)
	if onDevice && download != 0 {
		return 0, malformed("a download's target is device memory")
	} else if onDevice {
		return driver.ToDevice, nil
	}
	return 0, err
}

func (t *thread) source(rows wire.Rows) (driver.Direction, error) {
	onDevice, err := t.locate(rows)
	if onDevice {
		return driver.FromDevice, nil
	}
	return 0, err
}

func (t *thread) copy(payload []byte) ([]byte, error) {
	c, _, err := wire.Take[wire.Copy](payload)
	if err != nil {
		return nil, err
	}
	if c.Dst.Width != c.Src.Width || c.Dst.Height != c.Src.Height {
		return nil, malformed("a copy's ends do not match")
	}
	to, dstErr := t.target(c.Dst, c.Download)
	from, srcErr := t.source(c.Src)
	if err = cmp.Or(dstErr, srcErr); err == nil {
		err = t.transfer(c.Dst, c.Src, to|from, c.Sync != 0)
	}
	return nil, t.expectDownload(c.Download, c.Dst, c.Sync != 0, err)
}

// upload leaves it to the runtime to stage the payload before it returns.
func (t *thread) upload(payload []byte) ([]byte, error) {
	c, data, err := wire.Take[wire.Copy](payload)
	if err != nil {
		return nil, err
	}
	to, err := t.target(c.Dst, 0)
	if err != nil {
		return nil, err
	}
	if c.Dst.Bytes() != uint64(len(data)) {
		return nil, malformed("an upload of %d bytes brought %d", c.Dst.Bytes(), len(data))
	}
	return nil, t.transfer(c.Dst, c.Dst.Packed(memory.Address(data)), to, c.Sync != 0 && !t.waitFollows)
}

func (t *thread) download(payload []byte) ([]byte, error) {
	c, _, err := wire.Take[wire.Copy](payload)
	if err != nil {
		return nil, err
	}
	from, err := t.source(c.Src)
	if err != nil {
		return nil, err
	}
	if c.Src.Bytes() > wire.MaxPayload {
		return nil, malformed("a download of %d bytes is too long for a reply", c.Src.Bytes())
	}
	t.reply = memory.Resize(t.reply, int(c.Src.Bytes()))
	if err := t.transfer(c.Src.Packed(memory.Address(t.reply)), c.Src, from, true); err != nil {
		return nil, err
	}
	return t.reply, nil
}

func (t *thread) fill(payload []byte) ([]byte, error) {
	fill, _, err := wire.Take[wire.Fill](payload)
	if err != nil {
		return nil, err
	}
	stream, err := t.stream()
	_, dstErr := t.target(fill.Dst, fill.Download)
	switch err = cmp.Or(dstErr, err); {
	case err != nil:
	case fill.Size == 2 || fill.Size == 4:
		err = t.driver.FillWords(fill, stream)
	default:
		err = t.runtime.Fill(fill.Dst, byte(fill.Value), stream)
	}
	return nil, t.expectDownload(fill.Download, fill.Dst, false, err)
}
