package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/trace"
)

func traceCommand() command {
	return command{
		name:     "trace",
		operands: "BSP",
		summary:  "move a line or a box through a .bsp, as the engine would",
		details:  "Without --to, it asks what is at one place. Doors and other inline models are left out, unless --model names one.",
		examples: []string{
			"gobsp trace level.bsp --from 0,0,64 --to 0,0,-512 --explain",
			"gobsp trace level.bsp --from 0,0,64 --to 512,0,64 --mins -15,-15,-24 --maxs 15,15,32 --mask player",
		},
		setup: func(flags *pflag.FlagSet) action {
			var r traceRequest
			flags.Var((*vectorFlag)(&r.From), "from", "where the move starts")
			flags.Var((*vectorFlag)(&r.To), "to", "where the move ends")
			flags.Var((*vectorFlag)(&r.Min), "mins", "the box's lowest corner, from its position")
			flags.Var((*vectorFlag)(&r.Max), "maxs", "the box's highest corner")
			flags.BoolVar(&r.Capsule, "capsule", false, "round the box to a capsule")
			flags.StringVar(&r.mask, "mask", "solid", "the `CONTENTS` that stop the move: player, shot, all, or names such as solid,water")
			flags.IntVar(&r.Model, "model", 0, "trace against inline model `N` alone")
			flags.Var((*vectorFlag)(&r.Origin), "origin", "where that model is")
			flags.Var((*vectorFlag)(&r.Angles), "angles", "its pitch, yaw and roll")
			flags.BoolVar(&r.explain, "explain", false, "list the nodes, leafs and brush sides that are met, in order")
			return r.run
		},
	}
}

type traceRequest struct {
	trace.Query
	trace.Placement
	mask    string
	explain bool
}

type traceAnswer struct {
	Fraction   float32    `json:"fraction"`
	End        [3]float32 `json:"end"`
	Normal     [3]float32 `json:"normal"`
	Dist       float32    `json:"dist"`
	StartSolid bool       `json:"start_solid"`
	AllSolid   bool       `json:"all_solid"`
	Brush      int        `json:"brush"`
	Surface    int        `json:"surface"`
	// The flags are numbers, since games give the bits different names.
	Contents bsp.Contents     `json:"contents"`
	Flags    bsp.SurfaceFlags `json:"surface_flags"`
	Passed   bsp.Contents     `json:"passed_contents"`
	Leafs    []int            `json:"leafs"`
	Clusters [2]int32         `json:"clusters"`
	InPVS    bool             `json:"in_pvs"`
	Steps    []traceStep      `json:"steps,omitempty"`
	words    game.Words
}

type traceStep struct {
	Kind  trace.StepKind `json:"kind"`
	Index int            `json:"index"`
	Text  string         `json:"text"`
}

func (r *traceRequest) check(flags *pflag.FlagSet) error {
	if !flags.Changed("to") {
		r.To = r.From
	}
	switch {
	case !flags.Changed("from"):
		return usagef("say where the move starts with --from X,Y,Z")
	case (geom.Box{Min: geom.FromArray(r.Min), Max: geom.FromArray(r.Max)}).Empty():
		return usagef("--mins must not exceed --maxs on any axis")
	case r.Model == 0 && (flags.Changed("origin") || flags.Changed("angles")):
		return usagef("--origin and --angles place an inline model, so they need --model")
	case r.Model != 0 && r.explain:
		return usagef("--explain follows the world's tree, so it does not go with --model")
	}
	return nil
}

func (r *traceRequest) run(s *session, operands []string) error {
	if err := r.check(s.flags); err != nil {
		return err
	}
	f, err := bsp.Open(operands[0])
	if err != nil {
		return err
	}
	if r.Model < 0 || r.Model >= len(f.Models) {
		return fmt.Errorf("%s has no model %d; its last is %d", operands[0], r.Model, len(f.Models)-1)
	}
	w, err := s.openGame(operands[0])
	if err != nil {
		return err
	}
	profile := w.profile.Naming(f.Format)
	if r.Mask, err = parseMask(r.mask, profile); err != nil {
		return err
	}
	answer := r.answer(f)
	answer.words = profile.Words()
	s.result(answer, answer.print)
	return nil
}

