package spec

import (
	"fmt"
	"strconv"
	"strings"

	"paragpu/internal/cuda"
)

// tokens reads one line. The first error sticks and empties the line, so the
// grammar needs no check after each step.
type tokens struct {
	rest []string
	err  error
}

func tokenise(line string) *tokens {
	line, _, _ = strings.Cut(line, "#")
	t := &tokens{rest: make([]string, 0, len(line)/3)}
	for word := range strings.FieldsSeq(line) {
		start := 0
		for i := range len(word) {
			switch word[i] {
			case '(', ')', '[', ']', '{', '}', ',', '*', '+', '=':
				if start < i {
					t.rest = append(t.rest, word[start:i])
				}
				t.rest, start = append(t.rest, word[i:i+1]), i+1
			}
		}
		if start < len(word) {
			t.rest = append(t.rest, word[start:])
		}
	}
	return t
}

func (t *tokens) fail(format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf(format, args...)
	}
	t.rest = nil
}

func (t *tokens) more() bool { return len(t.rest) > 0 }

func (t *tokens) peek() string {
	if !t.more() {
		return ""
	}
	return t.rest[0]
}

// next returns a token; what names it for the message if the line has ended.
func (t *tokens) next(what string) string {
	token := t.peek()
	if token == "" {
		t.fail("the line ends where %s should be", what)
		return ""
	}
	t.rest = t.rest[1:]
	return token
}

func (t *tokens) accept(token string) bool {
	if t.peek() != token {
		return false
	}
	t.rest = t.rest[1:]
	return true
}

func (t *tokens) expect(token string) {
	if got := t.next(strconv.Quote(token)); got != token {
		t.fail("found %q where %q should be", got, token)
	}
}

func (t *tokens) number(what string) int64 {
	token := t.next(what)
	n, err := strconv.ParseInt(token, 0, 64)
	if err != nil {
		t.fail("found %q where %s should be", token, what)
	}
	return n
}

// bracketed reads "(word)".
func (t *tokens) bracketed(what string) string {
	t.expect("(")
	word := t.next(what)
	t.expect(")")
	return word
}

// versions reads "@12.8..", "@..13.0" or "@12.4..13.0" if one comes next.
func (t *tokens) versions() (r Range) {
	text, ok := strings.CutPrefix(t.peek(), "@")
	if !ok {
		return r
	}
	t.next("")
	since, until, ok := strings.Cut(text, "..")
	r = Range{t.version(since), t.version(until)}
	if !ok || r.Until != 0 && r.Until <= r.Since {
		t.fail("@%s is not a range of releases; write @12.8.., @..13.0 or @12.4..13.0", text)
	}
	return r
}

func (t *tokens) version(text string) cuda.Version {
	var major, minor cuda.Version
	if _, err := fmt.Sscanf(text, "%d.%d", &major, &minor); err != nil && text != "" {
		t.fail("%q is not a release such as 13.0", text)
	}
	return major*1000 + minor*10
}
