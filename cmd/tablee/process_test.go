package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"tablee/internal/account"
	"tablee/internal/dev/testserver"
	"tablee/internal/table"
)

const asMain = "RUN_AS_TABLEE"

// TestMain lets the tests run this binary as the product itself.
func TestMain(m *testing.M) {
	if os.Getenv(asMain) != "" {
		main()
	}
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "TABLEE_") { // it could name someone's real database
			_ = os.Unsetenv(name)
		}
	}
	os.Exit(m.Run())
}

// tablee is a command of the product, to be run in an empty folder.
func tablee(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	check(t, err)
	cmd := exec.Command(self, args...)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), asMain+"=1")
	return cmd
}

// run wants a command to end with an exit code and to print some text, and returns all that it printed.
func run(t *testing.T, code int, says string, args ...string) string {
	t.Helper()
	cmd := tablee(t, args...)
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code || !strings.Contains(string(out), says) {
		t.Fatalf("%v: exit %d with %s\nwant exit %d with %q", args, cmd.ProcessState.ExitCode(), out, code, says)
	}
	return string(out)
}

// process is a `tablee serve` on a free port, and one guest's requests to it.
type process struct {
	*testserver.Process
	t     *testing.T
	token account.Token
}

func serveCommand(t *testing.T, data string, flags ...string) *exec.Cmd {
	return tablee(t, append([]string{"serve", "--addr", "127.0.0.1:0", "--data", data}, flags...)...)
}

func serve(t *testing.T, data string, token account.Token, flags ...string) *process {
	t.Helper()
	p := start(t, serveCommand(t, data, flags...))
	p.token = token
	return p
}

func start(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	cmd.Stderr = t.Output()
	started, err := testserver.Start(cmd)
	check(t, err)
	t.Cleanup(started.Kill)
	return &process{Process: started, t: t}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if t.Failed() || time.Now().After(deadline) {
			t.Fatalf("it never happened that %s", what)
		}
	}
}

func (p *process) client() testserver.Client { return testserver.Client{URL: p.URL, Token: p.token} }

// as is the same server, for a new guest.
func (p *process) as(name string) *process {
	p.t.Helper()
	guest, err := testserver.NewGuest(p.t.Context(), p.URL, name)
	check(p.t, err)
	return &process{Process: p.Process, t: p.t, token: guest.Token}
}

// fetch is a GET, or a POST if there is a body. It must succeed.
func (p *process) fetch(path string, body any) []byte {
	p.t.Helper()
	text, err := p.client().Fetch(p.t.Context(), path, body)
	check(p.t, err)
	return text
}

func ask[Answer any](p *process, path string, body any) Answer {
	p.t.Helper()
	answer, err := testserver.Ask[Answer](p.t.Context(), p.client(), path, body)
	check(p.t, err)
	return answer
}

func (p *process) table(path string, body any) testserver.Table {
	p.t.Helper()
	return ask[testserver.Table](p, path, body)
}

func (p *process) playFirst(state testserver.Table) testserver.Table {
	p.t.Helper()
	return p.table(state.Path()+"/moves", testserver.Object{"seq": state.Seq, "move": state.Moves[0].Move})
}

// awaitTurn returns once the caller has a move, or the game is over.
func (p *process) awaitTurn(state testserver.Table) testserver.Table {
	p.t.Helper()
	ready := func() bool { return len(state.Moves) > 0 || state.Status == table.Over }
	if !ready() {
		eventually(p.t, "the bots play on", func() bool { state = p.table(state.Path(), nil); return ready() })
	}
	return state
}

// playOn makes up to so many moves, and fewer if the game ends.
func (p *process) playOn(state testserver.Table, moves int) testserver.Table {
	p.t.Helper()
	for state = p.awaitTurn(state); state.Status != table.Over && moves > 0; moves-- {
		state = p.awaitTurn(p.playFirst(state))
	}
	return state
}
