package headers

const regexHeader = `// Regular expressions, as programs use them. No flags are supported.

struct ssub_match {
  const char *first, *second;
  bool matched;
  ptrdiff_t length() const { return matched ? second - first : 0; }
  string str() const { return string(first, length()); }
  operator string() const { return str(); }
  friend bool operator==(const ssub_match& a, const ssub_match& b) { return a.str() == b.str(); }
  friend bool operator==(const ssub_match& a, string_view b) { return a.str() == b; }
  friend ostream& operator<<(ostream& out, const ssub_match& part) { return out << part.str(); }
};

struct smatch {
  vector<ssub_match> _groups;
  ssub_match _before, _after, _none;
  const char* _start;
  smatch() = default;
  size_t size() const { return _groups.size(); }
  bool empty() const { return _groups.empty(); }
  const ssub_match* begin() const { return _groups.begin(); }
  const ssub_match* end() const { return _groups.end(); }
  const ssub_match& operator[](size_t i) const { return i < size() ? _groups[i] : _none; }
  const ssub_match& prefix() const { return _before; }
  const ssub_match& suffix() const { return _after; }
  string str(size_t i = 0) const { return (*this)[i].str(); }
  ptrdiff_t length(size_t i = 0) const { return (*this)[i].length(); }
  ptrdiff_t position(size_t i = 0) const { return (*this)[i].first - _start; }
  string format(string_view form) const {
    string text;
    for (size_t i = 0; i < form.size(); i++) {
      char c = form[i] == '$' && i + 1 < form.size() ? form[i + 1] : 0;
      if (isdigit(c)) {
        int number = form[++i] - '0';
        if (i + 1 < form.size() && isdigit(form[i + 1])) number = 10 * number + form[++i] - '0';
        text += str(number);
      } else if (c == '&' || c == '\x60' || c == '\'') i++, text += c == '&' ? str() : c == '\x60' ? _before.str() : _after.str();
      else text += form[i += c == '$'];
    }
    return text;
  }
};
typedef smatch cmatch;

struct regex {
  _steps _program;
  int _groups, _loops;
  regex() = default;
  explicit regex(string_view pattern) { *this = pattern; }
  regex& operator=(string_view pattern) {
    _pattern_reader reader = {pattern.begin(), pattern.end()};
    _program = reader._alternatives();
    reader._need(reader._at == reader._end);
    _groups = reader._groups + 1, _loops = reader._loops;
    return *this;
  }
  size_t mark_count() const { return _groups ? _groups - 1 : 0; }

  // It tries one place in a text.
  bool _match_at(const char* at, string_view text, smatch& found, bool needs_all, bool needs_some = false) const {
    found._groups.clear();
    if (!_groups) return false;
    vector<const char*> slots(_loops + 2 * _groups);
    _pattern_walker walker = {_program.begin(), _program.end(), text.begin(), text.end(), slots.data() + _loops, needs_all, needs_some};
    walker._slots[0] = at;
    if (!walker._walk(walker._first, at)) return false;
    found._none = {text.end(), text.end(), false};
    for (const char** ends = walker._slots; ends != slots.end(); ends += 2)
      found._groups.push_back(ends[1] ? ssub_match{ends[0], ends[1], true} : found._none);
    found._start = text.begin();
    found._before = {text.begin(), at, at != text.begin()};
    found._after = {walker._slots[1], text.end(), walker._slots[1] != text.end()};
    return true;
  }
  bool _search_from(const char* at, string_view text, smatch& found) const {
    for (; !_match_at(at, text, found, false); at++)
      if (at == text.end()) return false;
    return true;
  }
};

#define MATCHING(name, test) \
  static bool name(string_view text, smatch& found, const regex& pattern) { return test; } \
  static bool name(const char* first, const char* last, smatch& found, const regex& pattern) { return name(string_view(first, last), found, pattern); } \
  static bool name(const char* first, const char* last, const regex& pattern) { return name(string_view(first, last), pattern); } \
  static bool name(string_view text, const regex& pattern) { \
    smatch found; \
    return test; \
  }
MATCHING(regex_match, pattern._match_at(text.begin(), text, found, true))
MATCHING(regex_search, pattern._search_from(text.begin(), text, found))

struct sregex_iterator {
  string_view _text;
  const regex* _pattern;
  smatch _found;
  sregex_iterator() = default;
  sregex_iterator(const char* first, const char* last, const regex& pattern) : _text(first, last), _pattern(&pattern) {
    pattern._search_from(first, _text, _found);
  }
  const smatch& operator*() const { return _found; }
  const smatch* operator->() const { return &_found; }
  bool operator==(const sregex_iterator& other) const {
    return _found.empty() || other._found.empty() ? _found.size() == other._found.size() : _found[0].second == other._found[0].second && _found[0] == other._found[0];
  }
  // After an empty match it wants a longer one there, or else any further on.
  sregex_iterator& operator++() {
    const char* from = _found[0].second;
    if (_found.length() > 0) _pattern->_search_from(from, _text, _found);
    else if (!_pattern->_match_at(from, _text, _found, false, true) && from != _text.end()) _pattern->_search_from(from + 1, _text, _found);
    _found._before.first = from, _found._before.matched = from != _found._before.second;
    return *this;
  }
  sregex_iterator operator++(int) { sregex_iterator old = *this; ++*this; return old; }
};

static string regex_replace(string_view text, const regex& pattern, string_view form) {
  string result;
  const char* rest = text.begin();
  for (sregex_iterator at(text.begin(), text.end(), pattern); !at->empty(); ++at) {
    result += at->prefix().str() + at->format(form);
    rest = at->suffix().first;
  }
  return result + string(rest, text.end());
}
`
