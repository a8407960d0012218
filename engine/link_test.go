package engine

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/export/link"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

func TestTypedLinks(t *testing.T) {
	want := Scene{Lab: "maze", Options: map[string]string{"input": "S.#\n+ 100% G", "loop": ""}}
	for _, address := range []string{
		"https://example.org/a/index.html#v=2&lab=maze&input=S.%23%0A+%20100%%20G&loop",
		"embed.html?lab=maze&input=S.%23%0a+ 100% G&loop&utm_source=x#?secret=abc",
		"?lab=house&loop#lab=MAZE&amp;input=S.#%0A+ 100% G",
		" lab=maze&loop=&input=S.#%0A+ 100% G\n",
	} {
		if got, err := ParseLink(address); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: %v\n%s", address, err, cmp.Diff(want, got))
		}
	}
}

func TestLinksCarryAnyTextInSafeCharacters(t *testing.T) {
	safe := regexp.MustCompile(`^http://h/index\.html#[0-9A-Za-z%&=,.-]*[0-9A-Za-z]$`)
	proptest.Check(t, func(t *rapid.T) {
		comment := strings.NewReplacer("\n", "", "\r", "").Replace(rapid.String().Draw(t, "comment"))
		scene := Scene{Lab: "house", Options: map[string]string{"input": strings.Repeat("//"+comment, rapid.IntRange(1, 30).Draw(t, "repeats"))}}
		address, err := scene.Link("http://h")
		if err != nil || !safe.MatchString(address) {
			t.Fatal(address, err)
		}
		if got, err := ParseLink(address); err != nil || !cmp.Equal(got, scene) {
			t.Fatal(address, got, err)
		}
	})
}

func TestBadLinks(t *testing.T) {
	houseWith := func(input string) string {
		return link.Write("", lab.SettingsOf("house", map[string]string{"input": input}))
	}
	packed, mebibyte := houseWith(strings.Repeat("place floor 0 0 0\n", 50)), houseWith(strings.Repeat("\n", 1<<20))
	for address, want := range map[string]string{
		packed[:strings.Index(packed, "&lab=")-6]: "the link is cut off",
		strings.Repeat(mebibyte+"&", 65):          "the link unpacks to more than",
		"#v=3&lab=maze":                           `this link has format version "3"`,
		"#lab=mase":                               `unknown lab "mase"; did you mean maze?`,
		"https://h/":                              "no lab is named",
		"#lab=maze&size=99999":                    `size: "99999" is not a size`,
	} {
		if _, err := ParseLink(address); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %s", address, err, want)
		}
	}
}
