package gobsp_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/trace"
	"github.com/gobsp/gobsp/writer"
)

// formatAPI returns every exported function of bsp, trace and writer, and each method as a function.
func formatAPI() map[string]reflect.Value {
	all := map[string]reflect.Value{}
	for name, f := range map[string]any{
		"bsp.Checksum": bsp.Checksum, "bsp.FormatEntities": bsp.FormatEntities, "bsp.Lumps": bsp.Lumps,
		"bsp.Open": bsp.Open, "bsp.Read": bsp.Read, "bsp.ReadBytes": bsp.ReadBytes, "bsp.Salvage": bsp.Salvage,
		"bsp.SplitPath": bsp.SplitPath, "bsp.FormatOf": bsp.FormatOf, "trace.New": trace.New, "trace.NewHeightField": trace.NewHeightField,
		"writer.Assemble": writer.Assemble, "writer.Encode": writer.Encode,
	} {
		all[name] = reflect.ValueOf(f)
	}
	for _, value := range []any{
		bsp.Contents(0), bsp.SurfaceFlags(0), bsp.IBSP46, bsp.Entity{}, bsp.Grid{}, bsp.Lump{}, bsp.Range{},
		&bsp.File{}, &bsp.FormatError{}, &bsp.UnsupportedError{}, &trace.World{}, &trace.HeightField{},
	} {
		for method := range reflect.TypeOf(value).Methods() {
			all[strings.TrimPrefix(fmt.Sprintf("%T.%s", value, method.Name), "*")] = method.Func
		}
	}
	return all
}

// callWithZeros passes nil pointers or pointers to zero values, and runs any iterator that comes back.
func callWithZeros(f reflect.Value, nilPointers bool) (fault any) {
	defer func() { fault = recover() }()
	var arguments []reflect.Value
	for in := range f.Type().Ins() {
		if in.Kind() == reflect.Pointer && !nilPointers {
			arguments = append(arguments, reflect.New(in.Elem()))
		} else {
			arguments = append(arguments, reflect.Zero(in))
		}
	}
	for _, result := range f.Call(arguments) {
		if result.Kind() == reflect.Func {
			for item := range result.Seq() {
				_ = item
			}
		}
	}
	return nil
}

func TestTheFormatPackagesTakeZeroValues(t *testing.T) {
	api := formatAPI()
	for name, f := range api {
		for _, nilPointers := range []bool{true, false} {
			if fault := callWithZeros(f, nilPointers); fault != nil {
				t.Errorf("%s panics (nil pointers: %v): %v", name, nilPointers, fault)
			}
		}
	}
	for _, folder := range []string{"bsp", "trace", "writer"} {
		for _, name := range exportedFunctions(t, folder) {
			if !api[name].IsValid() {
				t.Errorf("%s is not tested", name)
			}
		}
	}
	if hit := trace.New(nil).Trace(trace.Query{To: [3]float32{1, 2, 3}}); hit.Fraction != 1 || hit.StartSolid {
		t.Errorf("empty space gives %+v", hit)
	}
	if data, err := writer.Encode(nil); err == nil {
		t.Errorf("no level encodes to %d bytes", len(data))
	}
}

func exportedFunctions(t *testing.T, folder string) (names []string) {
	paths, _ := filepath.Glob(folder + "/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			f, ok := declaration.(*ast.FuncDecl)
			if !ok || !f.Name.IsExported() || strings.HasSuffix(path, "_test.go") {
				continue
			}
			if f.Recv == nil {
				names = append(names, folder+"."+f.Name.Name)
			} else if receiver := strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*"); token.IsExported(receiver) {
				names = append(names, folder+"."+receiver+"."+f.Name.Name)
			}
		}
	}
	return names
}
