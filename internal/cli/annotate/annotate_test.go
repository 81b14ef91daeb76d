package annotate

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/gobsp/gobsp/internal/diag"
)

func awkward(root string) diag.Message {
	return diag.Message{
		ID: "missing-image", Severity: diag.Warning, Place: diag.Line(filepath.Join(root, "maps", "a, é.map"), 7),
		Text: "no image {100%\n::error::[x](y)", Remedy: "add it",
	}
}

func TestGitHubKeepsTextOnOneLine(t *testing.T) {
	root := t.TempDir()
	want := `::warning title=missing-image,file=maps/a%2C é.map,line=7::no image {100%25\n::error::[x](y) [missing-image]%0A    fix: add it`
	if got := GitHub(awkward(root), root); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestSARIFEscapesTextAndPaths(t *testing.T) {
	root := t.TempDir()
	data, err := SARIF([]diag.Message{awkward(root)}, root, "v1")
	var log struct {
		Runs []struct {
			Results []struct {
				RuleID, Level string
				Message       struct{ Text string }
				Locations     []struct {
					PhysicalLocation struct {
						ArtifactLocation struct{ URI string }
						Region           struct{ StartLine int }
					}
				}
			}
		}
	}
	if err != nil || json.Unmarshal(data, &log) != nil {
		t.Fatalf("error %v, in %s", err, data)
	}
	got := log.Runs[0].Results[0]
	place := got.Locations[0].PhysicalLocation
	if got.RuleID != "missing-image" || got.Level != "warning" || got.Message.Text != `no image {{100%\\n::error::\[x\](y) \[missing-image\]`+"\n    fix: add it" ||
		place.ArtifactLocation.URI != "maps/a,%20%C3%A9.map" || place.Region.StartLine != 7 {
		t.Errorf("got %+v", got)
	}
}
