package cli

import (
	"github.com/spf13/cobra"

	"tablee/internal/app"
	"tablee/internal/game"
	"tablee/internal/server"
)

func openAPICommand(library game.Library) *cobra.Command {
	return &cobra.Command{
		Use:   "openapi",
		Short: "Print the HTTP API's OpenAPI document",
		Long:  "Print the OpenAPI document that a server gives at /api/v1/openapi.json, without starting one.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return printJSON(cmd, server.New(server.Config{App: &app.App{Games: library}}).OpenAPI())
		},
	}
}
