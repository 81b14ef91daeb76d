package diag

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// eachNode visits the syntax of the module's code, tests aside.
func eachNode(t *testing.T, visit func(ast.Node)) {
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			visit(node)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// idParameters returns the positions of the parameters named id, by the name of their function.
func idParameters(t *testing.T) map[string][]int {
	positions := map[string][]int{}
	eachNode(t, func(node ast.Node) {
		if function, ok := node.(*ast.FuncDecl); ok {
			var names []string
			for _, field := range function.Type.Params.List {
				for _, name := range field.Names {
					names = append(names, name.Name)
				}
			}
			if at := slices.Index(names, "id"); at >= 0 {
				positions[function.Name.Name] = append(positions[function.Name.Name], at)
			}
		}
	})
	return positions
}

func nameOf(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// idsIn returns the expressions that a node uses as IDs.
func idsIn(node ast.Node, parameters map[string][]int) (found []ast.Expr) {
	switch n := node.(type) {
	case *ast.CallExpr:
		for _, at := range parameters[nameOf(n.Fun)] {
			found = append(found, n.Args[min(at, len(n.Args)):min(at+1, len(n.Args))]...)
		}
	case *ast.KeyValueExpr:
		if nameOf(n.Key) == "ID" {
			found = append(found, n.Value)
		}
	case *ast.ValueSpec:
		if strings.HasPrefix(n.Names[0].Name, "id") {
			found = n.Values
		}
	case *ast.CompositeLit:
		if table, ok := n.Type.(*ast.MapType); ok && nameOf(table.Value) == "rule" {
			for _, row := range n.Elts {
				found = append(found, row.(*ast.KeyValueExpr).Key)
			}
		}
	}
	return found
}

func TestEveryIDInTheCodeIsListed(t *testing.T) {
	parameters, listed, idForm := idParameters(t), IDs(), regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	seen := 0
	eachNode(t, func(node ast.Node) {
		for _, expression := range idsIn(node, parameters) {
			literal, ok := expression.(*ast.BasicLit)
			if !ok {
				continue
			}
			if id, _ := strconv.Unquote(literal.Value); idForm.MatchString(id) {
				seen++
				if !slices.Contains(listed, id) {
					t.Errorf("internal/diag/ids.txt lacks %s", id)
				}
			}
		}
	})
	if seen < len(listed)/2 {
		t.Errorf("only %d IDs were found in the code, of %d listed", seen, len(listed))
	}
}
