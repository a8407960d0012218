package helpers

import (
	"strings"
	"testing"
)

func TestTheFilesEndTheirLinesAlikeInEveryCheckout(t *testing.T) {
	for _, content := range []string{Cpp, Python} {
		if strings.Contains(content, "\r") {
			t.Errorf("the file that starts with %.30q has CRLF line ends; see .gitattributes", content)
		}
	}
}

func TestTheCppHelperIsASCII(t *testing.T) {
	if at := strings.IndexFunc(Cpp, func(r rune) bool { return r > '~' }); at >= 0 {
		t.Errorf("Visual Studio may misread %.20q", Cpp[at:])
	}
}
