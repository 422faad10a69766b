// Package testserver starts servers on this machine and plays on them through the API.
// The tests of the real binary and the load benchmark share it.
package testserver

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"syscall"
)

// Process is a server that was started here.
type Process struct {
	*exec.Cmd
	// URL is the first that it printed.
	URL string
}

var loopback = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

// Start runs a server, and returns once its first line has said where on loopback it listens.
func Start(cmd *exec.Cmd) (*Process, error) {
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(stdout).ReadString('\n') // with none, there is no URL either
	p := &Process{Cmd: cmd, URL: loopback.FindString(line)}
	if p.URL == "" {
		p.Kill()
		return nil, fmt.Errorf("%s did not start: it printed %q", cmd, line)
	}
	go func() { _, _ = io.Copy(io.Discard, stdout) }()
	return p, nil
}

// Kill is kill -9. It does nothing to a process that has ended.
func (p *Process) Kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

// Stop sends SIGTERM, and wants a clean exit.
func (p *Process) Stop() error {
	if err := p.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	return p.Wait()
}
