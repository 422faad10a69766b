package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"time"

	"tablee/internal/api"
	"tablee/internal/site"

	"github.com/klauspost/compress/gzhttp"
)

// contentTypes outrank the system's, which may name a type that browsers refuse for modules.
var contentTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".webmanifest": "application/manifest+json",
	".bin": "application/gzip", // the module, which is thus not compressed twice
}

var (
	// hashedName is that of a file whose name changes with its content.
	hashedName  = regexp.MustCompile(`^assets/.+\.[\w-]{8}\.\w+$`)
	entryScript = regexp.MustCompile(`<script [^>]*src="([^"]+)"`)
)

// clientHeader names the client's entry script in each answer of the API. A page that runs another is outdated.
const clientHeader = "Tablee-Client"

// entryScriptOf gives the path of the script that the client's page starts with, if there is a client.
func entryScriptOf(files fs.FS) string {
	if files == nil {
		return ""
	}
	page, _ := fs.ReadFile(files, "index.html") // without a page, nothing matches
	if match := entryScript.FindSubmatch(page); match != nil {
		return string(match[1])
	}
	return ""
}

// newClient serves the web client. Browsers keep the files that have hashed names, and ask each time whether
// another has changed. A path with no extension is one of the client's own pages.
func newClient(files fs.FS, offline func() (site.Files, error), previewOf func(*http.Request) preview) http.Handler {
	// At gzhttp's levels, zstd leaves these files 8% larger than gzip does. The option is valid, so there is no error.
	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false))
	return compress(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "this is a page; the API is under "+api.Prefix, http.StatusMethodNotAllowed)
			return
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		// A pasted invitation may end in a full stop.
		isPage := path.Ext(name) == "" || previewed.MatchString(r.URL.Path) || strings.HasPrefix(name, "t/")
		if isPage {
			name = "index.html"
		}
		content, err := fs.ReadFile(files, name)
		if isPage { // and not index.html by its name, whose hash the offline copy checks
			content = bytes.Replace(content, []byte("<title>"), []byte(previewOf(r).tags()+"<title>"), 1)
		}
		if err != nil && offline != nil {
			if built, _ := offline(); built[name] != nil { // there are none without the module
				content, err = built[name], nil
			}
		}
		if err != nil {
			http.NotFound(w, r)
			return
		}
		if contentType, listed := contentTypes[path.Ext(name)]; listed {
			w.Header().Set("Content-Type", contentType)
		}
		if hashedName.MatchString(name) {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		} else {
			w.Header().Set("Cache-Control", "no-cache")
			w.Header().Set("ETag", fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content)))
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}))
}
