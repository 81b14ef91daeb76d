package vis

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/sidefile"
)

type result struct {
	bsp.Visibility
	world    *world
	messages []diag.Message
}

func (w *world) compute(t testing.TB, worldKeys string, floodOnly bool, threads int) result {
	t.Helper()
	var log diag.Log
	entities, _ := (&bsp.File{EntityText: "{ " + worldKeys + " }"}).Entities()
	far := entity.ReadFarPlane(entity.Entity{Keys: entities[0]}, &log)
	v, err := compute(t.Context(), &handover.Env{Log: &log, Pool: par.Pool{Threads: threads}}, handover.NewVisInput(&w.portals, far, settings.Vis{FloodOnly: floodOnly}))
	if err != nil {
		t.Fatal(err, log.Messages())
	}
	return result{*v, w, log.Messages()}
}

func (r result) sees(a, b int32) bool { return r.Bits[a*r.RowBytes+b>>3]>>(b&7)&1 != 0 }

func (r result) pairs() (n int) {
	for _, b := range r.Bits {
		n += bits.OnesCount8(b)
	}
	return n
}

// want asks about two points of a floor plan.
func (r result) want(t *testing.T, sees bool, x0, y0, x1, y1 float64) {
	t.Helper()
	a, b := r.world.clusterAt(geom.V(x0, y0, 64)), r.world.clusterAt(geom.V(x1, y1, 64))
	if r.sees(a, b) != sees || r.sees(b, a) != sees {
		t.Errorf("%v %v and %v %v see each other: %v and %v; want %v", x0, y0, x1, y1, r.sees(a, b), r.sees(b, a), sees)
	}
}

func TestCornersHide(t *testing.T) {
	t.Parallel()
	w := floorPlan(nil,
		"....###",
		"###.###",
		"###.###",
		"###....")
	full := w.compute(t, "", false, 0)
	full.want(t, true, 64, 64, 448, 64)
	full.want(t, true, 64, 64, 448, 192)
	full.want(t, false, 64, 64, 448, 320)
	full.want(t, false, 64, 64, 832, 448)
	w.compute(t, "", true, 0).want(t, true, 64, 64, 832, 448)
}

func TestFloodHidesWhatLiesBehind(t *testing.T) {
	t.Parallel()
	flood := floorPlan(nil, "...", "##.", "...").compute(t, "", true, 0)
	flood.want(t, true, 64, 64, 320, 192)
	flood.want(t, false, 64, 64, 64, 320)
}

func TestPaperThinCellsLetLinesThrough(t *testing.T) {
	t.Parallel()
	w := floorPlan(map[int]float64{1: 0.02, 2: 0.02, 4: 0.06, 6: 0.07}, "........")
	for _, floodOnly := range []bool{true, false} {
		if r := w.compute(t, "", floodOnly, 0); r.pairs() != 8*8 {
			t.Errorf("%d of 64 pairs in a straight corridor see each other (flood only: %v)", r.pairs(), floodOnly)
		}
	}
}

func TestNoPairJoinedByALineIsHidden(t *testing.T) {
	t.Parallel()
	for seed, slanted := range []float64{0, 0.2, 1, 0.5} {
		w := cave(uint64(seed), 300, slanted, geom.V(float64(seed)*20000, 0, 0))
		full, flood := w.compute(t, "", false, 0), w.compute(t, "", true, 0)
		joined := w.joinedPairs(40000)
		for pair := range joined {
			if !full.sees(pair[0], pair[1]) || !flood.sees(pair[0], pair[1]) {
				t.Errorf("cave %d: a line joins the hidden clusters %v", seed, pair)
			}
		}
		if full.pairs() > 2*len(joined) || full.pairs() > flood.pairs()*2/3 {
			t.Errorf("cave %d is loose: %d pairs, where lines join %d and the flood has %d", seed, full.pairs(), len(joined), flood.pairs())
		}
	}
}

// joinedPairs follows lines between points near the corners of portals, where mistakes would show.
func (w *world) joinedPairs(lines int) map[[2]int32]bool {
	random := rand.New(rand.NewPCG(1, 2))
	point := func() geom.Vec {
		outline := w.portals.Portals[random.IntN(len(w.portals.Portals))].Winding
		return outline[random.IntN(len(outline))].Lerp(outline.Center(), 0.1+0.9*random.Float64()*random.Float64())
	}
	joined := map[[2]int32]bool{}
	var clusters []int32
	for range lines {
		// Off the portals' planes, since a line that runs along one shows nothing.
		jitter := geom.Box{Min: geom.V(-2, -2, -2), Max: geom.V(2, 2, 2)}
		a, b := point().Add(pointIn(jitter, random)), point().Add(pointIn(jitter, random))
		if !w.bounds.Contains(a) || !w.bounds.Contains(b) {
			continue
		}
		clusters = w.root.along(a, b, clusters[:0])
		for i, from := range clusters {
			for _, to := range clusters[i:] {
				if to < 0 {
					break
				}
				joined[[2]int32{from, to}], joined[[2]int32{to, from}] = true, true
			}
		}
	}
	return joined
}

