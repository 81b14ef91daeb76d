package gobsp_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gobsp/gobsp"
)

func ExampleCompile() {
	options := gobsp.Options{Settings: map[string]string{"preset": "draft"}}
	result, err := gobsp.Compile(context.Background(), "testmaps/demo/maps/demo.map", options)
	if err != nil {
		log.Fatal(err)
	}
	// result.WriteFile would save it; here it is checked in memory.
	_, err = gobsp.Verify(context.Background(), "demo.bsp", "", gobsp.Options{Source: result.BSP})
	fmt.Printf("%s, verified: %v\n", result.BSP[:4], err == nil)
	// Output: IBSP, verified: true
}

func ExampleMessage() {
	result, _ := gobsp.Compile(context.Background(), "empty.map", gobsp.Options{Source: []byte(`{ "classname" "light" }`)})
	for _, m := range result.Messages {
		fmt.Println(m.File, m.Severity, m.ID)
	}
	// Output: empty.map error no-world
}
