package words

import (
	"strings"
	"unicode/utf8"
)

// particle is the form of a Korean particle that follows a text, given its form after a consonant.
func particle(text, afterConsonant string) string {
	const firstSyllable, lastSyllable, finals, finalL = '가', '힣', 28, 8
	text = strings.TrimRight(text, `)]"' `)
	if strings.HasSuffix(text, "None") {
		text = "n" // its e is silent
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	// Digits and letters are taken as they are read aloud.
	endsInL, endsInOther := strings.ContainsRune("178lLrR", last), strings.ContainsRune("036mMnN", last)
	if last >= firstSyllable && last <= lastSyllable {
		final := (last - firstSyllable) % finals
		endsInL, endsInOther = final == finalL, final != 0 && final != finalL
	}
	if endsInOther || endsInL && afterConsonant != "으로" {
		return afterConsonant
	}
	const forms = "을를 이가 은는 과와 으로로 "
	_, rest, _ := strings.Cut(forms, afterConsonant)
	afterVowel, _, _ := strings.Cut(rest, " ")
	return afterVowel
}
