package bsp_test

import (
	"fmt"
	"log"

	"github.com/gobsp/gobsp/bsp"
)

func ExampleOpen() {
	level, err := bsp.Open("testdata/room.bsp") // or "pak0.pk3:maps/room.bsp"
	if err != nil {
		log.Fatal(err)
	}
	entities, err := level.Entities()
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range entities {
		fmt.Printf("%s %q\n", e.Value("classname"), e.Value("model"))
	}
	for _, fog := range level.Fogs {
		brush := level.Brushes[fog.Brush]
		fmt.Println(fog.Shader, "fills a brush with", level.Shaders[brush.Shader].Contents)
	}
	// Output:
	// worldspawn ""
	// info_player_deathmatch ""
	// func_door "*1"
	// textures/test/fog fills a brush with fog,trans
}

func ExampleRead() {
	_, err := bsp.Read([]byte("IBSP\x26\x00\x00\x00"))
	fmt.Println(err)
	// Output: this is a Quake II level (IBSP 38), not a Quake III level (IBSP 46)
}
