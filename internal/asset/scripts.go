package asset

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/savedtext"
)

const (
	scriptExtension = ".shader"
	scriptList      = "shaderlist.txt"
	customParms     = "scripts/custinfoparms.txt"

	// maxScriptSize bounds one script, and maxScriptsSize all of them together.
	maxScriptSize  = 16 << 20
	maxScriptsSize = 256 << 20
)

// scripts is the outline of all the shader scripts.
type scripts struct {
	catalog *shader.Catalog
	// profile is the game with its custom surfaceparms.
	profile *game.Profile
	// findings concern every map.
	findings []diag.Message
	sum      string
	// key covers the game too.
	key string
}

// scriptInputs returns every file that bears on the shaders: the lists, the custom surfaceparms if
// there are any, and the scripts.
func (s *Store) scriptInputs() []*vfs.File {
	folder := s.config.Game.ShaderFolder
	inputs := s.files.FindAll(path.Join(folder, scriptList))
	if file := s.files.Find(customParms); file != nil {
		inputs = append(inputs, file)
	}
	return append(inputs, s.files.List(folder, scriptExtension)...)
}

// scriptText is a file of scriptInputs, once read.
type scriptText struct {
	file    *vfs.File
	text    string
	outline *shader.Script
	sum     string
	err     error
}

// recallScripts takes an earlier store's scripts if the same files hold the same text for the same game.
func (s *Store) recallScripts() *scripts {
	var places []string
	for _, file := range s.scriptInputs() {
		places = append(places, file.Where())
	}
	setting := codec.KeyOf(s.config.Game, places).String()
	if old, found := recall[*scripts](s, useScripts, "", func() string { return setting + s.Sum(useScripts) }); found {
		return old.value
	}
	read := s.readScripts()
	read.key = setting + read.sum
	// A script that could not be read this time may be readable the next.
	if len(read.findings) == 0 {
		retain(s, useScripts, "", read, read.key)
	}
	return read
}

func (s *Store) readScripts() *scripts {
	result := &scripts{}
	profile := s.config.Game
	var listed, sums []string
	var outlined []scriptText
	for _, t := range s.readTexts(s.scriptInputs()) {
		sums = append(sums, t.sum)
		if strings.Contains(t.text, "\x00") {
			result.findings = append(result.findings, diag.Message{
				ID: "shader-syntax", Severity: diag.Warning, Place: diag.Line(t.file.Where(), 0),
				Text: "the script holds NUL bytes, which are read as spaces", Remedy: "save it as UTF-8",
			})
		}
		switch {
		case t.err != nil:
			result.findings = append(result.findings, unreadable(t.file, "script", t.err))
		case t.outline != nil:
			t.outline.EngineRank = len(outlined)
			outlined = append(outlined, t)
		case strings.EqualFold(path.Base(t.file.Name), scriptList):
			listed = append(listed, shader.Words(t.text)...)
		default:
			parms, fault := shader.CustomParms(t.file.Where(), t.text)
			profile = withParms(profile, parms)
			if fault != nil {
				result.findings = append(result.findings, *fault)
			}
		}
	}
	result.sum = s.scriptsSum(sums)
	result.profile, result.catalog = profile, shader.NewCatalog(profile)
	for _, t := range s.inListOrder(outlined, listed) {
		result.catalog.Add(t.outline)
	}
	return result
}

func (s *Store) readTexts(files []*vfs.File) []scriptText {
	texts := make([]scriptText, len(files))
	var total int64
	for i, file := range files {
		texts[i].file = file
		if size := file.Size(); size <= maxScriptSize {
			total += size
			if total > maxScriptsSize {
				texts[i].err = fmt.Errorf("with it the scripts are over the limit of %d bytes", maxScriptsSize)
			}
		}
	}
	// The store outlives any one compile, so no compile's context may leave it half read.
	_ = s.config.Pool.For(context.Background(), len(texts), func(i int) { texts[i].read() })
	return texts
}

func (t *scriptText) read() {
	var data []byte
	if t.err == nil {
		data, t.err = t.file.Read(maxScriptSize)
	}
	if t.err != nil {
		t.sum = fileSum(t.file)
		return
	}
	t.sum = stampSum(t.file, vfs.StampOf(data))
	t.text = savedtext.Decode(data)
	if strings.EqualFold(path.Ext(t.file.Name), scriptExtension) {
		t.outline = shader.Scan(t.file.Where(), t.text)
	}
}

// inListOrder puts the listed scripts first, and then the others by name.
func (s *Store) inListOrder(texts []scriptText, listed []string) []scriptText {
	stem := func(name string) string { return strings.TrimSuffix(strings.ToLower(name), scriptExtension) }
	places := map[string]int{}
	for i, name := range slices.Backward(listed) {
		places[stem(name)] = i - len(listed)
	}
	place := func(t scriptText) int { return places[stem(path.Base(t.file.Name))] }
	slices.SortFunc(texts, func(a, b scriptText) int {
		return cmp.Or(place(a)-place(b), strings.Compare(strings.ToLower(a.file.Name), strings.ToLower(b.file.Name)))
	})
	if s.config.ListedScriptsOnly && len(listed) > 0 {
		return slices.DeleteFunc(texts, func(t scriptText) bool { return place(t) == 0 })
	}
	return texts
}

// withParms adds surfaceparms to a copy of a profile. The game's own keep their meaning.
func withParms(profile *game.Profile, parms map[string]game.Parm) *game.Profile {
	extended := *profile
	maps.Copy(parms, profile.Parms)
	extended.Parms = parms
	return &extended
}

// ShadersKey is the same for two stores only if shaders of the same Name are the same in both.
func (s *Store) ShadersKey() string { return s.scripts().key }

// Shader is Library.Shader, but reports and records nothing.
func (s *Store) Shader(name string) *shader.Shader {
	return s.shaders.get(strings.ToLower(shader.CleanName(name)), func() *shader.Shader {
		found := s.catalogOf(name).Read(name)
		if found.Source == shader.Implicit {
			// The engine looks for a loose image by this name, on a disk that may tell case apart.
			if file := s.findImage(found.Name); file != nil && strings.EqualFold(shader.CleanName(file.Name), found.Name) {
				found.Name = shader.CleanName(file.Name)
			}
		}
		return found
	})
}
