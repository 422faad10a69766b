package device

import (
	"testing"

	"tablee/internal/api"
	"tablee/internal/study"
)

func TestStudiesTravelInAnExportAndNoneIsLostOrDoubled(t *testing.T) {
	simulate(t, func(t *testing.T, _ *phone, tab *tab) {
		titles := func(listed []study.StudySummary) (all map[string]int) {
			all = map[string]int{}
			for _, s := range listed {
				all[s.Title]++
			}
			return all
		}
		playing := tab.create(object{"game": "twister", "seats": []string{"me", "bot:easy"}})
		s := ask[study.Study](tab, "POST", pathOf(playing)+"/analysis", nil)
		s.Title, s.Steps[0].Note = "First", "The Thief starts"
		id := ask[study.StudySummary](tab, "POST", "/studies", s).ID

		other := new(phone).openTab(t)
		ask[any](other, "POST", "/device/import", tab.export())
		s.Title = "Second"
		ask[any](tab, "POST", "/studies/"+string(id)+"?revision=1", s)
		for range 2 {
			ask[any](other, "POST", "/device/import", tab.export())
			ask[any](tab, "POST", "/device/import", other.export())
		}
		listed := ask[[]study.StudySummary](other, "GET", "/studies", nil)
		for _, got := range []map[string]int{titles(listed), titles(ask[[]study.StudySummary](tab, "GET", "/studies", nil))} {
			if len(got) != 2 || got["First"] != 1 || got["Second"] != 1 {
				t.Errorf("got %v", got)
			}
		}
		if got := ask[api.SavedStudy](other, "GET", "/studies/"+string(listed[0].ID), nil); !got.Mine ||
			got.Study.Steps[0].Note != "The Thief starts" {
			t.Errorf("got %+v", got.StudySummary)
		}
	})
}
