package spelling

import "testing"

func TestNearest(t *testing.T) {
	known := []string{"algo", "seed", "speed", "right-hand", "left-hand"}
	for word, want := range map[string]string{
		"alog": "algo", "ALGO": "algo", "sped": "seed", "rigth-hand": "right-hand", "right": "right-hand", "zebra": "", "": "",
	} {
		if got := Nearest(word, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
