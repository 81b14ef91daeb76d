package csg

// names finds the first entity of a name.
type names map[string]int

// namesBy lists the entities by what name returns for each. Those with an empty one are left out.
func (b *builder) namesBy(name func(*part) string) names {
	all := names{}
	for i := len(b.entities) - 1; i >= 0; i-- {
		all[name(&b.entities[i])] = i
	}
	delete(all, "")
	return all
}
