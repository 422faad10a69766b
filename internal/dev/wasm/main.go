// Command wasm builds cmd/tablee-wasm into web/module, with Go alone. `go generate ./web` runs it in the folder web.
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
	"strings"

	"tablee/internal/site"
)

// linked is kept between runs, so that Go links again only when a source has changed.
const linked = "../.tools/tablee.wasm"

func main() {
	if err := generate(); err != nil {
		fmt.Fprintln(os.Stderr, "the module was not built:", err)
		os.Exit(1)
	}
}

func generate() error {
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", linked, "../cmd/tablee-wasm")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	loader, loaderErr := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	page, pageErr := os.ReadFile(filepath.Join("dist", site.Page))
	module, moduleErr := compressedModule()
	if err := errors.Join(loaderErr, pageErr, moduleErr); err != nil {
		return err
	}
	return errors.Join(write(site.ModuleFile, module), write(site.LoaderFile, loader), write(site.StampFile, site.Stamp(page)))
}

// compressedModule takes seconds, unless the last run compressed the same module. The gzip comment says which that was.
func compressedModule() ([]byte, error) {
	module, err := os.ReadFile(linked)
	if err != nil {
		return nil, err
	}
	hash := fmt.Sprintf("%x", sha256.Sum256(module))
	last, _ := os.ReadFile(filepath.Join("module", site.ModuleFile)) // there may be none
	if header, err := gzip.NewReader(bytes.NewReader(last)); err == nil && header.Comment == hash {
		return last, nil
	}
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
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
