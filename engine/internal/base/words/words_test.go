package words

import "testing"

func TestWith(t *testing.T) {
	template := ("{0#move} to the {1}, {2}" + Ko + "{1}으로 {0}번, {2}")
	left := ("left" + Ko + "왼쪽")
	if got, want := template.With(1, left, "{0}"), "1 move to the left, {0}"+Ko+"왼쪽으로 1번, {0}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := template.With(2, left, "").English(); got != "2 moves to the left, " {
		t.Errorf("got %q", got)
	}
}

func TestQuoteDisarmsControlCharacters(t *testing.T) {
	if got := Quote("a\x1b[2J\u009b"); got != `"a\x1b[2J\x9b"` {
		t.Errorf("got %s", got)
	}
}

func TestParseLang(t *testing.T) {
	for tag, want := range map[string]Lang{"ko": Korean, "ko-KR": Korean, "KO_kr": Korean, "kok": English, "fr": English, "": English} {
		if got := ParseLang(tag); got != want {
			t.Errorf("ParseLang(%q) = %v", tag, got)
		}
	}
}

func TestKoreanParticlesFollowTheSound(t *testing.T) {
	for arg, want := range map[string]string{
		"3": "3을 3으로", "2": "2를 2로", "dp[1]": "dp[1]을 dp[1]로", "10": "10을 10으로", `"9"`: `"9"를 "9"로`, "벽": "벽을 벽으로", "물": "물을 물로", "true": "true를 true로",
		"stack": "stack을 stack으로", "heap": "heap을 heap으로", "target": "target을 target으로", "line": "line을 line으로", "None": "None을 None으로",
		"table": "table을 table로", "answer": "answer를 answer로", "root": "root를 root로", "cnt": "cnt를 cnt로", "dp": "dp를 dp로", "ptr": "ptr을 ptr로",
	} {
		if got := Fill("{0~을} {0~으로}", arg); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
