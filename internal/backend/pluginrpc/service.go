package pluginrpc

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"

	"paragpu/internal/communicator/control"
)

// handshake's version covers the Worker interface and its messages.
var handshake = plugin.HandshakeConfig{ProtocolVersion: 3, MagicCookieKey: "PARAGPU_PLUGIN", MagicCookieValue: "worker"}

const (
	serviceName = "paragpu.Worker"

	methodStart  = "Start"
	methodLoad   = "Load"
	methodServe  = "Serve"
	methodStripe = "Stripe"
	methodRelay  = "Relay"
	methodAssist = "Assist"
	methodOffer  = "Offer"
	methodAccept = "Accept"
)

// A handover is a request whose files were sent just before it, as one message
// on the descriptor socket.
type handover struct {
	Loaded Load        `json:",omitzero"`
	Key    control.Key `json:",omitzero"`
	Index  int         `json:",omitzero"`
}

// An outcome carries the Worker's own error. gRPC's errors are left to mean
// that the request or its answer was lost.
type outcome struct {
	Failure *failure `json:",omitempty"`
}

type failure struct {
	Text           string
	AddressesTaken bool
}

func outcomeOf(err error) *outcome {
	if err == nil {
		return &outcome{}
	}
	return &outcome{&failure{Text: err.Error(), AddressesTaken: errors.Is(err, ErrAddressesTaken)}}
}

func (f *failure) Error() string { return f.Text }

func (f *failure) Is(target error) bool { return f.AddressesTaken && target == ErrAddressesTaken }

// jsonCodec spares a few small messages a protobuf compiler. go-plugin's own
// services on the same connection keep theirs.
type jsonCodec struct{}

func (jsonCodec) Name() string                       { return "json" }
func (jsonCodec) Marshal(v any) ([]byte, error)      { return json.Marshal(v) }
func (jsonCodec) Unmarshal(data []byte, v any) error { return json.Unmarshal(data, v) }

func init() { encoding.RegisterCodec(jsonCodec{}) }

// workerPlugin is the one entry of go-plugin's plugin set. The daemon's has no server.
type workerPlugin struct {
	plugin.NetRPCUnsupportedPlugin
	server *server
}

func pluginSet(s *server) plugin.PluginSet {
	return plugin.PluginSet{serviceName: &workerPlugin{server: s}}
}

func (p *workerPlugin) GRPCServer(_ *plugin.GRPCBroker, registry *grpc.Server) error {
	registry.RegisterService(p.server.description(), nil)
	return nil
}

func (*workerPlugin) GRPCClient(_ context.Context, _ *plugin.GRPCBroker, conn *grpc.ClientConn) (any, error) {
	return conn, nil
}
