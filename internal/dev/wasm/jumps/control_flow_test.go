package jumps

// These tests are about their own code. web/e2e/device builds them for WebAssembly, rewrites that, and runs those whose
// names start with TestFlow in a browser.

import (
	"runtime"
	"slices"
	"testing"
)

func TestFlowLoopWithTwoEntrances(t *testing.T) {
	trace := func(n int, fromMiddle bool) (text string) {
		if fromMiddle {
			goto middle
		}
	top:
		text += "a"
	middle:
		text += "b"
		if n--; n > 0 {
			goto top
		}
		return text
	}
	if got := trace(3, false) + " " + trace(3, true); got != "ababab babab" {
		t.Error(got)
	}
}

func TestFlowGoroutinesResumeInNestedLoops(t *testing.T) {
	numbers := make(chan int)
	go func() {
		defer close(numbers)
	rows:
		for i := range 5 {
			for j := range 5 {
				if j > i {
					continue rows
				}
				if numbers <- 10*i + j; i+j == 6 {
					break rows
				}
				runtime.Gosched()
			}
		}
	}()
	sum := 0
	for n := range numbers {
		sum += n
	}
	if sum != 210 {
		t.Error(sum)
	}
}

func TestFlowRecoveryInsideALoop(t *testing.T) {
	sum := func(list []*int, n int) (total int) {
		for i := range n {
			defer func() {
				if recover() != nil {
					total = -total
				}
			}()
			total += *list[i]
		}
		return total
	}
	one := 1
	list := []*int{&one, &one, nil}
	if whole, nilPointer, pastEnd := sum(list, 2), sum(list, 3), sum(list[:1], 2); whole != 2 || nilPointer != -2 || pastEnd != -1 {
		t.Error(whole, nilPointer, pastEnd)
	}
}

func TestFlowStackGrowsInsideALoop(t *testing.T) {
	var count func(depth int) int
	count = func(depth int) (calls int) {
		for range min(depth, 1) {
			calls += count(depth - 1)
		}
		return calls + 1
	}
	if got := count(1000); got != 1001 {
		t.Error(got)
	}
}

// Outside a loop, a deferred call is compiled inline. The block that then runs after a panic has no jump to it.
func TestFlowRecoveryWithInlineDefers(t *testing.T) {
	count := func(n int, added *int) (total int) {
		defer func() { total += 100 }()
		defer func() {
			if recover() != nil {
				runtime.Gosched()
				total += 10
			}
		}()
		for i := range n {
			if total++; i == 2 {
				total += *added
			}
		}
		return total
	}
	if whole, stopped := count(2, nil), count(5, nil); whole != 102 || stopped != 113 {
		t.Error(whole, stopped)
	}
}

func TestFlowGoexitFromAnIterator(t *testing.T) {
	done := make(chan int)
	go func() {
		total := 0
		defer func() { done <- total }()
		for n := range slices.Values([]int{1, 2, 4}) {
			defer func() { total += n }()
			if n == 2 {
				runtime.Goexit()
			}
		}
	}()
	if got := <-done; got != 3 {
		t.Error(got)
	}
}
