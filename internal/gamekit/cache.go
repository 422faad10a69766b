package gamekit

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"tablee/internal/game"
)

// cacheSize bounds each cache. Nothing expires, so a plain LRU is enough, and it needs no goroutine.
// A key holds at most 128 KB of text.
const cacheSize = 64

// Cached returns parse with a cache of its latest results, which callers share and must not change.
// Every stored step is loaded with its game's content, which would otherwise be parsed again each time.
func Cached[Key comparable, Value any](parse func(Key) (Value, error)) func(Key) (Value, error) {
	cache, _ := lru.New[Key, Value](cacheSize) // it refuses only a size below 1
	return func(key Key) (Value, error) {
		if value, found := cache.Get(key); found {
			return value, nil
		}
		value, err := parse(key)
		if err == nil {
			cache.Add(key, value)
		}
		return value, err
	}
}

// ContentKey is a game's content in a form that can be the key of a cache.
type ContentKey struct {
	files [game.MaxFiles]game.File
	count int
}

// KeyOf takes content that has passed [game.Content.CheckSize].
func KeyOf(content game.Content) (key ContentKey) {
	key.count = copy(key.files[:len(content)], content)
	return key
}

// Content reverses [KeyOf].
func (k ContentKey) Content() game.Content { return k.files[:k.count] }
