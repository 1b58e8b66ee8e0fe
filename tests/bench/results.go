package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const resultsVersion = 1

// results is the JSON file: every sample, and where it came from.
type results struct {
	Version int       `json:"version"`
	Release string    `json:"release"`
	Started time.Time `json:"started"`
	Machine machine   `json:"machine"`
	Setups  []setup   `json:"setups"`
	Runs    []run     `json:"runs"`

	Sequential *sequential `json:"sequential,omitempty"`
}

// A run has either rows or a failure.
type run struct {
	Round       int     `json:"round"`
	Program     string  `json:"program"`
	Setup       string  `json:"setup"`
	WallSeconds float64 `json:"wall_seconds"`
	CPUSeconds  float64 `json:"cpu_seconds"`
	Rows        []row   `json:"rows,omitempty"`
	Failure     string  `json:"failure,omitempty"`
}

func (r run) cores() float64 { return r.CPUSeconds / r.WallSeconds }

func (r *results) runsOf(program, setup string) []run {
	return slices.DeleteFunc(slices.Clone(r.Runs), func(one run) bool { return one.Program != program || one.Setup != setup })
}

func failed(runs []run) bool {
	return slices.ContainsFunc(runs, func(one run) bool { return one.Failure != "" })
}

// add holds a run to its program's first, which is a native one.
func (r *results) add(one run) run {
	if natives := r.runsOf(one.Program, native); len(natives) > 0 && one.Failure == "" {
		if err := agree(one.Rows, natives[0].Rows); err != nil {
			one.Rows, one.Failure = nil, err.Error()
		}
	}
	r.Runs = append(r.Runs, one)
	return one
}

// ourFailures counts the failed runs, but not wrappers'.
func (r *results) ourFailures() (count int) {
	for _, one := range r.Runs {
		if one.Failure != "" && !slices.ContainsFunc(r.Setups, func(s setup) bool { return s.Name == one.Setup && s.Wrapper != "" }) {
			count++
		}
	}
	return count
}

func (r *results) save(path string) error {
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		return err
	}
	return replaceFile(path, append(data, '\n'))
}

// replaceFile leaves a whole file, however this process ends.
func replaceFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file; name one", path)
	}
	if err := os.WriteFile(path+".new", data, 0o666); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func loadResults(path string) (*results, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var r results
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, fmt.Errorf("%s is not a file that `bench speed` wrote: %w", path, err)
	}
	if r.Version != resultsVersion {
		return nil, fmt.Errorf("%s has version %d, and this tool reads %d; use the one that wrote it", path, r.Version, resultsVersion)
	}
	return &r, nil
}
