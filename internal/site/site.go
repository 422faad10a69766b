// Package site is the files of the app that needs no server: the client, the module, and the manifest that lists them.
// `tablee serve` serves them beside its API, and `tablee site` writes them to a folder.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"tablee/internal/box"
	"tablee/internal/game"
)

// The files that `go generate ./web` makes.
const (
	ModuleFile = "tablee.wasm.gz"
	LoaderFile = "wasm_exec.js"
	// LicencesFile holds the terms of Go and of the libraries in the module, since a site passes it on without the program.
	LicencesFile = "module-licences.txt"
	// StampFile says which client the module was built beside.
	StampFile = "client.sha256"
)

// The two files that name all the others.
const (
	Page         = "index.html"
	ManifestFile = "offline.json"
)

// Settings is what a host decides for the games on its players' devices.
type Settings struct {
	// Box is played with by those whose own box holds nothing for a game.
	Box            box.Box `json:"box,omitempty"`
	BotDelayMillis int64   `json:"bot_delay_ms"`
	// Seed, if it is set, makes every deal follow from it, for tests.
	Seed *game.SeedNumber `json:"seed,omitempty"`
}

// Manifest is offline.json.
type Manifest struct {
	// Version changes whenever anything else here does.
	Version string `json:"version"`
	// Static says that there is no server behind the files.
	Static   bool     `json:"site"`
	Module   string   `json:"module"`
	Loader   string   `json:"loader"`
	Settings Settings `json:"settings"`
	Files    []File   `json:"files"`
}

// File is one of the files that a browser keeps.
type File struct {
	URL string `json:"url"`
	// Size is in bytes as the file is sent, which is compressed if it is text.
	Size   int    `json:"size"`
	SHA256 string `json:"sha256"`
}

// Files holds each file's content, by its path from the page.
type Files map[string][]byte

// App is the embedded client and module.
type App struct {
	Client, Module fs.FS
	Settings       Settings
}

// ErrNoModule means that the module is absent, or is left from another version of the sources.
var ErrNoModule = errors.New("this program was built without offline play: run `go generate ./web`, then build it again")

// Stamp gives the content of [StampFile] for a client's page, which names every other file of the client by its hash.
func Stamp(page []byte) []byte { return []byte(hashOf(page)) }

// HasModule reports whether the module was built, and for this client.
func (a App) HasModule() bool {
	page, _ := fs.ReadFile(a.Client, Page) // without either file, the two differ
	stamp, _ := fs.ReadFile(a.Module, StampFile)
	return bytes.Equal(stamp, Stamp(page))
}

// Served gives the files as a server has them.
func (a App) Served() (Files, error) { return a.files(false) }

// Static gives the files for a plain file host, where they may lie under any path.
func (a App) Static() (Files, error) { return a.files(true) }

func (a App) files(static bool) (Files, error) {
	if !a.HasModule() {
		return nil, ErrNoModule
	}
	files, clientErr := readAll(a.Client)
	built, moduleErr := readAll(a.Module)
	if err := errors.Join(clientErr, moduleErr); err != nil {
		return nil, err
	}
	if static {
		files[Page] = staticPage(files[Page])
	}
	files[LicencesFile] = built[LicencesFile]
	m := Manifest{Static: static, Settings: a.Settings}
	// Some hosts would take a name that ends in .gz for an encoding, and so change the bytes that the page checks.
	m.Module = files.addHashed("assets/tablee-wasm", ".bin", built[ModuleFile])
	m.Loader = files.addHashed("assets/wasm-exec", ".js", built[LoaderFile])
	for _, name := range slices.Sorted(maps.Keys(files)) {
		m.Files = append(m.Files, File{URL: name, Size: sizeAsSent(name, files[name]), SHA256: hashOf(files[name])})
	}
	unversioned, err := json.Marshal(m)
	if m.Version = hashOf(unversioned)[:16]; err == nil {
		files[ManifestFile], err = json.Marshal(m)
	}
	return files, err
}

func (f Files) addHashed(stem, extension string, content []byte) (name string) {
	name = stem + "." + hashOf(content)[:8] + extension
	f[name] = content
	return name
}

// staticPage makes the page's addresses relative, and tells the client that there is no server.
func staticPage(page []byte) []byte {
	page = bytes.ReplaceAll(page, []byte(`="/`), []byte(`="./`))
	return bytes.Replace(page, []byte("</title>"), []byte("</title>\n    <meta name=\"tablee-site\" />"), 1)
}

func readAll(from fs.FS) (Files, error) {
	files := Files{}
	return files, fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(from, name)
		}
		return err
	})
}

func hashOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func sizeAsSent(name string, content []byte) int {
	if slices.Contains([]string{".bin", ".png", ".woff", ".woff2"}, path.Ext(name)) {
		return len(content)
	}
	var compressed bytes.Buffer // to which no write fails
	w := gzip.NewWriter(&compressed)
	_, _ = w.Write(content)
	_ = w.Close()
	return compressed.Len()
}
