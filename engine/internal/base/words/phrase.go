// Package words holds sentences in English and Korean, and the errors made of
// them. It stands in for fmt, which the page's engine cannot afford, and knows
// no lab.
package words

import (
	"strconv"
	"strings"
)

// Lang is a language that every phrase is written in.
type Lang uint8

// The languages.
const (
	English Lang = iota
	Korean
)

// ParseLang reads a tag such as "ko-KR". Whatever is not Korean gets English.
func ParseLang(tag string) Lang {
	tag = strings.ToLower(tag)
	if tag == "ko" || strings.HasPrefix(tag, "ko-") || strings.HasPrefix(tag, "ko_") {
		return Korean
	}
	return English
}

// Tag is the language's two-letter name.
func (l Lang) Tag() string {
	if l == Korean {
		return "ko"
	}
	return "en"
}

// Phrase is a text in both languages: the English, then Ko, then the Korean.
// One without Ko, such as code or a user's words, reads the same in both. It is
// a string and not a pair, as constants cost the page's download far less.
//
// As a template it may hold {0} to {9}, and {0#move} for a number with its
// English noun: "1 move", "2 moves". In Korean, {0~을} adds the form of a particle
// that suits how the argument ends; 이, 은, 과 and 으로 do too.
type Phrase string

// Ko parts the languages. No user's text holds it, since it is not valid UTF-8.
const Ko Phrase = "\xff"

// Number is n as a phrase.
func Number(n int) Phrase { return Phrase(strconv.Itoa(n)) }

// In picks a language.
func (p Phrase) In(l Lang) string {
	english, korean, both := strings.Cut(string(p), string(Ko))
	if both && l == Korean {
		return korean
	}
	return english
}

// English is the phrase in English.
func (p Phrase) English() string { return p.In(English) }

// Then appends a sentence.
func (p Phrase) Then(next Phrase) Phrase {
	if p == "" || next == "" {
		return p + next
	}
	return Phrase("{0} {1}").With(p, next)
}

// With fills a template. Each argument is an int, a string or a Phrase.
func (p Phrase) With(args ...any) Phrase {
	english, korean := Phrase(fill(p.In(English), English, args)), Phrase(fill(p.In(Korean), Korean, args))
	if english == korean {
		return english
	}
	return english + Ko + korean
}

// Fill fills a template that is the same in both languages.
func Fill(template string, args ...any) string { return fill(template, English, args) }

func fill(template string, lang Lang, args []any) string {
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(template, "{")
		out.WriteString(before)
		hole, after, closed := strings.Cut(rest, "}")
		if !closed {
			return out.String()
		}
		switch arg := args[hole[0]-'0'].(type) {
		case string:
			out.WriteString(arg)
		case Phrase:
			out.WriteString(arg.In(lang))
		case int:
			out.WriteString(counted(arg, hole))
		default:
			panic("words: an argument is not an int, a string or a Phrase")
		}
		if _, form, found := strings.Cut(hole, "~"); found {
			out.WriteString(particle(out.String(), form))
		}
		template = after
	}
}

func counted(n int, hole string) string {
	_, noun, hasNoun := strings.Cut(hole, "#")
	switch {
	case !hasNoun:
		return strconv.Itoa(n)
	case n == 1:
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
