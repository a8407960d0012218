package jsonout

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

func TestStandardLibraryReadsWhatIsWritten(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		key := rapid.String().Draw(t, "key")
		texts := rapid.SliceOf(rapid.String()).Draw(t, "texts")
		n := rapid.Int32().Draw(t, "n")
		var w Writer
		w.Object(func() {
			w.Key("k" + key).Strings(texts)
			w.Key("empty").Object(func() {})
			w.Key("n").Thousandths(int(n))
			w.Key("yes").Bool(true)
		})
		items := []any{}
		for _, text := range texts {
			items = append(items, text)
		}
		want := map[string]any{"k" + key: items, "empty": map[string]any{}, "n": float64(n) / 1000, "yes": true}
		var got map[string]any
		if err := json.Unmarshal(w.Bytes(), &got); err != nil || !cmp.Equal(got, want) {
			t.Fatalf("%s: %v\n%s", w.Bytes(), err, cmp.Diff(want, got))
		}
	})
}
