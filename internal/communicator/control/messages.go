package control

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"paragpu/internal/cuda"
)

// A Request is a client's question. Exactly one field after ID is set. The
// daemon may answer out of order, and answers Ping while it works on another.
type Request struct {
	ID    uint64 `json:"id"`
	Ping  bool   `json:"ping,omitempty"`
	Hello *Hello `json:"hello,omitempty"`
	Open  *Open  `json:"open,omitempty"`
	// Load names a plugin that the open channel is about to use.
	Load string `json:"load,omitempty"`
	// Foreign goes with Load if the plugin is not built in.
	Foreign Foreign `json:"foreign,omitzero"`
	Status  bool    `json:"status,omitempty"`
	// Fetch asks that the open channel's hub be given a descriptor that another has shared.
	Fetch *Share `json:"fetch,omitempty"`
	Read  *Read  `json:"read,omitempty"`
	// Stripes asks, once, for tickets for that many more connections to the open channel's hub.
	Stripes int `json:"stripes,omitempty"`
}

// Foreign identifies the spec from which a guest's shim was made.
type Foreign struct {
	ID     uint16 `json:"id"`
	Digest string `json:"digest"`
}

// A Response answers the Request with its ID. With ID zero it is news of a lost
// plugin, or else the daemon's last word: Error says why the client has been ended.
type Response struct {
	ID      uint64   `json:"id"`
	Error   string   `json:"error,omitempty"`
	Welcome *Welcome `json:"welcome,omitempty"`
	Opened  *Opened  `json:"opened,omitempty"`
	Status  *Status  `json:"status,omitempty"`
	// Readings has one entry for each query of a Read.
	Readings []Reading `json:"readings,omitempty"`
	// Stripes has a ticket for each, in order.
	Stripes []Ticket `json:"stripes,omitempty"`
	// Lost names a plugin whose worker has died, so that no more is queued for it.
	Lost string `json:"lost,omitempty"`
}

// PluginLost is the error of a call to a plugin whose worker has died.
func PluginLost(plugin string) error {
	return cuda.Refuse(cuda.ErrUnknown, "the server's %s worker has died, and its handles with it; see the server's log, and start the program again", plugin)
}

// Hello introduces a client. The daemon shows these claims but trusts neither.
type Hello struct {
	Program string `json:"program"`
	PID     int    `json:"pid"`
}

// Welcome tells a client who it is taken to be and what it may use.
type Welcome struct {
	Release string `json:"release"`
	Tenant  string `json:"tenant"`
	GPUs    []GPU  `json:"gpus"`
}

// A GPU is one device of a backend.
type GPU struct {
	// Index is the number that ?gpu=N names.
	Index       int    `json:"index"`
	Name        string `json:"name"`
	UUID        string `json:"uuid"`
	Software    bool   `json:"software"`
	MemoryTotal uint64 `json:"memory_total_bytes"`
	// The rest is filled in for Status only, and only where it is known.
	MemoryUsed  *uint64 `json:"memory_used_bytes,omitempty"`
	Utilisation *uint32 `json:"utilisation_percent,omitempty"`
}

// A Placement says how a channel's plugins are spread over processes.
type Placement string

// The placements. Auto is a setting only; a channel has one of the others.
const (
	Auto     Placement = "auto"
	Separate Placement = "separate"
	Together Placement = "together"
)

// Open asks for the connection's one channel: it starts the cudart worker.
type Open struct {
	// GPUs holds indices from Welcome. Records number devices by their place here.
	GPUs      []int     `json:"gpus"`
	Addresses Addresses `json:"addresses"`
	// Placement is what suits the program. It counts when the daemon is set to Auto.
	Placement Placement `json:"placement"`
	// Release is what the program was built for, or zero if it has not shown that.
	Release cuda.Version `json:"release,omitempty"`
	// Libraries names one of the backend's sets of libraries, or is empty for the usual.
	Libraries string `json:"libraries,omitempty"`
	// SharedMemory asks for a window, which only a Unix connection can get.
	SharedMemory bool `json:"shared_memory"`
}

// LibrariesVariable is where a guest says what Open.Libraries is to be.
const LibrariesVariable = "PARAGPU_LIBRARIES"

// Opened admits the data connection.
type Opened struct {
	// Client is the id by which a Share names this client.
	Client    uint64    `json:"client"`
	Ticket    Ticket    `json:"ticket"`
	Placement Placement `json:"placement"`
	// Apart names the plugins that have an executable, and so a worker, of their own under any placement.
	Apart []string `json:"apart,omitempty"`
	// SharedMemory says that a window comes with Admitted.
	SharedMemory bool `json:"shared_memory"`
}

// A Key names a descriptor that a hub has shared.
type Key [16]byte

// A Share finds a shared descriptor on a backend. Only clients of its owner's tenant may fetch it.
type Share struct {
	Client uint64 `json:"client"`
	Key    Key    `json:"key"`
}

// Status is what the asker may see of a backend.
type Status struct {
	GPUs    []GPU          `json:"gpus"`
	Clients []ClientStatus `json:"clients"`
}

// ClientStatus describes one client with an open channel.
type ClientStatus struct {
	ID        uint64         `json:"id"`
	Tenant    string         `json:"tenant"`
	Program   string         `json:"program"`
	PID       int            `json:"pid"`
	Transport string         `json:"transport"`
	Placement Placement      `json:"placement"`
	GPUs      []int          `json:"gpus"`
	Since     time.Time      `json:"since"`
	Workers   []WorkerStatus `json:"workers"`
}

// WorkerStatus describes one running plugin process.
type WorkerStatus struct {
	PID     int      `json:"pid"`
	Plugins []string `json:"plugins"`
}

// A guest's requests are small; a status lists every client.
const (
	maxRequest  = 64 << 10
	maxResponse = 16 << 20
)

var errMalformed = errors.New("malformed message")

// Write sends one message in one call of w.Write.
func Write[M Request | Response](w io.Writer, message M) error {
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	_, err = w.Write(append(binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body...))
	return err
}

// ReadRequest reads the next request.
func ReadRequest(r io.Reader) (Request, error) { return read[Request](r, maxRequest) }

// ReadResponse reads the next response.
func ReadResponse(r io.Reader) (Response, error) { return read[Response](r, maxResponse) }

func read[M Request | Response](r io.Reader, limit uint32) (message M, err error) {
	var size uint32
	if err := binary.Read(r, binary.LittleEndian, &size); err != nil {
		return message, err
	}
	if size > limit {
		return message, fmt.Errorf("%w: %d bytes, and the limit is %d", errMalformed, size, limit)
	}
	body := make([]byte, size)
	if _, err := io.ReadFull(r, body); err != nil {
		return message, err
	}
	if err := json.Unmarshal(body, &message); err != nil {
		return message, fmt.Errorf("%w: %w", errMalformed, err)
	}
	return message, nil
}
