package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
)

// A machine is where figures were measured. What it would not tell is empty.
type machine struct {
	GPU    string `json:"gpu,omitempty"`
	Driver string `json:"driver,omitempty"`
	CPU    string `json:"cpu,omitempty"`
	Cores  int    `json:"cores"`
	Kernel string `json:"kernel"`
}

var cpuModel = regexp.MustCompile(`model name\s*: (.*)`)

func thisMachine(ctx context.Context) machine {
	m := machine{Cores: runtime.NumCPU()}
	m.Kernel, _ = ask(ctx, "uname", "-srm")
	gpus, _ := ask(ctx, "nvidia-smi", "--query-gpu=name,driver_version", "--format=csv,noheader")
	first, _, _ := strings.Cut(gpus, "\n")
	m.GPU, m.Driver, _ = strings.Cut(first, ", ")
	cpus, _ := os.ReadFile("/proc/cpuinfo")
	if found := cpuModel.FindSubmatch(cpus); found != nil {
		m.CPU = string(found[1])
	}
	return m
}

func (m machine) String() string {
	return fmt.Sprintf("%s (%s), driver %s, %s", m.brief(), m.cpu(), cmp.Or(m.Driver, "unknown"), m.Kernel)
}

func (m machine) brief() string {
	return fmt.Sprintf("%s, %d cores", cmp.Or(m.GPU, "No GPU found"), m.Cores)
}
func (m machine) cpu() string { return cmp.Or(m.CPU, "an unknown CPU") }
