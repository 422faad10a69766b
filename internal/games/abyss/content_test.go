package abyss

import (
	"encoding/csv"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

const header = "id,cost,races,required_race,points,key_tokens,timing,price,power,n,arg\n"

func withCards(text string) game.Setup {
	setup := setupOf(3, "de-profundis")
	setup.Content = game.Content{{Name: "mine.csv", Text: text}}
	return setup
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) { // DEP-70
	want, _ := readOutcasts(withCards("name_fr," + header + "Méduse,a,8,2,squid,6,0,turn,1,draw-allies,1,2\n").Content)
	for _, text := range []string{
		"\ufeffMes Bannis\r\n\r\nARG;N;Power;Price;Timing;Key tokens;Points;Required race;Races;Cost;Id;Name " +
			"FR;;\r\n;;;;\r\n2;1;Draw allies;1,0;Turn;;6;Poulpe;2;8E+00;A; Méduse \r\n",
		strings.ReplaceAll("name_fr,"+header+"M\xe9duse,a,8,2,squid,6,0,turn,1,draw-allies,1,2", ",", "\t"),
		"notes,name_fr," + header + `"one, ""two""` + "\n" + `three","Méduse",a,8,2,squid,6,0,turn,1,draw-allies,1,2`,
	} {
		if got, err := readOutcasts(withCards(text).Content); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestAHashInTheFirstColumnDropsNoCard(t *testing.T) { // DEP-70, DEP-75
	const columns, cells = "cost,races,points,key_tokens,timing,power,n,arg", "8,2,6,0,none,none,-,-"
	for first, want := range map[string]int{
		"price,id,required_race\n#N/A,b,-": 2, "no,id,required_race,price\n#2,b,-,-": 2, "id,required_race,price\n#2,-,-": 2,
		"notes,id,required_race,price\n#VALEUR!,b,-,-": 2, "id,required_race,price\n#b,-,-": 1,
		"id,required_race,price\n# 2 to check,-,-": 1,
	} {
		names, row, _ := strings.Cut(first, "\n")
		plain := strings.NewReplacer("id", "a", "required_race", "-", "price", "-").Replace(names)
		set, err := readOutcasts(withCards(names + "," + columns + "\n" + plain + "," + cells + "\n" + row + "," + cells).Content)
		if err != nil || len(set.cards) != want {
			t.Errorf("%q: want %d cards, got %v, %v", first, want, set, err)
		}
	}
}

func TestTheHouseCardsSurviveEverySpreadsheet(t *testing.T) { // DEP-70
	want, _ := boxedOutcasts(nil)
	for _, separator := range "\t,;" {
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = separator, true
		for line := range strings.Lines(houseOutcasts.Text) {
			cells := strings.Split(strings.TrimSpace(line), "\t")
			slices.Reverse(cells)
			_ = w.WriteAll([][]string{cells, make([]string, len(cells))})
		}
		ansi, _ := charmap.Windows1252.NewEncoder().String(text.String())
		for _, saved := range []string{"\ufeff" + text.String(), ansi} {
			if got, err := readOutcasts(withCards(saved).Content); err != nil || !reflect.DeepEqual(got.cards, want.cards) {
				t.Errorf("with %q: got %v, %v", separator, got, err)
			}
		}
	}
}

func TestAColumnHeadedNomNamesTheCard(t *testing.T) { // DEP-70
	for _, c := range []struct {
		columns, cells string
		want           game.Label
	}{
		{"Nom,", "Exilé,", game.Label{En: "Exilé", Fr: "Exilé"}},
		{"name,nom,", "Exile,Exilé,", game.Label{En: "Exile", Fr: "Exilé"}},
		{"name_fr,nom,", "Banni,Exilé,", game.Label{En: "Banni", Fr: "Banni"}},
		{"nom,", strings.Repeat("x", longestName+1) + ",", game.Label{En: "a", Fr: "a"}},
	} {
		set, err := readOutcasts(withCards(c.columns + header + c.cells + "a,8,2,-,6,0,none,-,none,-,-").Content)
		if err != nil || *set.cards[0].named.Outcast != c.want {
			t.Errorf("%s: got %v, %v; want %v", c.columns, set, err, c.want)
		}
	}
}

func TestAFaultyFileNamesTheRow(t *testing.T) { // D40: DEP-70
	for row, want := range map[string]string{
		"b,8,2,-,6,0,once,-,peek,-,lords": "column timing", "b,8,2,-,6,0,once,-,fly,1,-": "column power",
		"b,8,6,-,6,0,none,-,none,-,-":        "column races",
		"b,8,2,-,6,0,once,-,draw-allies,3,2": "column arg", "A,8,2,-,6,0,none,-,none,-,-": "taken by an earlier row",
		"b,8,2,-,6,0,once,1,pearls,1,-": "column price", "b,8,2,kraken,6,0,none,-,none,-,-": "column required_race", "b,8.5": "column cost",
		"#REF!,#REF!,2,-,6,0,none,-,none,-,-":                        "column cost",
		"\"b,8,2,-,6,0,none,-,none,-,-\nc,8,2,-,6,0,none,-,none,-,-": "quotation mark",
	} {
		_, err := game.Library{Definition()}.Start(withCards(header+"a,8,2,-,6,0,none,-,none,-,-\n\n"+row), game.Seed{})
		if err == nil || !strings.Contains(err.Error(), `"mine.csv", line 4: `) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", row, err, want)
		}
	}
}

func TestNoBehaviourDependsOnAnID(t *testing.T) { // D40: DEP-70
	renamed := strings.NewReplacer("\nconspirator\t", "\nkeeper\t", "\nyeti-captain\t", "\nconspirator\t").Replace(houseOutcasts.Text)
	var scores [2][]int
	for i, setup := range []game.Setup{setupOf(3, "de-profundis"), withCards(renamed)} {
		if _, err := gametest.PlaySampled(Definition(), setup, 3, 64, func(s game.State) {
			scores[i] = append(scores[i], s.Scores()...)
		}); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(scores[0], scores[1]) {
		t.Error("the games differ")
	}
}

// unused holds the words of the vocabulary that no house card has.
const unused = header + `a,0,1,-,1,3,none,-,none,-,-
b,1,1,-,1,0,start,-,pearls,2,-
c,1,1,-,1,0,opponent-explore,-,pearls,1,-
d,1,1,-,1,0,opponent-recruit,-,pearls,1,-
e,1,1,-,1,0,once,-,steal-pearls,2,one
f,1,1,-,1,0,once,-,steal-allies,1,each
g,1,1,-,1,0,start,-,peek,-,outcasts
h,1,1,-,1,0,permanent,-,discount,9,all
i,1,1,-,1,0,end,-,bonus,2,location
j,1,1,-,1,0,once,-,lord-power,-,seeker
k,1,1,-,1,0,once,-,lord-power,-,healer
l,1,1,-,1,0,once,-,lord-power,-,executioner
m,1,1,-,1,0,once,-,lord-power,-,liberator
n,1,1,-,1,0,once,-,lord-power,-,illusionist
o,1,1,-,1,0,once,-,lord-power,-,assassin
p,1,1,-,1,0,once,-,federate,3,-`

func TestTheWholeVocabularyPlays(t *testing.T) { // DEP-71, DEP-72
	for _, script := range []string{
		"A recruits a | A keys = 3", "A free b | A pearls = 2", "B free c | deck crab-1 | A: explore | A: take | B pearls = 1",
		"B free d | A recruits miller | B pearls = 1", "B pearls 3 | A recruits e | pearls = 2 1 0",
		"B hand crab-1 | C hand crab-2 | A recruits f | A hand = crab-1 crab-2",
		"A free g | cards a | A hand crab-1 | moves recruit = recruit a",
		"A free h | cost slaver = 0 | cost b = 0", "A free i | A location jail | A location chasm | A score.outcasts = 5",
		"B free shaman | B pearls 3 | A recruits j | B pearls = 1", "discard crab-5 | A recruits k | A: keep crab-5",
	} {
		scripted(t, withCards(unused), script)
	}
	for seed := range game.SeedNumber(8) {
		if _, err := gametest.PlaySampled(Definition(), withCards(unused), seed, 8, nil); err != nil {
			t.Fatal(err)
		}
	}
}

func FuzzOutcasts(f *testing.F) {
	f.Add(houseOutcasts.Text)
	f.Add(unused)
	f.Fuzz(func(t *testing.T, text string) {
		_, err := gametest.PlaySampled(Definition(), withCards(strings.ToValidUTF8(text, "?")), 1, 200, nil)
		if _, refused := errors.AsType[*game.Error](err); err != nil && !refused {
			t.Fatal(err)
		}
	})
}
