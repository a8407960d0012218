package deflate_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/internal/shrink/deflate"
)

func checkRoundTrip(t rapid.TB, data []byte) {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(deflate.Gzip(data)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes came back as %d others: %v", len(data), len(got), err)
	}
}

func noise(length int) []byte {
	data := make([]byte, length)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // it never fails
	return data
}

func TestDataAtTheFormatsLimitsComesBack(t *testing.T) {
	for name, data := range map[string][]byte{
		"nothing":                         nil,
		"one byte":                        {7},
		"zeros for several blocks":        make([]byte, 600_000),
		"noise for several blocks":        noise(600_000),
		"a repeat just within the window": bytes.Repeat(noise(1<<15-1), 2),
		"a repeat at the window's edge":   bytes.Repeat(noise(1<<15), 2),
		"a repeat beyond the window":      bytes.Repeat(noise(1<<15+1), 2),
	} {
		t.Run(name, func(t *testing.T) { checkRoundTrip(t, data) })
	}
}

func TestAnyDataComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.SliceOf(rapid.Byte()), 1, 20).Draw(t, "words")
		var data []byte
		for _, word := range rapid.SliceOf(rapid.SampledFrom(words)).Draw(t, "text") {
			data = append(data, bytes.Repeat(word, rapid.IntRange(1, 300).Draw(t, "times"))...)
		}
		checkRoundTrip(t, data)
	})
}

func TestItPacksBetterThanTheStandardLibrary(t *testing.T) {
	var data []byte
	sources, _ := filepath.Glob("../*.go") // the pattern is well formed
	for _, name := range sources {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		data = slices.Concat(data, source)
	}
	checkRoundTrip(t, data)
	var standard bytes.Buffer
	w, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression) // fails only for a bad level
	_, _ = w.Write(data)                                         // a buffer takes all
	_ = w.Close()
	if got := len(deflate.Gzip(data)); 100*got > 98*standard.Len() {
		t.Errorf("it wrote %d bytes, and the standard library %d", got, standard.Len())
	}
}
