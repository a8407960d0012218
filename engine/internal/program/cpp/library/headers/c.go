package headers

const cHeader = `// C's library, but for its mathematics.

struct FILE;
FILE* fopen(const char* name, const char* mode);
FILE* freopen(const char* name, const char* mode, FILE* file);
int fclose(FILE* file);
int remove(const char* name);
int rename(const char* from, const char* to);
int feof(FILE* file);
int ferror(FILE* file);
void clearerr(FILE* file);
int fgetc(FILE* file);
int _peek(FILE* file);
int ungetc(int c, FILE* file);
int fputc(int c, FILE* file);
size_t fread(void* to, size_t size, size_t count, FILE* file);
size_t fwrite(const void* from, size_t size, size_t count, FILE* file);
int fseek(FILE* file, long offset, int origin);
long ftell(FILE* file);
int vfprintf(FILE* file, const char* format, va_list arguments);
int vsnprintf(char* to, size_t room, const char* format, va_list arguments);
int vfscanf(FILE* file, const char* format, va_list arguments);
int vsscanf(const char* text, const char* format, va_list arguments);
size_t _length_before(FILE* file, int delimiter);

inline int vprintf(const char* format, va_list arguments) { return vfprintf(stdout, format, arguments); }
inline int vsprintf(char* to, const char* format, va_list arguments) { return vsnprintf(to, LONG_MAX, format, arguments); }
inline int printf(const char* format, ...) { return vfprintf(stdout, format, _arguments); }
inline int printf_s(const char* format, ...) { return vfprintf(stdout, format, _arguments); }
inline int fprintf(FILE* file, const char* format, ...) { return vfprintf(file, format, _arguments); }
inline int sprintf(char* to, const char* format, ...) { return vsnprintf(to, LONG_MAX, format, _arguments); }
inline int snprintf(char* to, size_t room, const char* format, ...) { return vsnprintf(to, room, format, _arguments); }
inline int scanf(const char* format, ...) { return vfscanf(stdin, format, _arguments); }
inline int scanf_s(const char* format, ...) { return vfscanf(stdin, format, _arguments); }
inline int fscanf(FILE* file, const char* format, ...) { return vfscanf(file, format, _arguments); }
inline int sscanf(const char* text, const char* format, ...) { return vsscanf(text, format, _arguments); }
inline int getc(FILE* file) { return fgetc(file); }
inline int getc_unlocked(FILE* file) { return fgetc(file); }
inline int getchar() { return fgetc(stdin); }
inline int getchar_unlocked() { return fgetc(stdin); }
inline int putc(int c, FILE* file) { return fputc(c, file); }
inline int putchar(int c) { return fputc(c, stdout); }
inline int putchar_unlocked(int c) { return fputc(c, stdout); }
inline size_t fread_unlocked(void* to, size_t size, size_t count, FILE* file) { return fread(to, size, count, file); }
inline size_t fwrite_unlocked(const void* from, size_t size, size_t count, FILE* file) { return fwrite(from, size, count, file); }
void _drop_typed(bool and_keys);
#ifdef _WIN32
static int fflush(FILE* file) { return file == stdin ? _drop_typed(false) : (void)0, 0; }
#else
inline int fflush(FILE* file) { return 0; }
#endif
inline void setbuf(FILE* file, char* buffer) {}
inline int setvbuf(FILE* file, char* buffer, int mode, size_t size) { return 0; }
void rewind(FILE* file) {
  fseek(file, 0, SEEK_SET), clearerr(file);
  if (file == stdin) _drop_typed(false);
}
void perror(const char* message) {}
int freopen_s(FILE** opened, const char* name, const char* mode, FILE* file) { return !(*opened = freopen(name, mode, file)); }
int fopen_s(FILE** opened, const char* name, const char* mode) { return !(*opened = fopen(name, mode)); }
int fputs(const char* text, FILE* file) { return fwrite(text, strlen(text), 1, file) ? 1 : EOF; }
int puts(const char* text) { return fputs(text, stdout), fputc('\n', stdout), strlen(text) + 1; }
char* fgets(char* to, int room, FILE* file) {
  if (room < 1 || _peek(file) == EOF) return nullptr;
  size_t length = _length_before(file, '\n') + 1;
  to[fread(to, 1, length < room ? length : room - 1, file)] = 0;
  return to;
}
char* gets(char* to) {
  if (_peek(stdin) == EOF) return nullptr;
  to[fread(to, 1, _length_before(stdin, '\n'), stdin)] = 0;
  fgetc(stdin);
  return to;
}

bool _is_nonblocking;
extern "unistd.h";
size_t _available(FILE* file);
long read(int descriptor, void* to, size_t count) {
  FILE* file = (FILE*)(descriptor + 1L);
  size_t available = count ? _available(file) : 0;
  if (!available && _is_nonblocking) return -1;
  return fread(to, 1, count < available ? count : available, file);
}
long write(int descriptor, const void* from, size_t count) { return fwrite(from, 1, count, (FILE*)(descriptor + 1L)); }
extern "";

void* memcpy(void* to, const void* from, size_t size);
void* memmove(void* to, const void* from, size_t size);
void* memset(void* to, int byte, size_t size);
int memcmp(const void* a, const void* b, size_t size);
size_t strlen(const char* text);
size_t strnlen(const char* text, size_t most);
int strcmp(const char* a, const char* b);
int strncmp(const char* a, const char* b, size_t most);
long _find_bytes(const void* in, size_t size, const void* wanted, size_t wanted_size);

void bzero(void* to, size_t size) { memset(to, 0, size); }
char* strcpy(char* to, const char* from) { return (char*)memcpy(to, from, strlen(from) + 1); }
char* strcat(char* to, const char* from) { return strcpy(to + strlen(to), from), to; }
char* strncpy(char* to, const char* from, size_t room) {
  size_t length = strnlen(from, room);
  memcpy(to, from, length);
  memset(to + length, 0, room - length);
  return to;
}
char* strncat(char* to, const char* from, size_t most) {
  char* end = to + strlen(to);
  size_t length = strnlen(from, most);
  memcpy(end, from, length);
  end[length] = 0;
  return to;
}
char* strdup(const char* text) { return strcpy((char*)malloc(strlen(text) + 1), text); }
static void* memchr(const void* in, int byte, size_t size) {
  for (size_t i = 0; i < size; i++)
    if (((const char*)in)[i] == (char)byte) return (char*)in + i;
  return nullptr;
}
static char* strchr(const char* text, int c) { return (char*)memchr(text, c, strlen(text) + 1); }
static char* strrchr(const char* text, int c) {
  for (long i = strlen(text); i >= 0; i--)
    if (text[i] == (char)c) return (char*)text + i;
  return nullptr;
}
char* strstr(const char* text, const char* wanted) {
  long at = _find_bytes(text, strlen(text), wanted, strlen(wanted));
  return at < 0 ? nullptr : (char*)text + at;
}
static size_t _span(const char* text, const char* set, bool is_inside) {
  size_t length = 0;
  while (text[length] && (strchr(set, text[length]) != nullptr) == is_inside) length++;
  return length;
}
size_t strspn(const char* text, const char* set) { return _span(text, set, true); }
size_t strcspn(const char* text, const char* set) { return _span(text, set, false); }
char* strpbrk(const char* text, const char* set) { return *(text += strcspn(text, set)) ? (char*)text : nullptr; }
char* strtok_r(char* text, const char* delimiters, char** rest) {
  if (!text && !(text = *rest)) return nullptr;
  text += strspn(text, delimiters);
  char* end = text + strcspn(text, delimiters);
  *rest = *end ? end + 1 : nullptr;
  if (*end) *end = 0;
  return end > text ? text : nullptr;
}
char* _token_rest;
char* strtok(char* text, const char* delimiters) { return strtok_r(text, delimiters, &_token_rest); }
static int strcasecmp(const char* a, const char* b) {
  while (*a && tolower(*a) == tolower(*b)) a++, b++;
  return tolower(*a) - tolower(*b);
}

// These give the bits that glibc's do, since programs print them.
inline int isupper(int c) { return (c >= 'A' && c <= 'Z') << 8; }
inline int islower(int c) { return (c >= 'a' && c <= 'z') << 9; }
inline int isalpha(int c) { return (isupper(c) || islower(c)) << 10; }
inline int isdigit(int c) { return c >= '0' && c <= '9'; }
inline int _digit_bit(int c) { return isdigit(c) << 11; } // what the macro gives in C
inline int isxdigit(int c) { return (isdigit(c) || (c | 32) >= 'a' && (c | 32) <= 'f') << 12; }
inline int isspace(int c) { return (c == ' ' || c >= '\t' && c <= '\r') << 13; }
inline int isprint(int c) { return (c >= ' ' && c < 127) << 14; }
inline int isgraph(int c) { return (c > ' ' && c < 127) << 15; }
inline int isblank(int c) { return c == ' ' || c == '\t'; }
inline int iscntrl(int c) { return (c >= 0 && c < ' ' || c == 127) << 1; }
inline int isalnum(int c) { return (isalpha(c) || isdigit(c)) << 3; }
inline int ispunct(int c) { return (isgraph(c) && !isalnum(c)) << 2; }
inline int _as_byte(int c) { return c >= CHAR_MIN && c < EOF ? c + 256 : c; }
inline int tolower(int c) { return isupper(c) ? c + 32 : _as_byte(c); }
inline int toupper(int c) { return islower(c) ? c - 32 : _as_byte(c); }

void* malloc(size_t size);
void* calloc(size_t count, size_t size);
void* realloc(void* block, size_t size);
void free(void* block);

long _parse_integer(const char* text, int base, bool is_signed, long* used);
long _parse_fraction(const char* text, void* number, size_t size);
static long _to_integer(const char* text, char** end, int base, bool is_signed) {
  long used;
  long n = _parse_integer(text, base, is_signed, &used);
  if (end) *end = (char*)text + (used < 0 ? -used : used);
  return n;
}
template <class T> static T _to_fraction(const char* text, char** end) {
  T n;
  long used = _parse_fraction(text, &n, sizeof(T));
  if (end) *end = (char*)text + (used < 0 ? -used : used);
  return n;
}
long strtol(const char* text, char** end, int base) { return _to_integer(text, end, base, true); }
long long strtoll(const char* text, char** end, int base) { return _to_integer(text, end, base, true); }
unsigned long strtoul(const char* text, char** end, int base) { return _to_integer(text, end, base, false); }
unsigned long long strtoull(const char* text, char** end, int base) { return _to_integer(text, end, base, false); }
float strtof(const char* text, char** end) { return _to_fraction<float>(text, end); }
double strtod(const char* text, char** end) { return _to_fraction<double>(text, end); }
long double strtold(const char* text, char** end) { return _to_fraction<long double>(text, end); }
int atoi(const char* text) { return strtol(text, nullptr, 10); }
long atol(const char* text) { return strtol(text, nullptr, 10); }
long long atoll(const char* text) { return strtol(text, nullptr, 10); }
double atof(const char* text) { return strtod(text, nullptr); }

struct div_t { int quot, rem; };
struct ldiv_t { long quot, rem; };
typedef ldiv_t lldiv_t;
div_t div(int a, int b) { return {a / b, a % b}; }
ldiv_t ldiv(long a, long b) { return {a / b, a % b}; }
ldiv_t lldiv(long a, long b) { return {a / b, a % b}; }

using _comparison = int (*)(const void*, const void*);

// qsort merges, as glibc's does. So it is stable, and a comparison that gives only 0 or 1 will do.
static void _merge_bytes(char* first, size_t count, size_t size, _comparison compare, char* spare) {
  if (count < 2) return;
  char *a = first, *middle = first + count / 2 * size, *b = middle, *end = first + count * size, *out = spare;
  _merge_bytes(a, count / 2, size, compare, spare);
  _merge_bytes(b, count - count / 2, size, compare, spare);
  for (; a < middle && b < end; out += size) {
    if (compare(a, b) <= 0) memcpy(out, a, size), a += size;
    else memcpy(out, b, size), b += size;
  }
  memcpy(out, a, middle - a);
  _copy_back(first, spare, b - first);
}
void _copy_back(void* to, const void* from, size_t size) { memcpy(to, from, size); }
void qsort(void* first, size_t count, size_t size, _comparison compare) {
  char* spare = STORAGE(char, count * size, nullptr);
  _merge_bytes((char*)first, count, size, compare, spare);
  _release(spare);
}
void* bsearch(const void* key, const void* first, size_t count, size_t size, _comparison compare) {
  for (size_t low = 0; low < count;) {
    size_t middle = (low + count) / 2;
    char* item = (char*)first + middle * size;
    int order = compare(key, item);
    if (order == 0) return item;
    if (order < 0) count = middle;
    else low = middle + 1;
  }
  return nullptr;
}

struct _exit_work {
  void (*work)();
  _exit_work* next;
};
_exit_work* _at_exit;
static int atexit(void (*work)()) {
  _exit_work* added = NODE(_exit_work, nullptr);
  *added = {work, _at_exit};
  _at_exit = added;
  return 0;
}
int system(const char* command);
int _system_if_console(const char* command);
void _exit(int status);
static void exit(int status) {
  while (_exit_work* last = _at_exit) {
    _at_exit = last->next;
    last->work();
  }
  _exit(status);
}
void _Exit(int status) { _exit(status); }
void abort() { _fail(ABORTS); }
char* _program_arguments[2];
static char** _argv() { return _program_arguments[0] = (char*)"main", _program_arguments; }

#ifdef _WIN32
unsigned _rand_state = 1;
static void srand(unsigned seed) { _rand_state = seed; }
static int rand() { return (_rand_state = _rand_state * 214013 + 2531011) >> 16 & RAND_MAX; }
#else
// glibc's generator adds the numbers that it made 3 and 31 turns before.
unsigned _rand_state[31];
int _rand_turn = -1;
static void srand(unsigned seed) {
  long n = _rand_state[0] = seed ? seed : 1;
  n = (int)n;
  for (int i = 1; i < 31; i++) {
    n = 16807 * (n % 127773) - 2836 * (n / 127773);
    _rand_state[i] = n += n < 0 ? INT_MAX : 0;
  }
  _rand_turn = 0;
  for (int i = 0; i < 310; i++) rand();
}
static int rand() {
  if (_rand_turn < 0) srand(1);
  unsigned n = _rand_state[(_rand_turn + 3) % 31] += _rand_state[_rand_turn];
  _rand_turn = (_rand_turn + 1) % 31;
  return n >> 1;
}
#endif
`
