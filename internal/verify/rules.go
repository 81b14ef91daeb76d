package verify

import "github.com/gobsp/gobsp/internal/diag"

// A grade says who must mend a finding.
type grade uint8

const (
	// A fault breaks the game, or is something that no released level does. It is an error.
	fault grade = iota
	// A flaw is something that released levels get away with. It is an error only in our own files.
	flaw
	// Advice is for the mapper, and is always a warning.
	advice
)

func (g grade) severity(ours bool) diag.Severity {
	if g == fault || g == flaw && ours {
		return diag.Error
	}
	return diag.Warning
}

// A rule is one kind of finding. One without a remedy is the compiler's to mend.
type rule struct {
	grade  grade
	remedy string
}

// rules returns each kind of finding by its ID, in the order of the checks.
func rules() map[string]rule {
	return map[string]rule{
		"bsp-format":          {fault, "give a Quake III level"},
		"bsp-layout":          {fault, "copy or compile the file again"},
		"bsp-record":          {fault, ""},
		"bsp-not-finite":      {fault, ""},
		"bsp-limit":           {fault, "use fewer or smaller ones; gobsp info shows each limit"},
		"bsp-soft-limit":      {advice, "use fewer or smaller ones; gobsp info shows each limit"},
		"bsp-plane-normal":    {fault, ""},
		"bsp-plane-form":      {flaw, ""},
		"bsp-leaf-shared":     {fault, ""},
		"bsp-tree-form":       {flaw, ""},
		"bsp-node-bounds":     {flaw, ""},
		"bsp-leaf-bounds":     {flaw, ""},
		"bsp-solid-leaf":      {fault, ""},
		"bsp-leaf-area":       {flaw, ""},
		"bsp-brush-axes":      {fault, ""},
		"bsp-brush-origin":    {fault, ""},
		"bsp-brush-repeat":    {flaw, ""},
		"bsp-brush-empty":     {flaw, ""},
		"bsp-brush-bevel":     {flaw, ""},
		"bsp-brush-unlisted":  {fault, ""},
		"bsp-face-unlisted":   {flaw, ""},
		"bsp-leaf-model":      {fault, ""},
		"bsp-model-range":     {fault, ""},
		"bsp-model-bounds":    {fault, ""},
		"bsp-model-key":       {fault, "give the entity brushes of its own, or delete it"},
		"bsp-model-missing":   {fault, "give the entity brushes of its own, or delete it"},
		"bsp-model-unused":    {flaw, ""},
		"bsp-surface-form":    {fault, ""},
		"bsp-surface-nodraw":  {fault, ""},
		"bsp-cull-plane":      {fault, ""},
		"bsp-triangle-facing": {flaw, ""},
		"bsp-triangle-flat":   {flaw, ""},
		"bsp-patch-group":     {flaw, ""},
		"bsp-lightmap-index":  {fault, ""},
		"bsp-lightmap-uv":     {flaw, ""},
		"bsp-lightmap-pages":  {flaw, ""},
		"bsp-grid-length":     {fault, "compile the light again, with a gridsize of three positive numbers"},
		"bsp-grid-ambient":    {flaw, ""},
		"bsp-vis-self":        {fault, ""},
		"bsp-vis-form":        {flaw, ""},
		"bsp-vis-hidden":      {flaw, ""},
		"bsp-fog-index":       {flaw, ""},
		"bsp-fog-contents":    {advice, "add surfaceparm fog to the shader"},
		"bsp-areaportal":      {advice, "make the brush seal a doorway, and put it inside the door"},
		"bsp-entity-syntax":   {fault, ""},
		"bsp-entity-form":     {flaw, ""},
		"bsp-spawn-missing":   {advice, "add a spawn point, such as an info_player_deathmatch"},
		"bsp-spawn-solid":     {fault, "move the spawn point into a room"},
		"bsp-spawn-blocked":   {advice, "leave 15 units round the spawn point, 15 below it and 41 above"},
		"bsp-trace":           {fault, ""},
		"bsp-trace-patch":     {flaw, ""},
		"bsp-escape":          {advice, "close the level with solid brushes"},
		"bsp-asset-missing":   {advice, "name the game's data with --assets, or ship the file with the level"},
		"bsp-shader-conflict": {advice, "rename or remove one of them"},
		"bsp-aas":             {advice, "build the bot file again, after the last change to the .bsp"},
		"bsp-source":          {fault, "compile the map again, with the same --assets and --game"},
	}
}
