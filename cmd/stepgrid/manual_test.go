package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The manual's examples are its commands in sh blocks, and those in backquotes that have arguments and no placeholder.
func TestTheManualsCommandsRun(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	labPages, _ := filepath.Glob("../../docs/labs/*.md")
	example := regexp.MustCompile("(?m)(?:^|`)(?:echo '([^']*)' \\| )?(?:bin/)?stepgrid ((?:run|link|export|perft|site|mouse|trace) [^`\n]*)")
	isPlaceholder := regexp.MustCompile(`\b(LAB|FILE|PROGRAM|LINK|DIR|QUEUE|MAZE|MAP|URL|SCRIPT|NAME)\b|--scen$|^\w+ --|^export \w+$`).MatchString
	var examples [][]string
	for _, page := range slices.Concat(pages, labPages, []string{"../../README.md", "../../README.ko.md"}) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		examples = append(examples, example.FindAllStringSubmatch(string(text), -1)...)
	}
	t.Chdir(t.TempDir())
	write(t, "arena.map", "type octile\nheight 1\nwidth 3\nmap\n...\n")
	write(t, "arena.map.scen", "version 1\n0\tarena.map\t3\t1\t0\t0\t2\t0\t2\n")
	write(t, "japan2019.txt", "o---o---o\n| S   G |\no---o---o\n")
	write(t, "dijkstra.py", "print(input())\n")
	write(t, "main.cpp", "int main() { int n; cin >> n; cout << n; }\n")
	write(t, "util.cpp", "int twice(int n) { return 2 * n; }\n")
	if err := os.Mkdir("game", 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, "game/main.c", "#include <conio.h>\nint main() { for (;;) putch(_getch()); }\n")
	write(t, "input.txt", "1\n")
	write(t, "Main.py", "print('turnRight', flush=True)\ninput()\n")
	if err := os.WriteFile("mouse", []byte("#!/bin/sh\necho turnLeft\nread reply\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	ran := map[string]bool{}
	for _, found := range examples {
		command, _, _ := strings.Cut(found[2], "  #")
		// The browser's tests run those that need the site.
		if isPlaceholder(command) || ran[command] || strings.HasPrefix(command, "site") || strings.HasSuffix(command, ".html") {
			continue
		}
		var args []string
		words, file, redirected := strings.Cut(command, " > ")
		for _, arg := range regexp.MustCompile(`'[^']*'|\S+`).FindAllString(words, -1) {
			args = append(args, strings.Trim(arg, "'"))
		}
		code, stdout, stderr := stepgrid(t, found[1], args...)
		if redirected {
			write(t, file, stdout)
		}
		ran[command] = true
		if code != 0 {
			t.Errorf("stepgrid %s: %s", command, stderr)
		}
	}
	if len(ran) < 10 {
		t.Errorf("found only %d examples", len(ran))
	}
}
