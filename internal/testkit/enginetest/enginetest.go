// Package enginetest lets bots play a level in ioquake3's dedicated server, with networking off.
package enginetest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const server, data = "/usr/lib/ioquake3/ioq3ded", "/usr/lib/openarena-server"

// Need skips a test unless the engine is installed. In CI it must be.
func Need(t *testing.T) {
	if _, err := os.Stat(data); err != nil && os.Getenv("GOBSP_REQUIRE_TOOLS") == "" {
		t.Skip("no engine is installed; Debian's openarena-server serves")
	}
}

// Play runs a deathmatch between some of OpenArena's bots for some seconds of game time, and returns the
// server's log. That has a line with "Item:" for each pickup, and one with "Kill:" for each death.
func Play(t *testing.T, level, navigation []byte, seconds int, bots ...string) string {
	t.Helper()
	const framesPerSecond = 20
	script := ""
	for _, name := range bots {
		script += "addbot " + name + " 5\n"
	}
	script += fmt.Sprintf("wait %d\nquit\n", seconds*framesPerSecond)
	home := t.TempDir()
	if err := os.MkdirAll(filepath.Join(home, "baseoa/maps"), 0o777); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string][]byte{"maps/played.bsp": level, "maps/played.aas": navigation, "play.cfg": []byte(script)} {
		if err := os.WriteFile(filepath.Join(home, "baseoa", name), content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	// timedemo drops the sleep between frames, and fixedtime keeps each at 50 ms of game time.
	words := append([]string{"+set", "fs_homepath", home}, strings.Fields("+set fs_basepath "+data+" +set com_basegame baseoa +set dedicated 1"+
		" +set net_enabled 0 +set sv_pure 0 +set vm_game 0 +set timedemo 1 +set fixedtime 50 +set sv_fps 200 +set bot_nochat 1 +set fraglimit 0"+
		" +map played +exec play.cfg")...)
	output, err := exec.CommandContext(ctx, server, words...).CombinedOutput()
	log := string(output)
	if err != nil || !strings.Contains(log, "AAS initialized") || !strings.Contains(log, "ShutdownGame") || strings.Contains(log, "\nERROR") || strings.Contains(log, "startsolid") {
		t.Fatalf("the engine ended with %v, and said:\n%s", err, log)
	}
	return log
}
