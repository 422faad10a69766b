package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"tablee/internal/box"
	"tablee/internal/game"
	"tablee/internal/sheet"
)

// readBox reads the file of a whole box, if one is named. It leaves out the presets, which are their owner's alone.
func readBox(cmd *cobra.Command, library game.Library, path string) (box.Box, error) {
	if path == "" {
		return nil, nil
	}
	raw, err := readInput(cmd, path, box.MaxEncoded)
	if err != nil {
		return nil, err
	}
	whole, err := box.Parse(library, filepath.Base(path), raw)
	return whole.WithoutSaved(), err
}

// readContent reads an owner's files. From those that are whole boxes, it takes what the game asked for would use.
func readContent(cmd *cobra.Command, library game.Library, asked game.Setup, paths []string) (game.Content, error) {
	var boxed box.Box
	boxes := 0
	for _, path := range paths {
		raw, err := readInput(cmd, path, box.MaxEncoded)
		if err != nil {
			return nil, err
		}
		file := game.File{Name: filepath.Base(path), Text: sheet.Decode(raw)}
		if !box.Is(file.Text) {
			asked.Content = append(asked.Content, file)
			continue
		}
		read, err := box.Parse(library, file.Name, raw)
		if err != nil {
			return nil, err
		}
		boxed, boxes = boxed.With(read), boxes+1
	}
	taken := boxed.For(library, asked, game.HostsBox)
	if boxes > 0 && len(taken) == 0 {
		_, _ = fmt.Fprintf(cmd.ErrOrStderr(), "tablee: with these options, %s uses nothing from the box\n", asked.Game)
	}
	return append(taken, asked.Content...), nil
}