func (r *traceRequest) answer(f *bsp.File) traceAnswer {
	world := trace.New(f)
	var steps []traceStep
	var hit trace.Result
	switch {
	case r.Model != 0:
		hit = world.TraceModel(r.Query, r.Placement)
	case r.explain:
		hit = world.Explain(r.Query, func(step trace.Step) { steps = append(steps, traceStep{step.Kind, step.Index, stepText(f, step)}) })
	default:
		hit = world.Trace(r.Query)
	}
	made := r.Query
	made.To = hit.End
	return traceAnswer{
		Fraction: hit.Fraction, End: hit.End, Normal: hit.Plane.Normal, Dist: hit.Plane.Dist,
		StartSolid: hit.StartSolid, AllSolid: hit.AllSolid, Brush: hit.Brush, Surface: hit.Surface,
		Contents: hit.Contents, Flags: hit.Flags, Passed: world.ContentsAlong(made),
		Leafs:    slices.Collect(world.LeafsAlong(r.From, hit.End)),
		Clusters: [2]int32{f.Leafs[world.LeafAt(r.From)].Cluster, f.Leafs[world.LeafAt(r.To)].Cluster},
		InPVS:    world.InPVS(r.From, r.To), Steps: steps,
	}
}

func pointText(p [3]float32) string { return diag.Point(geom.FromArray(p).Array()) }

func stepText(f *bsp.File, step trace.Step) string {
	verdict := "passed"
	if step.Hit {
		verdict = fmt.Sprintf("hit at %.6g", step.Fraction)
	}
	switch step.Kind {
	case trace.StepLeaf:
		leaf := f.Leafs[step.Index]
		return fmt.Sprintf("cluster %d, area %d, %d brushes, %d surfaces", leaf.Cluster, leaf.Area, leaf.Brushes.Count, leaf.Surfaces.Count)
	case trace.StepBrush:
		return diag.Plain(f.Shaders[f.Brushes[step.Index].Shader].Name) + ", " + verdict
	case trace.StepPatch:
		return diag.Plain(f.Shaders[f.Surfaces[step.Index].Shader].Name) + ", " + verdict
	}
	return fmt.Sprintf("plane (%s) %s, from %s to %s in front", pointText(step.Plane.Normal),
		diag.Number(float64(step.Plane.Dist)), diag.Number(float64(step.From)), diag.Number(float64(step.To)))
}

func (a traceAnswer) print(w io.Writer) {
	for _, step := range a.Steps {
		indent := map[trace.StepKind]int{trace.StepLeaf: 2, trace.StepBrush: 4, trace.StepPatch: 4, trace.StepSide: 6}[step.Kind]
		fmt.Fprintf(w, "%*s%s %d: %s\n", indent, "", step.Kind, step.Index, step.Text)
	}
	what := fmt.Sprint("brush ", a.Brush)
	if a.Surface >= 0 {
		what = fmt.Sprint("patch ", a.Surface)
	}
	switch {
	case a.AllSolid:
		fmt.Fprintf(w, "stuck in %s (%v) at %s\n", what, a.words.Contents(a.Contents), pointText(a.End))
	case a.Fraction == 1:
		fmt.Fprintf(w, "clear to %s\n", pointText(a.End))
	default:
		fmt.Fprintf(w, "hit %s (%v) at %s, fraction %.6g\n", what, a.words.Contents(a.Contents), pointText(a.End), a.Fraction)
		fmt.Fprintf(w, "normal %s, surface flags: %v\n", pointText(a.Normal), a.words.Surface(a.Flags))
	}
	if a.StartSolid && !a.AllSolid {
		fmt.Fprintln(w, "started inside a brush")
	}
	fmt.Fprintf(w, "passed through %v, in leafs %v\n", a.words.Contents(a.Passed), a.Leafs)
	fmt.Fprintf(w, "from cluster %d to cluster %d, which is %s the PVS\n", a.Clusters[0], a.Clusters[1],
		map[bool]string{true: "in", false: "not in"}[a.InPVS])
}
