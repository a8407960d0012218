package words

import (
	"strings"
	"unicode/utf8"
)

// particle is the form of a Korean particle that follows a text, given its form after a consonant.
func particle(text, afterConsonant string) string {
	const firstSyllable, lastSyllable, finals, finalL = '가', '힣', 28, 8
	last, _ := utf8.DecodeLastRuneInString(spoken(strings.TrimRight(text, `)]"' `)))
	// Digits and letters are taken as they are read aloud.
	endsInL, endsInOther := strings.ContainsRune("178lLrR", last), strings.ContainsRune("036mMnN", last)
	if last >= 'ㄱ' && last <= 'ㅎ' { // the name of each consonant ends in it
		endsInL, endsInOther = last == 'ㄹ', last != 'ㄹ'
	}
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

// spoken respells the end of an English word with the letter whose name ends in the same sound: n, l, or else a vowel.
// A short name, or one with no vowel, is read letter by letter, and stays.
func spoken(text string) string {
	const letters, vowels, shortest = "abcdefghijklmnopqrstuvwxyz", "aeiou", 3
	word := text[len(strings.TrimRight(text, letters)):]
	if len(word) < shortest || !strings.ContainsAny(word, vowels) {
		return text
	}
	isVowel := func(fromEnd int) bool { return strings.IndexByte(vowels, word[len(word)-fromEnd]) >= 0 }
	switch end := word[len(word)-2:]; {
	case end == "ng" || end == "ck" || end == "ne" || end == "me": // string, stack, line, time
		return "n"
	case end == "le": // table
		return "l"
	case end[1] == 'r' && isVowel(2): // answer
		return "a"
	case end == "ap" || (end[1] == 'p' || end[1] == 't') && isVowel(2) && !isVowel(3): // heap, top and set, but not loop or root
		return "n"
	}
	return text
}
