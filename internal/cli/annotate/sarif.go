package annotate

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
)

type object = map[string]any

// SARIF returns findings as a log in SARIF 2.1.0. Paths are made relative to root.
func SARIF(messages []diag.Message, root, version string) ([]byte, error) {
	var ids []string
	rules, results := []object{}, []object{}
	for _, m := range messages {
		if !slices.Contains(ids, m.ID) {
			ids, rules = append(ids, m.ID), append(rules, object{"id": m.ID})
		}
		results = append(results, result(m, root))
	}
	driver := object{"name": "gobsp", "version": version, "rules": rules}
	return json.MarshalIndent(object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs":    []object{{"tool": object{"driver": driver}, "results": results}},
	}, "", "  ")
}

func result(m diag.Message, root string) object {
	// In a message, square brackets make links and braces make placeholders.
	escape := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}")
	found := object{
		"ruleId":  m.ID,
		"level":   [...]string{diag.Info: "note", diag.Warning: "warning", diag.Error: "error"}[m.Severity],
		"message": object{"text": escape.Replace(body(m))},
	}
	if m.File != "" {
		place := object{"artifactLocation": object{"uri": uri(relative(m.File, root))}}
		if m.Line > 0 {
			place["region"] = object{"startLine": m.Line}
		}
		found["locations"] = []object{{"physicalLocation": place}}
	}
	return found
}

func uri(path string) string {
	if filepath.IsAbs(path) {
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()
	}
	return (&url.URL{Path: path}).String()
}
