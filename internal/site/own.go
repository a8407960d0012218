package site

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
)

// ListName is the file by which a later release knows the files of this one. web/npm/own.js reads it too.
const ListName = "stepgrid-files.txt"

const listHeading = "# Stepgrid's own files, which a later copy of its site may replace."

// The first release wrote no list, so every later list holds its files too. Its card is there twice: arm64 paints it a shade differently.
//
//go:embed first-release.txt
var firstRelease string

// List is the content of ListName for a site.
func List(files map[string][]byte) []byte {
	list := listHeading + "\n"
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !Immutable(name) {
			list += listLine(name, files[name])
		}
	}
	return []byte(list + firstRelease)
}

// isOwn reports whether a file is one that the lists name, and that nobody has changed since.
func isOwn(name string, content, lists []byte) bool {
	if name == ListName {
		return bytes.HasPrefix(content, []byte(listHeading))
	}
	return Immutable(name) || bytes.Contains(withUnixLines(lists), []byte(listLine(name, content)))
}

func listLine(name string, content []byte) string {
	if path.Ext(name) == ".png" {
		content = pixelsOf(content)
	} else {
		content = asAnyCopy(name, content)
	}
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x %s\n", sum[:8], name)
}

// The base address, and what depends on the version of Go: the hashes in names, and packed values in links.
var (
	baseInLoader = regexp.MustCompile(`(?i)"https?://(?:[^"\\]|\\.)*"`)
	baseInPage   = regexp.MustCompile(`(?i)content="https?:[^"]*/card\.png"`)
	packedValue  = regexp.MustCompile(`\.z=[A-Za-z0-9]+`)
)

// asAnyCopy is a text without what differs between two copies of one release.
func asAnyCopy(name string, text []byte) []byte {
	if name == Loader {
		text = baseInLoader.ReplaceAllLiteral(text, []byte(BaseMarker))
	}
	text = baseInPage.ReplaceAllLiteral(text, []byte(`content="./card.png"`))
	text = packedValue.ReplaceAllLiteral(text, []byte(".z="))
	return withUnixLines(hashed.ReplaceAllLiteral(text, []byte("-.")))
}

// withUnixLines undoes what git does to a text on Windows.
func withUnixLines(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }

// pixelsOf unpacks a PNG, as each version of Go packs it in its own way. Anything else stays as it is.
func pixelsOf(file []byte) []byte {
	const signature, chunkFrame, mostBytes = 8, 12, 16 << 20
	var packed []byte
	for rest := file[min(signature, len(file)):]; len(rest) >= chunkFrame; {
		length := min(uint64(binary.BigEndian.Uint32(rest)), uint64(len(rest)-chunkFrame))
		if string(rest[4:8]) == "IDAT" {
			packed = append(packed, rest[8:8+length]...)
		}
		rest = rest[chunkFrame+length:]
	}
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return file
	}
	pixels, err := io.ReadAll(io.LimitReader(unpacker, mostBytes))
	if err != nil {
		return file
	}
	return pixels
}
