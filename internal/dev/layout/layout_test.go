// Package layout holds the Go code to the layout of docs/architecture.md. It is only tests.
package layout

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"
)

const (
	binary = "cmd/tablee"
	module = "cmd/tablee-wasm"
	// anyGame stands for the folder of each game.
	anyGame = "games/*"
)

// What the features may import, which is each other and all that is pure.
const (
	pure     = "eventloop game sheet usertext record ai/bot ai/coach table "
	features = pure + "dberr jobs live account box cardboard chat history daily lesson autoplay review study notify "
)

// mayImport lists what each package may import of ours. A package comes after all that it imports.
var mayImport = map[string]string{
	"eventloop": "",
	"game":      "",
	"gamekit":   "game",
	"sheet":     "game gamekit",
	"usertext":  "game",
	anyGame:     "game gamekit sheet",
	"games":     "game games/*",
	"record":    "game sheet",
	"gametest":  "game gamekit record", // `sim --check` runs it
	"ai/eval":   "game gamekit",
	"ai/bot":    "eventloop game gamekit ai/eval",
	"ai/coach":  "eventloop game gamekit record ai/bot",
	"engine":    "game ai/bot",
	"ai/train":  "game gamekit ai/eval ai/bot ai/sim",
	"ai/sim":    "game gamekit gametest ai/eval ai/bot",
	"table":     "game gamekit usertext record ai/bot",

	"club/pairing":   "",
	"club/rating":    "",
	"club/standings": "",

	"dberr":    "",
	"jobs":     pure + "dberr",
	"live":     pure + "dberr jobs",
	"account":  pure + "dberr",
	"box":      pure + "dberr",
	"lesson":   pure,
	"chat":     pure + "dberr live",
	"history":  pure + "dberr jobs live",
	"daily":    pure + "dberr live",
	"autoplay": pure + "dberr jobs live",
	"review":   pure + "dberr jobs live history autoplay",
	"study":    pure + "dberr live",
	"notify":   pure + "jobs live account",
	"club":     pure + "dberr jobs live cardboard notify club/pairing club/rating club/standings",

	"cardboard": pure,

	"app": features,
	"api": features + "app club",

	"site":           "game box",
	"device/kv":      "eventloop dberr",
	"device/kvstore": features + "app device/kv",
	"device":         features + "app api site device/kv device/kvstore",
	module:           "eventloop table games device device/kv",

	"notify/webpush": "jobs notify",
	"store":          features + "app club",
	"server":         "game table dberr account club app api site",
	"web":            "",
	"cli":            features + "games engine ai/eval ai/train ai/sim club app api notify/webpush store site server web",
	binary:           "cli",
}

// forDevelopment is the same for the packages that the binary must not hold.
var forDevelopment = map[string]string{
	"gametest/duel":     "game gamekit",
	"store/pgtest":      "",
	"store/storetest":   "store store/pgtest",
	"store/storesuite":  features + "app",
	"dev/testserver":    "game record table account",
	"dev/load":          features + "club games store store/pgtest dev/testserver",
	"dev/openings":      "game gamekit games ai/eval ai/bot ai/sim",
	"dev/wasm":          "site dev/wasm/jumps dev/wasm/segments",
	"dev/wasm/jumps":    "",
	"dev/wasm/segments": "",
	"dev/fixtures":      "game games table dev/testserver",
}

// mayNotImport lists the other packages, or the starts of their paths, that would undo what a package is for.
var mayNotImport = map[string]string{
	"table": "context sync os io net math/rand crypto/rand",
	"api":   "database github.com/coder/websocket",
}

// source is one Go file. Packages are named by their folder, without "internal/".
type source struct {
	path, pkg, text string
	imports         []string
	syntax          *ast.File
}

func read(root fs.FS) (sources []source, err error) {
	err = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." &&
			(entry.Name()[0] == '.' || entry.Name() == "node_modules" || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" {
			return err
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		s := source{path: name, pkg: strings.TrimPrefix(path.Dir(name), "internal/"), text: string(text), syntax: file}
		for _, spec := range file.Imports {
			s.imports = append(s.imports, strings.Trim(spec.Path.Value, `"`))
		}
		sources = append(sources, s)
		return err
	})
	return sources, err
}

func (s source) isTest() bool { return strings.HasSuffix(s.path, "_test.go") }

// gameOf is the game that a package belongs to, if any.
func gameOf(pkg string) string {
	if parts := strings.Split(pkg, "/"); parts[0] == "games" && len(parts) > 1 {
		return parts[1]
	}
	return ""
}

func layerOf(pkg string) string {
	if gameOf(pkg) != "" {
		return anyGame
	}
	return pkg
}

// allows reports whether the file may have an import. A test may have any, but for a game that is not its own.
func (s source) allows(imported string) bool {
	pkg, ours := strings.CutPrefix(imported, "tablee/")
	pkg = strings.TrimPrefix(pkg, "internal/")
	_, shipped := mayImport[layerOf(s.pkg)]
	switch {
	case !ours && !s.isTest() && slices.ContainsFunc(strings.Fields(mayNotImport[s.pkg]), func(banned string) bool {
		return strings.HasPrefix(imported+"/", banned+"/")
	}):
		return false
	case !ours:
		return s.isTest() || !shipped || imported != "testing" && !strings.HasPrefix(imported, "testing/")
	case gameOf(pkg) != "" && gameOf(s.pkg) != "":
		return gameOf(pkg) == gameOf(s.pkg)
	case s.isTest() && gameOf(pkg) == "":
		return true
	}
	return slices.Contains(strings.Fields(mayImport[layerOf(s.pkg)]+forDevelopment[s.pkg]), layerOf(pkg))
}

var word = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

