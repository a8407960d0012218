package project

import (
	"slices"
	"strings"
)

// TakeInput finds the one, among files that were picked one by one, that is a program's standard input.
// It goes by the name, and passes over a file that the program opens as data.
func TakeInput(files []File) (input File, others []File, isFound bool) {
	var opened names
	for _, file := range files {
		if !file.isData() {
			opened.read(scan(file.Text).tokens)
		}
	}
	for i, file := range files {
		isForJudge := file.endsIn(".in", ".inp") || file.isData() && strings.EqualFold(file.Name, "input.txt")
		isOwnData := opened.hasBaseName(file.baseName()) && !slices.Contains(opened.redirected, file.baseName())
		if isForJudge || file.endsIn(".txt") && file.isData() && !isOwnData {
			return file, slices.Delete(slices.Clone(files), i, i+1), true
		}
	}
	return File{}, files, false
}