func TestSameBytesAtAnyThreadCount(t *testing.T) {
	t.Parallel()
	w := cave(7, 500, 0.3, geom.Vec{})
	if one, five := w.compute(t, "", false, 1), w.compute(t, "", false, 5); !bytes.Equal(one.Bits, five.Bits) {
		t.Errorf("checksums are %x on one thread and %x on five", crc32.ChecksumIEEE(one.Bits), crc32.ChecksumIEEE(five.Bits))
	}
}

func TestLumpHasTheEnginesLayout(t *testing.T) {
	t.Parallel()
	r := floorPlan(nil, strings.Repeat(".#", 65)).compute(t, "", false, 0)
	if r.Clusters != 65 || r.RowBytes != 16 || len(r.Bits) != 65*16 || r.pairs() != 65 || !r.sees(64, 64) {
		t.Errorf("65 closed rooms give %d rows of %d bytes, with %d pairs", r.Clusters, r.RowBytes, r.pairs())
	}
}

func TestFarPlane(t *testing.T) {
	t.Parallel()
	w := floorPlan(nil, "............")
	// The portals are 128 apart, with a radius of 90.5. The first room sees this many past its own.
	for keys, reach := range map[string]int{
		``: 11, `"_farplanedist" "0"`: 11, `"_farplanedist" "400"`: 5, `"fogclip" "400o"`: 4,
		`"distancecull" "400e"`: 5, `"_farplanedist" "180r"`: 1, `"_farplanedist" "182 R"`: 11,
	} {
		r := w.compute(t, keys, false, 0)
		r.want(t, true, 64, 64, float64(reach)*128+64, 64)
		if reach < 11 {
			r.want(t, false, 64, 64, float64(reach)*128+192, 64)
		}
		if len(r.messages) > 0 {
			t.Errorf("%s: %v", keys, r.messages)
		}
	}
	if r := w.compute(t, `"_farplanedist" "400,5"`, false, 0); r.pairs() != 12*12 || len(r.messages) != 1 || r.messages[0].ID != "bad-far-plane" {
		t.Errorf("a bad distance gives %d pairs and %v", r.pairs(), r.messages)
	}
	for i := range w.portals.Portals {
		w.portals.Portals[i].Sky = true
	}
	w.compute(t, `"_farplanedist" "100"`, false, 0).want(t, true, 64, 64, 1472, 64)
}

func TestTooManyPortalsAreRefused(t *testing.T) {
	t.Parallel()
	var log diag.Log
	_, err := compute(t.Context(), &handover.Env{Log: &log}, &handover.VisInput{Portals: handover.Portals{Clusters: 100000}})
	if !errors.Is(err, diag.ErrReported) || log.Messages()[0].ID != "too-many-portals" {
		t.Errorf("got %v and %v", err, log.Messages())
	}
}

func TestCancellingStopsTheProgress(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last diag.Progress
	log := diag.Log{OnProgress: func(p diag.Progress) {
		last = p
		if p.Done > 0 {
			cancel()
		}
	}}
	w := cave(1, 300, 0, geom.Vec{})
	_, err := compute(ctx, &handover.Env{Log: &log, Pool: par.Pool{Threads: 2}}, &handover.VisInput{Portals: w.portals})
	if !errors.Is(err, context.Canceled) || last.Step != "vis" || last.Done > last.Total/10 {
		t.Errorf("got %v at %+v", err, last)
	}
}

// arena is an open square of cells with a pillar in every fourth row and column.
func arena(side int) *world {
	rows := slices.Repeat([]string{strings.Repeat(".", side)}, side)
	for row := 1; row < side; row += 4 {
		rows[row] = strings.Repeat(".#..", side/4)
	}
	return floorPlan(nil, rows...)
}

func TestSlowLevelIsNamedInADraft(t *testing.T) {
	t.Parallel()
	r := arena(64).compute(t, "", true, 0)
	if len(r.messages) != 1 || r.messages[0].ID != "slow-vis" || len(r.messages[0].Notes) != districtsNamed {
		t.Errorf("got %v", r.messages)
	}
}

// A .prt file may hold any polygons, convex or not, between any clusters.
func FuzzCompute(f *testing.F) {
	f.Add(sidefile.FormatPortals(&cave(1, 12, 0.5, geom.Vec{}).portals))
	f.Add([]byte("PRT1 3 2 0 9 0 1 0" + strings.Repeat("(0 0 0)(0 9 0)(1 0 9)", 3) + "3 1 2 0 (5 0 0)(5 9 0)(5 0 9)"))
	f.Fuzz(func(t *testing.T, text []byte) {
		portals, err := sidefile.ParsePortals(text)
		if err != nil || portals.Clusters > 100 {
			return
		}
		r := (&world{portals: *portals}).compute(t, "", false, 1)
		for cluster := range r.Clusters {
			if !r.sees(cluster, cluster) {
				t.Errorf("cluster %d does not see itself", cluster)
			}
		}
	})
}

func BenchmarkCompute(b *testing.B) {
	for _, w := range []*world{cave(1, 1000, 0.2, geom.Vec{}), arena(24), arena(48)} {
		b.Run(fmt.Sprint(len(w.portals.Portals), " portals"), func(b *testing.B) {
			for b.Loop() {
				w.compute(b, "", false, 0)
			}
		})
	}
}
