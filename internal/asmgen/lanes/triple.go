package lanes

import "math"

// Triple is the three components of a point or a direction in each lane.
type Triple [3]Vector

// Component is the bytes in one component's array of a batch of 64.
const Component = 64 * 4

// Number puts the same float into every lane.
func (k Kernel) Number(x float32) Vector { return k.Constant(math.Float32bits(x)) }

// Load3 loads from three arrays in a row.
func (k Kernel) Load3(a Address) Triple {
	return Triple{k.Load(a), k.Load(a.Plus(Component)), k.Load(a.Plus(2 * Component))}
}

// Splat3 loads three floats, stride bytes apart, into every lane.
func (k Kernel) Splat3(a Address, stride int) Triple {
	return Triple{k.Splat(a), k.Splat(a.Plus(stride)), k.Splat(a.Plus(2 * stride))}
}

// Dot returns the scalar product.
func (k Kernel) Dot(a, b Triple) Vector {
	return k.Add(k.Add(k.Mul(a[0], b[0]), k.Mul(a[1], b[1])), k.Mul(a[2], b[2]))
}
