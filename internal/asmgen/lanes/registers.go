package lanes

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

var wordName = regexp.MustCompile(`w#\d+`)

// wordRegisters leaves out R15, which is scratch, and those of the platform and of Go.
func wordRegisters() []uint32 {
	return []uint32{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 19, 20, 21, 22, 23, 24, 25, 26}
}

func vectorRegisters() (all []uint32) {
	for r := range uint32(32) {
		all = append(all, r)
	}
	return all
}

// allocate gives each value of an arm64 function the lowest register that is free from its first step to its last.
// One that a loop takes from before it lasts to the end of the loop.
func allocate[V comparable](steps []step, registers []uint32, valuesOf func(step) []V) (map[V]uint32, error) {
	var values []V
	first, last, labels := map[V]int{}, map[V]int{}, map[string]int{}
	for at, s := range steps {
		for _, v := range valuesOf(s) {
			if _, known := first[v]; !known {
				first[v], values = at, append(values, v)
			}
			last[v] = at
		}
		if label, ok := strings.CutSuffix(s.format, ":"); ok {
			labels[label] = at
		} else if start, isLoop := labels[s.format[strings.LastIndex(s.format, " ")+1:]]; isLoop {
			for _, v := range values {
				if first[v] < start && last[v] > start {
					last[v] = at
				}
			}
		}
	}
	given, freeFrom := map[V]uint32{}, make([]int, len(registers))
	for _, v := range values {
		r := slices.IndexFunc(freeFrom, func(at int) bool { return at <= first[v] })
		if r < 0 {
			return given, errors.New("out of registers")
		}
		given[v], freeFrom[r] = registers[r], last[v]+1
	}
	return given, nil
}
