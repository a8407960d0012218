// Package textfile reads text in the encodings that people save it in, and
// writes files whole or not at all.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errNotText = errors.New("this is not a text file, or is UTF-16 without a byte-order mark; save it as UTF-8")

// Read returns up to limit bytes of UTF-8, CP949, or UTF-16 that has its byte-order mark, as a string.
// A small table of bytes comes as their numbers.
func Read(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("the file is longer than the limit of %d MiB", limit>>20)
	}
	if isNibbles(data) {
		return inHex(data), nil
	}
	return decode(data)
}

func decode(data []byte) (string, error) {
	var err error
	if !utf8.Valid(data) { // which a mark of UTF-16 never is
		data, _, err = transform.Bytes(unicode.BOMOverride(korean.EUCKR.NewDecoder()), data)
	}
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errNotText
	}
	return string(bytes.TrimPrefix(data, []byte("\ufeff"))), nil
}

// isNibbles reports whether a file is 16×16 or 32×32 bytes under 16, as a micromouse's .maz is, and not just white space.
func isNibbles(data []byte) bool {
	return (len(data) == 256 || len(data) == 1024) && slices.Max(data) < 16 && len(bytes.Trim(data, "\x00\t\n\r")) > 0
}

func inHex(data []byte) string {
	var out strings.Builder
	for line := range slices.Chunk(data, 16) {
		fmt.Fprintf(&out, "% #x\n", line)
	}
	return out.String()
}

// IsName reports whether a flag's value names a file, as against being the text itself.
// A text has several lines, or a list's commas or brackets, or starts with a number.
func IsName(value string) bool {
	if info, err := os.Stat(value); err == nil && !info.IsDir() {
		return true
	}
	return value != "" && !strings.ContainsAny(value, "\n,{[") && (value[0] < '0' || value[0] > '9')
}
