package build

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
)

// A step is a stage whose result can be reused. Its key is a hash of its whole input, so a new field
// of the input needs no change here.
type step[In, Out any] struct {
	compute func(context.Context, *handover.Env, *In) (*Out, error)
	// computeWithKeys, unless nil, stands in for compute. It is also given the keys of the input, which are nil if no
	// result is kept, and it returns the assets that its result depends on.
	computeWithKeys func(*handover.Env, *In, []codec.Part) (*Out, []asset.Use, error)
	// exception, unless nil, returns what a result depends on among the fields that the key leaves out.
	// It returns nil for a result that must not be kept.
	exception func(*In, *Out) any
}

// An entry is a stage's result as it is kept.
type entry[Out any] struct {
	Result *Out
	// Uses and Exception are known only after the stage has run, so they are checked instead of keyed.
	Uses      []asset.Use
	Exception codec.Key
	// Messages name no file where they are about the map. Positions are those of the input that they refer to.
	Messages  []diag.Message
	Positions codec.Positions
}

func (s step[In, Out]) run(r *run, in *In) (*Out, error) {
	if !r.Resident && r.disk == nil {
		env := r.newEnv()
		defer r.adoptFrom(env.Log)
		out, _, err := s.call(r, env, in, nil)
		return out, err
	}
	var positions codec.Positions
	parts := r.partsOf(in, &positions)
	kind, key := r.stage().Name, codec.KeyOf(parts)
	change := r.changeSinceLastBuild(parts)
	old, err := load[entry[Out]](r, kind, key)
	switch {
	case err == nil:
		err = s.reuse(r, in, old, positions)
	case !errors.Is(err, cache.ErrDamaged):
		err = change
	}
	if err == nil {
		r.stage().Reused = true
		return old.Result, nil
	}
	r.stage().Reason = err.Error()
	env := r.newEnv()
	var fresh entry[Out]
	fresh.Result, fresh.Uses, err = s.call(r, env, in, parts)
	messages := r.adoptFrom(env.Log)
	if err != nil {
		return fresh.Result, err
	}
	if exception, keep := s.exceptionKey(in, fresh.Result, &positions); keep {
		fresh.Exception = exception
		if len(messages) > 0 {
			fresh.Messages, fresh.Positions = withoutMapName(messages, r.Name), positions
		}
		r.keep(kind, key, fresh)
	}
	return fresh.Result, nil
}

func (s step[In, Out]) call(r *run, env *handover.Env, in *In, parts []codec.Part) (*Out, []asset.Use, error) {
	if s.computeWithKeys != nil {
		return s.computeWithKeys(env, in, parts)
	}
	out, err := s.compute(r.ctx, env, in)
	return out, env.Assets.Used(), err
}

// reuse replays the messages of an entry that still holds. Otherwise its error says why the entry does not.
func (s step[In, Out]) reuse(r *run, in *In, old entry[Out], positions codec.Positions) error {
	if err := r.checkAssets(old.Uses); err != nil {
		return err
	}
	if exception, _ := s.exceptionKey(in, old.Result, &positions); exception != old.Exception {
		return errors.New("an entity left or entered open space")
	}
	messages, ok := moveMessages(old.Messages, old.Positions, positions)
	if !ok {
		return errors.New("an entity with a finding may have changed")
	}
	r.adopt(messages)
	return nil
}

func (s step[In, Out]) exceptionKey(in *In, out *Out, positions *codec.Positions) (key codec.Key, keep bool) {
	if s.exception == nil {
		return key, true
	}
	value := s.exception(in, out)
	if value == nil {
		return key, false
	}
	return positions.KeyOf(value), true
}

// partsOf returns the keys of all that a stage depends on, and appends the positions of its input.
func (r *run) partsOf(in any, positions *codec.Positions) []codec.Part {
	if r.Resident {
		return append(r.sharedParts(), r.keys.PartsOf(positions, in)...)
	}
	return append(r.sharedParts(), positions.PartsOf(in)...)
}

// sharedParts returns the keys of what every stage depends on.
func (r *run) sharedParts() []codec.Part {
	return []codec.Part{
		{Name: "the version of gobsp", Key: codec.KeyOf(r.identity)},
		{Name: "the game profile", Key: codec.KeyOf(r.Assets.Game())},
	}
}

// changeSinceLastBuild returns the error that explains a miss, and never nil. It names the parts of the stage's input
// that differ from those of the last map of this name.
func (r *run) changeSinceLastBuild(parts []codec.Part) error {
	key := codec.KeyOf(r.stage().Name, filepath.Base(r.Name))
	last, _ := load[[]codec.Part](r, "last", key)
	var changed []string
	for i := range min(len(last), len(parts)) {
		if last[i] != parts[i] && !slices.Contains(changed, parts[i].Name) {
			changed = append(changed, parts[i].Name)
		}
	}
	if !slices.Equal(last, parts) {
		r.keep("last", key, parts)
	}
	if changed == nil {
		return cache.ErrAbsent
	}
	return fmt.Errorf("%s changed", strings.Join(changed, " and "))
}

// checkAssets fails if one of the assets that a result was made from has changed, and says which.
func (r *run) checkAssets(uses []asset.Use) error {
	changed := make([]bool, len(uses))
	if err := r.Pool.For(r.ctx, len(uses), func(i int) { changed[i] = r.Assets.Sum(uses[i].Name) != uses[i].Sum }); err != nil {
		return err
	}
	i := slices.Index(changed, true)
	if i < 0 {
		return nil
	}
	if _, name, isFile := strings.Cut(uses[i].Name, ":"); isFile {
		return fmt.Errorf("%s changed", name)
	}
	return errors.New("the shader scripts changed")
}
