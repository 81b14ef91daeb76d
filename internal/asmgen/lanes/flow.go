package lanes

// Flow writes the integer instructions and the branches that join kernels into one routine. A vector
// may be carried over a forward jump or around Repeat, but not over a backward jump.
type Flow interface {
	// Lanes returns the number of lanes in a vector.
	Lanes() int
	// Integer returns a new word with a value.
	Integer(value int32) Word
	// Calculate returns a op b, where op is Add, Sub, And, AndNot, Or, ShiftLeft or ShiftRight.
	Calculate(op Op, a, b Word) Word
	// Assign copies a word into another.
	Assign(to, from Word)
	// Lowest returns the number of the lowest bit of a word that is not zero.
	Lowest(set Word) Word
	// AddressOf returns an address as a pointer.
	AddressOf(a Address) Word
	// LoadWord loads an unsigned integer of 1, 4 or 8 bytes.
	LoadWord(from Address, bytes int) Word
	// StoreWord stores all 8 bytes of a word.
	StoreWord(to Address, w Word)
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
	// Repeat runs body, and again for as long as the word that it returns is not zero.
	Repeat(body func() Word)
	// Scope runs body, and frees the words that it made.
	Scope(body func())
}

// With returns a op value.
func (k Kernel) With(op Op, a Word, value int32) Word {
	result := k.Integer(value)
	k.Scope(func() { k.Assign(result, k.Calculate(op, a, result)) })
	return result
}

// Change sets a to a op b.
func (k Kernel) Change(op Op, a, b Word) { k.Scope(func() { k.Assign(a, k.Calculate(op, a, b)) }) }

// Advance adds a number of bytes to a pointer.
func (k Kernel) Advance(pointer Word, bytes int) {
	k.Scope(func() { k.Assign(pointer, k.AddressOf(Address{Base: pointer, Skip: bytes})) })
}

// Replace sets the lanes of to that where selects to those of from.
func (k Kernel) Replace(to, where, from Vector) {
	k.Update(Xor, to, k.Do(And, k.Do(Xor, to, from), where))
}
