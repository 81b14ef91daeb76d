package verify

import (
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// A grade says who must mend a finding.
type grade uint8

const (
	// A fault stops the engine or breaks the game. It is an error.
	fault grade = iota
	// A quakeFault is a fault in something that DarkPlaces does not read. There it is a flaw.
	quakeFault
	// A flaw is something that the engine gets past. It is an error only in our own files.
	flaw
	// Advice is for the mapper, and is always a warning.
	advice
)

func (l *subject) severity(g grade) diag.Severity {
	if g == fault || g == quakeFault && l.Game.Engine != game.DarkPlaces || g != advice && l.ours {
		return diag.Error
	}
	return diag.Warning
}

// flawIf grades a finding that only some engines get past.
func flawIf(tolerated bool) grade {
	if tolerated {
		return flaw
	}
	return fault
}

// A rule is one kind of finding, with the worst grade that it can have. One without a remedy is the
// compiler's to mend.
type rule struct {
	grade  grade
	remedy string
}

// rules returns each kind of finding by its ID, in the order of the checks.
func rules() map[string]rule {
	return map[string]rule{
		"bsp-format":           {fault, "give a level of this game, or choose the game with --game"},
		"bsp-layout":           {fault, "copy or compile the file again"},
		"bsp-record":           {fault, ""},
		"bsp-not-finite":       {flaw, ""},
		"bsp-limit":            {fault, "use fewer or smaller ones; gobsp info shows each limit"},
		"bsp-soft-limit":       {advice, "use fewer or smaller ones; gobsp info shows each limit"},
		"bsp-memory":           {advice, "use fewer triangles and curves, or have every player raise com_hunkMegs"},
		"bsp-plane-normal":     {fault, ""},
		"bsp-plane-form":       {flaw, ""},
		"bsp-leaf-shared":      {fault, ""},
		"bsp-tree-form":        {flaw, ""},
		"bsp-node-bounds":      {flaw, ""},
		"bsp-leaf-bounds":      {flaw, ""},
		"bsp-solid-leaf":       {fault, ""},
		"bsp-leaf-area":        {flaw, ""},
		"bsp-brush-axes":       {quakeFault, ""},
		"bsp-brush-origin":     {flaw, ""},
		"bsp-brush-repeat":     {flaw, ""},
		"bsp-brush-empty":      {flaw, ""},
		"bsp-brush-bevel":      {flaw, ""},
		"bsp-brush-unlisted":   {quakeFault, ""},
		"bsp-face-unlisted":    {flaw, ""},
		"bsp-leaf-model":       {quakeFault, ""},
		"bsp-model-range":      {flaw, ""},
		"bsp-model-bounds":     {fault, ""},
		"bsp-model-key":        {quakeFault, "give the entity brushes of its own, or delete it"},
		"bsp-model-missing":    {quakeFault, "give the entity brushes of its own, or delete it"},
		"bsp-advertisement":    {flaw, "compile the map again, for quakelive"},
		"bsp-model-unused":     {advice, "move the brushes out of any light, misc_model or _skybox"},
		"bsp-surface-form":     {flaw, ""},
		"bsp-surface-nodraw":   {flaw, ""},
		"bsp-cull-plane":       {quakeFault, ""},
		"bsp-triangle-facing":  {flaw, ""},
		"bsp-triangle-flat":    {flaw, ""},
		"bsp-patch-group":      {flaw, ""},
		"bsp-lightmap-index":   {flaw, ""},
		"bsp-lightmap-uv":      {flaw, ""},
		"bsp-lightmap-pages":   {flaw, ""},
		"bsp-light-style":      {flaw, ""},
		"bsp-grid-length":      {flaw, "compile the light again, with a gridsize of three positive numbers"},
		"bsp-grid-ambient":     {flaw, ""},
		"bsp-vis-self":         {fault, ""},
		"bsp-vis-form":         {flaw, ""},
		"bsp-vis-hidden":       {flaw, ""},
		"bsp-fog-index":        {flaw, ""},
		"bsp-fog-contents":     {advice, "add surfaceparm fog to the shader"},
		"bsp-areaportal":       {advice, "make the brush seal a doorway, and put it inside the door"},
		"bsp-entity-syntax":    {fault, ""},
		"bsp-entity-form":      {flaw, ""},
		"bsp-spawn-missing":    {advice, "add a spawn point, such as an info_player_deathmatch"},
		"bsp-spawn-solid":      {fault, "move the spawn point into a room"},
		"bsp-spawn-blocked":    {advice, "leave 15 units round the spawn point, 15 below it and 41 above"},
		"bsp-trace":            {quakeFault, ""},
		"bsp-trace-patch":      {flaw, ""},
		"bsp-escape":           {advice, "close the level with solid brushes"},
		"bsp-asset-missing":    {advice, "name the game's data with --assets, or ship the file with the level"},
		"bsp-lightmap-missing": {advice, "keep the folder of pages beside the .bsp, or light the level again"},
		"bsp-shader-conflict":  {advice, "rename or remove one of them"},
		"bsp-aas-record":       {flaw, "build the bot file again"},
		"bsp-aas-cluster":      {advice, "build the bot file again"},
		"bsp-aas-collision":    {advice, "build the bot file again"},
		"bsp-aas":              {advice, "build the bot file again, after the last change to the .bsp"},
		"bsp-source":           {fault, "compile the map again, with the same --assets and --game"},
	}
}
