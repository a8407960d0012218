package cpp

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/library"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

func includesWindows(source preprocess.Result) bool {
	for header := range source.Headers {
		if library.IsWindowsHeader(header) {
			return true
		}
	}
	return false
}

// telling are calls that only a program for Windows makes. A post may have left its includes out.
var telling = strings.Fields("GetStdHandle Sleep GetTickCount GetTickCount64 GetAsyncKeyState _getch _kbhit getch kbhit gotoxy clrscr")

// mayBeForWindows is for a program that includes no header of Windows when it is built for Linux, and fails there.
func mayBeForWindows(files Files, source preprocess.Result) bool {
	if len(source.Headers) == 0 && slices.ContainsFunc(source.Tokens, func(t token.Token) bool { return slices.Contains(telling, t.Text) }) {
		return true
	}
	return slices.ContainsFunc(files, func(file preprocess.File) bool {
		text := strings.ToLower(file.Text)
		return strings.Contains(text, "<windows.h>") || strings.Contains(text, "<conio.h>")
	})
}

func targetOf(files Files, source preprocess.Result, isWindows bool) tree.Target {
	target := tree.Target{IsWindows: isWindows, Language: words.English}
	var texts strings.Builder // all that the program can print
	for _, t := range source.Tokens {
		if t.Kind == token.String || t.Kind == token.Character {
			texts.WriteString(t.Text)
		}
	}
	for _, file := range files {
		if file.IsData() && len(files) > 1 {
			target.Data = append(target.Data, tree.DataFile{Name: file.Name, Text: strings.TrimSuffix(file.Text, "\n")})
			texts.WriteString(file.Text)
		}
	}
	if strings.ContainsFunc(texts.String(), console.IsHangul) {
		target.Language = words.Korean
	}
	if isWindows {
		target.Encoding = encodingOf(files, source, texts.String())
	}
	return target
}

// encodingOf is what Visual C++ would put a program's texts in: the code page of its author's Windows, unless it asks for UTF-8.
// A program that says char tile[3] = "■", or prints 0xa1 and then 0xe1, depends on that.
func encodingOf(files Files, source preprocess.Result, texts string) console.Encoding {
	asksForUTF8 := slices.ContainsFunc(source.Tokens, func(t token.Token) bool {
		return t.Text == "CP_UTF8" || strings.Contains(t.Text, "65001") || t.Kind == token.String && strings.HasPrefix(t.Text, "u8")
	})
	isBeyondASCII := func(file preprocess.File) bool { return utf8.RuneCountInString(file.Text) < len(file.Text) }
	switch {
	case asksForUTF8 || strings.Contains(texts, `\u`) || !console.CP949.Holds(texts):
		return console.UTF8
	case !slices.ContainsFunc(files, isBeyondASCII):
		return console.CP437
	}
	return console.CP949
}
