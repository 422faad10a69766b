package abyss

func init() {
	lordPowers[lordNamed("hermit")] = power{resolve: ambassador(1)}
	lordPowers[lordNamed("sage")] = power{resolve: ambassador(2)}
	lordPowers[lordNamed("elder")] = power{resolve: ambassador(3)}
}

// ambassador turns up tiles, of which its owner takes one. The ambassador alone goes under it (ABY-60).
func ambassador(tiles int) func(*State, task) {
	return func(s *State, t task) { s.drawLocations(t, tiles) }
}
