package handover

import (
	"context"
	"errors"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/par"
)

// Env is what every stage works with beside its input. The game is that of the Assets.
type Env struct {
	Assets *asset.Library
	Log    *diag.Log
	Pool   par.Pool
	// Memory is nil unless more builds will follow.
	Memory *Memory
}

// Sealed carries a value through a public signature. Only this module can open it, so the value's
// type is free to change.
type Sealed struct{ value any }

// sealed is any of the types that package stage defines as a Sealed.
type sealed interface{ ~struct{ value any } }

// Seal wraps a value.
func Seal[T any](value *T) Sealed { return Sealed{value} }

// Open returns the value, or nil if there is none of that type.
func Open[T any, S sealed](s S) *T {
	value, _ := Sealed(s).value.(*T)
	return value
}

// Run is the body of a stage's public entry point: it opens the arguments, and seals the result. A
// stage that fails may still return what it could make.
func Run[In, Out any, E, I sealed](ctx context.Context, env E, input I, stage func(context.Context, *Env, *In) (*Out, error)) (Sealed, error) {
	if ctx == nil || Open[Env](env) == nil || Open[In](input) == nil {
		return Sealed{}, errors.New("gobsp: a stage needs a context, an Env from stage.Open, and the result of the stage before it")
	}
	var out *Out
	err := par.Catch(func() (err error) {
		out, err = stage(ctx, Open[Env](env), Open[In](input))
		return err
	})
	return Seal(out), err
}
