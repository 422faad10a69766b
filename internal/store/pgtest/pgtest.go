// Package pgtest gives tests a real PostgreSQL server, which listens only in a temporary folder of its own.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Server is a running PostgreSQL.
type Server struct {
	folder string
	keeper *exec.Cmd
	orders io.WriteCloser
}

// keep runs the server until its input ends, as it does however the tests do,
// and crashes and restarts it at each line. Its arguments are the programs' folder, its own, and the setting of fsync.
const keep = `
trap '' INT
cd "$2" && "$1/initdb" --no-sync --auth trust --username tablee --encoding UTF8 --locale C data >log 2>&1 || exit
while :; do
	"$1/postgres" -D data -k "$2" -c listen_addresses= -c fsync="$3" -c jit=off -c max_connections=300 </dev/null >>log 2>&1 &
	read -r pause; more=$?
	kill -QUIT $!; wait
	[ $more = 0 ] || break
	sleep "$pause"
done
cd / && rm -r "$2"`

func programs() (string, error) {
	fromConfig, _ := exec.Command("pg_config", "--bindir").Output() // it may be missing
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin")
	for _, folder := range append([]string{os.Getenv("POSTGRES_BIN"), strings.TrimSpace(string(fromConfig))}, debian...) {
		if _, err := os.Stat(filepath.Join(folder, "initdb")); err == nil {
			return folder, nil
		}
	}
	return "", errors.New("these tests need PostgreSQL: run `make test`, which installs it, or set POSTGRES_BIN to the folder of its " +
		"initdb")
}

// Launch starts a server, which is ready a moment later. One that is not durable never waits for the disk.
func Launch(durable bool) (*Server, error) {
	bin, err := programs()
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("/tmp", "tablee-pg-") // a socket's path must be short
	if err != nil {
		return nil, err
	}
	command := []string{"sh", "-c", keep, "sh", bin, folder, strconv.FormatBool(durable)}
	if os.Geteuid() == 0 { // as which PostgreSQL refuses to run
		owner := "nobody"
		if _, err := user.Lookup("postgres"); err == nil {
			owner = "postgres"
		}
		if err := exec.Command("chown", owner, folder).Run(); err != nil {
			return nil, err
		}
		command = append([]string{"runuser", "-u", owner, "--"}, command...)
	}
	s := &Server{folder: folder, keeper: exec.Command(command[0], command[1:]...)}
	if s.orders, err = s.keeper.StdinPipe(); err == nil {
		err = s.keeper.Start()
	}
	return s, err
}

// Start starts a server for one test, which may crash it.
func Start(tb testing.TB) *Server {
	tb.Helper()
	s, err := Launch(false)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := s.Stop(); err != nil {
			tb.Error(err)
		}
	})
	return s
}

// Stop ends the server, and deletes its data.
func (s *Server) Stop() error { return errors.Join(s.orders.Close(), s.keeper.Wait()) }

// PID is a process from which all of the server's descend.
func (s *Server) PID() int { return s.keeper.Process.Pid }

// Crash stops the server with no checkpoint, and returns once it has been down for a second and has recovered.
func (s *Server) Crash(tb testing.TB) {
	tb.Helper()
	witness := s.connect(tb)
	_, err := io.WriteString(s.orders, "1\n")
	for err == nil {
		time.Sleep(10 * time.Millisecond)
		err = witness.Ping(tb.Context())
	}
	_ = s.connect(tb).Close(tb.Context())
}

// URL is that of the server's first database.
func (s *Server) URL() string { return "postgres://tablee@/postgres?host=" + url.QueryEscape(s.folder) }

// connect waits for the server to be up.
func (s *Server) connect(tb testing.TB) *pgx.Conn {
	tb.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(50 * time.Millisecond) {
		conn, err := pgx.Connect(tb.Context(), s.URL())
		if err == nil {
			return conn
		}
		if time.Now().After(deadline) {
			log, _ := os.ReadFile(filepath.Join(s.folder, "log"))
			tb.Fatalf("PostgreSQL did not start: %v\n%s", err, log)
		}
	}
}

// Database returns the URL of what seems an empty database. It is a schema, which is made much faster.
func (s *Server) Database(tb testing.TB) string {
	tb.Helper()
	conn, name := s.connect(tb), "t"+strings.ToLower(rand.Text())
	_, err := conn.Exec(tb.Context(), "CREATE SCHEMA "+name)
	if err = errors.Join(err, conn.Close(context.Background())); err != nil {
		tb.Fatal(err)
	}
	return s.URL() + "&search_path=" + name
}

var shared = sync.OnceValues(func() (*Server, error) { return Launch(false) })

// Database makes an empty database on a server that the tests of one package share.
func Database(tb testing.TB) string {
	tb.Helper()
	s, err := shared()
	if err != nil {
		tb.Fatal(err)
	}
	return s.Database(tb)
}
