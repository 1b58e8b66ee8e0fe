package frontend

import (
	"bytes"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"

	"paragpu/internal/communicator/control"
	"paragpu/internal/communicator/wire"
	"paragpu/internal/memory"
	"paragpu/internal/plugins"
	"paragpu/internal/plugins/linked"
)

func TestPlacement(t *testing.T) {
	const launch = "__cudaLaunchKernel"
	for name, c := range map[string]struct {
		imports Imports
		want    control.Placement
	}{
		"kernels and cuFFT":           {Imports{Program: []string{launch, "__cudaInitModule", "cufftExecC2C"}}, control.Separate},
		"cuBLAS alone":                {Imports{Program: []string{"cudaMalloc", "cublasSgemm_v2"}}, control.Separate},
		"a name that is not CUDA's":   {Imports{Program: []string{"cudaMalloc", "curl_easy_init"}}, control.Separate},
		"kernels and cuBLAS":          {Imports{Program: []string{launch, "cublasSgemm_v2"}}, control.Together},
		"cuBLAS in a library":         {Imports{Program: []string{launch}, Libraries: []string{"cublasSgemm_v2"}}, control.Together},
		"a function with no line":     {Imports{Program: []string{"cudaMalloc", "cudaGraphicsMapResources"}}, control.Together},
		"one that needs one context":  {Imports{Program: []string{"cudaMalloc", "cudaStreamBeginCapture_ptsz"}}, control.Together},
		"the driver":                  {Imports{Program: []string{"cudaMalloc", "cuInit"}}, control.Together},
		"dlopen":                      {Imports{Program: []string{"cudaMalloc", "dlopen"}}, control.Together},
		"only a module has the calls": {Imports{Libraries: []string{"cudaMalloc"}}, control.Together},
	} {
		if got := c.imports.placement(); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// Copying piece by piece through a lane must equal copying row by row.
func TestPiecesCoverACopyAndFitTheirHalves(t *testing.T) {
	lane := make([]byte, 2*largestPiece)
	for _, c := range []struct{ width, height, dstGap, srcGap uint64 }{
		{1, 1, 0, 0}, {5 << 20, 1, 0, 0}, {1000, 3000, 0, 0}, {1000, 3000, 7, 0}, {3, 400000, 1, 2}, {3<<20 + 1, 3, 5, 9},
	} {
		from, to := make([]byte, (c.width+c.srcGap)*c.height), make([]byte, (c.width+c.dstGap)*c.height)
		_, _ = rand.NewChaCha8([32]byte{}).Read(from)
		want := bytes.Clone(to)
		for y := range c.height {
			copy(want[y*(c.width+c.dstGap):], from[y*(c.width+c.srcGap):][:c.width])
		}
		dst := wire.Rows{Start: memory.Address(to), Pitch: c.width + c.dstGap, Width: c.width, Height: c.height}
		src := wire.Rows{Start: memory.Address(from), Pitch: c.width + c.srcGap, Width: c.width, Height: c.height}
		var previous uint64
		for p := range pieces(dst, src, memory.Address(lane)) {
			if p.staged.Start == previous || p.staged.Bytes() > largestPiece {
				t.Fatalf("%+v: the piece %+v does not have a half to itself", c, p.staged)
			}
			previous = p.staged.Start
			copyRows(p.staged, p.src)
			copyRows(p.dst, p.staged)
		}
		if !bytes.Equal(to, want) {
			t.Errorf("%+v: the copy is wrong", c)
		}
		runtime.KeepAlive(from)
	}
	runtime.KeepAlive(lane)
}

func TestBoxPiecesCoverACopyOnceAndFitALane(t *testing.T) {
	const lane = 2 * largestPiece
	for _, box := range []linked.Box{
		{Width: 1, Height: 1, Depth: 1}, {Width: 100, Height: 30, Depth: 7}, {Width: 1 << 20, Height: 5, Depth: 20}, {Width: 1 << 20, Height: 32, Depth: 3},
		{Width: 1<<20 + 1, Height: 100, Depth: 3}, {Width: largestPiece, Height: 5, Depth: 2},
	} {
		whole := linked.Copy3D{Src: linked.End{X: 1, Y: 2, Z: 3, Host: 10, Pitch: 11}, Dst: linked.End{X: 4, Y: 5, Z: 6, Array: 12}, Box: box}
		copied, count := make([]int, box.Height*box.Depth), uint64(0)
		for p := range boxPieces(whole) {
			y, z, want := p.Src.Y-whole.Src.Y, p.Src.Z-whole.Src.Z, whole
			want.Src.Y, want.Src.Z, want.Dst.Y, want.Dst.Z, want.Height, want.Depth = p.Src.Y, p.Src.Z, whole.Dst.Y+y, whole.Dst.Z+z, p.Height, p.Depth
			if p != want || p.Empty() || p.Width*p.Height*p.Depth > lane || y+p.Height > box.Height || z+p.Depth > box.Depth {
				t.Fatalf("%+v has the piece %+v", box, p)
			}
			for i := range p.Height * p.Depth {
				copied[(z+i/p.Height)*box.Height+y+i%p.Height]++
			}
			count++
		}
		if slices.Min(copied) != 1 || slices.Max(copied) != 1 || count > 1+2*box.Width*box.Height*box.Depth/lane {
			t.Errorf("%+v has %d pieces, which copy its rows %v times", box, count, copied)
		}
	}
}

func TestAHintHoldsOnlyWhereEveryPageAgrees(t *testing.T) {
	page := uint64(os.Getpagesize())
	pages := func(first, count uint64) memory.Range { return memory.Range{Start: first * page, Size: count * page} }
	hint, none := Hint{Kind: 1}, linked.Location{}
	device, host := linked.Location{Type: linked.OnDevice, ID: 1}, linked.Location{Type: linked.OnHost}
	var h Hints
	want := func(hint Hint, r memory.Range, want linked.Location) {
		t.Helper()
		if got := h.Get(hint, r); got != want {
			t.Errorf("%+v in %x is %+v, not %+v", hint, r, got, want)
		}
	}
	want(hint, pages(1, 1), none)

	h.Set(hint, memory.Range{Start: 2*page - 1, Size: page + 2}, device)
	want(hint, pages(1, 3), device)
	want(hint, pages(0, 2), none)
	want(hint, pages(3, 2), none)
	want(Hint{Kind: 2}, pages(1, 3), none)
	want(Hint{Kind: 1, For: 1}, pages(1, 3), none)

	h.Set(hint, memory.Range{Start: 2*page + 5, Size: 1}, host)
	want(hint, pages(1, 3), none)
	want(hint, pages(2, 1), host)
	want(hint, memory.Range{Start: 3*page + 5, Size: 1}, device)

	h.Set(hint, pages(2, 1), device)
	want(hint, pages(1, 3), device)
	h.Set(hint, pages(1, 1), none)
	want(hint, pages(1, 2), none)
	want(hint, pages(2, 2), device)
}

func TestShapeCacheIsBounded(t *testing.T) {
	var cache shapeCache
	shape := make([]byte, 1000)
	for i := range 3 * shapeCacheBytes / len(shape) {
		shape[0], shape[1] = byte(i), byte(i>>8)
		cache.add(shape, []byte{byte(i)})
		if reply, ok := cache.find(shape); !ok || reply[0] != byte(i) {
			t.Fatalf("shape %d was not kept", i)
		}
	}
	if held := len(cache.replies) * len(shape); held > shapeCacheBytes {
		t.Errorf("the cache holds %d bytes", held)
	}
}

func TestChannelsGetSlicesOfTheirOwn(t *testing.T) {
	var taken memory.Map[struct{}]
	for range 14 {
		a, err := reserveAddresses(141 << 30)
		if err != nil {
			t.Fatal(err)
		}
		slice := memory.Range{Start: a.Base, Size: a.Size()}
		t.Cleanup(func() { _ = memory.Release(slice.Start, slice.Size) })
		if a.Check() != nil || taken.Overlaps(slice) {
			t.Fatalf("%+v is unusable, or another channel's", a)
		}
		taken.Add(slice, struct{}{})
	}
}

func TestVisibleDevices(t *testing.T) {
	uuids := []string{"GPU-ab12", "GPU-ab34", "GPU-cd56"}
	for setting, want := range map[string][]int{
		"2,0": {2, 0}, " 1 , 2": {1, 2}, "1,3,0": {1}, "GPU-cd,GPU-ab1": {2, 0}, "0,GPU-ab": {0}, "": nil, "none": nil, "1,1": nil,
	} {
		if got, err := visible(setting, uuids); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%q: got %v and %v, want %v", setting, got, err, want)
		}
	}
}

// Rules and the placement find a function's library by its name alone.
func TestEveryFunctionHasItsLibrarysPrefix(t *testing.T) {
	for _, library := range plugins.Builtin() {
		for _, f := range library.Functions {
			if found := libraryOf(f.Name); found == nil || found.ID != library.ID {
				t.Errorf("%s is not taken for one of %s's", f.Name, library.Name)
			}
		}
	}
}

func TestHandlesThatShareAPlaceAreKeptApart(t *testing.T) {
	var h handleTable
	var all []*object
	for i := range 3 * len(h.placed) {
		all = append(all, &object{id: h.newID(i%3 == 0)})
		h.add(all[i])
	}
	for _, o := range all {
		if h.get(o.id) != o || h.remove(o.id) != o || h.get(o.id) != nil || h.remove(o.id) != nil {
			t.Fatalf("the handle %#x is not found exactly until it is removed", o.id)
		}
	}
}
