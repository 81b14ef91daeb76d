package aas

import (
	"reflect"
	"testing"
)

// twoRooms returns a file with an area on each side of a plane, and a link from the first to the second.
func twoRooms() *File {
	return &File{
		Checksum: 0x01020304,
		Planes:   []Plane{{Normal: [3]float32{1, 0, 0}}, {Normal: [3]float32{-1, 0, 0}}},
		Areas:    []Area{{}, {Number: 1}, {Number: 2}},
		Settings: []Settings{{}, {Presence: Standing, Cluster: 1, LinkCount: 1, FirstLink: 1}, {Presence: Standing, Cluster: 1, Number: 1}},
		Links:    []Link{{}, {To: 2, Travel: Walk, Time: 7}},
		Nodes:    []Node{{}, {Children: [2]int32{-1, -2}}},
		Clusters: []Cluster{{}, {Areas: 2, Linked: 1}},
	}
}

func encode(t testing.TB, f *File) []byte {
	data, err := f.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAFileReadsBack(t *testing.T) {
	data := encode(t, twoRooms())
	if got, err := Read(data); err != nil || !reflect.DeepEqual(got, twoRooms()) {
		t.Errorf("got %+v, %v", got, err)
	}
	if want := "EAAS\x05\x00\x00\x00\x04\x74\xec\x64"; string(data[:12]) != want {
		t.Errorf("the header starts %q, want %q", data[:12], want)
	}
}

func TestARouteFollowsLinksOneWay(t *testing.T) {
	f, origin := twoRooms(), [3]float32{100, 0, 0}
	if links, time, found := f.Route(f.AreaAt(origin), origin, 2); !found || len(links) != 1 || time != 1+33+7 {
		t.Errorf("there: %v in %d", links, time)
	}
	if _, _, found := f.Route(2, origin, 1); found {
		t.Error("there is a route back")
	}
}

func TestDamageIsRefused(t *testing.T) {
	for name, damage := range map[string]func(f *File){
		"a link to nowhere": func(f *File) { f.Links[1].To = 3 },
		"too many links":    func(f *File) { f.Settings[1].LinkCount = 2 },
		"the dummy link":    func(f *File) { f.Settings[1].FirstLink, f.Links[0].To = 0, 99 },
		"a loop of nodes":   func(f *File) { f.Nodes[1].Children[0] = 1 },
		"a missing plane":   func(f *File) { f.Nodes[1].Plane = 2 },
		"a missing portal":  func(f *File) { f.Settings[1].Cluster = -1 },
	} {
		f := twoRooms()
		damage(f)
		if _, err := Read(encode(t, f)); err == nil {
			t.Errorf("%s was read", name)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(encode(f, twoRooms()))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read(data)
		if err != nil {
			return
		}
		origin := [3]float32{1, 2, 3}
		file.Route(file.AreaAt(origin), origin, int32(len(file.Areas)-1))
		file.Furthest(1)
		if _, err := Read(encode(t, file)); err != nil {
			t.Errorf("a file that was read is refused once written: %v", err)
		}
	})
}
