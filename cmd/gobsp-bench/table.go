package main

import (
	"fmt"
	"io"
	"math"
	"strings"
)

// table prints each row as it comes, since one may take minutes.
type table struct {
	w        io.Writer
	compared bool
	speedups []float64
}

func newTable(w io.Writer, compared bool) *table {
	t := &table{w: w, compared: compared}
	heads := []string{"Map", "bsp", "vis", "light", "CPU", "Wall", "MB"}
	if compared {
		heads = append(heads, "q3map2 bsp", "vis", "light", "CPU", "Wall", "MB", "CPU ratio")
	}
	printHead(w, heads...)
	return t
}

func printHead(w io.Writer, heads ...string) {
	printRow(w, heads...)
	fmt.Fprintln(w, "|---|"+strings.Repeat("--:|", len(heads)-1))
}

func printRow(w io.Writer, cells ...string) { fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | ")) }

func (t *table) add(r row) {
	cells := append([]string{r.name}, r.gobsp.cells()...)
	if t.compared {
		speedup := r.q3map2[2].cpu.Seconds() / r.gobsp[2].cpu.Seconds()
		t.speedups = append(t.speedups, speedup)
		cells = append(append(cells, r.q3map2.cells()...), fmt.Sprintf("%.1f", speedup))
	}
	printRow(t.w, cells...)
}

func (c costs) cells() []string {
	var cells []string
	var before cost
	for _, after := range c {
		// Noise can make the difference of two runs negative.
		cells, before = append(cells, fmt.Sprintf("%.2f", max(after.cpu-before.cpu, 0).Seconds())), after
	}
	total := c[2]
	return append(cells, fmt.Sprintf("%.2f", total.cpu.Seconds()), fmt.Sprintf("%.2f", total.wall.Seconds()), fmt.Sprint(total.peakBytes>>20))
}

func (t *table) end() {
	if len(t.speedups) == 0 {
		return
	}
	logs := 0.0
	for _, speedup := range t.speedups {
		logs += math.Log2(speedup)
	}
	fmt.Fprintf(t.w, "\nGeometric mean of the CPU ratio: %.1f\n", math.Exp2(logs/float64(len(t.speedups))))
}
