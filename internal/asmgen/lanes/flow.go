package lanes

import "math"

// Flow writes the integer instructions and the branches that join kernels into one routine. A word or a
// vector that is carried around a loop must be made before it.
type Flow interface {
	// Lanes returns the number of lanes in a vector.
	Lanes() int
	// Integer returns a new word with a value.
	Integer(value int32) Word
	// Calculate returns a op b, where op is Add, Sub, And, AndNot, Or, Mul, ShiftLeft or ShiftRight.
	Calculate(op Op, a, b Word) Word
	// Assign copies a word into another.
	Assign(to, from Word)
	// Lowest returns the number of the lowest bit of a word that is not zero.
	Lowest(set Word) Word
	// AddressOf returns an address as a pointer.
	AddressOf(a Address) Word
	// LoadWord loads an unsigned integer of 1, 4 or 8 bytes.
	LoadWord(from Address, bytes int) Word
	// StoreWord stores the low 1, 4 or 8 bytes of a word.
	StoreWord(to Address, w Word, bytes int)
	// Prefetch asks for the cache line of an address.
	Prefetch(a Address)
	// Move copies a vector into another.
	Move(to, from Vector)
	// Picker loads a byte for each lane. The function that it returns gives each lane that one of a table's eight
	// floats which three bits of its byte name, from bit shift up.
	Picker(from Address, shift int) func(table []Vector) Vector
	// StoreFirst stores the first lane of a vector.
	StoreFirst(to Address, v Vector)
	// Bits returns a bit for each lane of a vector whose lanes have all bits or none.
	Bits(v Vector) Word
	// Count returns a vector of integers that go up by one from lane to lane.
	Count(first uint32) Vector
	// Label names a place. The name must be new in the function.
	Label(name string)
	Jump(label string)
	JumpIfZero(w Word, label string)
	JumpIfAny(w Word, label string)
	// NewLabel returns a name that is not in use.
	NewLabel(stem string) string
}

// With returns a op value.
func (k Kernel) With(op Op, a Word, value int32) Word { return k.Calculate(op, a, k.Integer(value)) }

// Change sets a to a op b.
func (k Kernel) Change(op Op, a, b Word) { k.Assign(a, k.Calculate(op, a, b)) }

// Plus returns a word plus a number.
func (k Kernel) Plus(w Word, n int) Word { return k.AddressOf(Address{Base: w, Skip: n}) }

// Advance adds a number to a word.
func (k Kernel) Advance(w Word, n int) { k.Assign(w, k.Plus(w, n)) }

// Repeat runs body, and again for as long as the word that it returns is not zero.
func (k Kernel) Repeat(body func() Word) {
	again := k.NewLabel("again")
	k.Label(again)
	k.JumpIfAny(body(), again)
}

// If runs body unless a word is zero.
func (k Kernel) If(w Word, body func()) {
	skip := k.NewLabel("skip")
	k.JumpIfZero(w, skip)
	body()
	k.Label(skip)
}

// replace is Replace for a machine without mask registers.
func replace(m Machine, to, where, from Vector) {
	m.Update(Xor, to, m.Do(And, m.Do(Xor, to, from), where))
}

// bounder is Bounder for a machine without mask registers.
func bounder(m Machine, members Vector) func(low, high, v Vector) {
	k := Kernel{m}
	neverLow, neverHigh := k.Do(AndNot, k.Number(math.MaxFloat32), members), k.Do(AndNot, k.Number(-math.MaxFloat32), members)
	return func(low, high, v Vector) {
		v = k.Do(And, v, members)
		k.Update(Min, low, k.Do(Or, v, neverLow))
		k.Update(Max, high, k.Do(Or, v, neverHigh))
	}
}