// faultsOf lists the ways in which a tree of sources breaks the layout.
func faultsOf(t *testing.T, root fs.FS) (faults []string) {
	t.Helper()
	sources, err := read(root)
	if err != nil || len(sources) == 0 {
		t.Fatalf("read %d files: %v", len(sources), err)
	}
	isGame := map[string]bool{}
	for _, s := range sources {
		isGame[gameOf(s.pkg)] = true
	}
	faults = sizeFaults(sources)
	for _, s := range sources {
		for _, imported := range s.imports {
			if !s.allows(imported) {
				faults = append(faults, fmt.Sprint(s.path, " imports ", imported))
			}
		}
		_, shipped := mayImport[layerOf(s.pkg)]
		if _, known := forDevelopment[s.pkg]; !known && !shipped && !s.isTest() {
			faults = append(faults, s.path+" is in a package that this test does not list")
		}
		// A game may speak of another, as a spin-off does, and a test may play a real one.
		if s.isTest() || s.pkg == "games" || gameOf(s.pkg) != "" {
			continue
		}
		for _, w := range word.FindAllString(s.text, -1) {
			if w = strings.ToLower(w); isGame[w] {
				faults = append(faults, fmt.Sprint(s.path, " names ", w))
			}
		}
	}
	return faults
}

const (
	maxColumns      = 140 // with a tab as 4
	maxMethods      = 25
	maxStoreMethods = 10
)

// sizeFaults lists the lines that are too long, and outside the games, the types and store interfaces that have too many methods.
func sizeFaults(sources []source) (faults []string) {
	methods := map[string]int{}
	for _, s := range sources {
		for i, line := range strings.Split(s.text, "\n") {
			if utf8.RuneCountInString(line)+3*strings.Count(line, "\t") > maxColumns {
				faults = append(faults, fmt.Sprint(s.path, " is too wide at line ", i+1))
			}
		}
		if s.isTest() || gameOf(s.pkg) != "" || s.pkg == "gametest/duel" {
			continue
		}
		for node := range ast.Preorder(s.syntax) {
			if f, ok := node.(*ast.FuncDecl); ok && f.Recv != nil {
				receiver := strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
				if methods[s.pkg+"."+receiver]++; methods[s.pkg+"."+receiver] == maxMethods+1 {
					faults = append(faults, s.path+" gives too many methods to "+receiver)
				}
			}
			if spec, ok := node.(*ast.TypeSpec); ok && strings.HasSuffix(spec.Name.Name, "Store") {
				if store, ok := spec.Type.(*ast.InterfaceType); ok && store.Methods.NumFields() > maxStoreMethods {
					faults = append(faults, s.path+" gives too many methods to "+spec.Name.Name)
				}
			}
		}
	}
	return faults
}

func TestEveryFileKeepsToTheLayout(t *testing.T) {
	for _, fault := range faultsOf(t, os.DirFS("../../..")) {
		t.Error(fault)
	}
}

// It keeps a careless addition to the lists from undoing what they are for.
func TestTheListsKeepDevelopmentOutOfTheBinaryAndGamesBehindTheirList(t *testing.T) {
	for _, pkg := range slices.Sorted(maps.Keys(mayImport)) {
		for imported := range strings.FieldsSeq(mayImport[pkg]) {
			if _, shipped := mayImport[imported]; !shipped || imported == anyGame && pkg != "games" ||
				imported == "games" && pkg != "cli" && pkg != module {
				t.Errorf("%s must not be allowed %s", pkg, imported)
			}
		}
	}
}

func TestEachKindOfFaultIsCaught(t *testing.T) {
	for _, c := range []struct{ path, code, fault string }{
		{"game/game.go", `import "tablee/internal/sheet"`, "imports tablee/internal/sheet"},
		{"games/shogi/shogi.go", `import "tablee/internal/games/chess"`, "imports tablee/internal/games/chess"},
		{"games/shogi/shogi_test.go", `import "tablee/internal/games/chess"`, "imports tablee/internal/games/chess"},
		{"games/chess/bots.go", `import "tablee/internal/ai/bot"`, "imports tablee/internal/ai/bot"},
		{"ai/bot/bot.go", `import "tablee/internal/games"`, "imports tablee/internal/games"},
		{"cli/cli_test.go", `import "tablee/internal/games/chess"`, "imports tablee/internal/games/chess"},
		{"table/table.go", `import "tablee/internal/server"`, "imports tablee/internal/server"},
		{"table/table.go", `import "tablee/internal/store"`, "imports tablee/internal/store"},
		{"server/server.go", `import "tablee/internal/store"`, "imports tablee/internal/store"},
		{"cli/serve.go", `import "tablee/internal/store/pgtest"`, "imports tablee/internal/store/pgtest"},
		{"gametest/gametest.go", `import "testing"`, "imports testing"},
		{"table/table.go", `const longChessGame = 300`, "names chess"},
		{"table/table.go", `import "sync/atomic"`, "imports sync/atomic"},
		{"api/api.go", `import "database/sql"`, "imports database/sql"},
		{"table/table.go", "// " + strings.Repeat("é", 138), "is too wide at line 2"},
		{"live/tables.go", strings.Repeat("func (*Tables) f() {}\n", 26), "gives too many methods to Tables"},
		{"live/tables.go", "type Store interface {" + strings.Repeat("f()\n", 11) + "}", "gives too many methods to Store"},
		{"utils/utils.go", ``, "is in a package that this test does not list"},
	} {
		tree := fstest.MapFS{
			"internal/games/chess/chess.go": {Data: []byte("package chess")},
			"internal/" + c.path:            {Data: []byte("package p\n" + c.code)},
		}
		if got, want := faultsOf(t, tree), "internal/"+c.path+" "+c.fault; !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
