package parse

import (
	"math"
	"testing"
)

func TestZeroAndNilValuesAreEmpty(t *testing.T) {
	var entity *Entity
	var side *Side
	side.SetDetail()
	if _, found := entity.Key("a"); found || entity.Value("a") != "" || side.Detail() {
		t.Error("a nil entity has a key, or a nil side is detail")
	}
	if len(Format(nil))+len(Format(&Map{}))+len(Faults(nil).Error()) > 0 || (Fault{}).Error() == "" {
		t.Error("nothing has text, or a fault has none")
	}
	if m, err := Read("", nil); (m == nil) == (err == nil) {
		t.Errorf("no data gave %v and %v", m, err)
	}
	m, err := Read("", Format(&Map{Entities: []Entity{{Keys: []Key{{}}, Brushes: []Brush{{}, {Syntax: 9, Sides: []Side{{}}}}}}}))
	if err != nil || len(m.Entities[0].Brushes) != 2 {
		t.Errorf("empty brushes gave %v and %v", m, err)
	}
}

func TestAPatchThatLacksPointsIsNotReadBack(t *testing.T) {
	for _, p := range []Patch{
		{}, {Width: 3, Height: 3}, {Width: 3, Height: 3, Points: make([]ControlPoint, 8)},
		{Width: -3, Height: -3}, {Width: math.MaxInt}, {Width: math.MaxInt, Height: math.MaxInt, Points: make([]ControlPoint, 1)},
	} {
		if _, err := Read("", Format(&Map{Entities: []Entity{{Patches: []Patch{p}}}})); err == nil {
			t.Errorf("%d by %d with %d points was read", p.Width, p.Height, len(p.Points))
		}
	}
}
