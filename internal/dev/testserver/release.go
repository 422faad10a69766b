package testserver

import (
	"encoding/json"

	"tablee/internal/account"
)

// Release goes with a database that a release wrote, and says what it holds. Its JSON form is kept in testdata.
type Release struct {
	Ana, Ben    account.Token
	RecoveryKey string // Ana's
	BoxFile     string // Ana's box, exported
	// Answers is what the release told Ana, by path within the API.
	Answers map[string]json.RawMessage
	// BotDue and ClockDue are Ben's tables. When the server stopped, a bot was about to play and a clock to run out.
	BotDue, ClockDue Table
	// Positions has a saved position for each kind of decision.
	Positions []json.RawMessage
}
