// Command tablee plays French board games: a server with its web client, the
// rules engines and the bots.
package main

import (
	"context"
	"os"

	"tablee/internal/cli"
)

func main() {
	os.Exit(int(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)))
}
