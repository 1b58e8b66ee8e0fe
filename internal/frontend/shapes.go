package frontend

import (
	"bytes"
	"hash/maphash"
	"sync"
	"sync/atomic"
)

// shapeCache holds the shapes of calls that have succeeded, with the replies
// of the pure ones. When it is full it starts again: that costs each shape one
// more round trip, and keeps look-ups free of bookkeeping.
type shapeCache struct {
	mu      sync.RWMutex
	replies map[string][]byte
	bytes   int
	// recent has the hashes of some, which spares most calls the lock and the map.
	recent [2048]atomic.Uint64
}

const (
	shapeCacheBytes = 8 << 20
	shapeOverhead   = 64
)

func (c *shapeCache) find(shape []byte) (reply []byte, ok bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	reply, ok = c.replies[string(shape)]
	return reply, ok
}

func (c *shapeCache) has(shape []byte) bool {
	hash := maphash.Bytes(digestSeed, shape) | 1<<63 // never an empty place's
	place := &c.recent[hash%uint64(len(c.recent))]
	if place.Load() == hash {
		return true
	}
	c.mu.RLock()
	defer c.mu.RUnlock()
	_, ok := c.replies[string(shape)]
	if ok {
		place.Store(hash)
	}
	return ok
}

func (c *shapeCache) add(shape, reply []byte) {
	size := len(shape) + len(reply) + shapeOverhead
	if size > shapeCacheBytes {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.replies == nil || c.bytes+size > shapeCacheBytes {
		c.replies, c.bytes = map[string][]byte{}, 0
	}
	c.replies[string(shape)] = bytes.Clone(reply)
	c.bytes += size
}

func (c *shapeCache) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.replies = nil
	for i := range c.recent {
		c.recent[i].Store(0)
	}
}
