package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// clientFile is a file of the client, made ready once.
type clientFile struct {
	plain, packed []byte // packed is nil if gzip gains little
	tag           string
}

func newClientFile(content []byte) *clientFile {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level exists, and a buffer takes every write
	_, _ = packer.Write(content)
	_ = packer.Close()
	file := &clientFile{plain: content, tag: fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content))}
	if packed.Len() < len(content)*9/10 {
		file.packed = packed.Bytes()
	}
	return file
}

// contentTypes outrank the system's, which may name a type that browsers refuse for modules.
var contentTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".webmanifest": "application/manifest+json"}

// newClient serves the web client. Its file names are stable, so browsers ask
// each time whether a file has changed. A path with no extension is one of the
// client's own pages.
func newClient(files fs.FS) http.Handler {
	var ready sync.Map
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "this is a page; the API is under "+prefix, http.StatusMethodNotAllowed)
			return
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		if path.Ext(name) == "" || strings.HasPrefix(name, "t/") { // a pasted invitation may end in a full stop
			name = "index.html"
		}
		file, known := ready.Load(name)
		if !known {
			content, err := fs.ReadFile(files, name)
			if err != nil {
				http.NotFound(w, r)
				return
			}
			file, _ = ready.LoadOrStore(name, newClientFile(content))
		}
		file.(*clientFile).serve(w, r, path.Ext(name))
	})
}

func (f *clientFile) serve(w http.ResponseWriter, r *http.Request, extension string) {
	header, content := w.Header(), f.plain
	header.Set("Content-Type", cmp.Or(contentTypes[extension], mime.TypeByExtension(extension), http.DetectContentType(content)))
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", f.tag)
	if f.packed != nil && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && r.Header.Get("Range") == "" {
		header.Set("Content-Encoding", "gzip")
		content = f.packed
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
