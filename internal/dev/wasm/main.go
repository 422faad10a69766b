// Command wasm builds cmd/tablee-wasm into web/module, with Go alone. `go generate ./web` runs it in the folder web.
// With two files, FROM and TO, it only rewrites a linked module. The browser tests do that to the Go tests that they run.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tablee/internal/dev/wasm/jumps"
	"tablee/internal/dev/wasm/segments"
	"tablee/internal/site"
)

const (
	source = "../cmd/tablee-wasm"
	// linked is kept between runs, so that Go links again only when a source has changed.
	linked = "../.tools/tablee.wasm"
	// Each route has its own copy of huma's generic code. Without inlining in those, the download is 300 KB smaller.
	noInliningInRoutes = "-gcflags=tablee/internal/api=-l"
)

func main() {
	run := generate
	if len(os.Args) == 3 {
		run = func() error { return rewriteFile(os.Args[1], os.Args[2]) }
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "the module was not built:", err)
		os.Exit(1)
	}
}

func generate() error {
	_, err := goForWasm("build", "-trimpath", "-buildvcs=false", noInliningInRoutes, "-ldflags=-s -w", "-o", linked, source)
	if err != nil {
		return err
	}
	root, err := goForWasm("env", "GOROOT")
	if err != nil {
		return err
	}
	loader, loaderErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	page, pageErr := os.ReadFile(filepath.Join("dist", site.Page))
	module, moduleErr := compressedModule()
	terms, termsErr := licences(root)
	if err := errors.Join(loaderErr, pageErr, moduleErr, termsErr); err != nil {
		return err
	}
	return errors.Join(write(site.ModuleFile, module), write(site.LoaderFile, loader), write(site.LicencesFile, terms),
		write(site.StampFile, site.Stamp(page)))
}

func rewritten(path string) ([]byte, error) {
	module, err := os.ReadFile(path)
	if err == nil {
		module, err = jumps.Rewrite(module)
	}
	if err != nil {
		return nil, err
	}
	return segments.Merge(module)
}

func rewriteFile(from, to string) error {
	module, err := rewritten(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, module, 0o644)
}

// goForWasm runs the go command for the browser's platform, and returns what it prints.
func goForWasm(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	printed, err := command.Output()
	return strings.TrimSpace(string(printed)), err
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// licences gathers the terms of Go and of each library in the module.
func licences(goRoot string) (text []byte, err error) {
	listed, err := goForWasm("list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", source)
	libraries := append(strings.FieldsFunc(listed, func(r rune) bool { return r == '\n' }), "Go "+goRoot)
	slices.Sort(libraries)
	for _, library := range slices.Compact(libraries) {
		name, folder, _ := strings.Cut(library, " ")
		text = fmt.Appendf(text, "\n==== %s ====\n\n", name)
		files, listErr := os.ReadDir(folder)
		err = errors.Join(err, listErr)
		for _, file := range files {
			if licenceName.MatchString(file.Name()) && !file.IsDir() {
				terms, readErr := os.ReadFile(filepath.Join(folder, file.Name()))
				text, err = append(text, terms...), errors.Join(err, readErr)
			}
		}
	}
	return text, err
}

// compressedModule takes seconds, unless the last run compressed the same module. The gzip comment says which that was.
func compressedModule() ([]byte, error) {
	module, err := rewritten(linked)
	if err != nil {
		return nil, err
	}
	hash := fmt.Sprintf("%x", sha256.Sum256(module))
	last, _ := os.ReadFile(filepath.Join("module", site.ModuleFile)) // there may be none
	if header, err := gzip.NewReader(bytes.NewReader(last)); err == nil && header.Comment == hash {
		return last, nil
	}
	var compressed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression) // it fails only for an unknown level
	w.Comment = hash
	_, err = w.Write(module)
	err = errors.Join(err, w.Close())
	return compressed.Bytes(), err
}

// write replaces a file at once, so that a run that is cut short leaves no half of one.
func write(name string, content []byte) error {
	partial := linked + ".partial"
	if err := os.WriteFile(partial, content, 0o644); err != nil {
		return err
	}
	return os.Rename(partial, filepath.Join("module", name))
}
