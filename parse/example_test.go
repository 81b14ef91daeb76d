package parse_test

import (
	"fmt"

	"github.com/gobsp/gobsp/parse"
)

func ExampleRead() {
	m, err := parse.Read("level.map", []byte(`{
"classname" "worldspawn"
{
( 0 0 64 ) ( 0 64 64 ) ( 64 0 64 ) base/floor 0 0 0 0.5 0.5
}
}`))
	if err != nil {
		fmt.Println(err)
		return
	}
	world := m.Entities[0]
	side := world.Brushes[0].Sides[0]
	fmt.Println(world.Value("classname"), side.Shader, side.Line)
	// Output: worldspawn base/floor 4
}
