package gobsp_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/cli"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// The tests in this file hold gobsp to what testdata/released records. Its README describes the files.

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// released returns the lines of a file, in the blocks that blank lines divide it into.
func released(t *testing.T, name string) (blocks [][]string) {
	for block := range strings.SplitSeq(strings.TrimSpace(contentOf(t, "testdata/released/"+name)), "\n\n") {
		blocks = append(blocks, strings.Split(block, "\n"))
	}
	return blocks
}

// enterReleasedProject makes a copy of the released project, with its assets, the current folder.
func enterReleasedProject(t *testing.T) {
	folder := maptest.Dir(t)
	if err := os.CopyFS(folder, os.DirFS("testdata/released/project")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
}

func runCommand(t *testing.T, line string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	environment := map[string]string{"GOBSP_CACHE": t.TempDir()}
	system := cli.System{Stdout: &out, Stderr: &errs, Getenv: func(name string) string { return environment[name] }}
	status = cli.Run(t.Context(), strings.Fields("gobsp "+line), system)
	return status, out.String(), errs.String()
}

func writeText(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestReleasedFlagsRemain(t *testing.T) {
	for _, block := range released(t, "flags.txt") {
		for _, entry := range append(block[1:], "--help") {
			flag, takesValue := strings.CutSuffix(entry, "=")
			status, _, stderr := runCommand(t, block[0]+" --help "+flag)
			if takesValue && !strings.Contains(stderr, "needs an argument") || !takesValue && status != 0 {
				t.Errorf("%s %s has changed: status %d, %s", block[0], entry, status, stderr)
			}
		}
	}
}

func TestReleasedQ3map2OptionsRemain(t *testing.T) {
	blocks := released(t, "q3map2.txt")
	t.Chdir(t.TempDir())
	for _, block := range blocks {
		for _, option := range append(block[1:], "-invented") {
			// No option takes more than six values.
			_, _, stderr := runCommand(t, "q3map2 "+block[0]+" "+option+" 1 1 1 1 1 1 absent.map")
			if unknown := strings.Contains(stderr, `"`+option+`" is no option`); unknown != (option == "-invented") {
				t.Errorf("%s %s: %s", block[0], option, stderr)
			}
		}
	}
}

func TestReleasedSettingsAndMessageIDsRemain(t *testing.T) {
	for file, current := range map[string][]string{"settings.txt": settings.Names(), "ids.txt": diag.IDs()} {
		for _, name := range released(t, file)[0] {
			if !slices.Contains(current, name) {
				t.Errorf("%s of %s is gone", name, file)
			}
		}
	}
}

// jsonFields lists the path and type of a decoded value and of everything in it, as json.txt does.
func jsonFields(path string, value any) (fields []string) {
	kind := map[string]string{"bool": "boolean", "float64": "number", "string": "string"}[fmt.Sprintf("%T", value)]
	switch value := value.(type) {
	case map[string]any:
		kind = "object"
		for name, item := range value {
			fields = append(fields, jsonFields(path+"."+name, item)...)
		}
	case []any:
		kind = "array"
		for _, item := range value {
			fields = append(fields, jsonFields(path+"[]", item)...)
		}
	}
	return append(fields, path+" "+kind)
}

func TestReleasedJSONFieldsRemain(t *testing.T) {
	blocks := released(t, "json.txt")
	enterReleasedProject(t)
	faults := strings.NewReplacer(`"32 32 32"`, `"999 32 32"`, "test/floor", "test/absent")
	writeText(t, "maps/leak.map", faults.Replace(contentOf(t, "maps/room.map")))
	for _, block := range blocks {
		_, stdout, stderr := runCommand(t, block[0]+" --json")
		var document any
		if err := json.Unmarshal([]byte(stdout), &document); err != nil {
			t.Fatalf("%s: %v: %s", block[0], err, stderr)
		}
		fields := jsonFields("", document)
		for _, field := range block[1:] {
			if !slices.Contains(fields, field) {
				t.Errorf("%s no longer gives %s", block[0], field)
			}
		}
	}
}

func TestReleasedJSONNamesAreStillDeclared(t *testing.T) {
	var source strings.Builder
	err := filepath.WalkDir("internal", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			source.WriteString(contentOf(t, path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range released(t, "json-names.txt")[0] {
		if !strings.Contains(source.String(), `json:"`+name+`"`) && !strings.Contains(source.String(), `json:"`+name+`,`) {
			t.Errorf("no field has the JSON name %s", name)
		}
	}
}

func TestReleasedFilesStillOpen(t *testing.T) {
	enterReleasedProject(t)
	succeed := func(line, want string) {
		t.Helper()
		if status, stdout, stderr := runCommand(t, line); status != 0 || !strings.Contains(stdout+stderr, want) {
			t.Fatalf("%s: status %d, want %q in:\n%s%s", line, status, want, stdout, stderr)
		}
	}
	succeed("verify maps/room.bsp", "checksum 548c86c8")
	succeed("trace maps/room.bsp --from 48,48,64 --to 48,48,-64 --json", `"end":[48,48,0.125]`)

	succeed("render maps/room.bsp --size 64x64 -o with.png", "")
	if err := os.RemoveAll("maps/room"); err != nil {
		t.Fatal(err)
	}
	succeed("render maps/room.bsp --size 64x64 -o without.png", "")
	if contentOf(t, "with.png") == contentOf(t, "without.png") {
		t.Error("the external lightmaps were not drawn")
	}

	writeText(t, "maps/staged.map", contentOf(t, "maps/room.map"))
	succeed("q3map2 -vis maps/staged.bsp", "3 clusters, 2 portals")
	succeed("q3map2 -fs_pakpath . -light maps/staged.bsp", "wrote maps/staged.bsp")
	succeed("verify maps/staged.bsp", "verified")

	succeed("compile maps/room.map", "")
	if want := ` --game=moon --preset=final --bounces=2 --lightmap-size=32"`; !strings.Contains(contentOf(t, "maps/room.bsp"), want) {
		t.Errorf("gobsp.toml and the profile no longer give%s", want)
	}
}
