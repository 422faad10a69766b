// Package web embeds the built client. It lies here, outside internal, only
// because go:embed cannot reach a parent folder; it is not a public API.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Client returns the files of the built client.
func Client() fs.FS {
	files, _ := fs.Sub(dist, "dist") // fails only on a malformed name
	return files
}
