package text

import (
	"slices"
	"strings"
)

// Path is what can be told of an absolute path in a line.
type Path struct {
	InHome bool // it lies in a user's folder
	IsFile bool // its last name has an ending, such as .txt
	Quoted bool
}

// IsPrivateInCode is for ShortenPaths on source code, where a slash or "d:\n" is mostly no path.
func IsPrivateInCode(p Path) bool { return p.InHome || p.Quoted && p.IsFile }

// ShortenPaths writes "..." for the folders of each absolute path in a line that isPrivate accepts.
func ShortenPaths(line string, isPrivate func(Path) bool) string {
	if !strings.ContainsAny(line, `/\`) {
		return line
	}
	var out strings.Builder
	done := 0
	for at := 0; at < len(line); at++ {
		if !startsPath(line, at) {
			continue
		}
		length, quoted := measurePath(line, at)
		names := strings.FieldsFunc(line[at:at+length], func(r rune) bool { return r == '/' || r == '\\' })
		path := describePath(names, quoted)
		if len(names) > 1 && isPrivate(path) {
			out.WriteString(line[done:at] + "...")
			if path.IsFile {
				out.WriteString("/" + names[len(names)-1])
			}
			done = at + length
		}
		if done > at || !quoted {
			at += length - 1
		}
	}
	if done == 0 {
		return line
	}
	return out.String() + line[done:]
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func startsPath(line string, at int) bool {
	rest := line[at:]
	onDrive := len(rest) > 2 && isLetter(rest[0]) && rest[1] == ':' && (rest[2] == '\\' || rest[2] == '/')
	fromRoot := len(rest) > 1 && rest[0] == '/' && strings.IndexByte("/ *=", rest[1]) < 0
	if !onDrive && !fromRoot {
		return false
	}
	return at == 0 || strings.IndexByte(" \t\"'`([{<=,:", line[at-1]) >= 0 || strings.HasSuffix(line[:at], "file://")
}

func measurePath(line string, at int) (length int, quoted bool) {
	const longest, drive = 4096, len("C:")
	rest := line[at:min(at+longest, len(line))]
	if at > 0 && (line[at-1] == '"' || line[at-1] == '\'') {
		if end := strings.IndexByte(rest, line[at-1]); end > 0 {
			return end, true
		}
	}
	length = 1
	if rest[0] != '/' { // a folder on Windows often has spaces in its name
		folders := rest[:drive+lengthUpTo(rest[drive:], `:"'<>|`)]
		length = max(strings.LastIndexByte(folders, '\\'), drive)
	}
	return length + lengthUpTo(rest[length:], " \t\"'`:,;()[]<>@"), false
}

func lengthUpTo(s, stops string) int {
	if at := strings.IndexAny(s, stops); at >= 0 {
		return at
	}
	return len(s)
}

func describePath(names []string, quoted bool) Path {
	const deepestHome, longestEnding = 3, 5 // /mnt/c/Users
	if len(names) < 2 {
		return Path{}
	}
	folders, last := names[:len(names)-1], names[len(names)-1]
	holdsHomes := func(name string) bool { return name == "home" || strings.EqualFold(name, "users") }
	home := slices.IndexFunc(folders[:min(len(folders), deepestHome)], holdsHomes)
	ending := last[strings.LastIndexByte(last, '.')+1:]
	hasEnding := ending != last && ending != "" && len(ending) <= longestEnding && isLetter(ending[0])
	return Path{InHome: home >= 0 || names[0] == "root", IsFile: hasEnding && home != len(folders)-1, Quoted: quoted}
}
