package twister

import (
	"embed"
	"sync"

	"tablee/internal/game"
)

//go:embed lessons
var lessonFiles embed.FS

var lessons = sync.OnceValue(func() []game.Lesson {
	return game.MustLessons(lessonFiles, "first-game", "combat", "magic")
})

// Lessons implements [game.Teacher].
func (Game) Lessons() []game.Lesson { return lessons() }
