package headers

const wideHeader = `// Wide text, as Windows has it.

extern "windows.h";
typedef wchar_t wint_t;
int _print_wide(wchar_t* to, size_t room, const wchar_t* format, va_list arguments);
inline int wprintf(const wchar_t* format, ...) { return _print_wide(nullptr, 0, format, _arguments); }
inline int wprintf_s(const wchar_t* format, ...) { return _print_wide(nullptr, 0, format, _arguments); }
inline int swprintf(wchar_t* to, size_t room, const wchar_t* format, ...) { return _print_wide(to, room, format, _arguments); }
inline int swprintf_s(wchar_t* to, size_t room, const wchar_t* format, ...) { return _print_wide(to, room, format, _arguments); }
template <size_t N> int swprintf_s(wchar_t (&to)[N], const wchar_t* format, ...) { return _print_wide(to, N, format, _arguments); }
inline int wsprintf(char* to, const char* format, ...) { return vsprintf(to, format, _arguments); }
inline int wsprintf(wchar_t* to, const wchar_t* format, ...) { return _print_wide(to, 1024, format, _arguments); }
inline int wsprintfA(char* to, const char* format, ...) { return vsprintf(to, format, _arguments); }
inline int wsprintfW(wchar_t* to, const wchar_t* format, ...) { return _print_wide(to, 1024, format, _arguments); }
inline int _tprintf(const char* format, ...) { return vprintf(format, _arguments); }
static wchar_t putwchar(wchar_t c) { return wprintf(L"%c", c), c; }
static wchar_t _putwch(wchar_t c) { return putwchar(c); }
static size_t wcslen(const wchar_t* text) {
  size_t length = 0;
  while (text[length]) length++;
  return length;
}
static int lstrlen(const char* text) { return strlen(text); }
static int lstrlen(const wchar_t* text) { return wcslen(text); }
static size_t _tcslen(const char* text) { return strlen(text); }
wchar_t* wcscpy(wchar_t* to, const wchar_t* from) { return (wchar_t*)memcpy(to, from, 2 * (wcslen(from) + 1)); }
wchar_t* wcscat(wchar_t* to, const wchar_t* from) { return wcscpy(to + wcslen(to), from), to; }
int wcscpy_s(wchar_t* to, size_t room, const wchar_t* from) { return _need_room(wcslen(from), room), wcscpy(to, from), 0; }
template <size_t N> int wcscpy_s(wchar_t (&to)[N], const wchar_t* from) { return wcscpy_s(to, N, from); }
static int wcscmp(const wchar_t* a, const wchar_t* b) {
  while (*a && *a == *b) a++, b++;
  return *a - *b;
}
NUMBER(_O_TEXT, 0x4000) NUMBER(_O_WTEXT, 0x10000) NUMBER(_O_U16TEXT, 0x20000) NUMBER(_O_U8TEXT, 0x40000)
static int _setmode(int descriptor, int mode) { return _O_TEXT; }
static wchar_t* _wsetlocale(int category, const wchar_t* name) { return (wchar_t*)L"C"; }
`
