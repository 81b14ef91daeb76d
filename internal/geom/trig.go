package geom

import "math"

// The standard library's Sin, Exp, Log and their kin give different bits on different processors.
// These use only +, -, *, / and square roots, which IEEE 754 fixes.

// SinCosDegrees is exact at multiples of 90 degrees.
func SinCosDegrees(degrees float64) (sin, cos float64) {
	if degrees == 0 { // as for most textures
		return 0, 1
	}
	degrees = math.Mod(degrees, 360)
	if math.IsNaN(degrees) {
		return degrees, degrees
	}
	quarter := math.Round(degrees / 90)
	x := float64((degrees - float64(quarter*90)) * (math.Pi / 180))
	square := float64(x * x)
	sin, cos = 1, 1
	for n := 18.0; n > 0; n -= 2 {
		sin = 1 - float64(sin*square)/float64(n*(n+1))
		cos = 1 - float64(cos*square)/float64(n*(n-1))
	}
	sin = float64(sin * x)
	switch int(quarter) & 3 {
	case 1:
		return cos, 0 - sin
	case 2:
		return 0 - sin, 0 - cos
	case 3:
		return 0 - cos, sin
	}
	return sin, cos
}

// Atan2 returns the angle of (x, y) in radians, from -π to π.
func Atan2(y, x float64) float64 {
	var angle float64
	switch ax, ay := math.Abs(x), math.Abs(y); {
	case ax == 0 && ay == 0:
		return 0
	case ay <= ax:
		angle = atanUnit(ay / ax)
	default:
		angle = math.Pi/2 - atanUnit(ax/ay)
	}
	if x < 0 {
		angle = math.Pi - angle
	}
	if y < 0 {
		return -angle
	}
	return angle
}

// atanUnit halves the angle twice, so that the series converges quickly for t from 0 to 1.
func atanUnit(t float64) float64 {
	for range 2 {
		t /= 1 + math.Sqrt(1+float64(t*t))
	}
	square, sum := float64(t*t), 0.0
	for n := 23.0; n > 0; n -= 2 {
		sum = 1/n - float64(sum*square)
	}
	return float64(4 * float64(t*sum))
}

// Acos clamps its argument to the range -1 to 1.
func Acos(x float64) float64 {
	x = max(-1, min(1, x))
	return Atan2(math.Sqrt(float64((1-x)*(1+x))), x)
}

// Exp returns e to the power x.
func Exp(x float64) float64 {
	const beyondRange = 750
	if math.IsNaN(x) {
		return x
	}
	x = max(-beyondRange, min(beyondRange, x))
	twos := math.Round(x / math.Ln2)
	rest, sum := x-float64(twos*math.Ln2), 1.0
	for n := 14.0; n > 0; n-- {
		sum = 1 + float64(sum*rest)/n
	}
	return math.Ldexp(sum, int(twos))
}

// Log returns the natural logarithm of a positive, finite x.
func Log(x float64) float64 {
	mantissa, twos := math.Frexp(x)
	if mantissa < math.Sqrt2/2 {
		mantissa, twos = mantissa+mantissa, twos-1
	}
	t := (mantissa - 1) / (mantissa + 1)
	square, sum := float64(t*t), 0.0
	for n := 23.0; n > 0; n -= 2 {
		sum = 1/n + float64(sum*square)
	}
	return float64(2*float64(t*sum)) + float64(float64(twos)*math.Ln2)
}

// Pow returns x to the power y for a positive x, and 0 for any other.
func Pow(x, y float64) float64 {
	if x <= 0 {
		return 0
	}
	return Exp(float64(y * Log(x)))
}

// FromSRGB makes a colour channel from 0 to 1 linear.
func FromSRGB(x float64) float64 {
	if x <= 0.04045 {
		return x / 12.92
	}
	return Pow((x+0.055)/1.055, 2.4)
}
