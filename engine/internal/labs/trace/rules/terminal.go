package rules

import (
	"slices"
	"strings"
)

// promptIn is where a shell's prompt starts in a line, or −1. Output with no line ending may stand before it.
func promptIn(line string) int {
	const longest = 1000
	if len(line) > longest {
		return -1
	}
	if at := userPrompt(line); at >= 0 {
		return at
	}
	if at := strings.Index(line, `:\`); at > 0 && strings.Contains(line[at:], ">") { // C:\boj> and PS C:\boj>
		return withoutEnvironment(strings.TrimSuffix(line[:at-1], "PS "))
	}
	trimmed := strings.TrimLeft(line, " \t")
	for _, start := range [...]string{"PS /", "➜ ", "❯ ", "┌──(", "$ ./", "$ python", "$ g++ ", "[Running] "} {
		if strings.HasPrefix(trimmed, start) {
			return 0
		}
	}
	// The older Mac's "MacBook:boj me$ ".
	fields := strings.Fields(trimmed)
	if len(fields) > 1 && strings.Contains(fields[0], ":") && len(fields[1]) > 1 && strings.HasSuffix(fields[1], "$") {
		return 0
	}
	return -1
}

// userPrompt finds "me@pc:~/boj$", "[me@pc boj]$", "me@pc boj %", "me@pc ~/boj>" or "me@pc MINGW64 ~/boj".
func userPrompt(line string) int {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	const numerals = "0123456789.-"
	before, after, found := strings.Cut(line, "@")
	host := after[:len(after)-len(strings.TrimLeft(after, letters+numerals+"_"))]
	place := after[len(host):] + " "
	user := before[strings.LastIndexAny(before, " \t[")+1:]
	hasSign := containsAnyOf(place, "$ ", "# ", " % ", "> ")
	isUser := user != "" && !strings.ContainsAny(user, "#@*$")
	isHost := strings.ContainsAny(host, letters) && (place[0] == ':' || place[0] == ' ')
	isGitBash := strings.HasPrefix(place, " MINGW")
	if !found || !isUser || !isHost || !hasSign && !isGitBash {
		return -1
	}
	// A name does not start with a number, so that is the program's answer.
	if name := strings.TrimLeft(user, numerals); name != "" {
		user = name
	}
	return withoutEnvironment(strings.TrimSuffix(strings.TrimSuffix(before, user), "["))
}

// withoutEnvironment is the length of what stands before a prompt, less a "(base) " that is part of it.
func withoutEnvironment(before string) int {
	open := strings.LastIndexByte(before, '(')
	if open >= 0 && strings.HasSuffix(before, ") ") && !strings.Contains(before[open:], ",") {
		return open
	}
	return len(before)
}

// promptStart is the part of a prompt that the next one starts with too: up to its host, or else its first word.
func promptStart(line string) string {
	line = strings.TrimSpace(line[promptIn(line):])
	at := strings.IndexByte(line, '@') + 1
	if userPrompt(line) < 0 {
		at = 0
	}
	if end := strings.IndexAny(line[at:], `: `); end > 0 {
		return line[:at+end+1]
	}
	return line
}

// exitMessages are what editors print after a program, in English and in Korean.
var exitMessages = [...]string{
	") exited with code ", "이(가) 종료되었습니다", // Visual Studio
	"Press any key to c", "아무 키나 누르",
	"Process finished with exit code ", "(으)로 완료된 프로세스", // PyCharm and CLion
	"[Done] exited with code=",                   // Code Runner
	"Process exited after ", "Process returned ", // Dev-C++ and Code::Blocks
}

func isExitMessage(line string) bool { return containsAnyOf(line, exitMessages[:]...) }

func containsAnyOf(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}
