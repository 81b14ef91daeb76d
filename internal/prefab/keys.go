package prefab

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/parse"
)

// The values of fixup_style, which says where an instance's name goes in the names inside it.
const nameBefore, nameAfter, nameNowhere = 0, 1, 2

// naming is how an instance rewrites the values of its entities.
type naming struct {
	name  string
	style int
	// variables has the longest names first, so that $door is not taken for the start of $door2.
	variables []variable
}

type variable struct{ name, value string }

func readNaming(e *parse.Entity, keys entity.KeyReader, unnamed string, log *diag.Log) naming {
	n := naming{
		name:  cmp.Or(keys.Text(entity.KeyInstanceName), unnamed),
		style: int(keys.NumberWithin(entity.KeyFixupStyle, nameBefore, nameBefore, nameNowhere)),
	}
	for _, key := range e.Keys {
		if !strings.HasPrefix(strings.ToLower(key.Name), string(entity.KeyReplace)) {
			continue
		}
		name, value, _ := strings.Cut(strings.TrimSpace(key.Value), " ")
		if len(name) < 2 || name[0] != '$' || len(n.variables) == maxVariables {
			log.Warnf("bad-key-value", entity.PlaceOfKey(e, key), "write a name that starts with $, a space and the value, in at most 100 keys",
				"%.40s is %.60q, which is ignored", key.Name, key.Value)
			continue
		}
		n.variables = append(n.variables, variable{name, strings.TrimSpace(value)})
	}
	slices.SortStableFunc(n.variables, func(a, b variable) int { return len(b.name) - len(a.name) })
	return n
}

// spend reports whether some more text is within the limit.
func (x *expander) spend(bytes int, e *parse.Entity, key parse.Key) bool {
	before := x.text
	x.text = min(x.text+bytes, maxText+1)
	if before <= maxText && x.text > maxText {
		x.log.Errorf("prefab-limit", entity.PlaceOfKey(e, key), "shorten the targetname and replace keys of the instances",
			"the names and replacements of the prefabs come to over %d MiB, which is the limit", maxText>>20)
	}
	return x.text <= maxText
}

// substituted returns a copy of an entity's keys with the instance's variables filled in.
func (x *expander) substituted(e *parse.Entity, in *instance) []parse.Key {
	keys := slices.Clone(e.Keys)
	for i, key := range keys {
		if len(in.variables) == 0 || !strings.Contains(key.Value, "$") || strings.EqualFold(key.Name, "classname") {
			continue
		}
		// In the replace key of a further instance, the first word is that instance's own variable.
		kept := 0
		if strings.HasPrefix(strings.ToLower(key.Name), string(entity.KeyReplace)) {
			name, _, _ := strings.Cut(key.Value, " ")
			kept = len(name)
		}
		var text strings.Builder
		text.WriteString(key.Value[:kept])
		for rest := key.Value[kept:]; rest != ""; {
			v := in.startOf(rest)
			if !x.spend(max(len(v.name), len(v.value)), e, key) {
				return keys
			}
			text.WriteString(v.value)
			rest = rest[len(v.name):]
		}
		keys[i].Value = text.String()
	}
	return slices.DeleteFunc(keys, func(key parse.Key) bool { return key.Value == "" })
}

// startOf returns the variable that a text starts with, or else one that keeps its first byte.
func (n *naming) startOf(text string) variable {
	for i := 0; i < len(n.variables) && text[0] == '$'; i++ {
		if v := n.variables[i]; strings.EqualFold(text[:min(len(text), len(v.name))], v.name) {
			return v
		}
	}
	return variable{text[:1], text[:1]}
}

// rename keeps the names in an entity's keys apart from those of other instances.
func (x *expander) rename(e *parse.Entity, innermost *instance) {
	for i, key := range e.Keys {
		if !holdsName(e, strings.ToLower(key.Name)) {
			continue
		}
		for in := innermost; in.outer != nil && !strings.HasPrefix(key.Value, "@"); in = in.outer {
			if in.name == "" || in.style == nameNowhere || !x.spend(len(in.name)+len(key.Value), e, key) {
				continue
			}
			if in.style == nameAfter {
				key.Value += "-" + in.name
			} else {
				key.Value = in.name + "-" + key.Value
			}
		}
		e.Keys[i] = key
	}
}

// holdsName reports whether entities find each other by a key. Games have many, such as target2 and killtarget.
func holdsName(e *parse.Entity, key string) bool {
	switch key {
	case "targetname", "_targetname", "npc_targetname", string(entity.KeyCloneName):
		return true
	case "team":
		// It links movers and items. On other entities, some games take it for a side.
		kind, _, _ := strings.Cut(classOf(e), "_")
		return slices.Contains([]string{"func", "item", "weapon", "ammo", "holdable"}, kind)
	}
	return strings.HasSuffix(strings.TrimRight(key, "0123456789"), "target") || slices.Contains(entity.KeyClone.Names(), key)
}

// surfaceKeysOf returns the keys that say how an entity's brushes are drawn and lit, each under its usual name.
func surfaceKeysOf(e *parse.Entity) (keys []parse.Key) {
	written := quietKeys(e)
	for _, key := range []entity.Key{
		entity.KeyLightmapScale, entity.KeySampleSize, entity.KeyShadeAngle, entity.KeyCastShadows, entity.KeyReceiveShadows,
		entity.KeyCelShader, entity.KeyPatchMeta, entity.KeyPatchQuality, entity.KeyPatchSubdivide,
	} {
		if value := written.Text(key); value != "" {
			keys = append(keys, parse.Key{Line: e.Line, Name: key.Names()[0], Value: value})
		}
	}
	return keys
}

func firstOfEach(lists ...[]parse.Key) (keys []parse.Key) {
	for _, key := range slices.Concat(lists...) {
		if !slices.ContainsFunc(keys, func(other parse.Key) bool { return other.Name == key.Name }) {
			keys = append(keys, key)
		}
	}
	return keys
}

// set replaces a key of an entity that owns its list of keys. An empty value removes it.
func set(e *parse.Entity, key entity.Key, value string) {
	is := func(other parse.Key) bool { return strings.EqualFold(other.Name, string(key)) }
	switch i := slices.IndexFunc(e.Keys, is); {
	case value == "":
		e.Keys = slices.DeleteFunc(e.Keys, is)
	case i >= 0:
		e.Keys[i].Value = value
	default:
		e.Keys = append(e.Keys, parse.Key{Line: e.Line, Name: string(key), Value: value})
	}
}
