package conspiracy

import (
	"embed"

	"tablee/internal/game"
)

//go:embed lessons
var lessonFiles embed.FS

var lessons = game.EmbeddedLessons(lessonFiles, "first-game", "solo")

// Lessons implements [game.Teacher].
func (Game) Lessons() []game.Lesson { return lessons() }
