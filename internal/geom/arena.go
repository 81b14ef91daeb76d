package geom

import "slices"

// Arena makes windings without a heap allocation for each. It serves one goroutine, and its zero
// value is ready.
type Arena struct {
	block Winding
}

// Reset lets the arena reuse its memory. The windings that it made must not be used again.
func (a *Arena) Reset() { a.block = a.block[:0] }

// room returns an empty winding that holds n points, which keep must then be given.
func (a *Arena) room(n int) Winding {
	const smallest, largest = 256, 1 << 14
	if cap(a.block)-len(a.block) < n {
		a.block = make(Winding, 0, max(n, smallest, min(2*cap(a.block), largest)))
	}
	return a.block[len(a.block) : len(a.block) : len(a.block)+n]
}

func (a *Arena) keep(w Winding, room int) Winding {
	if len(w) < 3 {
		return nil
	}
	a.block = a.block[:len(a.block)+min(len(w), room)]
	return w[:len(w):len(w)]
}

// Copy returns a copy of a winding, or nil for fewer than three points.
func (a *Arena) Copy(w Winding) Winding { return a.keep(append(a.room(len(w)), w...), len(w)) }

// Split is Winding.Split in the arena's memory.
func (a *Arena) Split(w Winding, p Plane, epsilon float64) (front, back Winding) {
	switch w.SideOf(p, epsilon) {
	case On:
		return nil, nil
	case Front:
		return w, nil
	case Back:
		return nil, w
	}
	return a.SplitAcross(w, p, epsilon)
}

// SplitAcross is Split for a winding that is known to lie Across the plane.
func (a *Arena) SplitAcross(w Winding, p Plane, epsilon float64) (front, back Winding) {
	if a == nil {
		return a.cut(w, p.Flip(), epsilon), a.cut(w, p, epsilon)
	}
	// This is two cuts in one pass. Each part has a corner on its own side and two points on the plane, or more.
	n := len(w) + 1
	room := a.room(2 * n)
	front, back = room[:0:n], room[n:n:2*n]
	u, du := w[0], p.Distance(w[0])
	for i := range w {
		v := w.after(i)
		dv := p.Distance(v)
		if du >= -epsilon {
			front = append(front, u)
		}
		if du <= epsilon {
			back = append(back, u)
		}
		if crosses(du, dv, epsilon) {
			point := crossing(u, v, du, dv, p)
			front, back = append(front, point), append(back, point)
		}
		u, du = v, dv
	}
	a.block = a.block[:len(a.block)+n+min(len(back), n)]
	return slices.Clip(front), slices.Clip(back)
}

// Behind is Winding.Behind in the arena's memory.
func (a *Arena) Behind(w Winding, p Plane, epsilon float64) Winding {
	switch w.SideOf(p, epsilon) {
	case On, Back:
		return w
	case Front:
		return nil
	}
	return a.cut(w, p, epsilon)
}

// cut takes its memory from the heap if the arena is nil.
func (a *Arena) cut(w Winding, p Plane, epsilon float64) Winding {
	if a == nil {
		return w.AppendBehind(make(Winding, 0, len(w)+1), p, epsilon)
	}
	return a.keep(w.AppendBehind(a.room(len(w)+1), p, epsilon), len(w)+1)
}
