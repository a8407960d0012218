// Package link writes a scene's settings as an address, and reads them back. It checks no setting.
//
// web/link.ts has the same format with the browser's own deflate, as the page's engine cannot afford Go's.
// docs/embedding.md describes it.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"net/url"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

const (
	packedSuffix = ".z"
	packFrom     = 60 // characters of a percent-encoded value
)

// Packed text is base64 in letters and digits alone, which Markdown and chat programs leave be.
var (
	toLetters   = strings.NewReplacer("Z", "Za", "+", "Zb", "/", "Zc")
	fromLetters = strings.NewReplacer("Za", "Z", "Zb", "+", "Zc", "/")
)

// Write is the playground's address for settings. The base is the address of the site, or of one of its pages.
func Write(base string, settings []lab.Setting) string {
	base, _, _ = strings.Cut(base, "#")
	if !strings.HasSuffix(base, ".html") {
		base = strings.TrimSuffix(base, "/") + "/index.html"
	}
	parameters := []string{"v=" + lab.FormatVersion}
	for _, setting := range settings {
		parameters = append(parameters, parameter(setting.Name, setting.Value))
	}
	return base + "#" + strings.Join(parameters, "&")
}

func parameter(name, value string) string {
	plain := name + "=" + percentEncode(value)
	if len(plain)-len(name)-1 < packFrom {
		return plain
	}
	if packed := packedParameter(name, value); len(packed) < len(plain) {
		return packed
	}
	return plain
}

func packedParameter(name, value string) string {
	var deflated bytes.Buffer
	w, _ := flate.NewWriter(&deflated, flate.DefaultCompression) // fails only for a bad level
	_, _ = io.WriteString(w, value)                              // a buffer takes all
	_ = w.Close()
	return name + packedSuffix + "=" + toLetters.Replace(base64.RawStdEncoding.EncodeToString(deflated.Bytes()))
}

// HardenQuery rewrites the parameters of a link that a blog would damage. WordPress takes
// line breaks out of an address even when they are encoded, and most signs when they are not.
func HardenQuery(query string) string {
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		name, written, _ := strings.Cut(pair, "=")
		value := percentDecode(written)
		if strings.ContainsAny(value, "\r\n") {
			pairs[i] = packedParameter(name, value)
		} else if strings.ContainsAny(written, "\t \"';<>[\\]^`{}") {
			pairs[i] = parameter(name, value)
		}
	}
	return strings.Join(pairs, "&")
}

// percentEncode keeps letters and digits. It keeps , . and - too, except last,
// where a program that finds links in prose would take them for punctuation.
func percentEncode(value string) string {
	const hex = "0123456789ABCDEF"
	var out strings.Builder
	for i, b := range []byte(value) {
		isAlphanumeric := b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z'
		if isAlphanumeric || i < len(value)-1 && strings.IndexByte(",.-", b) >= 0 {
			out.WriteByte(b)
		} else {
			out.Write([]byte{'%', hex[b>>4], hex[b&15]})
		}
	}
	return out.String()
}

// Read returns a link's parameters by name, unpacked.
func Read(link string) (map[string]string, error) {
	values := map[string]string{}
	room := lab.MaxText
	for _, pair := range linkParameters(link) {
		name, value, _ := strings.Cut(pair, "=")
		name, packed := strings.CutSuffix(strings.TrimPrefix(name, "amp;"), packedSuffix)
		if !packed {
			values[name] = percentDecode(value)
			continue
		}
		text, err := unpack(value, room)
		if err != nil {
			return nil, err
		}
		values[name] = text
		room -= len(text)
	}
	return values, nil
}

// linkParameters lists those of the query and then those of the fragment, which so win.
func linkParameters(link string) []string {
	link = strings.TrimSpace(link)
	if start := strings.IndexAny(link, "?#"); start >= 0 && !strings.Contains(link[:start], "lab=") {
		link = link[start:]
	} else {
		link = "#" + link
	}
	query, fragment, _ := strings.Cut(link, "#")
	both := strings.TrimPrefix(query, "?") + "&" + strings.TrimPrefix(fragment, "?")
	return strings.FieldsFunc(both, func(r rune) bool { return r == '&' })
}

// percentDecode is lenient, as a browser is: a % that starts no escape stands for itself.
func percentDecode(value string) string {
	parts := strings.Split(value, "%")
	for i := 1; i < len(parts); i++ {
		part := "%" + parts[i]
		if decoded, err := url.PathUnescape(part); err == nil {
			part = decoded
		}
		parts[i] = part
	}
	return strings.Join(parts, "")
}

func unpack(packed string, limit int) (string, error) {
	deflated := base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(fromLetters.Replace(packed)))
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(deflated), int64(limit)+1))
	switch {
	case len(text) > limit:
		return "", errors.New("the link unpacks to more than the limit of 64 MiB")
	case err != nil:
		return "", errors.New("the link is cut off or damaged; copy all of it again")
	}
	return string(text), nil
}
