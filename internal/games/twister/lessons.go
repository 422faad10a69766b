package twister

import (
	"embed"

	"tablee/internal/game"
)

//go:embed lessons
var lessonFiles embed.FS

var lessons = game.EmbeddedLessons(lessonFiles, "first-game", "combat", "magic")

// Lessons implements [game.Teacher].
func (Game) Lessons() []game.Lesson { return lessons() }
