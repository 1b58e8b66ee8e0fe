package crew

import (
	"sync"
	"testing"
	"time"
)

// The pauses straddle the moment at which helpers end, where an offer could be lost.
func TestEveryTaskRunsOnce(t *testing.T) {
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for round := range 300 {
				runs := make([]int, round%(2*Most))
				Do(len(runs), func(i int) { runs[i]++ })
				for i, n := range runs {
					if n != 1 {
						t.Errorf("task %d of %d ran %d times", i, len(runs), n)
					}
				}
				time.Sleep(time.Duration(round) * time.Microsecond)
			}
		})
	}
	callers.Wait()
}

func TestTasksThatBlockAllRunAtOnce(t *testing.T) {
	for range 100 {
		var begun sync.WaitGroup
		begun.Add(Most)
		Do(Most, func(int) {
			begun.Done()
			begun.Wait()
		})
	}
}
