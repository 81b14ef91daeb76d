// This program compiles a map, loads the result, and traces from each spawn point to the floor.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/trace"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("give the path of a .map")
	}
	result, err := gobsp.Compile(context.Background(), os.Args[1], gobsp.Options{Settings: map[string]string{"preset": "draft"}})
	for _, message := range result.Messages {
		fmt.Fprintln(os.Stderr, message)
	}
	if err != nil {
		log.Fatal(err)
	}
	level, err := bsp.Read(result.BSP)
	if err != nil {
		log.Fatal(err)
	}
	entities, err := level.Entities()
	if err != nil {
		log.Fatal(err)
	}
	world := trace.New(level)
	for _, entity := range entities {
		var at [3]float32
		if _, err := fmt.Sscan(entity.Value("origin"), &at[0], &at[1], &at[2]); err != nil || entity.Value("classname") != "info_player_deathmatch" {
			continue
		}
		if hit := world.Trace(trace.Query{From: at, To: [3]float32{at[0], at[1], at[2] - 1024}}); hit.Fraction < 1 {
			fmt.Printf("the spawn point at %v is %.0f units above the floor\n", at, at[2]-hit.End[2])
		}
	}
}
