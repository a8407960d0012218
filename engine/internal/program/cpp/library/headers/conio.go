package headers

const conioHeader = `// conio.h, and Turbo C's helpers as the course's Turboc.h has them: places count from 0.

extern "conio.h";
int _take_key();
int _unget_key(int c);
// Each has its name with an underscore too. Old code passes some an argument.
#define TWICE(name, parameters, result) \
  static int name parameters { return result; } \
  static int _##name parameters { return result; }
static int _echoed(int c) { return putchar(c), c; }
TWICE(kbhit, (), _has_key())
TWICE(getch, (int unused = 0), _take_key())
TWICE(getche, (), _echoed(_take_key()))
TWICE(ungetch, (int c), _unget_key(c))
TWICE(putch, (int c), putchar(c))
TWICE(cputs, (const char* text), (fputs(text, stdout), 0))
TWICE(cprintf, (const char* format, ...), vfprintf(stdout, format, _arguments))

extern "turboc.h";
typedef int CURSOR_TYPE;
NUMBER(NOCURSOR, 0) NUMBER(SOLIDCURSOR, 1) NUMBER(NORMALCURSOR, 2)
static void clrscr() { system("cls"); }
static void clreol() { fputs("\e[K", stdout); }
static void gotoxy(int x, int y) { _console_place(stdout, x, y); }
static int wherex() { return _console_fact(stdout, CURSOR_X); }
static int wherey() { return _console_fact(stdout, CURSOR_Y); }
static void setcursortype(CURSOR_TYPE type) { _console_cursor(stdout, type != NOCURSOR); }
static void textcolor(int colour) { _console_pen(stdout, _console_fact(stdout, COLOURS) & 0xf0 | colour & 15); }
static void textbackground(int colour) { _console_pen(stdout, _console_fact(stdout, COLOURS) & 15 | colour << 4); }
`
