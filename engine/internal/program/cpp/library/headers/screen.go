package headers

const screenHeader = `// Windows' console calls.

struct COORD { SHORT X, Y; };
typedef COORD _COORD;
typedef COORD* PCOORD;
struct SMALL_RECT { SHORT Left, Top, Right, Bottom; };
struct CONSOLE_CURSOR_INFO {
  DWORD dwSize;
  BOOL bVisible;
};
struct CONSOLE_SCREEN_BUFFER_INFO {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
  COORD dwMaximumWindowSize;
};
union _any_letter {
  WCHAR UnicodeChar;
  CHAR AsciiChar;
};
struct CHAR_INFO {
  _any_letter Char;
  WORD Attributes;
};
typedef CHAR_INFO* PCHAR_INFO;
struct CONSOLE_FONT_INFOEX {
  ULONG cbSize;
  DWORD nFont;
  COORD dwFontSize;
  UINT FontFamily, FontWeight;
  WCHAR FaceName[32];
};

const DWORD STD_INPUT_HANDLE = -10;
const DWORD STD_OUTPUT_HANDLE = -11;
const DWORD STD_ERROR_HANDLE = -12;
const DWORD GENERIC_READ = 0x80000000;
NUMBER(GENERIC_WRITE, 0x40000000) NUMBER(FILE_SHARE_READ, 1) NUMBER(FILE_SHARE_WRITE, 2) NUMBER(CONSOLE_TEXTMODE_BUFFER, 1)
NUMBER(FOREGROUND_BLUE, 1) NUMBER(FOREGROUND_GREEN, 2) NUMBER(FOREGROUND_RED, 4) NUMBER(FOREGROUND_INTENSITY, 8)
NUMBER(BACKGROUND_BLUE, 16) NUMBER(BACKGROUND_GREEN, 32) NUMBER(BACKGROUND_RED, 64) NUMBER(BACKGROUND_INTENSITY, 128)
NUMBER(COMMON_LVB_LEADING_BYTE, 256) NUMBER(COMMON_LVB_TRAILING_BYTE, 512)
NUMBER(ENABLE_PROCESSED_INPUT, 1) NUMBER(ENABLE_LINE_INPUT, 2) NUMBER(ENABLE_ECHO_INPUT, 4) NUMBER(ENABLE_WINDOW_INPUT, 8)
NUMBER(ENABLE_MOUSE_INPUT, 16) NUMBER(ENABLE_INSERT_MODE, 32) NUMBER(ENABLE_QUICK_EDIT_MODE, 64) NUMBER(ENABLE_EXTENDED_FLAGS, 128)
NUMBER(ENABLE_PROCESSED_OUTPUT, 1) NUMBER(ENABLE_WRAP_AT_EOL_OUTPUT, 2) NUMBER(ENABLE_VIRTUAL_TERMINAL_PROCESSING, 4)
NUMBER(FF_DONTCARE, 0) NUMBER(FW_NORMAL, 400) NUMBER(FW_BOLD, 700)

HANDLE _console_add();
BOOL _console_show(HANDLE screen);
BOOL _console_place(HANDLE screen, long x, long y);
BOOL _console_pen(HANDLE screen, int colours);
BOOL _console_cursor(HANDLE screen, bool shows);
BOOL _console_resize(HANDLE screen, long columns, long rows);
BOOL _console_write(HANDLE screen, LPCVOID text, size_t length, bool is_wide);
BOOL _console_stamp(HANDLE screen, long x, long y, LPCVOID text, size_t length, bool is_wide);
BOOL _console_fill(HANDLE screen, long x, long y, int letter, size_t count);
BOOL _console_tint(HANDLE screen, long x, long y, int colours, size_t count);
BOOL _console_cells(HANDLE screen, long x, long y, const CHAR_INFO* row, size_t length, bool is_wide);
int _console_read(HANDLE screen, long x, long y, bool is_wide);

static inline HANDLE GetStdHandle(DWORD which) { return (HANDLE)(long)(STD_INPUT_HANDLE - which + 1); }
static HANDLE CreateConsoleScreenBuffer(DWORD access, DWORD sharing, LPCVOID security, DWORD flags, LPVOID reserved) { return _console_add(); }
static BOOL SetConsoleActiveScreenBuffer(HANDLE screen) { return _console_show(screen); }
static BOOL CloseHandle(HANDLE handle) { return TRUE; }
static BOOL SetConsoleCursorPosition(HANDLE screen, COORD at) { return _console_place(screen, at.X, at.Y); }
static inline BOOL SetConsoleTextAttribute(HANDLE screen, WORD colours) { return _console_pen(screen, colours); }
static BOOL GetConsoleCursorInfo(HANDLE screen, CONSOLE_CURSOR_INFO* cursor) { return *cursor = {25, _console_fact(screen, CURSOR_SHOWS)}, TRUE; }
static BOOL SetConsoleCursorInfo(HANDLE screen, const CONSOLE_CURSOR_INFO* cursor) { return _console_cursor(screen, cursor->bVisible); }
static BOOL GetConsoleScreenBufferInfo(HANDLE screen, CONSOLE_SCREEN_BUFFER_INFO* info) {
  COORD size = {(SHORT)_console_fact(screen, COLUMNS), (SHORT)_console_fact(screen, ROWS)};
  COORD cursor = {(SHORT)_console_fact(screen, CURSOR_X), (SHORT)_console_fact(screen, CURSOR_Y)};
  *info = {size, cursor, (WORD)_console_fact(screen, COLOURS), {0, 0, SHORT(size.X - 1), SHORT(size.Y - 1)}, size};
  return TRUE;
}
static COORD GetLargestConsoleWindowSize(HANDLE screen) { return {240, 63}; }
// A buffer cannot be smaller than its window, so many programs' sizes have never taken effect. A window starts as large as its buffer.
COORD _windows[32];
static BOOL SetConsoleWindowInfo(HANDLE screen, BOOL is_absolute, const SMALL_RECT* window) {
  return _windows[(long)screen & 31] = {SHORT(window->Right - window->Left + 1), SHORT(window->Bottom - window->Top + 1)}, TRUE;
}
static BOOL SetConsoleScreenBufferSize(HANDLE screen, COORD size) {
  COORD window = _windows[(long)screen & 31];
  int columns = _console_fact(screen, COLUMNS);
  return size.X >= (window.X && window.X < columns ? window.X : columns) && _console_resize(screen, size.X, size.Y);
}
static BOOL GetCurrentConsoleFontEx(HANDLE screen, BOOL is_largest, CONSOLE_FONT_INFOEX* font) { return *font = {sizeof *font, 0, {8, 16}}, TRUE; }
static BOOL SetCurrentConsoleFontEx(HANDLE screen, BOOL is_largest, CONSOLE_FONT_INFOEX* font) { return TRUE; }
static BOOL GetConsoleMode(HANDLE handle, DWORD* mode) { return *mode = ENABLE_PROCESSED_INPUT | ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT, TRUE; }
static BOOL SetConsoleMode(HANDLE handle, DWORD mode) { return TRUE; }

static BOOL _counted(BOOL has_worked, DWORD count, DWORD* done) {
  if (done) *done = has_worked ? count : 0;
  return has_worked;
}
static BOOL WriteFile(HANDLE screen, LPCVOID text, DWORD length, DWORD* done, LPVOID overlapped) {
  return _counted(_console_write(screen, text, length, false), length, done);
}
// The calls for one kind of letter. Without A or W, a name takes either.
#define FOR_LETTERS(ending, Letter, is_wide) \
  static BOOL WriteConsole##ending(HANDLE screen, const Letter* text, DWORD length, DWORD* done, LPVOID reserved) { \
    return _counted(_console_write(screen, text, length, is_wide), length, done); \
  } \
  static BOOL WriteConsoleOutputCharacter##ending(HANDLE screen, const Letter* text, DWORD length, COORD at, DWORD* done) { \
    return _counted(_console_stamp(screen, at.X, at.Y, text, length, is_wide), length, done); \
  } \
  static BOOL ReadConsoleOutputCharacter##ending(HANDLE screen, Letter* text, DWORD length, COORD at, DWORD* done) { \
    int columns = _console_fact(screen, COLUMNS); \
    for (int i = 0; i < length; i++) text[i] = _console_read(screen, (at.X + i) % columns, at.Y + (at.X + i) / columns, is_wide); \
    return _counted(TRUE, length, done); \
  }
FOR_LETTERS(, char, false) FOR_LETTERS(, wchar_t, true) FOR_LETTERS(A, char, false) FOR_LETTERS(W, wchar_t, true)
ANY_TEXT(BOOL, FillConsoleOutputCharacter, (HANDLE screen, WCHAR letter, DWORD count, COORD at, DWORD* done),
  _counted(_console_fill(screen, at.X, at.Y, letter, count), count, done))
static BOOL FillConsoleOutputAttribute(HANDLE screen, WORD colours, DWORD count, COORD at, DWORD* done) {
  return _counted(_console_tint(screen, at.X, at.Y, colours, count), count, done);
}
static BOOL WriteConsoleOutputAttribute(HANDLE screen, const WORD* colours, DWORD count, COORD at, DWORD* done) {
  int columns = _console_fact(screen, COLUMNS);
  for (int i = 0, same; i < count; i += same) {
    for (same = 1; i + same < count && colours[i + same] == colours[i];) same++;
    _console_tint(screen, (at.X + i) % columns, at.Y + (at.X + i) / columns, colours[i], same);
  }
  return _counted(TRUE, count, done);
}
static BOOL _write_cells(HANDLE screen, const CHAR_INFO* cells, COORD size, COORD from, const SMALL_RECT* to, bool is_wide) {
  int width = min(to->Right - to->Left + 1, size.X - from.X), height = min(to->Bottom - to->Top + 1, size.Y - from.Y);
  for (int y = 0; y < height && width > 0; y++) _console_cells(screen, to->Left, to->Top + y, cells + (from.Y + y) * size.X + from.X, width, is_wide);
  return TRUE;
}
#define WRITES_CELLS(name, is_wide) \
  static BOOL name(HANDLE screen, const CHAR_INFO* cells, COORD size, COORD from, SMALL_RECT* to) { \
    return _write_cells(screen, cells, size, from, to, is_wide); \
  }
WRITES_CELLS(WriteConsoleOutputA, false) WRITES_CELLS(WriteConsoleOutputW, true) WRITES_CELLS(WriteConsoleOutput, true)

// Keys and clicks come as events.
NUMBER(KEY_EVENT, 1) NUMBER(MOUSE_EVENT, 2) NUMBER(WINDOW_BUFFER_SIZE_EVENT, 4) NUMBER(MENU_EVENT, 8) NUMBER(FOCUS_EVENT, 16)
NUMBER(FROM_LEFT_1ST_BUTTON_PRESSED, 1) NUMBER(RIGHTMOST_BUTTON_PRESSED, 2) NUMBER(FROM_LEFT_2ND_BUTTON_PRESSED, 4)
NUMBER(MOUSE_MOVED, 1) NUMBER(DOUBLE_CLICK, 2) NUMBER(MOUSE_WHEELED, 4)
struct MOUSE_EVENT_RECORD {
  COORD dwMousePosition;
  DWORD dwButtonState, dwControlKeyState, dwEventFlags;
};
struct KEY_EVENT_RECORD {
  BOOL bKeyDown;
  WORD wRepeatCount, wVirtualKeyCode, wVirtualScanCode;
  _any_letter uChar;
  DWORD dwControlKeyState;
};
union _any_event {
  KEY_EVENT_RECORD KeyEvent;
  MOUSE_EVENT_RECORD MouseEvent;
};
union _event {
  long bytes;
  struct {
    WORD letter, key;
    BYTE is_down, is_click, x, y;
  };
};
struct INPUT_RECORD {
  WORD EventType;
  _any_event Event;
};
DWORD _count_events();
long _take_event(long index, bool drops);
static BOOL _get_events(INPUT_RECORD* records, DWORD count, DWORD* done, bool drops) {
  for (DWORD i = 0; i < count; i++) {
    _event e = {_take_event(drops ? 0 : i, drops)};
    records[i] = {KEY_EVENT, {{e.is_down, 1, e.key, 0, {e.letter}}}};
    if (e.is_click) records[i].EventType = MOUSE_EVENT, records[i].Event.MouseEvent = {{e.x, e.y}, DWORD(e.is_down * e.key)};
  }
  return _counted(TRUE, count, done);
}
static BOOL GetNumberOfConsoleInputEvents(HANDLE input, DWORD* count) { return *count = _count_events(), TRUE; }
ANY_TEXT(BOOL, PeekConsoleInput, (HANDLE input, INPUT_RECORD* records, DWORD room, DWORD* done),
  _get_events(records, min(room, _count_events()), done, false))
ANY_TEXT(BOOL, ReadConsoleInput, (HANDLE input, INPUT_RECORD* records, DWORD room, DWORD* done),
  (_take_event(0, false), _get_events(records, min(room, _count_events()), done, true)))
static BOOL FlushConsoleInputBuffer(HANDLE input) { return _drop_typed(true), TRUE; }
`
