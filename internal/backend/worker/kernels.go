package worker

import (
	"paragpu/internal/communicator/wire"
	"paragpu/internal/cuda"
	"paragpu/internal/plugins/linked"
	"paragpu/internal/plugins/spec"
)

// findKernel goes from a library to its kernel, from that or a module to a
// function, and describes it. It starts wherever the guest does.
func (t *thread) findKernel(payload []byte) ([]byte, error) {
	request, name, err := wire.Take[wire.FindKernel](payload)
	if err != nil {
		return nil, err
	}
	// Loading may compile, or wait for the kernels that are running.
	t.passTurn()
	id := request.From
	if module, notOne := t.module(id); notOne == nil {
		kind := map[bool]*spec.Handle{false: spec.Kernel, true: spec.KernelFunction}[module.InContext]
		value, err := t.driver.FindKernel(module, string(name))
		if err == nil {
			id, err = t.name(kind, uint64(value), id)
		}
		if err != nil {
			return nil, err
		}
	}
	var found wire.FoundKernel
	if kernel := t.handles.get(id); kernel.kind == spec.Kernel {
		found.Kernel = id
		value, err := t.driver.FunctionOf(uintptr(kernel.value))
		if err == nil {
			id, err = t.name(spec.KernelFunction, uint64(value), id)
		}
		if err != nil {
			return nil, err
		}
	}
	function := t.handles.get(id)
	if function.kind != spec.KernelFunction {
		return nil, cuda.ErrInvalidHandle
	}
	described, err := t.driver.Describe(uintptr(function.value), t.device())
	if err != nil {
		return nil, err
	}
	t.handles.update(id, func(h *handle) { h.function = described })
	found.Function, found.KernelLimits = id, described.Limits
	t.reply = append(append(t.reply[:0], wire.View(&found)...), wire.ViewAll(described.Signature)...)
	return t.reply, nil
}

func (t *thread) launch(payload []byte) ([]byte, error) {
	var launch wire.Launch
	parameters, err := wire.TakeInto(&launch, payload)
	room := &t.launcher
	for room.Attributes = room.Attributes[:0]; err == nil && len(room.Attributes) < int(launch.Attributes); {
		parameters, err = t.takeAttribute(parameters)
	}
	if err != nil {
		return nil, err
	}
	function := t.handles.function(launch.Function)
	if function == nil {
		return nil, cuda.ErrInvalidHandle
	}
	if len(parameters) != function.Size {
		return nil, malformed("a kernel that takes %d bytes was given %d", function.Size, len(parameters))
	}
	stream, err := t.stream()
	if err == nil {
		err = t.driver.Launch(t.calls, room, function, &launch, parameters, stream)
	}
	for i := range room.Attributes {
		if a := &room.Attributes[i]; a.ID == linked.DeviceUpdatable && err == nil {
			return wire.View(&a.Value[1]), nil
		}
	}
	return nil, err
}

func (t *thread) takeAttribute(payload []byte) (rest []byte, _ error) {
	given, rest, err := wire.Take[linked.Attribute](payload)
	if err != nil {
		return nil, err
	}
	attribute, err := given.Clean()
	if event := attribute.Event(); event != nil {
		var found handle
		found, err = t.handles.find(spec.Event, *event)
		*event = found.value
	}
	t.launcher.Attributes = append(t.launcher.Attributes, attribute)
	return rest, err
}
