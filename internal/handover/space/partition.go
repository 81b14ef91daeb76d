package space

import "github.com/gobsp/gobsp/internal/handover/scene"

// Partition is a scene with its tree.
type Partition struct {
	Scene *scene.Scene
	Tree  *Tree
}
