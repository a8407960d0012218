package headers

const textHeader = `// Views of text, and what a string does in the same way.

// One template takes a character or a text, since every program with a string reads these declarations.
#define SEARCH_FOR(name, start) \
  template <class S> size_t name(const S& wanted, size_t from = start) const { \
    if constexpr (is_convertible_v<S, char>) { \
      char c = wanted; \
      return name(&c, from, 1); \
    } else { \
      string_view s = wanted; \
      return name(s._data, from, s._size); \
    } \
  }
#define SEARCH(name, start, step, is_inside) \
  SEARCH_FOR(name, start) \
  size_t name(const char* set, size_t from, size_t count) const { \
    for (size_t at = step < 0 && from >= _size ? _size - 1 : from; at < _size; at += step) \
      if ((_find_bytes(set, count, _data + at, 1) >= 0) == is_inside) return at; \
    return npos; \
  }
#define TEXT(Self) \
  size_t copy(char* to, size_t count, size_t at = 0) const { \
    count = _clipped(at, count, "copy"); \
    return _copy_back(to, _data + at, count), count; \
  } \
  size_t find(string_view s, size_t from = 0) const { return find(s._data, from, s._size); } \
  size_t find(char c, size_t from = 0) const { return find(&c, from, 1); } \
  size_t find(const char* text, size_t from, size_t count) const { \
    long at = from > _size ? -1 : _find_bytes(_data + from, _size - from, text, count); \
    return at < 0 ? npos : from + at; \
  } \
  SEARCH_FOR(rfind, npos) \
  size_t rfind(const char* text, size_t from, size_t count) const { \
    if (count > _size) return npos; \
    size_t at = from < _size - count ? from : _size - count; \
    while (at != npos && memcmp(_data + at, text, count) != 0) at--; \
    return at; \
  } \
  SEARCH(find_first_of, 0, 1, true) \
  SEARCH(find_first_not_of, 0, 1, false) \
  SEARCH(find_last_of, npos, -1, true) \
  SEARCH(find_last_not_of, npos, -1, false) \
  template <class T> bool contains(const T& text) const { return find(text) != npos; } \
  bool starts_with(string_view s) const { return s._size <= _size && memcmp(_data, s._data, s._size) == 0; } \
  bool ends_with(string_view s) const { return s._size <= _size && memcmp(_data + _size - s._size, s._data, s._size) == 0; } \
  bool starts_with(char c) const { return _size > 0 && front() == c; } \
  bool ends_with(char c) const { return _size > 0 && back() == c; } \
  int compare(string_view s) const { return _compare(s._data, s._size); } \
  template <class... A> int compare(size_t at, size_t count, const A&... text) const { return substr(at, count).compare(string(text...)); } \
  int _compare(const char* text, size_t size) const { \
    int order = memcmp(_data, text, _size < size ? _size : size); \
    return order ? order : _size - size; \
  } \
  size_t _clipped(size_t at, size_t count, const char* function) const { \
    if (at > _size) _throw_out_of_range((string("basic_" #Self "::") + function + ": __pos (which is %zu) > this->size() (which is %zu)").c_str(), at, _size); \
    return count < _size - at ? count : _size - at; \
  }

struct string_view {
  typedef char value_type;
  typedef const char* iterator;
  typedef iterator const_iterator;
  static constexpr size_t npos = -1;
  const char* _data;
  size_t _size;

  string_view() = default;
  inline string_view(const string& s) : _data(s.data()), _size(s._size) {}
  inline string_view(const char* text) : _data(text), _size(strlen(text)) {}
  inline string_view(const char* text, size_t count) : _data(text), _size(count) {}
  string_view(const char* first, const char* last) : _data(first), _size(last - first) {}

  inline size_t size() const { return _size; }
  inline size_t length() const { return _size; }
  inline const char* data() const { return _data; }
  inline const char* begin() const { return _data; }
  inline const char* end() const { return _data + _size; }
  inline const char& operator[](size_t i) const { return _data[i]; }
  inline const char& front() const { return *_data; }
  inline const char& back() const { return _data[_size - 1]; }
  const char& at(size_t i) const {
    if (i >= _size) _throw_out_of_range("basic_string_view::at: __pos (which is %zu) >= this->size() (which is %zu)", i, _size);
    return _data[i];
  }
  CONTAINER
  REVERSIBLE
  TEXT(string_view)

  string_view substr(size_t at = 0, size_t count = npos) const { return {_data + at, _clipped(at, count, "substr")}; }
  void remove_prefix(size_t count) { _data += count, _size -= count, _note(CHANGES, this, 0); }
  void remove_suffix(size_t count) { _size -= count, _note(CHANGES, this, 0); }
  friend bool operator==(string_view a, string_view b) { return a.compare(b) == 0; }
  friend bool operator<(string_view a, string_view b) { return a.compare(b) < 0; }
};
`
