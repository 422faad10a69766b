package site

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// appOf is a client whose script has a version in its name, with a module built beside it.
func appOf(version string) App {
	page := []byte(`<title>Tablée</title><script src="/assets/app.` + version + `.js"></script>`)
	return App{
		Client: fstest.MapFS{
			Page: {Data: page}, "icon.svg": {Data: []byte(version)}, "assets/app." + version + ".js": {Data: []byte("app")},
		},
		Module: fstest.MapFS{
			ModuleFile: {Data: []byte("module")}, LoaderFile: {Data: []byte("loader")}, LicencesFile: {Data: []byte("MIT")},
			StampFile: {Data: Stamp(page)},
		},
	}
}

func static(t *testing.T, app App) (files Files, m Manifest) {
	t.Helper()
	files, err := app.Static()
	check(t, err)
	check(t, json.Unmarshal(files[ManifestFile], &m))
	return files, m
}

func wantFolder(t *testing.T, folder string, want Files) {
	t.Helper()
	if got, err := readAll(os.DirFS(folder)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestTheManifestListsEveryOtherFileAndItsVersionFollowsTheSettings(t *testing.T) {
	app := appOf("1")
	files, m := static(t, app)
	for _, file := range m.Files {
		if file.SHA256 != hashOf(files[file.URL]) || file.Size == 0 {
			t.Errorf("got %+v", file)
		}
	}
	app.Settings.BotDelayMillis++
	if _, other := static(t, app); len(m.Files) != len(files)-1 || string(files[m.Module]) != "module" || other.Version == m.Version {
		t.Errorf("got %+v, then %+v", m, other)
	}
	if page := string(files[Page]); !strings.Contains(page, `src="./assets/`) || !strings.Contains(page, `name="tablee-site"`) {
		t.Errorf("the page is %s", page)
	}
}

func TestAModuleThatIsAbsentOrOfAnotherClientIsNotUsed(t *testing.T) {
	for _, app := range []App{{Client: appOf("2").Client, Module: appOf("1").Module}, {Client: appOf("2").Client, Module: fstest.MapFS{}}} {
		if _, err := app.Static(); !errors.Is(err, ErrNoModule) || app.HasModule() {
			t.Errorf("got %v", err)
		}
	}
}

func TestASiteReplacesTheLastOneAndNoOtherFile(t *testing.T) {
	folder, foreign := filepath.Join(t.TempDir(), "public"), Files{"CNAME": []byte("club"), "assets/logo.png": []byte("logo")}
	first, _ := static(t, appOf("1"))
	second, _ := static(t, appOf("2"))
	check(t, first.Write(folder))
	for name, content := range foreign {
		check(t, os.WriteFile(filepath.Join(folder, name), content, 0o600))
	}
	check(t, second.Write(folder))
	maps.Copy(foreign, second)
	wantFolder(t, folder, foreign)

	for _, name := range []string{"icon.svg", Page, ManifestFile} {
		check(t, os.WriteFile(filepath.Join(folder, name), []byte("{}"), 0o600))
		foreign[name] = []byte("{}")
		if err := first.Write(folder); err == nil {
			t.Errorf("the owner's %s is overwritten", name)
		}
		wantFolder(t, folder, foreign)
	}
}
