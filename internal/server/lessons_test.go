package server

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/lesson"
)

func TestEveryLessonIsServedToAStrangerAndStoresNothing(t *testing.T) {
	s := newSite(t, false)
	for _, g := range games.All() {
		path := "/api/v1/games/" + string(g.Info.ID) + "/lessons"
		var listed []lesson.LessonSummary
		if err := json.Unmarshal([]byte(s.do("GET "+path, "", "").body), &listed); err != nil || len(listed) != len(game.LessonsOf(g)) {
			t.Fatalf("%s lists %d lessons: %v", path, len(listed), err)
		}
		for i, one := range listed {
			answer, script := s.do("GET "+path+"/"+string(one.ID)+"/script", "", ""), lesson.Script{}
			if err := json.Unmarshal([]byte(answer.body), &script); err != nil || len(script.Steps) == 0 || i == 0 && script.Result == nil {
				t.Fatalf("%s %s: %d, %v", path, one.ID, answer.status, err)
			}
			if answer.header.Get("Set-Cookie") != "" || strings.Contains(answer.body, `"generator"`) {
				t.Errorf("%s %s makes a guest, or shows its position", path, one.ID)
			}
			for _, step := range script.Steps {
				if step.Play != nil && (len(step.Play.Parts) != strings.Count(step.Play.Move, ";")+1 || len(step.Moves) == 0 ||
					len(step.Frames) == 0) {
					t.Errorf("%s %s: the step %s is not spelled out", path, one.ID, step.ID)
				}
			}
		}
	}
}

func TestLessonRoutesPreviewAndRefuse(t *testing.T) {
	s := newSite(t, false)
	const preview = "POST /api/v1/games/abyss/lessons/first-game/preview"
	for _, row := range []struct {
		request, body string
		status        int
		want          string
	}{
		{"GET /api/v1/games/duel/lessons", "", http.StatusOK, "[]"},
		{"GET /api/v1/games/chess/lessons", "", http.StatusNotFound, "no-game"},
		{"GET /api/v1/games/drako/lessons/dragons/script", "", http.StatusNotFound, "valid choices: first-game, spiders, mixed"},
		{preview, `{"step": "recruit", "move": "recruit keeper; pay crab-3"}`, http.StatusOK, `"move":"pay seahorse-5"`},
		{preview, `{"step": "explore", "move": "explore"}`, http.StatusUnprocessableEntity, "preview-final"},
		{preview, `{"step": "explore", "move": "recruit keeper"}`, http.StatusUnprocessableEntity, `"rule":"ABY-`},
		{preview, `{"step": "last-turn", "move": "explore"}`, http.StatusUnprocessableEntity, "not-to-act"},
		{preview, `{"step": "nap", "move": "explore"}`, http.StatusUnprocessableEntity, "unknown-step"},
	} {
		if answer := s.do(row.request, "", row.body); answer.status != row.status || !strings.Contains(answer.body, row.want) {
			t.Errorf("%s %s: %d %.300s", row.request, row.body, answer.status, answer.body)
		}
	}
}
