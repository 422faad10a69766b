package testserver

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"tablee/internal/account"
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Object is a JSON object.
type Object = map[string]any

// Client is one guest, or a stranger if it has no token, at one server.
type Client struct {
	URL   string
	Token account.Token
}

// web drops an idle connection before the server does, 10 seconds after it opened unused, so that no request meets the closing.
var web = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2000, IdleConnTimeout: 5 * time.Second}}

// Refusal is an answer that is no success.
type Refusal struct {
	Status int
	Code   game.Code
	Detail string
}

func (r *Refusal) Error() string { return fmt.Sprintf("%d %s: %s", r.Status, r.Code, r.Detail) }

// Fetch is a GET, or a POST if there is a body, which it sends as JSON.
func (c Client) Fetch(ctx context.Context, path string, body any) ([]byte, error) {
	if body == nil {
		return c.Send(ctx, http.MethodGet, path, nil)
	}
	return c.Send(ctx, http.MethodPost, path, body)
}

// Send makes a request with any method.
func (c Client) Send(ctx context.Context, method, path string, body any) ([]byte, error) {
	var payload io.Reader
	if body != nil {
		text, err := json.Marshal(body)
		if err != nil {
			return nil, err
		}
		payload = bytes.NewReader(text)
	}
	var answer bytes.Buffer
	err := c.Stream(ctx, method, path, payload, &answer)
	return answer.Bytes(), err
}

// Stream is Send for a body or an answer that is too long to hold.
func (c Client) Stream(ctx context.Context, method, path string, body io.Reader, answer io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, body)
	if err != nil {
		return err
	}
	request.Header = c.header()
	response, err := web.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }() // only read
	if response.StatusCode < 300 {
		_, err = io.Copy(answer, response.Body)
		return err
	}
	text, _ := io.ReadAll(response.Body) // the status says enough
	refusal := &Refusal{Status: response.StatusCode, Detail: string(text)}
	_ = json.Unmarshal(text, refusal) // if it is no problem document, its text is the detail
	return fmt.Errorf("%s %s: %w", method, path, refusal)
}

func (c Client) header() http.Header {
	if c.Token == "" {
		return http.Header{}
	}
	return http.Header{"Authorization": {"Bearer " + string(c.Token)}}
}

// Ask is Fetch within the API, with the answer decoded.
func Ask[Answer any](ctx context.Context, c Client, path string, body any) (answer Answer, err error) {
	text, err := c.Fetch(ctx, "/api/v1"+path, body)
	if err == nil {
		err = json.Unmarshal(text, &answer)
	}
	return answer, err
}

// NewGuest gets an identity from a server.
func NewGuest(ctx context.Context, url, name string) (Client, error) {
	made, err := Ask[struct{ Token account.Token }](ctx, Client{URL: url}, "/guests", Object{"name": name})
	return Client{URL: url, Token: made.Token}, err
}

// Table is as much of a table as it takes to play.
type Table struct {
	ID      table.ID
	Status  table.Status
	Stopped bool
	Seq     record.Seq
	CanUndo bool `json:"can_undo"`
	View    json.RawMessage
	Moves   []struct{ Move string }
}

// Path is the table's within the API.
func (t Table) Path() string { return "/tables/" + string(t.ID) }

// Dial opens a WebSocket.
func (c Client) Dial(ctx context.Context, path string) (*websocket.Conn, error) {
	options := &websocket.DialOptions{HTTPClient: web, HTTPHeader: c.header()}
	socket, _, err := websocket.Dial(ctx, c.URL+path, options) //nolint:bodyclose // the library closes it
	if err == nil {
		socket.SetReadLimit(-1)
	}
	return socket, err
}

// Live opens a table's socket after a step. A browser also asks for the company.
func (c Client) Live(ctx context.Context, t Table, since record.Seq, company bool) (*websocket.Conn, error) {
	return c.Dial(ctx, fmt.Sprintf("/api/v1%s/live?since=%d&company=%t", t.Path(), since, company))
}

// IsStep tells a socket's updates from its news of the company.
func IsStep(message []byte) bool { return !bytes.HasPrefix(message, []byte(`{"company"`)) }
