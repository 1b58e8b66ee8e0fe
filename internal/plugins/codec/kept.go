package codec

import (
	"bytes"
	"slices"
	"sync"

	"paragpu/internal/cuda"
	"paragpu/internal/memory"
)

// Nothing says when a library has done with the data of a kept argument, so it
// lasts as long as the worker, which has one client. Equal data has one copy.
var kept struct {
	sync.Mutex
	copies [][]byte
	size   int
}

const (
	maxKeptBytes = 256 << 20
	// keptUnit is the least that a copy counts for, which bounds their number.
	keptUnit = 4096
)

// moveKept aims the kept arguments at memory that the next call leaves alone.
func (fr *Frame) moveKept() (err error) {
	for i := 0; i < len(fr.Args) && err == nil; i++ {
		if fr.Function.Args[i].Kept && fr.carried.Has(i) {
			fr.Args[i], err = keep(fr.Data(i))
		}
	}
	return err
}

func keep(data []byte) (uint64, error) {
	kept.Lock()
	defer kept.Unlock()
	if i := slices.IndexFunc(kept.copies, func(c []byte) bool { return bytes.Equal(c, data) }); i >= 0 {
		return memory.Address(kept.copies[i]), nil
	}
	size := kept.size + max(len(data), keptUnit)
	if size > maxKeptBytes {
		return 0, cuda.Refuse(cuda.ErrOutOfMemory, "the program has given its libraries %d MiB of code and names to keep, which is the limit; use the same ones again", maxKeptBytes>>20)
	}
	lasting := memory.Aligned(data)
	kept.copies, kept.size = append(kept.copies, lasting), size
	return memory.Address(lasting), nil
}
