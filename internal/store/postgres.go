package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"tablee/internal/game"
)

const (
	// connections is the most that one server opens, beside the one on which it listens.
	connections = 16
	// statementTimeout is how long the database may take over a connection, a statement or a write.
	statementTimeout = 10 * time.Second
)

// sessionSettings keep a commit durable whatever the server's default, and free the rows that a frozen process holds.
const sessionSettings = `SELECT set_config('idle_in_transaction_session_timeout', '30s', false),
	set_config('default_transaction_isolation', 'read committed', false),
	set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false)`

func parseURL(text string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(text)
	if err != nil || !strings.HasPrefix(text, "postgres://") && !strings.HasPrefix(text, "postgresql://") {
		// The text may hold a password, so it is not repeated.
		return nil, game.Errorf("bad-url", "the database's URL is not of the form postgres://USER:PASSWORD@HOST:PORT/NAME, "+
			"or a setting or file that it names is wrong")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = statementTimeout
	}
	return config, nil
}

func describeURL(text string) string {
	config, err := parseURL(text)
	if err != nil {
		return "PostgreSQL"
	}
	return fmt.Sprintf("the PostgreSQL database %s at %s", config.Database, net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))))
}

func openPostgres(ctx context.Context, url string, prepare func(*Store, context.Context) error) (*Store, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	configure := stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSettings)
		return err
	})
	db := sql.OpenDB(serverConnector{stdlib.GetConnector(*config, configure)})
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	s := newStore(db, postgresDialect)
	s.writer = startPostgresWriter(s.database)
	if err := prepare(s, ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", describeURL(url), err), s.Close())
	}
	s.notices = startNotices(db, config)
	return s, nil
}

type serverConnector struct{ driver.Connector }

func (c serverConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, unavailable(err)
	}
	return serverConn{conn.(*stdlib.Conn)}, nil
}

// serverConn never waits long for the server, and reports its failures as [dberr.ErrUnavailable].
type serverConn struct{ *stdlib.Conn }

func (serverConn) CheckNamedValue(arg *driver.NamedValue) (err error) {
	arg.Value, err = postgresValue(arg.Value)
	return err
}

// postgresValue converts an argument as for SQLite. PostgreSQL refuses text with a NUL or invalid UTF-8,
// which is never stored but may be looked for.
func postgresValue(arg any) (driver.Value, error) {
	value, err := driver.DefaultParameterConverter.ConvertValue(arg)
	if text, ok := value.(string); ok {
		value = strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
	}
	return value, err
}

func withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if _, set := ctx.Deadline(); set {
		return ctx, func() {}
	}
	// Cancelling a statement costs its connection, so a client that hangs up does not.
	return context.WithTimeout(context.WithoutCancel(ctx), statementTimeout)
}

func (c serverConn) ResetSession(ctx context.Context) error {
	ctx, cancel := withTimeout(ctx)
	defer cancel()
	return c.Conn.ResetSession(ctx)
}

func (c serverConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	ctx, cancel := withTimeout(ctx)
	defer cancel()
	result, err := c.Conn.ExecContext(ctx, query, args)
	return result, unavailable(err)
}

func (c serverConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	ctx, cancel := withTimeout(ctx)
	rows, err := c.Conn.QueryContext(ctx, query, args)
	if err != nil {
		cancel()
		return nil, unavailable(err)
	}
	return serverRows{rows.(*stdlib.Rows), cancel}, nil
}

type serverRows struct {
	*stdlib.Rows
	cancel context.CancelFunc
}

func (r serverRows) Close() error {
	defer r.cancel()
	return r.Rows.Close()
}
