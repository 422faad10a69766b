package abyss

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

var everySet = []string{"de-profundis", "kraken", "leviathan"}

func TestContract(t *testing.T) {
	for i, setup := range gametest.Setups(Definition()) {
		if _, err := gametest.PlaySampled(Definition(), setup, game.SeedNumber(i), 3, nil); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTranscripts(t *testing.T) {
	if err := gametest.CompareTranscript(Definition(), setupOf(2, everySet...), "testdata/transcript.txt", *update); err != nil {
		t.Error(err)
	}
}

func TestSetUp(t *testing.T) { // B1, D1: ABY-1, ABY-2, ABY-5, KRA-1, LEV-1, LEV-2, LEV-4, DEP-1, DEP-3, DEP-4
	for _, c := range []struct {
		setup game.Setup
		want  string
	}{
		{setupOf(2), "deck = 71 | lord_deck = 29 | location_deck = 19 | outcast_deck = 0 | threat = 1 | pearls = 1 1 | piles.base = 20"},
		{setupOf(4, "kraken"), "deck = 78 | lord_deck = 47 | location_deck = 25 | loot_deck = 25"},
		{
			setupOf(5, "leviathan"),
			"deck = 90 | lord_deck = 38 | location_deck = 19 | border.deck = 19 | E hand = crab-1 | piles.leviathan = 20",
		},
		{setupOf(3, "kraken", "leviathan"), "deck = 99 | lord_deck = 56 | location_deck = 25"},
		{setupOf(2, "de-profundis"), "lord_deck = 30 | outcast_deck = 9 | house_cards = true"},
		{setupOf(2, "de-profundis", "kraken"), "lord_deck = 48"},
		{setupOf(2, "de-profundis", "leviathan"), "lord_deck = 39"},
		{setupOf(2, everySet...), "lord_deck = 57 | outcasts.card.points = 6 2 3 5 2 6 5 4 6 2"},
	} {
		g := newFixture(t, c.setup)
		g.begun = true
		for statement := range strings.SplitSeq(c.want, " | ") {
			g.do(statement)
		}
		if g.court[0].isLord() == c.setup.Options.On(optionProfundis) || g.ruleset.lords.has(tamer) == c.setup.Options.On("leviathan") {
			t.Errorf("%s: slot 1 or the Tamer is wrong", c.setup)
		}
	}
	if _, err := (game.Library{Definition()}).Start(setupOf(5, "kraken"), game.Seed{}); err == nil {
		t.Error("five play without Leviathan")
	}
}

func scripted(t testing.TB, setup game.Setup, script string) *fixture {
	g := newFixture(t, setup).bare()
	for statement := range strings.SplitSeq(script, " | ") {
		g.do(statement)
	}
	return g
}

func TestResamplingVariesEverySecretAndKeepsWhatWasSeen(t *testing.T) { // ABY-6, DEP-5, DEP-74
	g := scripted(t, setupOf(4, everySet...),
		"B free conspirator | B hand squid-1 squid-2 squid-3 squid-4 | C hand seahorse-1 | council jellyfish-2 | "+
			"C tokens token-4 token-key | A recruits viperfish-duellist | A: target 1")
	for name, c := range map[string]struct {
		viewer game.Seat
		varies bool
		secret func(*State) any
	}{
		"the exploration deck":            {3, true, func(s *State) any { return s.deck }},
		"the lord deck's top":             {3, true, func(s *State) any { return s.decks[LordDeck].Top() }},
		"a top that one has peeked at":    {1, false, func(s *State) any { return s.decks[LordDeck].Top() }},
		"the outcast deck":                {3, true, func(s *State) any { return s.decks[OutcastDeck] }},
		"the location deck":               {3, true, func(s *State) any { return s.locationDeck }},
		"the loot deck":                   {3, true, func(s *State) any { return s.loot.deck }},
		"the leviathan deck":              {3, true, func(s *State) any { return s.border.deck }},
		"another's base tokens":           {3, true, func(s *State) any { return s.seats[2].tokens.from(BasePile) }},
		"another's Leviathan tokens":      {3, true, func(s *State) any { return s.seats[2].tokens.from(LeviathanPile) }},
		"one's own tokens":                {2, false, func(s *State) any { return s.seats[2].tokens }},
		"a robbed hand":                   {3, true, func(s *State) any { return s.seats[1].hand }},
		"a robbed hand, to the thief":     {0, false, func(s *State) any { return s.seats[1].hand }},
		"the thief's hand, to the victim": {1, false, func(s *State) any { return s.seats[0].hand }},
		"a hand that all saw fill":        {3, false, func(s *State) any { return s.seats[2].hand }},
		"the council":                     {3, false, func(s *State) any { return s.council }},
	} {
		if err := gametest.Varies(g.State, c.viewer, func(s game.State) any { return c.secret(s.(*State)) }); (err == nil) != c.varies {
			t.Errorf("%s: varying is %v", name, !c.varies)
		}
	}
}

// The checker cannot judge this, since a good memory would know these cards too.
func TestNoViewEventOrRefusalNamesACardOfAHandOrAStack(t *testing.T) { // ABY-6
	g := scripted(t, setupOf(3), "A hand crab-5 | A tokens token-4 | council squid-5 seahorse-5 | A: council squid")
	shown := fmt.Sprintf("%v %s", plain([]any{g.View(1), g.View(game.Spectator)}), game.EventsFor(g.events, 1))
	offers, plans := game.Offers(g.State, 1)
	_, refused := game.Play(g.State, 1, "council squid")
	for _, secret := range []string{"crab-5", "squid-5", "seahorse-5", "token-4"} {
		if strings.Contains(fmt.Sprint(shown, plain(offers), plain(plans), refused), secret) {
			t.Errorf("%s is shown", secret)
		}
	}
}

// Every card is owned while active, every power that does something is resolved, and every decision is met.
func TestRandomPlayReachesEveryPower(t *testing.T) {
	var active, resolved Cards
	var asked [stepCount]bool
	setup, rng, printed, house := setupOf(4), gamekit.NewRand(game.Seed{}), lordPowers, outcastPowers
	defer func() { lordPowers, outcastPowers = printed, house }()
	for _, powers := range [][]power{lordPowers[:], outcastPowers[:]} {
		for i, p := range powers {
			if p.resolve != nil {
				powers[i].resolve = func(s *State, t task) { resolved.add(t.card); p.resolve(s, t) }
			}
		}
	}
	var s *State
	for n := range 3000 {
		if n == 500 {
			setup = setupOf(4, everySet...)
		}
		state, _ := Definition().New(setup, rng.Seed())
		for s = state.(*State); s.agenda.size > 0; {
			top := s.agenda.top()
			asked[top.step], active = true, active.union(s.seats[top.seat].active())
			s.Apply(top.seat, gamekit.Pick(&rng, s.Moves(top.seat, nil)), nil)
		}
	}
	for card := range (Cards{lords: ^uint64(1)}).union(s.outcasts.all()).all() {
		face := s.face(card)
		if resolves := face.power.resolve != nil || face.timing == Once ||
			face.timing == EachTurn; resolves && !resolved.has(card) || !resolves && !active.has(card) {
			t.Errorf("the power of %s is never reached", s.id(card))
		}
	}
	for decision, st := range steps {
		if st.moves != nil && !asked[decision] && Step(decision) != ReplaceLocation { // that one needs an empty location deck: D18
			t.Errorf("%s is never asked", Step(decision))
		}
	}
}

// A brute force over every subset of a hand is the reference.
func TestACardIsOfferedExactlyWhenSomePaymentIsLegal(t *testing.T) { // ABY-40, ABY-49, KRA-6
	cards := gamekit.ListOf(rulesetFor(setupOf(2, everySet...).Options).allies.only(fiveRaces | 1<<Kraken).all())
	rapid.Check(t, func(r *rapid.T) {
		g, hand := newFixture(t, setupOf(2, everySet...)), rapid.Permutation(cards).Draw(r, "cards")[:rapid.IntRange(0, 8).Draw(r, "size")]
		p := &g.seats[g.turn]
		p.hand, p.goods[Pearls] = Allies{}, rapid.IntRange(0, 5).Draw(r, "pearls")
		for _, ally := range hand {
			p.hand.add(ally)
		}
		g.court[0] = Card(rapid.IntRange(1, len(lordRows)).Draw(r, "lord"))
		needed, legal := g.requirementFor(g.turn, g.court[0]), false
		for subset := range uint32(1) << len(hand) {
			var paid Allies
			for i := range gamekit.Members[int](subset) {
				paid.add(hand[i])
			}
			legal = legal || needed.metBy(&paid, p.goods[Pearls])
		}
		naming := moveOf(toRecruit, g.court[0])
		planned := slices.ContainsFunc(g.Plans(g.turn, nil), func(plan game.Plan) bool { return plan.Moves()[0] == naming })
		if offered := slices.Contains(g.Moves(g.turn, nil), naming); offered != legal || planned != legal {
			r.Fatalf("legal %v, offered %v, planned %v", legal, offered, planned)
		}
	})
}

func TestTheProposedPaymentWastesLittleAndFederatesWell(t *testing.T) {
	g := scripted(t, setupOf(2),
		"court shepherd keeper miller | A pearls 5 | A hand seahorse-5 seahorse-4 seahorse-4 seahorse-3 seahorse-1 | asks = A turn")
	if plans := g.Plans(0, nil); len(plans) != 1 ||
		game.Names(g.State, plans[0].Moves()) != "recruit shepherd; pay seahorse-4; pay seahorse-4; done" &&
			game.Names(g.State, plans[0].Moves()) != "recruit shepherd; pay seahorse-5; done" {
		t.Errorf("got %v", plans)
	}
}

func TestStandingOrdersPassOnWhatTheyName(t *testing.T) {
	g := scripted(t, setupOf(3), "B pearls 2 | C pearls 1 | deck squid-1 crab-3 | A: explore | B: pass | C: buy | asks = B offer")
	for orders, passes := range map[string]bool{
		`{}`: false, `{"races":["crab"]}`: true, `{"races":["squid"]}`: false, `{"below":4}`: true, `{"below":3}`: false,
		`{"above":1}`: true, `{"above":2}`: false, `{"exploration":1}`: true, `{"exploration":2}`: false,
	} {
		if m, ok := autoReplyMove(g.State, 1, []byte(orders)); ok != passes || g.Name(m) != "pass" || checkOrders([]byte(orders)) != nil {
			t.Errorf("%s passes: %v", orders, ok)
		}
	}
}

func FuzzOrdersAndMoves(f *testing.F) {
	for _, text := range []string{
		`{"races":["crab"],"below":3}`, `{"races":[null]}`, "attack leviathan-07 crab-3", "recruit conspirator", "draw 300",
	} {
		f.Add(text)
	}
	g := newFixture(f, setupOf(2, everySet...))
	f.Fuzz(func(t *testing.T, text string) {
		if checkOrders([]byte(text)) == nil {
			autoReplyMove(g.State, 0, []byte(text))
		}
		if m, ok := g.Parse(text); ok && (g.Name(m) != text || g.Refusal(g.turn, m).Reason == "") {
			t.Errorf("%q names %q", text, g.Name(m))
		}
	})
}

func TestImpossiblePositionsAreRefusedWithTheReason(t *testing.T) {
	g := scripted(t, setupOf(2, everySet...), "A hand crab-5 | A free keeper | available jail | asks = A turn")
	sound, _ := json.Marshal(g.Save())
	sound = []byte(strings.Replace(string(sound), `"generator"`, `"border":{"gone":0},"generator"`, 1))
	edits := []gametest.Edit{
		{`"hand":["crab-5"]`, `"hand":[]`, "crab-5 appears 0 times"},
		{`"hand":["crab-5"]`, `"hand":["crab-5","crab-5"]`, "more copies"},
		{`"free":["keeper"]`, `"free":["keeper","miller"]`, "miller appears 2 times"},
		{`"free":["keeper"]`, `"free":["king"]`, `no lord or outcast "king"`},
		{`"available":["jail"]`, `"available":[]`, "jail appears 0 times"},
		{`"step":"turn"`, `"step":"offer"`, "cannot be made"},
		{`"step":"end-turn"`, `"step":"last-powers"`, "must lead to the end"},
		{`"turn":0`, `"turn":2`, "does not exist"},
		{`"goods":{}`, `"goods":{"pearls":-1}`, "out of range"},
		{`"gone":0`, `"gone":1`, "leviathan is lost"},
	}
	if err := gametest.CheckEdits(Definition(), g.setup, sound, edits); err != nil {
		t.Error(err)
	}
}

// FuzzLoad checks that whatever loads can be shown and played to the end.
func FuzzLoad(f *testing.F) {
	setup, decision := setupOf(2, everySet...), func(s game.State) Step { return s.(*State).agenda.top().step }
	_, err := gametest.PlaySampled(Definition(), setup, 1, 1000, gametest.AtEachKind(decision, func(saved []byte) { f.Add(saved) }))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, saved []byte) {
		if err := gametest.PlayIfLoads(Definition(), setup, saved); err != nil {
			t.Fatal(err)
		}
	})
}
