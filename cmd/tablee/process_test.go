package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const asMain = "RUN_AS_TABLEE"

// TestMain lets the tests run this binary as the product itself.
func TestMain(m *testing.M) {
	if os.Getenv(asMain) != "" {
		main()
	}
	os.Exit(m.Run())
}

// process is a `tablee serve` on a free port, started in an empty folder.
type process struct {
	t     *testing.T
	cmd   *exec.Cmd
	url   string
	token string
}

func serve(t *testing.T, data, token string, flags ...string) *process {
	t.Helper()
	self, err := os.Executable()
	check(t, err)
	cmd := exec.Command(self, append([]string{"serve", "--addr", "127.0.0.1:0", "--data", data}, flags...)...)
	cmd.Dir, cmd.Env, cmd.Stderr = t.TempDir(), append(os.Environ(), asMain+"=1"), os.Stderr
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	p := &process{t: t, cmd: cmd, token: token}
	t.Cleanup(p.kill)
	banner, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)
	p.url = strings.TrimSpace(strings.TrimPrefix(banner, "Tablée is ready:"))
	return p
}

// kill is kill -9.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fetch is a GET, or a POST if there is a body. It must succeed.
func (p *process) fetch(path string, body any) []byte {
	p.t.Helper()
	method, payload := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		payload, _ = json.Marshal(body)
	}
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.url+path, bytes.NewReader(payload))
	check(p.t, err)
	if p.token != "" {
		request.Header.Set("Authorization", "Bearer "+p.token)
	}
	response, err := http.DefaultClient.Do(request)
	check(p.t, err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= 300 {
		p.t.Fatalf("%s %s: %d %s, %v", method, path, response.StatusCode, text, err)
	}
	return text
}

type members = map[string]any

type tableState struct {
	ID, Status string
	Seq        int
	CanUndo    bool `json:"can_undo"`
	View       json.RawMessage
	Moves      []struct{ Move string }
}

func (p *process) table(path string, body any) (state tableState) {
	p.t.Helper()
	check(p.t, json.Unmarshal(p.fetch("/api/v1/tables"+path, body), &state))
	return state
}

func (p *process) playFirst(state tableState) tableState {
	p.t.Helper()
	return p.table("/"+state.ID+"/moves", members{"seq": state.Seq, "move": state.Moves[0].Move})
}

// awaitTurn returns once the caller has a move, or the game is over.
func (p *process) awaitTurn(state tableState) tableState {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); len(state.Moves) == 0 && state.Status != "over"; state = p.table("/"+state.ID, nil) {
		if time.Now().After(deadline) {
			p.t.Fatalf("the bots never played on from step %d", state.Seq)
		}
		time.Sleep(20 * time.Millisecond)
	}
	return state
}
