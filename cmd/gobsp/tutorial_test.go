//go:build linux

package main

import (
	"archive/zip"
	"bufio"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/enginetest"
)

// block is a fenced block of the tutorial, with the text that leads up to it.
type block struct{ lead, language, text string }

func tutorialBlocks(t *testing.T) (blocks []block) {
	page, err := os.ReadFile("../../docs/tutorial.md")
	must(t, err)
	for _, m := range regexp.MustCompile("(?s)(.*?)```(\\w+)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, block{m[1], m[2], m[3]})
	}
	return blocks
}

// terminal is the reader's shell. Its PATH starts with gobsp, and with a game that only prints its words.
type terminal struct {
	*testing.T
	environment []string
	folder      string
}

func newTerminal(t *testing.T) *terminal {
	programs, clone := t.TempDir(), filepath.Join(t.TempDir(), "gobsp")
	self, err := os.Executable()
	must(t, err, os.Symlink(self, filepath.Join(programs, "gobsp")),
		os.WriteFile(filepath.Join(programs, "openarena"), []byte("#!/bin/sh\necho the game got \"$@\"\n"), 0o755),
		os.CopyFS(filepath.Join(clone, "testmaps/demo"), os.DirFS("../../testmaps/demo")))
	environment := []string{"GOBSP_TEST_AS_COMMAND=1", "HOME=" + t.TempDir(), "PATH=" + programs + ":" + os.Getenv("PATH")}
	return &terminal{t, environment, clone}
}

func (r *terminal) command(script string) *exec.Cmd {
	command := exec.CommandContext(r.Context(), "sh", "-ec", script)
	command.Env, command.Dir = r.environment, r.folder
	return command
}

var (
	progressLine = regexp.MustCompile(`(?m)^.*\.\.\.\n`)
	timeOrSize   = regexp.MustCompile(`(?m) *\d+\.\d\d s|\d+ KB|^ +\d+  `)
)

// steady drops what the page says may differ: progress, times and sizes.
func steady(output string) string {
	return timeOrSize.ReplaceAllString(progressLine.ReplaceAllString(output, ""), " N ")
}

// run holds some commands to the output that the page shows. If it shows none, they must give no warning.
func (r *terminal) run(script, shown string) string {
	folderFile := filepath.Join(r.TempDir(), "folder")
	output, err := r.command("trap 'pwd >" + folderFile + "' EXIT\n" + script).CombinedOutput()
	got := string(output)
	if (err != nil) != strings.Contains(shown, ": error: ") ||
		shown != "" && steady(got) != steady(shown) || shown == "" && strings.Contains(got, "warning") {
		r.Fatalf("%s\nended with %v, and printed:\n%s\nThe page shows:\n%s", script, err, got, shown)
	}
	folder, err := os.ReadFile(folderFile)
	must(r.T, err)
	r.folder = strings.TrimSpace(string(folder))
	return got
}

// view starts the viewer on a free port, and fetches its page.
func (r *terminal) view(script string) {
	command := r.command("exec " + strings.TrimSpace(script) + " --port 0 --no-cache")
	stdout, err := command.StdoutPipe()
	must(r.T, err, command.Start())
	address, err := bufio.NewReader(stdout).ReadString('\n')
	must(r.T, err)
	request, err := http.NewRequestWithContext(r.Context(), http.MethodGet, strings.TrimSpace(address), nil)
	must(r.T, err)
	response, err := http.DefaultClient.Do(request)
	must(r.T, err)
	must(r.T, response.Body.Close(), command.Process.Signal(os.Interrupt), command.Wait())
	if response.StatusCode != http.StatusOK {
		r.Errorf("the viewer answers %s", response.Status)
	}
}

// edit applies a diff to the file that the text before it names last. Any other block goes at that file's end.
func (r *terminal) edit(b block) {
	names := regexp.MustCompile("`(\\w+/\\w+\\.(?:map|arena))`").FindAllStringSubmatch(b.lead, -1)
	if names == nil {
		r.Fatalf("no file is named for:\n%s", b.text)
	}
	path := filepath.Join(r.folder, names[len(names)-1][1])
	saved, _ := os.ReadFile(path)
	text := string(saved) + b.text
	if b.language == "diff" {
		before := regexp.MustCompile(`(?m)^\+.*\n|^.`).ReplaceAllString(b.text, "")
		after := regexp.MustCompile(`(?m)^-.*\n|^.`).ReplaceAllString(b.text, "")
		if strings.Count(string(saved), before) != 1 {
			r.Fatalf("%s does not have this exactly once:\n%s", path, before)
		}
		text = strings.Replace(string(saved), before, after, 1)
	}
	must(r.T, os.WriteFile(path, []byte(text), 0o666))
}

func TestTheTutorialWorksAsItIsWritten(t *testing.T) {
	t.Parallel()
	reader, blocks, printed := newTerminal(t), tutorialBlocks(t), ""
	for i, b := range blocks {
		switch {
		case b.language == "text":
			// It is the output of the commands before it.
		case b.language != "sh":
			reader.edit(b)
		case strings.HasPrefix(b.text, "gobsp view"):
			reader.view(b.text)
		case i+1 < len(blocks) && blocks[i+1].language == "text":
			printed += reader.run(b.text, blocks[i+1].text)
		default:
			printed += reader.run(b.text, "")
		}
	}
	if !regexp.MustCompile(`the game got .*bot_minplayers 4 \+devmap hall`).MatchString(printed) {
		t.Errorf("the game was not started with three bots:\n%s", printed)
	}
	t.Run("bots play the archive", func(t *testing.T) {
		enginetest.Need(t)
		archive, err := zip.OpenReader(filepath.Join(reader.folder, "dist/hall.pk3"))
		must(t, err)
		level, levelErr := fs.ReadFile(archive, "maps/hall.bsp")
		navigation, err := fs.ReadFile(archive, "maps/hall.aas")
		must(t, levelErr, err, archive.Close())
		log := enginetest.Play(t, level, navigation, 60, "Sarge", "Grism")
		if !regexp.MustCompile(`Item: \d+ weapon_rocketlauncher`).MatchString(log) {
			t.Errorf("no bot fetched the weapon from the plinth:\n%s", log)
		}
	})
}
