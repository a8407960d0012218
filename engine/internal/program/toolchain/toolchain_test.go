package toolchain

import (
	"os"
	"testing"
)

func TestAnExecutableIsUsedAgainOnlyIfNothingHasChanged(t *testing.T) {
	const source = "int main() {}"
	stat := func(command []string, source, headers string) os.FileInfo {
		info, err := os.Stat(Cpp(t, command, source, headers))
		must(t, err)
		return info
	}
	first := stat([]string{"g++"}, source, "")
	if !os.SameFile(first, stat([]string{"g++"}, source, "")) {
		t.Error("the same program was built again")
	}
	for change, other := range map[string]os.FileInfo{
		"flag":   stat([]string{"g++", "-O1"}, source, ""),
		"source": stat([]string{"g++"}, "int main() { return 1; }", ""),
		"header": stat([]string{"g++"}, source, "#define N 1"),
	} {
		if os.SameFile(first, other) {
			t.Errorf("another %s gives the old executable", change)
		}
	}
}
