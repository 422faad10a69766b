package sheet

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used. Compiling them all at once would slow each start on a phone.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
