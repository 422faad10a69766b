package club

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"time"
)

// asText keeps a spreadsheet from reading what someone typed as a formula, by the apostrophe that marks a text.
// That goes after each separator too, since a French spreadsheet splits lines at semicolons and then ignores the quotes.
func asText(typed string) string {
	var text strings.Builder
	starts := true
	for _, r := range typed {
		if starts && strings.ContainsRune("=+-@＝＋－＠", r) {
			text.WriteByte('\'')
		}
		starts = r == ';' || r == ',' || starts && (r == ' ' || r == '"')
		text.WriteRune(r)
	}
	return text.String()
}

// Language is that of a file's headings. It also sets the separator and the decimal mark that its spreadsheets expect.
type Language string

// French is the language other than English, which is the default.
const French Language = "fr"

func (l Language) pick(english, french string) string {
	if l == French {
		return french
	}
	return english
}

// csv starts with a byte order mark, without which Excel misreads accents.
func (l Language) csv(rows [][]string) ([]byte, error) {
	file := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(file)
	if l == French {
		writer.Comma = ';'
	}
	err := writer.WriteAll(rows)
	return file.Bytes(), err
}

func (l Language) decimal(points float64) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(points, 'f', 3, 64), "0"), ".")
	return strings.Replace(text, ".", l.pick(".", ","), 1)
}

func (l Language) truth(holds bool) string {
	if holds {
		return l.pick("true", "vrai")
	}
	return l.pick("false", "faux")
}

var frenchSources = map[Source]string{FromTable: "table", FromCardboard: "boîte", FromWalkover: "forfait", FromOrganiser: "organisateur"}

// StandingsCSV writes the standings, with the points of each round.
func (v LeagueView) StandingsCSV(l Language) ([]byte, error) {
	header := strings.Fields(l.pick("rank name points wins head_to_head buchholz sonneborn_berger played byes withdrawn",
		"rang nom points victoires direct buchholz sonneborn_berger jouées exemptions abandon"))
	for number := range v.Rounds {
		header = append(header, l.pick("round_", "ronde_")+strconv.Itoa(number+1))
	}
	rows := [][]string{header}
	for _, s := range v.Standings {
		row := []string{
			strconv.Itoa(s.Rank), asText(s.Name), l.decimal(s.Points), strconv.Itoa(s.Wins), l.decimal(s.HeadToHead),
			l.decimal(s.Buchholz), l.decimal(s.SonnebornBerger), strconv.Itoa(s.Played), strconv.Itoa(s.Byes), l.truth(s.Withdrawn),
		}
		for _, points := range s.Rounds {
			if row = append(row, ""); points != nil {
				row[len(row)-1] = l.decimal(*points)
			}
		}
		rows = append(rows, row)
	}
	return l.csv(rows)
}

// ResultsCSV writes a line for each player of each game that has a result.
func (v LeagueView) ResultsCSV(l Language) ([]byte, error) {
	rows := [][]string{strings.Fields(l.pick("round pairing date source name score place forfeit counts correction",
		"ronde rencontre date source nom score place forfait compte correction"))}
	for _, p := range v.Pairings {
		r := p.Result
		if r == nil {
			continue
		}
		correction := ""
		if n := len(r.Corrections); n > 0 {
			correction = asText(r.Corrections[n-1].Reason)
		}
		for _, player := range r.Players {
			score := ""
			if player.Score != nil {
				score = strconv.Itoa(*player.Score)
			}
			rows = append(rows, []string{
				strconv.Itoa(p.Round), strconv.Itoa(p.Number), r.Played.Format(time.DateOnly),
				l.pick(string(r.Source), frenchSources[r.Source]), asText(player.Name), score, strconv.Itoa(player.Place),
				l.truth(player.Forfeit), l.truth(!r.Void && r.Disputes == nil), correction,
			})
		}
	}
	return l.csv(rows)
}
