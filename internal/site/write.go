package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"tablee/internal/game"
)

// Write puts the files in a folder, in place of any site that it wrote there before. It changes no other file, and writes
// nothing if one is in the way.
func (f Files) Write(folder string) (err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, root.Close()) }()
	earlier, names := earlierSite(root), f.inWritingOrder()
	for _, name := range names {
		there, err := root.ReadFile(name)
		if !errors.Is(err, fs.ErrNotExist) && !earlier[name] && (err != nil || !bytes.Equal(there, f[name])) {
			return game.Errorf("file-in-the-way", "%s already holds %s, which is not as `tablee site` wrote it; "+
				"move it, or choose another folder", folder, name)
		}
	}
	for _, name := range names {
		if err := replace(root, name, f[name]); err != nil {
			return err
		}
		delete(earlier, name)
	}
	for name := range earlier {
		err = errors.Join(err, root.Remove(name))
	}
	return err
}

// inWritingOrder puts last the files that name others, since the folder may be served while it is written.
func (f Files) inWritingOrder() []string {
	last := []string{Page, ManifestFile}
	return append(slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(name string) bool { return slices.Contains(last, name) }), last...)
}

// earlierSite lists the files of a site that is in the folder, but for those that someone has changed since.
func earlierSite(root *os.Root) map[string]bool {
	var m Manifest
	text, _ := root.ReadFile(ManifestFile) // without it, there is no site
	if json.Unmarshal(text, &m) != nil || !m.Static || m.Module == "" {
		return nil
	}
	ours := map[string]bool{ManifestFile: true}
	for _, file := range m.Files {
		if content, err := root.ReadFile(file.URL); err == nil && hashOf(content) == file.SHA256 {
			ours[file.URL] = true
		}
	}
	return ours
}

// replace never leaves half a file under its name.
func replace(root *os.Root, name string, content []byte) error {
	partial := name + ".tablee-partial"
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	if err := root.WriteFile(partial, content, 0o644); err != nil {
		return err
	}
	return root.Rename(partial, name)
}
