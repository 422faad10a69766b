package twister

import (
	"embed"

	"tablee/internal/game"
)

//go:embed lessons
var lessonFiles embed.FS

var lessons = game.EmbeddedLessons(lessonFiles, "first-game", "combat", "magic")
