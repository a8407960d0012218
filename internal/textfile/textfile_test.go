package textfile

import (
	"errors"
	"strings"
	"testing"
)

func read(data string) (string, error) { return Read(strings.NewReader(data), 1<<20) }

func TestEachEncodingGivesItsText(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":                "S가\n",
		"UTF-8 with a mark":    "\ufeffS가\n",
		"UTF-16LE with a mark": "\xff\xfeS\x00\x00\xac\n\x00",
		"UTF-16BE with a mark": "\xfe\xff\x00S\xac\x00\x00\n",
		"CP949":                "S\xb0\xa1\n",
	} {
		if got, err := read(data); got != "S가\n" || err != nil {
			t.Errorf("%s reads as %q, %v", name, got, err)
		}
	}
}

func TestAMarkOfUTF8OutweighsADamagedByte(t *testing.T) {
	if got, err := read("\ufeff가\xb0"); !strings.HasPrefix(got, "가") || err != nil {
		t.Errorf("it reads as %q, %v", got, err)
	}
}

func TestZeroBytesAreNoText(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-16LE with no mark": "S\x00.\x00G\x00\n\x00",
		"UTF-16BE with no mark": "\x00S\x00.\x00G\x00\n",
		"Korean with no mark":   "\xf8\xbb\x5c\xb8\n\x00",
		"UTF-32 with a mark":    "\xff\xfe\x00\x00S\x00\x00\x00",
		"16-bit numbers":        "\x31\x00\x30\x00\x31\x00\x31\x00",
		"a PNG":                 "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"256 zeros":             strings.Repeat("\x00", 256),
	} {
		if got, err := read(data); !errors.Is(err, errNotText) {
			t.Errorf("%s reads as %q, %v", name, got, err)
		}
	}
}

func TestAMazFileComesAsItsNumbers(t *testing.T) {
	row := strings.Repeat("0x0e 0x00 ", 7) + "0x0e 0x00\n"
	for _, rows := range []int{16, 64} {
		if got, err := read(strings.Repeat("\x0e\x00", 8*rows)); got != strings.Repeat(row, rows) || err != nil {
			t.Errorf("%d bytes read as %.100q, %v", 16*rows, got, err)
		}
	}
}
