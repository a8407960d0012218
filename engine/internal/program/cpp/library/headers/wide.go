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
struct wstring : vector<wchar_t> {
  static constexpr size_t npos = -1;
  mutable vector<wchar_t> _with_zero;
  wstring() = default;
  wstring(const wchar_t* text) { append(text); }
  wstring(size_t count, wchar_t c) : vector<wchar_t>(count, c) {}
  template <class I, class = _if_iterator<I>> wstring(I first, I last) : vector<wchar_t>(first, last) {}
  size_t length() const { return size(); }
  const wchar_t* c_str() const { return _with_zero.assign(begin(), end()), _with_zero.push_back(0), _with_zero.data(); }
  wstring& append(const wchar_t* text) { return insert(end(), text, text + wcslen(text)), *this; }
  wstring& append(const wstring& text) { return append(text.c_str()); }
  wstring& operator+=(const wstring& text) { return append(text); }
  wstring& operator+=(wchar_t c) { return push_back(c), *this; }
  wstring substr(size_t at = 0, size_t count = npos) const { return wstring(begin() + at, count < size() - at ? begin() + at + count : end()); }
  friend wstring operator+(wstring a, const wstring& b) { return a += b; }
  friend wstring operator+(wstring a, wchar_t b) { return a += b; }
  friend bool operator==(const wstring& a, const wchar_t* b) { return wcscmp(a.c_str(), b) == 0; }
};
template <class T> wstring to_wstring(T number) {
  string digits = to_string(number);
  return wstring(digits.begin(), digits.end());
}
// It is cout, with the wide letters put into the program's own bytes.
struct wostream {
  template <class T> wostream& operator<<(const T& value) {
    if constexpr (is_same_v<T, wchar_t>) putwchar(value);
    else if constexpr (is_same_v<T, wstring>) wprintf(L"%s", value.c_str());
    else if constexpr (is_convertible_v<T, const wchar_t*>) wprintf(L"%s", value);
    else cout << value;
    return *this;
  }
  wostream& operator<<(ostream& (*manipulator)(ostream&)) { return manipulator(cout), *this; }
  wostream& flush() { return *this; }
  template <class Locale> void imbue(const Locale& where) {}
};
wostream wcout;
struct locale {
  locale(const char* name = "") {}
  static void global(const locale& where) {}
};

NUMBER(_O_TEXT, 0x4000) NUMBER(_O_WTEXT, 0x10000) NUMBER(_O_U16TEXT, 0x20000) NUMBER(_O_U8TEXT, 0x40000)
static int _setmode(int descriptor, int mode) { return _O_TEXT; }
static wchar_t* _wsetlocale(int category, const wchar_t* name) { return (wchar_t*)L"C"; }
`
