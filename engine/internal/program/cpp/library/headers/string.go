package headers

const stringHeader = `// A string's block holds its characters and a final zero. An empty one may have no block yet.

struct string {
  typedef char value_type;
  typedef char* iterator;
  typedef const char* const_iterator;
  static constexpr size_t npos = -1;
  mutable char* _data;
  size_t _size;
  mutable size_t _capacity;

  string() = default;
  string(const char* text) { _put(0, 0, text, strlen(text)); }
  string(const char* text, size_t count) { _put(0, 0, text, count); }
  string(size_t count, char c) { _fill(0, 0, count, c); }
  string(initializer_list<char> list) { _put(0, 0, list._data, list._size); }
  template <class I, class = _if_iterator<I>> string(I first, I last) {
    for (; first != last; ++first) _add(*first);
  }
  string(const string& other) { _put(0, 0, other._data, other._size); }
  string(const string& other, size_t at, size_t count = npos) {
    count = other._clipped(at, count, "basic_string");
    _put(0, 0, other._data + at, count);
  }
  explicit string(string_view s) { _put(0, 0, s._data, s._size); }
  string(string&& other) { _take(other); }
  inline ~string() { _release(_data); }
  string& operator=(const string& other) { return _put(0, _size, other._data, other._size); }
  string& operator=(string&& other) {
    if (this == &other) clear(); // as GCC's does
    else _release(_data), _take(other);
    return *this;
  }
  string& operator=(const char* text) { return _put(0, _size, text, strlen(text)); }
  string& operator=(string_view s) { return _put(0, _size, s._data, s._size); }
  string& operator=(char c) { return _fill(0, _size, 1, c); }
  string& operator=(initializer_list<char> list) { return _put(0, _size, list._data, list._size); }

  inline size_t size() const { return _size; }
  inline size_t length() const { return _size; }
  size_t capacity() const { return _capacity < 15 ? 15 : _capacity; }
  inline char* data() const { return _data ? _data : _start(); }
  inline const char* c_str() const { return data(); }
  inline char* begin() const { return data(); }
  inline char* end() const { return data() + _size; }
  inline char& operator[](size_t i) const { return data()[i]; }
  inline char& front() const { return *data(); }
  inline char& back() const { return data()[_size - 1]; }
  char& at(size_t i) const {
    if (i >= _size) _throw_out_of_range("basic_string::at: __n (which is %zu) >= this->size() (which is %zu)", i, _size);
    return _data[i];
  }
  CONTAINER
  REVERSIBLE

  void push_back(char c) { _add(c), _note(CHANGES, this, 0); }
  void pop_back() {
    if (_size == 0) _fail(IS_EMPTY);
    _end_at(_size - 1);
    _note(CHANGES, this, 0);
  }
  void clear() { _fill(0, _size, 0, 0); }
  void resize(size_t count, char c = 0) { count < _size ? _fill(count, _size - count, 0, 0) : _fill(_size, 0, count - _size, c); }
  void reserve(size_t count) {
    if (count > capacity()) _release(_grow(count));
  }
  void shrink_to_fit() {}
  void swap(string& other) {
    string held = _moved(other);
    other._take(*this), _take(held);
    _note(CHANGES, this, 0), _note(CHANGES, &other, 0);
  }
  inline string& operator+=(char c) { return push_back(c), *this; }
  inline string& operator+=(const string& s) { return _put(_size, 0, s._data, s._size); }
  string& operator+=(const char* text) { return _put(_size, 0, text, strlen(text)); }
  string& operator+=(string_view s) { return _put(_size, 0, s._data, s._size); }
  string& operator+=(initializer_list<char> list) { return _put(_size, 0, list._data, list._size); }

  // Each of these takes a text in any of the ways that a string can be made.
  template <class... A> string& append(const A&... text) { return *this += string(text...); }
  string& append(initializer_list<char> list) { return *this += list; }
  string& assign(initializer_list<char> list) { return *this = list; }
  template <class... A> string& assign(const A&... text) { return _replace(0, _size, string(text...)); }
  template <class... A> string& insert(size_t at, const A&... text) { return _clipped(at, 0, "replace"), _replace(at, 0, string(text...)); }
  template <class... A> string& replace(size_t at, size_t count, const A&... text) { return _replace(at, _clipped(at, count, "replace"), string(text...)); }
  template <class... A> string& replace(const char* first, const char* last, const A&... text) {
    return _replace(_index_of(first), _index_of(last) - _index_of(first), string(text...));
  }
  template <class... A> char* insert(const char* before, const A&... text) {
    size_t at = _index_of(before);
    return _replace(at, 0, string(text...)).data() + at;
  }
  char* insert(const char* before, char c) {
    size_t at = _index_of(before);
    return _fill(at, 0, 1, c).data() + at;
  }
  string& erase(size_t at = 0, size_t count = npos) { return _fill(at, _clipped(at, count, "erase"), 0, 0); }
  char* erase(const char* at) { return erase(at, at + (_index_of(at) < _size)); }
  char* erase(const char* first, const char* last) { return _fill(_index_of(first), _index_of(last) - _index_of(first), 0, 0), (char*)first; }
  string substr(size_t at = 0, size_t count = npos) const {
    count = _clipped(at, count, "substr");
    return string(_data + at, count);
  }
  TEXT(string)

  friend bool operator==(const string& a, const string& b) { return a._size == b._size && memcmp(a._data, b._data, a._size) == 0; }
  friend bool operator==(const string& a, const char* b) { return a._compare(b, strlen(b)) == 0; }
  friend bool operator==(const char* a, const string& b) { return b == a; }
  inline friend bool operator<(const string& a, const string& b) { return a._compare(b._data, b._size) < 0; }
  friend string operator+(string a, const string& b) { return _moved(a += b); }
  friend string operator+(string a, const char* b) { return _moved(a += b); }
  friend string operator+(string a, char b) { return _moved(a += b); }
  friend string operator+(char a, const string& b) { return string(1, a) + b; }

  size_t _index_of(const char* at) const {
    if (at < begin() || at > end()) _fail(IS_FOREIGN);
    return at - _data;
  }
  void _take(string& other) {
    _data = other._data, _size = other._size, _capacity = other._capacity;
    other._data = nullptr, other._size = other._capacity = 0;
    _own(_data, this);
  }
  char* _start() const { return _grow(0), _data; }
  // It gives the old block, which the caller may still be reading.
  char* _grow(size_t count) const {
    if (count > LONG_MAX / 2) throw length_error("basic_string::_M_create");
    char* old = _data;
    _capacity = count < 15 ? 15 : count < 2 * _capacity ? 2 * _capacity : count;
    _data = (char*)memcpy(STORAGE(char, _capacity + 1, this), old, _size);
    _resize(_data, _size + 1);
    return old;
  }
  inline void _end_at(size_t size) {
    _resize(_data, (_size = size) + 1);
    _data[size] = 0;
  }
  inline void _add(char c) {
    if (_size == _capacity) _release(_grow(_size + 1));
    _data[_size] = c;
    _end_at(_size + 1);
  }
  // It makes a gap of one length in place of some characters.
  void _open(size_t at, size_t taken, size_t count) {
    size_t tail = _size - at - taken, size = at + count + tail;
    if (size > _capacity || !_data || count > LONG_MAX) _release(_grow(count > LONG_MAX ? count : size));
    if (size > _size) _resize(_data, size + 1);
    if (tail) memmove(_data + at + count, _data + at + taken, tail);
    _end_at(size);
  }
  string& _put(size_t at, size_t taken, const char* text, size_t count) {
    if (_data && text >= _data && text <= _data + _size) return _replace(at, taken, string(text, count));
    _open(at, taken, count);
    memcpy(_data + at, text, count);
    _note(CHANGES, this, 0);
    return *this;
  }
  string& _fill(size_t at, size_t taken, size_t count, char c) {
    _open(at, taken, count);
    memset(_data + at, c, count);
    _note(CHANGES, this, 0);
    return *this;
  }
  inline string& _replace(size_t at, size_t taken, const string& s) { return _put(at, taken, s._data, s._size); }
};

namespace literals {}
namespace string_literals {}

template <class T> static string _formatted(const char* format, T number) {
  char digits[32];
  size_t length = snprintf(digits, sizeof digits, format, number);
  if (length < sizeof digits) return string(digits, length);
  string text(length, ' ');
  sprintf(text.data(), format, number);
  return text;
}
string to_string(int n) { return _formatted("%d", n); }
string to_string(unsigned n) { return _formatted("%u", n); }
string to_string(long n) { return _formatted("%lld", n); }
string to_string(unsigned long n) { return _formatted("%llu", n); }
string to_string(long long n) { return _formatted("%lld", n); }
string to_string(unsigned long long n) { return _formatted("%llu", n); }
string to_string(double x) { return _formatted("%f", x); }
#ifndef _WIN32
string to_string(long double x) { return _formatted("%Lf", x); }
#endif

template <class T> static T _string_to(const char* function, const string& s, size_t* length, int base) {
  long used;
  T n;
  if constexpr (_trait(floating, T)) used = _parse_fraction(s.c_str(), &n, sizeof n);
  else {
    long whole = _parse_integer(s.c_str(), base, _trait(negative, T), &used);
    if ((n = whole) != whole) used = -1;
  }
  if (used == 0) throw invalid_argument(function);
  if (used < 0) throw out_of_range(function);
  if (length) *length = used;
  return n;
}
#define STRING_TO(name, T) \
  T name(const string& s, size_t* length = nullptr, int base = 10) { return _string_to<T>(#name, s, length, base); }
STRING_TO(stoi, int)
STRING_TO(stol, long)
STRING_TO(stoll, long long)
STRING_TO(stoul, unsigned long)
STRING_TO(stoull, unsigned long long)
STRING_TO(stof, float)
STRING_TO(stod, double)
STRING_TO(stold, long double)
`
