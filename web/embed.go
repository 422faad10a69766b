// Package web embeds the built client. It lies here, outside internal, only
// because go:embed cannot reach a parent folder; it is not a public API.
package web

import (
	"embed"
	"io/fs"
)

//go:generate go run ../internal/dev/wasm

//go:embed dist all:module
var embedded embed.FS

// Client returns the files of the built client.
func Client() fs.FS { return folder("dist") }

// Module returns the files that `go generate` has built for play without a server, if any.
func Module() fs.FS { return folder("module") }

func folder(name string) fs.FS {
	files, _ := fs.Sub(embedded, name) // fails only on a malformed name
	return files
}
