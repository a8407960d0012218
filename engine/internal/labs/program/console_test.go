package program_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine"
)

type gameResult struct {
	result
	Screen  []string
	Moments int
}

func gameScene(source string, options ...string) engine.Scene {
	scene := engine.Scene{Lab: "program", Options: map[string]string{"source": source}}
	for i := 0; i < len(options); i += 2 {
		scene.Options[options[i]] = options[i+1]
	}
	return scene
}

func runGame(t *testing.T, source string, options ...string) (r gameResult) {
	t.Helper()
	ran, err := engine.Run(t.Context(), gameScene(source, options...))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(ran.JSON, &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r gameResult) text() string { return strings.Join(r.Screen, "|") }

const onWindows = `#include <windows.h>
#include <conio.h>
HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
void go(int x, int y) { COORD at = {x, y}; SetConsoleCursorPosition(out, at); }
`

func inMain(body string) string { return onWindows + "int main() {\n" + body + "\n}" }

// The figures are those of Microsoft's documentation, and of its runtime's source.
func TestAWindowsProgramHasVisualCppsNumbers(t *testing.T) {
	for body, want := range map[string]string{
		`for (int i = 0; i < 3; i++) printf("%d ", rand()); printf("%d", RAND_MAX);`:                             "41 18467 6334 32767",
		`srand(1234); printf("%d", rand());`:                                                                     "4068",
		`printf("%d %d %d %d", (int)sizeof(long), (int)sizeof 1L, (int)sizeof(wchar_t), (int)sizeof 1.0L);`:      "4 4 2 8",
		`unsigned long n = -1; long m; sscanf("-5", "%ld", &m); printf("%lu %ld %ld", n, m, LONG_MAX);`:          "4294967295 -5 2147483647",
		`unsigned __int64 n = 1ULL << 40; cout << n << " " << to_string(n) << " " << CLOCKS_PER_SEC;`:            "1099511627776 1099511627776 1000",
		`char tile[3] = "■"; printf("%d %s%c%c|%-6s|", (int)strlen("한글"), tile, 0xa1, 0xe0, "가");`:               "4 ■□|가    |",
		`SetConsoleOutputCP(CP_UTF8); printf("%d", (int)strlen("한글"));`:                                          "6",
		`int i = 0; char c = 3; int m = max(i++, c); printf("%d %d %d", m, min(i++, 5), std::max(1, 2));`:        "3 2 2",
		`char s[9]; sprintf_s(s, "%d-%d", 1, 2); strcat_s(s, "!"); wchar_t w[] = L"별★"; wprintf(L"%S%s", s, w);`: "1-2!별★",
		`wstring s = L"가"; s += to_wstring(7); wcout << s << L'나' << s.length();`:                                "가7나2",
	} {
		if got := runGame(t, inMain(body)); got.Output != want || got.Outcome != "finished" {
			t.Errorf("%s\nprints %q, not %q: %v", body, got.Output, want, got.Error)
		}
	}
	if got := run(t, `int main() { printf("%d %d", rand(), (int)sizeof(long)); }`, ""); got.Output != "1804289383 8" {
		t.Errorf("with no header of Windows, it prints %s", got.Output)
	}
}

func TestTheScreenIsWhatAConsoleWouldShow(t *testing.T) {
	for body, want := range map[string]string{
		`printf("abc"); go(1, 0); printf("X"); go(-1, 5); printf("Y"); go(2, 2); puts("z");`: "aXY||  z",
		`printf("old"); system("cls"); printf("a\tb\rc\bd");`:                                "d       b",
		`printf("한글x"); go(1, 0); printf("y");`:                                              " y글x",
		`system("mode con: lines=2 cols=4"); printf("abcdefghij");`:                          "efgh|ij",
		`go(0, 0); printf("\xdb\xcd\xbb\1");`:                                                "█═╗☺",
		`printf("\x1b[2;3Hab\x1b[1A\x1b[31mc\x1b[2;4H\x1b[K");`:                              "    c|  a",
		`go(3, 40); printf("far");`:                                                          strings.Repeat("|", 40) + "   far",
		`CONSOLE_SCREEN_BUFFER_INFO i; printf("■가a"); GetConsoleScreenBufferInfo(out, &i); printf("%d", i.dwCursorPosition.X);`: "■가a5",
		`DWORD n; HANDLE b = CreateConsoleScreenBuffer(GENERIC_WRITE, 0, 0, 1, 0); printf("hidden");
		 WriteFile(b, "shown", 5, &n, 0); FillConsoleOutputCharacter(b, '-', 2, {1, 0}, &n); SetConsoleActiveScreenBuffer(b);`: "s--wn",
		`CHAR_INFO c[2] = {{{'h'}, 7}, {{'i'}, 7}}; SMALL_RECT r = {1, 1, 2, 1}; WriteConsoleOutput(out, c, {2, 1}, {0, 0}, &r);`: "| hi",
	} {
		if got := runGame(t, inMain(body)); got.text() != want {
			t.Errorf("%s\nshows %q, not %q: %v", body, got.text(), want, got.Error)
		}
	}
}

func TestWidthsFollowFromHowAProgramPlacesItsTiles(t *testing.T) {
	for body, want := range map[string]string{
		`for (int x = 0; x < 3; x++) go(2 * x, 0), printf("■"); go(6, 0); printf("|");`:      "■■■|",
		`for (int x = 0; x < 3; x++) go(x, 0), printf("■"); go(3, 0); printf("|");`:          "■■■|",
		`for (int x = 0; x < 3; x++) printf("■ "); go(6, 0); printf("|");`:                   "■ ■ ■ |",
		`puts("┌──┐"); printf("│"); go(3, 1); puts("│"); puts("└──┘"); // 한`:                 "┌──┐|│  │|└──┘",
		`puts("┌──┐"); printf("│"); go(6, 1); puts("│"); puts("└──┘"); go(8, 0); puts("x");`: "┌──┐x|│    │|└──┘",
	} {
		if got := runGame(t, inMain(body)); got.text() != want {
			t.Errorf("%s\nshows %q, not %q", body, got.text(), want)
		}
	}
}

func TestShowOverrulesTheWidths(t *testing.T) {
	source := inMain(`go(0, 0); printf("★★a");`)
	picture := func(show string) string {
		figure, err := engine.Open(t.Context(), gameScene(source, "show", show, "step", "end"))
		if err != nil {
			t.Fatal(err)
		}
		return string(figure.SVG(600))
	}
	if picture("console") != picture("console wide") || picture("console") == picture("console shapes=narrow") {
		t.Error("the words after console change nothing, or the wrong thing")
	}
}

func TestKeysComeAsTheManualSays(t *testing.T) {
	const timed = `for (int i = 0; i < 2; i++) { int c = _getch(); printf("%c%d ", c, (int)clock()); }`
	for _, c := range []struct{ body, keys, want string }{
		{`for (;;) printf("%d ", _getch());`, "Up Left Enter Esc Space a F1", "224 72 224 75 13 27 32 97 0 59"},
		{`_getch(); printf("%d", _kbhit()); _getch(); printf("%d", _kbhit());`, "Down", "10"},
		{timed, "250ms a 1.5s b", "a250 b1750"},
		{`Sleep(100); ` + timed, "a 50ms b", "a100 b150"},
		{`int a, b; char name[9]; scanf("%d %d%s", &a, &b, name); Sleep(0); printf("%d %s", a + b, name);`, "1 9 Backspace 2 Enter 3 Space 김 Enter", "12|3 김|15 김"},
		{`string s; int n; cin >> n; cin.ignore(); getline(cin, s); Sleep(0); cout << s << n;`, "7 Enter h Space i Enter", "7|h i|h i7"},
		{`int n = 0; while (!scanf("%d", &n)) fflush(stdin); Sleep(0); printf("%d", n);`, "x y Enter 4 Enter", "xy|4|4"},
		{`for (int i = 0; i < 6; i++) Sleep(100), printf("%d", GetAsyncKeyState(VK_LEFT) < 0);`, "150ms +Left 300ms -Left", "011100"},
		{`system("cls"); system("pause"); printf("on");`, "q", "Press any key to continue . . .|on"},
		{`INPUT_RECORD r; DWORD n; do ReadConsoleInput(0, &r, 1, &n); while (r.EventType != MOUSE_EVENT || !r.Event.MouseEvent.dwButtonState);
		  printf("%d,%d", r.Event.MouseEvent.dwMousePosition.X, (int)r.Event.MouseEvent.dwButtonState);`, "a RightClick:12,5", "12,2"},
	} {
		if got := runGame(t, inMain(c.body), "keys", c.keys); got.text() != c.want {
			t.Errorf("%s\nwith %s shows %q, not %q: %v", c.body, c.keys, got.text(), c.want, got.Error)
		}
	}
}

func TestATerminalProgramReadsKeysWithoutWaiting(t *testing.T) {
	const source = `#include <termios.h>
#include <fcntl.h>
#include <unistd.h>
int main() {
	struct termios mode;
	tcgetattr(0, &mode);
	mode.c_lflag &= ~(ICANON | ECHO);
	tcsetattr(0, TCSANOW, &mode);
	printf("%d ", getchar());
	fcntl(0, F_SETFL, fcntl(0, F_GETFL, 0) | O_NONBLOCK);
	for (int i = 0; i < 5; i++) printf("%d ", getchar()), usleep(10000);
}`
	if got := runGame(t, source, "keys", "Enter 5ms Up", "language", "c"); got.text() != "10 -1 27 91 65 -1" {
		t.Errorf("it shows %q: %v", got.text(), got.Error)
	}
}

func TestARunEndsSoManySecondsAfterItsLastKey(t *testing.T) {
	for _, loop := range []string{
		`for (int i = 0;; i++) go(0, 0), printf("%d", i), Sleep(1000);`,
		`for (time_t from = time(0);;) go(0, 0), printf("%d", int(time(0) - from));`,
		`for (int i = 0;; i++) { go(0, 0), printf("%d", i); for (clock_t from = clock(); clock() - from < 1000;); }`,
	} {
		if got := runGame(t, inMain(loop), "keys", "2000ms a", "seconds", "1.5"); got.text() != "3" || got.Outcome != "waiting" || got.Error != nil {
			t.Errorf("%s\nshows %q, and is %s", loop, got.text(), got.Outcome)
		}
	}
	if got := runGame(t, inMain(`go(0, 0); printf("stuck"); for (;;);`), "seconds", "1"); got.text() != "stuck" || got.Outcome != "waiting" {
		t.Errorf("a loop with no call shows %q, and is %s", got.text(), got.Outcome)
	}
}

// Links hold steps and times, so what a call costs may never change.
func TestVirtualTimeIsFrozen(t *testing.T) {
	got := runGame(t, inMain(`for (int i = 0; i < 1000; i++) go(0, 0), printf("ab"), _kbhit(); system("cls"); Sleep(1); printf("%d", (int)clock());`))
	// Each turn has 6 steps, a move, 2 bytes in one print, and a poll.
	if want := strconv.Itoa((1000*(6*200+25_000+8_000+2_000+40_000))/1_000_000 + 20 + 15); got.text() != want {
		t.Errorf("it takes %s ms, not %s", got.text(), want)
	}
}

func TestOnlyFinishedFramesAreMoments(t *testing.T) {
	for name, loop := range map[string]string{
		"sleeping":            `system("cls"); GetAsyncKeyState(1); GetAsyncKeyState(2); draw(i); Sleep(30);`,
		"never resting":       `system("cls"); draw(i);`,
		"polling between":     `system("cls"); _kbhit(); draw(i);`,
		"drawing over itself": `clock(); draw(i);`,
	} {
		source := onWindows + `void draw(int n) { for (int y = 0; y < 3; y++) go(0, y), printf("%c", 'a' + n); }
int main() { for (int i = 0; i < 5; i++) {` + loop + "} }"
		if got := runGame(t, source); got.Moments != 5 || got.text() != "e|e|e" {
			t.Errorf("%s: it has %d frames, and shows %q", name, got.Moments, got.text())
		}
	}
}

func TestAProjectsFilesAreKeptApart(t *testing.T) {
	const source = `// file: data/Map1.txt
벽#
// file: a.cpp
#include "turboc.h"
#define SIDE 1
static int count = SIDE;
const int LIMIT = 10;
static int own() { return count + LIMIT; }
int first() { return own(); }
// file: b.cpp
#include "Part.cpp"
enum { SIDE = 2 };
static int count = SIDE;
const int LIMIT = 20;
static int own() { return count + LIMIT; }
int first();
void main() {
	char row[9];
	fgets(row, 9, fopen("..\\Data\\map1.txt", "r"));
	clrscr(); gotoxy(1, 0); delay(random(1));
	printf("%d %d %d %s %d %d", first(), own(), part(), row, (int)strlen(row), fopen("other.txt", "r") == NULL);
}
// file: part.cpp
int part() { return 3; }
`
	if got := runGame(t, source); got.text() != " 11 22 3 벽# 3 1" {
		t.Errorf("it shows %q: %v", got.text(), got.Error)
	}
}

func TestWhatAGameLacksIsNamedWithItsFileAndLine(t *testing.T) {
	for code, want := range map[string]string{
		`#include "sound.h"`:                           `game.c:2: the file "sound.h" is missing`,
		`#include <graphics.h>`:                        `game.c:2: <graphics.h> is not supported`,
		`int main() { system("del *.* & cls"); }`:      `game.c:2: the command "del *.* & cls" is not supported`,
		`int main() { CreateThread(0, 0, 0); }`:        `game.c:2: CreateThread is not supported`,
		`int main() { MessageBox(0, "", "", MB_OK); }`: `game.c:2: MessageBox is not supported`,
		`int main() { SetConsoleCursorPositon(); }`:    `game.c:2: SetConsoleCursorPositon has not been declared; did you mean SetConsoleCursorPosition?`,
	} {
		_, err := engine.Run(t.Context(), gameScene("// file: a.h\n// file: game.c\n#include <windows.h>\n"+code))
		if err == nil || !strings.HasPrefix(strings.NewReplacer("“", `"`, "”", `"`).Replace(err.Error()), want) {
			t.Errorf("%s: %v", code, err)
		}
	}
	made := filepath.Join(t.TempDir(), "made")
	got := runGame(t, inMain(`string command = "touch "; system((command + R"(`+made+`)").c_str());`))
	if _, err := os.Stat(made); err == nil || got.Outcome != "error" || got.Error.Line != 6 {
		t.Errorf("a command that is put together gives %+v", got.Error)
	}
	if _, err := engine.Run(t.Context(), gameScene(inMain("_getch();"), "keys", "a\nEntre")); err == nil || !strings.Contains(err.Error(), "did you mean Enter?") {
		t.Errorf("a misspelt key gives %v", err)
	}
}

func TestAGameGoesOnPastWhatWindowsLetsPass(t *testing.T) {
	got := runGame(t, onWindows+`struct P { bool operator==(P& other) { return true; } };
int board[2][2];
bool lacks(int n) { if (n > 9) return true; }
int main() { go(0, 0); board[2][0] |= 0; printf("%d %d", P{} == P{}, lacks(3)); board[2][0] = 1; }`)
	if got.text() != "1 0" || got.Outcome != "error" || len(got.Warnings) != 2 {
		t.Errorf("it shows %q, and has %v and %v", got.text(), got.Warnings, got.Error)
	}
}

func TestAPauseAloneMakesNoConsoleProgram(t *testing.T) {
	if got := runGame(t, `int main() { puts("42"); system("pause"); }`); got.Output != "42\n" || got.Outcome != "finished" || got.Screen != nil {
		t.Errorf("%+v", got)
	}
}

func TestTheBoardIsFoundAmongObjectsThatPointToEachOther(t *testing.T) {
	got := runGame(t, onWindows+`int shapes[7][4][4][4] = {1};
struct Player;
struct Board {
	int tiles[100][100] = {};
	Player* player;
	void init(Player* p) { player = p; for (int i = 0; i < 9; i++) tiles[i][i] = shapes[0][0][0][0]; }
	void draw() { go(0, 0); for (int y = 0; y < 9; y++, puts("")) for (int x = 0; x < 9; x++) printf("%d", tiles[y][x]); }
};
struct Player { Board* board; void init(Board* b) { board = b; } };
int main() { Board board; Player player; board.init(&player); player.init(&board); for (;;) board.draw(), Sleep(100); }`)
	if want := []string{"console:console", "board.tiles:grid"}; !slices.Equal(got.views(), want) {
		t.Errorf("it draws %v", got.views())
	}
}
