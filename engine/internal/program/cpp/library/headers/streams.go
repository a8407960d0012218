package headers

const streamsHeader = `// Streams. Each is a FILE and a format, whose layout package vm knows.

#define NO_FILE ((FILE*)4)
FILE* _unsynchronised(FILE* file);
void _throw_on(FILE* file, int states);

struct ios {
  typedef int fmtflags;
  typedef int iostate;
  typedef int openmode;
  static constexpr int boolalpha = 1, dec = 2, fixed = 4, hex = 8, internal = 16, left = 32, oct = 64, right = 128, scientific = 256,
    showbase = 512, showpoint = 1024, showpos = 2048, skipws = 4096, unitbuf = 8192, uppercase = 16384,
    adjustfield = 176, basefield = 74, floatfield = 260;
  static constexpr int goodbit = 0, badbit = 1, eofbit = 2, failbit = 4;
  static constexpr int app = 1, ate = 2, binary = 4, in = 8, out = 16, trunc = 32, beg = 0, cur = 1, end = 2;
  FILE* _file;
  long _width, _precision;
  int _flags, _state;
  char _fill;
  long _got;

  ios(FILE* file) : _file(file), _precision(6), _flags(skipws | dec), _fill(' ') {}
  ios(const ios&) = delete;
  static bool sync_with_stdio(bool is_synchronised = true) {
    if (!is_synchronised) cin._file = _unsynchronised(stdin), cout._file = _unsynchronised(stdout);
    return true;
  }
  ostream* tie(ostream* other = nullptr) { return nullptr; }
  auto rdbuf() const { return _buffer{_file}; }
  template <class B> auto rdbuf(B other) { return streambuf(other); } // refused by that name

  inline explicit operator bool() const { return !fail(); }
  inline bool operator!() const { return fail(); }
  inline bool fail() const { return _state & (failbit | badbit); }
  inline bool eof() const { return _state & eofbit; }
  bool good() const { return !_state; }
  bool bad() const { return _state & badbit; }
  int rdstate() const { return _state; }
  void exceptions(int states) { _throw_on(_file, states); }
  void clear(int state = 0) { _state = state; }
  void setstate(int state) { _state |= state; }
  int flags() const { return _flags; }
  int flags(int flags) { return exchange(_flags, flags); }
  int setf(int flags) { return exchange(_flags, _flags | flags); }
  int setf(int flags, int field) { return exchange(_flags, _flags & ~field | flags & field); }
  void unsetf(int flags) { _flags &= ~flags; }
  long precision() const { return _precision; }
  long precision(long digits) { return exchange(_precision, digits); }
  long width() const { return _width; }
  long width(long columns) { return exchange(_width, columns); }
  char fill() const { return _fill; }
  char fill(char c) { return exchange(_fill, c); }
};
typedef ios ios_base;

#define FLAG(name, change) \
  static ios& name(ios& stream) { return stream.change, stream; }
#define SWITCH(name) FLAG(name, setf(ios::name)) FLAG(no##name, unsetf(ios::name))
SWITCH(boolalpha) SWITCH(showbase) SWITCH(showpoint) SWITCH(showpos) SWITCH(skipws) SWITCH(uppercase) SWITCH(unitbuf)
FLAG(dec, setf(ios::dec, ios::basefield)) FLAG(hex, setf(ios::hex, ios::basefield)) FLAG(oct, setf(ios::oct, ios::basefield))
FLAG(left, setf(ios::left, ios::adjustfield)) FLAG(right, setf(ios::right, ios::adjustfield)) FLAG(internal, setf(ios::internal, ios::adjustfield))
FLAG(fixed, setf(ios::fixed, ios::floatfield)) FLAG(scientific, setf(ios::scientific, ios::floatfield)) FLAG(defaultfloat, unsetf(ios::floatfield))

struct _setting {
  void (*_apply)(ios&, long);
  long _value;
};
#define SETTING(name, T, change) \
  static void _##name(ios& stream, long value) { stream.change; } \
  _setting name(T value) { return {_##name, value}; }
SETTING(setw, int, width(value))
SETTING(setprecision, int, precision(value))
SETTING(setfill, char, fill(value))
SETTING(setiosflags, int, setf(value))
SETTING(resetiosflags, int, unsetf(value))
SETTING(setbase, int, setf(value == 16 ? ios::hex : value == 8 ? ios::oct : value == 10 ? ios::dec : 0, ios::basefield))

void _put_byte(ios* out, char c);
void _put_bytes(ios* out, const char* bytes, size_t size);
int _seek_put(FILE* file, long offset, int origin);
long _tell_put(FILE* file);
#define WRITER \
  ostream& put(char c) { return _put_byte(this, c), *(ostream*)this; } \
  ostream& write(const char* text, long count) { return _put_bytes(this, text, count), *(ostream*)this; } \
  ostream& flush() { return *(ostream*)this; } \
  long tellp() { return fail() ? -1 : _tell_put(_file); } \
  ostream& seekp(long offset, int origin = beg) { \
    if (fail() || _seek_put(_file, offset, origin)) _state |= failbit; \
    return *(ostream*)this; \
  }
struct ostream : ios {
  ostream(FILE* file) : ios(file) {}
  WRITER
};
ostream cout(stdout);
ostream cerr(stderr);
ostream clog(stderr);
static ostream& endl(ostream& out) { return out.put('\n'); }
static ostream& ends(ostream& out) { return out.put(0); }
static ostream& flush(ostream& out) { return out; }

void _put_character(ios* out, char c);
void _put_text(ios* out, const char* text, size_t size);
void _put_integer(ios* out, long n, size_t size, bool is_signed);
void _put_double(ios* out, double x);
void _put_long_double(ios* out, long double x);
void _put_address(ios* out, const void* pointer);
#define WRITES(T, how) \
  static inline ostream& operator<<(ostream& out, T value) { return how, out; }
#define WRITES_INTEGER(T) WRITES(T, _put_integer(&out, value, sizeof(T), _trait(negative, T)))
WRITES_INTEGER(int) WRITES_INTEGER(unsigned) WRITES_INTEGER(long) WRITES_INTEGER(unsigned long)
WRITES_INTEGER(long long) WRITES_INTEGER(unsigned long long) WRITES_INTEGER(short) WRITES_INTEGER(unsigned short)
WRITES(double, _put_double(&out, value))
WRITES(long double, _put_long_double(&out, value))
WRITES(char, _put_character(&out, value))
WRITES(signed char, _put_character(&out, value))
WRITES(unsigned char, _put_character(&out, value))
WRITES(const char*, value ? _put_text(&out, value, strlen(value)) : out.setstate(ios::badbit))
WRITES(const unsigned char*, out << (const char*)value)
WRITES(const string&, _put_text(&out, value._data, value._size))
WRITES(const void*, _put_address(&out, value))
WRITES(nullptr_t, out << "nullptr")
WRITES(string_view, _put_text(&out, value._data, value._size))
WRITES(const _setting&, value._apply(out, value._value))
static ostream& operator<<(ostream& out, bool value) { return out._flags & ios::boolalpha ? out << (value ? "true" : "false") : out << (int)value; }
static inline ostream& operator<<(ostream& out, ostream& (*manipulator)(ostream&)) { return manipulator(out); }
static inline ostream& operator<<(ostream& out, ios& (*manipulator)(ios&)) { return manipulator(out), out; }
ostream& operator<<(ostream& out, __int128 value) = delete;
ostream& operator<<(ostream& out, unsigned __int128 value) = delete;

// What rdbuf() gives. It serves only to be copied out, and is no pointer, so that its friend is found.
struct _buffer {
  FILE* _file;
  _buffer* operator->() { return this; }
  friend ostream& operator<<(ostream& out, _buffer from) {
    if (out._state) return out;
    if (_peek(from._file) == EOF) out._state |= ios::failbit;
    char some[256];
    while (size_t count = out._state ? 0 : fread(some, 1, sizeof some, from._file)) out.write(some, count);
    return out;
  }
};

bool _is_ready(ios* in, bool skips_space);
void _get_integer(ios* in, void* n, size_t size, bool is_signed);
void _get_fraction(ios* in, void* x, size_t size);

struct istream : ios {
  istream(FILE* file) : ios(file) {}
  long gcount() const { return _got; }
  int get() { return (_got = _is_ready(this, false)) ? fgetc(_file) : EOF; }
  istream& get(char& c) {
    if ((_got = _is_ready(this, false))) c = fgetc(_file);
    return *this;
  }
  int peek() {
    _got = 0;
    if (_state) return _state |= failbit, EOF;
    return _see_end() ? EOF : _peek(_file);
  }
  istream& unget() { return _state &= ~eofbit, _state ? 0 : fseek(_file, -1, SEEK_CUR), *this; }
  istream& putback(char c) { return _state &= ~eofbit, _state ? 0 : ungetc((unsigned char)c, _file), *this; }
  istream& ignore(long count = 1, int delimiter = EOF) {
    _got = 0;
    if (_state) return _state |= failbit, *this;
    for (; _got < count && !_see_end() && (_got++, fgetc(_file) != delimiter);) {}
    return *this;
  }
  istream& read(char* to, long count) {
    _got = _is_ready(this, false) ? fread(to, 1, count, _file) : 0;
    if (_got < count) _state |= eofbit | failbit;
    return *this;
  }
  istream& get(char* to, long room, char delimiter = '\n') {
    long length = _is_ready(this, false) ? _length_before(_file, (unsigned char)delimiter) : 0;
    to[_got = length ? fread(to, 1, length < room ? length : room - 1, _file) : 0] = 0;
    if (!_state) _see_end();
    if (!_got) _state |= failbit;
    return *this;
  }
  istream& getline(char* to, long room, char delimiter = '\n') {
    bool is_ready = _is_ready(this, false);
    long length = is_ready ? _length_before(_file, (unsigned char)delimiter) : 0;
    to[_got = length ? fread(to, 1, length < room ? length : room - 1, _file) : 0] = 0;
    if (length >= room) _state |= failbit;
    else if (is_ready && !_see_end()) fgetc(_file), _got++;
    return *this;
  }
  long tellg() { return _state ? (_state |= failbit, -1) : ftell(_file); }
  istream& seekg(long offset, int origin = beg) {
    if ((_state &= ~eofbit) || fseek(_file, offset, origin)) _state |= failbit;
    return *this;
  }
  bool _see_end() { return _peek(_file) == EOF && (_state |= eofbit); }
};
istream cin(stdin);

#define READS(T, how) \
  inline istream& operator>>(istream& in, T& value) { return how, in; }
#define READS_INTEGER(T) READS(T, _get_integer(&in, &value, sizeof(T), _trait(negative, T)))
#define READS_FRACTION(T) READS(T, _get_fraction(&in, &value, sizeof(T)))
#define READS_CHARACTER(T) READS(T, _is_ready(&in, true) && (value = fgetc(in._file)))
READS_INTEGER(int) READS_INTEGER(unsigned) READS_INTEGER(long) READS_INTEGER(unsigned long)
READS_INTEGER(long long) READS_INTEGER(unsigned long long) READS_INTEGER(short) READS_INTEGER(unsigned short)
READS_FRACTION(float) READS_FRACTION(double) READS_FRACTION(long double)
READS_CHARACTER(char) READS_CHARACTER(signed char) READS_CHARACTER(unsigned char)
istream& operator>>(istream& in, bool& value) {
  if (!_is_ready(&in, true)) return in;
  long n = 0;
  if (in._flags & ios::boolalpha) {
    string word;
    in >> word;
    if (!(n = word == "true") && word != "false") in._state |= ios::failbit;
  } else in >> n;
  if (n != (value = n)) in._state |= ios::failbit;
  return in;
}
static void _read_into(string& s, istream& in, size_t length) {
  s._open(0, s._size, length);
  fread(s._data, 1, length, in._file);
  _note(CHANGES, &s, 0);
  in._see_end();
}
static size_t _word_length(istream& in, long reserved) {
  size_t length = _length_before(in._file, -1), most = in.width(0) - reserved;
  return most + reserved > 0 && most < length ? most : length;
}
static istream& operator>>(istream& in, string& s) {
  if (_is_ready(&in, true)) _read_into(s, in, _word_length(in, 0));
  return in;
}
istream& operator>>(istream& in, char* text) {
  if (_is_ready(&in, true)) text[fread(text, 1, _word_length(in, 1), in._file)] = 0, in._see_end();
  return in;
}
static istream& getline(istream& in, string& s, char delimiter = '\n') {
  if (in._state) return in._state |= ios::failbit, in;
  if (!_is_ready(&in, false)) return s.clear(), in;
  _read_into(s, in, _length_before(in._file, (unsigned char)delimiter));
  fgetc(in._file);
  return in;
}
static istream& getline(istream&& in, string& s, char delimiter = '\n') { return getline(in, s, delimiter); }
template <class T> istream& operator>>(istream&& in, T& value) { return in >> value; }
static istream& ws(istream& in) {
  if (in._state) in._state |= ios::failbit;
  while (!in._state && !in._see_end() && isspace(_peek(in._file))) fgetc(in._file);
  return in;
}
static inline istream& operator>>(istream& in, istream& (*manipulator)(istream&)) { return manipulator(in); }
static inline istream& operator>>(istream& in, ios& (*manipulator)(ios&)) { return manipulator(in), in; }
static istream& operator>>(istream& in, const _setting& setting) { return setting._apply(in, setting._value), in; }

// A class has only one base here, so this one converts to the other.
struct iostream : istream {
  iostream(FILE* file) : istream(file) {}
  inline operator ostream&() const { return *(ostream*)this; }
  WRITER
};

FILE* _open_stream();
void _set_stream(FILE* stream, const char* text, size_t size, int mode);
size_t _copy_stream(FILE* stream, char* to);
// For a stream with no name. As a friend, it is not tried for each << to cout.
#define WRITES_TO_TEMPORARY(Self) \
  template <class T> friend Self&& operator<<(Self&& out, const T& value) { return out << value, _moved(out); }
// A stream is opened in the usual mode if it is given none, and always in the least.
#define STRING_STREAM(Self, Base, usual, least) \
  struct Self : Base { \
    int _mode; \
    Self() : Base(_open_stream()), _mode(usual) {} \
    explicit Self(const string& s, int mode = usual) : Base(_open_stream()), _mode(mode | least) { str(s); } \
    Self(Self&& other) : Self() { *this = _moved(other); } \
    Self& operator=(Self&& other) { return std::swap(_file, other._file), _state = other._state, _mode = other._mode, *this; } \
    ~Self() { fclose(_file); } \
    void str(const string& s) { _set_stream(_file, s._data, s._size, _mode); } \
    string str() const { \
      string s(_copy_stream(_file, nullptr), ' '); \
      _copy_stream(_file, s._data); \
      return s; \
    } \
    WRITES_TO_TEMPORARY(Self) \
  };
STRING_STREAM(stringstream, iostream, in | out, 0)
STRING_STREAM(istringstream, istream, in, in)
STRING_STREAM(ostringstream, ostream, out, out)

static void _open_file(ios& stream, const char* name, int mode) {
  bool reads = mode & ios::in, writes = mode & ios::out, appends = mode & ios::app, empties = mode & ios::trunc;
  char letters[3] = {appends ? 'a' : reads && !empties ? 'r' : 'w', reads && (writes || appends) ? '+' : 'b'};
  bool is_valid = empties ? writes && !appends : reads || writes || appends;
  FILE* file = is_valid && stream._file == NO_FILE ? fopen(name, letters) : nullptr;
  if (!file) return stream.setstate(ios::failbit);
  if (mode & ios::ate) fseek(file, 0, SEEK_END);
  stream._file = file, stream._state = 0;
}
#define FILE_STREAM(Self, Base, usual, least) \
  struct Self : Base { \
    Self() : Base(NO_FILE) {} \
    explicit Self(const string& name, int mode = usual) : Base(NO_FILE) { open(name, mode); } \
    ~Self() { fclose(_file); } \
    void open(const string& name, int mode = usual) { _open_file(*this, name.c_str(), mode | least); } \
    bool is_open() const { return _file != NO_FILE; } \
    void close() { \
      if (!is_open()) _state |= failbit; \
      fclose(_file); \
      _file = NO_FILE; \
    } \
    WRITES_TO_TEMPORARY(Self) \
  };
FILE_STREAM(ifstream, istream, in, in)
FILE_STREAM(ofstream, ostream, out, out)
FILE_STREAM(fstream, iostream, in | out, 0)
`
