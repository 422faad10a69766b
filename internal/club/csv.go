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

// csvOf starts with a byte order mark, without which Excel misreads accents.
func csvOf(rows [][]string) ([]byte, error) {
	file := bytes.NewBufferString("\uFEFF")
	err := csv.NewWriter(file).WriteAll(rows)
	return file.Bytes(), err
}

func decimal(points float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(points, 'f', 3, 64), "0"), ".")
}

// StandingsCSV writes the standings, with the points of each round.
func (v LeagueView) StandingsCSV() ([]byte, error) {
	header := strings.Fields("rank name points wins head_to_head buchholz sonneborn_berger played byes withdrawn")
	for number := range v.Rounds {
		header = append(header, "round_"+strconv.Itoa(number+1))
	}
	rows := [][]string{header}
	for _, s := range v.Standings {
		row := []string{
			strconv.Itoa(s.Rank), asText(s.Name), decimal(s.Points), strconv.Itoa(s.Wins), decimal(s.HeadToHead), decimal(s.Buchholz),
			decimal(s.SonnebornBerger), strconv.Itoa(s.Played), strconv.Itoa(s.Byes), strconv.FormatBool(s.Withdrawn),
		}
		for _, points := range s.Rounds {
			if row = append(row, ""); points != nil {
				row[len(row)-1] = decimal(*points)
			}
		}
		rows = append(rows, row)
	}
	return csvOf(rows)
}

// ResultsCSV writes a line for each player of each game that has a result.
func (v LeagueView) ResultsCSV() ([]byte, error) {
	rows := [][]string{strings.Fields("round pairing date source name score place forfeit counts correction")}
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
				strconv.Itoa(p.Round), strconv.Itoa(p.Number), r.Played.Format(time.DateOnly), string(r.Source), asText(player.Name), score,
				strconv.Itoa(player.Place), strconv.FormatBool(player.Forfeit), strconv.FormatBool(!r.Void && r.Disputes == nil),
				correction,
			})
		}
	}
	return csvOf(rows)
}
