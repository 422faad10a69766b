package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"tablee/internal/api"

	"github.com/klauspost/compress/gzhttp"
)

// contentTypes outrank the system's, which may name a type that browsers refuse for modules.
var contentTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".webmanifest": "application/manifest+json"}

// newClient serves the web client. Its file names are stable, so browsers ask
// each time whether a file has changed. A path with no extension is one of the
// client's own pages.
func newClient(files fs.FS) http.Handler {
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "this is a page; the API is under "+api.Prefix, http.StatusMethodNotAllowed)
			return
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		if path.Ext(name) == "" || strings.HasPrefix(name, "t/") { // a pasted invitation may end in a full stop
			name = "index.html"
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		if contentType, listed := contentTypes[path.Ext(name)]; listed {
			w.Header().Set("Content-Type", contentType)
		}
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}))
}
