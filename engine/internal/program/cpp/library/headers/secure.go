package headers

const secureHeader = `// Visual C++'s forms of C's functions. Most take the room that they may fill, or in C++ an array.

typedef int errno_t;
typedef size_t rsize_t;
const size_t _TRUNCATE = -1;
static int _need_room(size_t length, size_t room) { return length < room ? 0 : (_fail(LACKS_ROOM), 1); }
inline int vsprintf_s(char* to, size_t room, const char* format, va_list arguments) {
  int length = vsnprintf(to, room, format, arguments);
  return _need_room(length, room), length;
}
inline int sprintf_s(char* to, size_t room, const char* format, ...) { return vsprintf_s(to, room, format, _arguments); }
template <size_t N> int sprintf_s(char (&to)[N], const char* format, ...) { return vsprintf_s(to, N, format, _arguments); }
template <size_t N> int vsprintf_s(char (&to)[N], const char* format, va_list arguments) { return vsprintf_s(to, N, format, arguments); }
inline int fprintf_s(FILE* file, const char* format, ...) { return vfprintf(file, format, _arguments); }
inline int fscanf_s(FILE* file, const char* format, ...) { return vfscanf(file, format, _arguments); }
inline int sscanf_s(const char* text, const char* format, ...) { return vsscanf(text, format, _arguments); }
int strcpy_s(char* to, size_t room, const char* from) { return _need_room(strlen(from), room), strcpy(to, from), 0; }
template <size_t N> int strcpy_s(char (&to)[N], const char* from) { return strcpy_s(to, N, from); }
int strcat_s(char* to, size_t room, const char* from) { return _need_room(strlen(to) + strlen(from), room), strcat(to, from), 0; }
template <size_t N> int strcat_s(char (&to)[N], const char* from) { return strcat_s(to, N, from); }
int strncpy_s(char* to, size_t room, const char* from, size_t most) {
  size_t length = strnlen(from, most == _TRUNCATE ? room - 1 : most);
  _need_room(length, room);
  memcpy(to, from, length);
  return to[length] = 0;
}
template <size_t N> int strncpy_s(char (&to)[N], const char* from, size_t most) { return strncpy_s(to, N, from, most); }
int memcpy_s(void* to, size_t room, const void* from, size_t size) { return _need_room(size, room + 1), memcpy(to, from, size), 0; }
char* strtok_s(char* text, const char* delimiters, char** rest) { return strtok_r(text, delimiters, rest); }
char* gets_s(char* to, size_t room) { return _need_room(_length_before(stdin, '\n'), room), gets(to); }
template <size_t N> char* gets_s(char (&to)[N]) { return gets_s(to, N); }
int localtime_s(tm* date, const time_t* when) { return gmtime_r(when, date), 0; }

#ifdef _WIN32
char* _itoa(int n, char* to, int base) {
  char digits[34];
  int count = 0, length = 0;
  unsigned left = n;
  if (n < 0 && base == 10) to[length++] = '-', left = -left;
  do digits[count++] = "0123456789abcdefghijklmnopqrstuvwxyz"[left % base];
  while (left /= base);
  while (count) to[length++] = digits[--count];
  return to[length] = 0, to;
}
char* itoa(int n, char* to, int base) { return _itoa(n, to, base); }
int _itoa_s(int n, char* to, size_t room, int base) {
  char digits[34];
  return strcpy_s(to, room, _itoa(n, digits, base));
}
template <size_t N> int _itoa_s(int n, char (&to)[N], int base) { return _itoa_s(n, to, N, base); }
int _stricmp(const char* a, const char* b) { return strcasecmp(a, b); }
int stricmp(const char* a, const char* b) { return strcasecmp(a, b); }
char* _strdup(const char* text) { return strdup(text); }
int _flushall() { return _drop_typed(false), 0; }
int flushall() { return _flushall(); }
int _fileno(FILE* file) { return fileno(file); }
#endif
`
