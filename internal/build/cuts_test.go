package build

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/trace"
)

// ringCorridor runs round a square block, with crates along its outer walls. A sealed hall beside it has the
// same shape, and an item if itemX is there.
func ringCorridor(itemX float64) []byte {
	m := maptest.New()
	m.Key("_blocksize", "0")
	for _, x := range []float64{0, 2048} {
		m.Add(maptest.Shell(x, 0, 0, x+1024, 1024, 128), maptest.Box(x+128, 128, 0, x+896, 896, 128))
		crate := func(x, y float64) maptest.Brush { return maptest.Box(x, y, 0, x+16, y+16, 16).Detail() }
		for at := 160.0; at < 860; at += 64 {
			m.Add(crate(x+at, 4), crate(x+at, 1004), crate(x+4, at), crate(x+1004, at))
		}
		m.Point("info_null", x+64, 64, 64)
	}
	m.Spawn(64, 64, 24)
	m.Point("item_health", itemX, 64, 24)
	return m.Text()
}

func buildUnlit(t *testing.T, b *Builder, source []byte, cut string, pool par.Pool) *Result {
	t.Helper()
	assets, err := asset.Open(t.Context(), asset.Config{FS: []fs.FS{maptest.Assets()}})
	if err != nil {
		t.Fatal(err)
	}
	defer assets.Close()
	chosen, err := settings.Resolve(assets.Game(), settings.Choices{"cut-clusters": cut, "stop-after": "vis"})
	if err != nil {
		t.Fatal(err)
	}
	result, err := b.Build(t.Context(), Job{Name: "test.map", Source: source, Assets: assets, Settings: chosen, Pool: pool})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestCutsHideWhatIsRoundACornerAndNothingInSight(t *testing.T) {
	t.Parallel()
	inView := map[string]int{}
	for _, cut := range []string{"false", "true"} {
		file := buildUnlit(t, &Builder{}, ringCorridor(960), cut, par.Pool{}).File
		world, random := trace.New(file), rand.New(rand.NewPCG(1, 2))
		clusterAt := func(p [3]float32) int32 { return file.Leafs[world.LeafAt(p)].Cluster }
		for _, middle := range [][3]float32{{512, 64, 50}, {512, 960, 50}, {64, 512, 50}, {960, 512, 50}} {
			inView[cut] += query.TrianglesInView(file)[clusterAt(middle)]
		}
		for range 20000 {
			from := [3]float32{1 + 1022*random.Float32(), 1 + 126*random.Float32(), 20 + 100*random.Float32()}
			to := [3]float32{897 + 126*random.Float32(), 1 + 1022*random.Float32(), 20 + 100*random.Float32()}
			if world.Trace(trace.Query{From: from, To: to}).Fraction == 1 && !world.ClusterVisible(clusterAt(from), clusterAt(to)) {
				t.Fatalf("with cuts %s, %v does not see %v", cut, from, to)
			}
		}
	}
	if inView["true"] > inView["false"]*9/10 {
		t.Errorf("the triangles in view from the middles of the corridors, by whether clusters are cut: %v", inView)
	}
}

func TestCutsFollowTheItemsAtAnyThreadCount(t *testing.T) {
	t.Parallel()
	warm := &Builder{Resident: true}
	before := buildUnlit(t, warm, ringCorridor(960), "true", par.Pool{Threads: 3}).Data
	after := buildUnlit(t, warm, ringCorridor(2500), "true", par.Pool{Threads: 3}).Data
	if cold := buildUnlit(t, &Builder{}, ringCorridor(2500), "true", par.Pool{}).Data; !bytes.Equal(after, cold) || len(before) == len(after) {
		t.Errorf("%d bytes before the item moved, %d after, and %d in a cold build", len(before), len(after), len(cold))
	}
}

func TestAnOpenHallIsLeftUncut(t *testing.T) {
	t.Parallel()
	m := maptest.Room(0, 0, 0, 2048, 2048, 1024)
	m.Key("_blocksize", "400")
	for i := range 400 {
		x, y := float64(50+i%20*100), float64(50+i/20*100)
		m.Add(maptest.Box(x, y, 0, x+16, y+16, 16).Detail())
	}
	clusters := func(cut string) int32 {
		return buildUnlit(t, &Builder{}, m.Text(), cut, par.Pool{}).File.Visibility.Clusters
	}
	if cut, whole := clusters("true"), clusters("false"); cut != whole {
		t.Errorf("%d clusters became %d, though nothing can be hidden", whole, cut)
	}
}
