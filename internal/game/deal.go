package game

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"strings"
	"time"
	"unicode"
)

// Deal is a code from which a seed follows, in every release and on every host. It has two forms: 28 characters that
// spell a whole seed, and "GAME-YYYYMMDD" for a daily deal. One that is not empty has passed [ParseDeal].
type Deal string

// Day is a calendar day in UTC, as YYYY-MM-DD.
type Day string

const (
	seedBytes = 16
	// dealLength holds a seed and 12 bits of its hash, which catch all but one typing mistake in 4,096.
	dealLength = 28
	compactDay = "20060102"
)

// Crockford's alphabet has no letter that can be taken for a digit.
var (
	dealEncoding = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)
	lookAlikes   = strings.NewReplacer("o", "0", "i", "1", "l", "1", "-", "")
)

// DealOf spells a seed.
func DealOf(seed Seed) Deal {
	raw := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, seed[0]), seed[1])
	sum := sha256.Sum256(raw)
	return Deal(dealEncoding.EncodeToString(append(raw, sum[:2]...))[:dealLength])
}

// DailyDeal gives a game's deal of a day.
func DailyDeal(id ID, day Day) Deal {
	return Deal(string(id) + "-" + strings.ReplaceAll(string(day), "-", ""))
}

// ParseDeal reads a code for a game, whatever its case and spacing.
func ParseDeal(id ID, text string) (Deal, error) {
	deal := Deal(strings.ToLower(strings.Join(strings.FieldsFunc(text, unicode.IsSpace), "")))
	if of, day := deal.Daily(); day != "" && of != id {
		return "", Errorf("deal-game", "the deal %s is not of %s", Quote(text), id)
	} else if day != "" {
		return deal, nil
	}
	if deal = Deal(lookAlikes.Replace(string(deal))); DealOf(deal.Seed()) != deal {
		return "", Errorf("bad-deal", "%s is not a deal: a character is wrong or missing. A code has %d letters and digits, "+
			"or is a daily deal's, such as %s", Quote(text), dealLength, DailyDeal(id, "2027-01-31"))
	}
	return deal, nil
}

// Daily gives the game and the day of a daily deal. For any other, both are empty.
func (d Deal) Daily() (ID, Day) {
	id, digits, _ := strings.Cut(string(d), "-")
	date, err := time.Parse(compactDay, digits)
	if err != nil {
		return "", ""
	}
	return ID(id), DayOf(date)
}

// Seed gives the seed that the code stands for.
func (d Deal) Seed() Seed {
	raw := sha256.Sum256([]byte("tablee daily " + d))
	if len(d) == dealLength && !strings.Contains(string(d), "-") {
		spelled, _ := dealEncoding.DecodeString(string(d) + "0") // a wrong character gives a seed that does not spell the code
		copy(raw[:seedBytes], spelled)
	}
	return Seed{binary.BigEndian.Uint64(raw[:]), binary.BigEndian.Uint64(raw[8:])}
}

// DayOf gives the day of a time.
func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// ParseDay reads YYYY-MM-DD.
func ParseDay(text string) (Day, error) {
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return "", Errorf("bad-date", "%s is not a date: write YYYY-MM-DD, as in 2027-01-31", Quote(text))
	}
	return DayOf(date), nil
}

// End gives the time at which the next day begins.
func (d Day) End() time.Time {
	start, _ := time.Parse(time.DateOnly, string(d)) // a Day comes from DayOf
	return start.AddDate(0, 0, 1)
}
