package main

import (
	"slices"
	"testing"
)

func TestParseRows(t *testing.T) {
	got, err := parseRows("a banner\nusing 2 threads\nlaunch 4.5 us\r\ncheck-sum -3 value\nstart 2 s", "-x")
	want := []row{{"launch-x", 4.5, "us"}, {"check-sum-x", -3, "value"}, {"start-x", 2, "s"}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
	for _, bad := range []string{"", "only words\n", "check-sum nan value", "launch inf us", "launch 0.00 us"} {
		if rows, err := parseRows(bad, ""); err == nil {
			t.Errorf("%q gave %v", bad, rows)
		}
	}
}

func TestAgree(t *testing.T) {
	rows := func(launch, sum float64) []row { return []row{{"launch", launch, "us"}, {"check-sum", sum, "value"}} }
	for _, c := range []struct {
		rows []row
		good bool
	}{{rows(50, -100.9), true}, {rows(1, -101.1), false}, {rows(1, 100), false}, {rows(1, -100)[:1], false}} {
		if err := agree(c.rows, rows(1, -100)); (err == nil) != c.good {
			t.Errorf("%v gave %v", c.rows, err)
		}
	}
}
