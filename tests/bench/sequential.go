package main

import (
	"context"
	"fmt"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"gonum.org/v1/gonum/dsp/fourier"
)

// sequential is the study's pass on one CPU core, perhaps of another machine.
type sequential struct {
	Machine machine `json:"machine"`
	Rows    []row   `json:"rows"`
}

func newSequential() *cobra.Command {
	var sides []int
	cmd := &cobra.Command{
		Use:   "sequential [FILE.json]",
		Short: "Time the study's pass on one CPU core, and add that to a file of `bench speed`",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			r := &results{}
			if len(args) > 0 {
				if r, err = loadResults(args[0]); err != nil {
					return err
				}
			}
			if r.Sequential, err = timeSequential(cmd.Context(), sides); err != nil || len(args) == 0 {
				return err
			}
			return r.save(args[0])
		},
	}
	cmd.Flags().IntSliceVar(&sides, "sides", studySides[:3], "the images' sizes; 10000 takes a minute or two, and 1.6 GB")
	return cmd
}

func timeSequential(ctx context.Context, sides []int) (*sequential, error) {
	if slices.ContainsFunc(sides, func(side int) bool { return !slices.Contains(studySides, side) }) {
		return nil, fmt.Errorf("--sides: choose among %v", studySides)
	}
	s := &sequential{Machine: thisMachine(ctx)}
	for _, side := range sides {
		progress("denoising %d × %[1]d pixels", side)
		var times []float64
		for began := time.Now(); len(times) < 5 && time.Since(began) < 5*time.Second; {
			took, err := sequentialPass(ctx, side)
			if err != nil {
				return nil, err
			}
			times = append(times, milliseconds(took))
		}
		r := row{studyRow(side, "sequential"), median(times), "ms"}
		fmt.Printf("%s %.1f %s\n", r.Name, r.Value, r.Unit)
		s.Rows = append(s.Rows, r)
	}
	return s, nil
}

// A square is an image that wraps round.
type square struct {
	side   int
	pixels []complex64
}

func (s square) at(y, x int) *complex64 {
	return &s.pixels[(y+s.side)%s.side*s.side+(x+s.side)%s.side]
}

// sequentialPass does the work of tests/yardstick/denoise.cuh, and checks it in the same way.
func sequentialPass(ctx context.Context, side int) (time.Duration, error) {
	taps := [5]complex64{1. / 16, 4. / 16, 6. / 16, 4. / 16, 1. / 16}
	image, mask := square{side, make([]complex64, side*side)}, square{side, make([]complex64, side*side)}
	for i := range image.pixels {
		image.pixels[i] = complex(rand.Float32(), 0)
	}
	want := make([]complex64, side) // along a diagonal
	for k := range 25 {
		dy, dx, weight := k/5-2, k%5-2, taps[k/5]*taps[k%5]
		*mask.at(dy, dx) = weight
		for y := range want {
			want[y] += weight * *image.at(y+dy, side-1-y+dx)
		}
	}

	began := time.Now()
	fft := fourier.NewCmplxFFT(side)
	image.transform(ctx, fft.Coefficients)
	mask.transform(ctx, fft.Coefficients)
	scale := complex(1/float32(side*side), 0)
	for i, m := range mask.pixels {
		image.pixels[i] *= m * scale
	}
	image.transform(ctx, fft.Sequence)
	took := time.Since(began)

	if ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	for y, w := range want {
		if got := *image.at(y, side-1-y); !(cmplx.Abs(complex128(got-w)) < 1e-4) {
			return 0, fmt.Errorf("a pixel of row %d is %v, and by direct convolution %v", y, got, w)
		}
	}
	return took, nil
}

// transform works along the rows and then the columns, unless ctx ends.
func (s square) transform(ctx context.Context, fft func(dst, src []complex128) []complex128) {
	line := make([]complex128, s.side)
	for _, stride := range []struct{ line, pixel int }{{s.side, 1}, {1, s.side}} {
		for n := 0; n < s.side && ctx.Err() == nil; n++ {
			pixels := s.pixels[n*stride.line:]
			for i := range line {
				line[i] = complex128(pixels[i*stride.pixel])
			}
			for i, value := range fft(line, line) {
				pixels[i*stride.pixel] = complex64(value)
			}
		}
	}
}
