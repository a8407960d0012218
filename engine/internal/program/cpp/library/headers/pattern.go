package headers

const patternHeader = `// A regular expression in ECMAScript's syntax becomes a row of steps, which are tried by backtracking.

EXCEPTION(regex_error, runtime_error)

struct _step {
  enum Kind { takes, forks, jumps, saves, repeats, recalls, at_start, at_end, at_edge, not_at_edge } kind;
  int a, b; // distances to other steps, or a slot that holds a place in the text
  bitset<256> letters;
};
typedef vector<_step> _steps;

static bool _is_in_word(int c) { return isalnum(c) || c == '_'; }

struct _pattern_reader {
  const char *_at, *_end;
  int _groups, _loops;

  bool _accept(char c) { return _at != _end && *_at == c && ++_at; }
  void _need(bool holds) {
    if (!holds) throw regex_error("the regular expression is not well formed");
  }
  unsigned char _next() { return _need(_at != _end), *_at++; }
  int _number() {
    int n = 0;
    for (_need(_at != _end && isdigit(*_at)); _at != _end && isdigit(*_at);) _need((n = 10 * n + *_at++ - '0') < 100000);
    return n;
  }
  static _steps _joined(_steps a, const _steps& b) { return a.insert(a.end(), b.begin(), b.end()), a; }
  static _steps _one(_step::Kind kind, int a = 0, int b = 0) { return _steps(1, _step{kind, a, b}); }
  static _steps _fork(int preferred, int other, bool is_lazy) { return is_lazy ? _one(_step::forks, other, preferred) : _one(_step::forks, preferred, other); }

  _steps _alternatives() {
    _steps first;
    while (_at != _end && *_at != '|' && *_at != ')') first = _joined(_moved(first), _repetition());
    if (!_accept('|')) return first;
    _steps rest = _alternatives();
    return _joined(_joined(_fork(1, first.size() + 2, false), first), _joined(_one(_step::jumps, rest.size() + 1), rest));
  }
  _steps _repetition() {
    const int endless = -1;
    for (_steps body = _atom();;) {
      int least = 0, most = endless;
      if (_accept('+')) least = 1;
      else if (_accept('?')) most = 1;
      else if (_accept('{')) {
        least = most = _number();
        if (_accept(',')) most = _at != _end && *_at == '}' ? endless : _number();
        _need(_accept('}') && (most == endless || most >= least));
      } else if (!_accept('*')) return body;
      bool is_lazy = _accept('?');
      _steps all;
      for (int i = 0; i < least; i++) all = _joined(_moved(all), body);
      for (int left = most - least; left > 0; left--) all = _joined(_moved(all), _joined(_fork(1, left * (body.size() + 1), is_lazy), body));
      body = most == endless ? _joined(_moved(all), _loop(body, is_lazy)) : all;
    }
  }
  // A loop's slot has where its turn began, and a turn that takes nothing is the last. Those slots count down from −1.
  _steps _loop(const _steps& body, bool is_lazy) {
    int slot = -++_loops, length = body.size();
    _steps turn = _joined(_joined(_one(_step::saves, slot), body), _one(_step::repeats, slot, -length - 2));
    return _joined(_fork(1, length + 3, is_lazy), turn);
  }
  _steps _group() {
    bool is_kept = !_accept('?');
    if (!is_kept && !_accept(':')) _fail(IS_ODD_PATTERN);
    int number = is_kept ? ++_groups : 0;
    _steps inner = _alternatives();
    _need(_accept(')'));
    return is_kept ? _joined(_joined(_one(_step::saves, 2 * number), inner), _one(_step::saves, 2 * number + 1)) : inner;
  }
  _steps _atom() {
    _steps one = _one(_step::takes);
    bitset<256>& letters = one[0].letters;
    switch (unsigned char c = _next()) {
      case '(': return _group();
      case '^': return _one(_step::at_start);
      case '$': return _one(_step::at_end);
      case '.': return letters.set().reset('\n').reset('\r'), one;
      case '[': return _bracket(letters), one;
      case '\\': break;
      default: return _need(!strchr("*+?{", c) || !c), letters.set(c), one;
    }
    if (_accept('b')) return _one(_step::at_edge);
    if (_accept('B')) return _one(_step::not_at_edge);
    if (_at != _end && *_at >= '1' && *_at <= '9') {
      int number = _number();
      return _need(number <= _groups), _one(_step::recalls, 2 * number);
    }
    if (int c = _escape(letters); c >= 0) letters.set(c);
    return one;
  }
  // It gives the letter after a backslash, or adds a class such as \d and gives −1.
  int _escape(bitset<256>& letters) {
    int c = _next(), kind = c | 32;
    if (kind == 'd' || kind == 's' || kind == 'w') {
      for (int other = 0; other < 256; other++)
        if ((kind == 'd' ? isdigit(other) : kind == 's' ? isspace(other) != 0 : _is_in_word(other)) == (c == kind)) letters.set(other);
      return -1;
    }
    if (c == 'x') {
      char digits[3] = {(char)_next(), (char)_next()};
      return _need(isxdigit(digits[0]) && isxdigit(digits[1])), strtol(digits, nullptr, 16);
    }
    if (c == 'c' || c == 'u') _fail(IS_ODD_PATTERN);
    const char *names = "0bfnrtv", *name = c ? strchr(names, c) : nullptr;
    return name ? "\0\b\f\n\r\t\v"[name - names] : c;
  }
  int _letter(bitset<256>& letters) {
    int c = _next();
    if (c == '[' && _at != _end && strchr(":.=", *_at)) _fail(IS_ODD_PATTERN);
    return c == '\\' ? _escape(letters) : c;
  }
  void _bracket(bitset<256>& letters) {
    bool is_inverted = _accept('^');
    while (!_accept(']')) {
      int low = _letter(letters), high = low;
      if (_end - _at > 1 && *_at == '-' && _at[1] != ']') {
        _at++, high = _letter(letters);
        _need(low >= 0 && high >= 0 && (char)low <= (char)high);
      }
      for (int c = (char)low; low >= 0 && c <= (char)high; c++) letters.set(c & 255);
    }
    if (is_inverted) letters.flip();
  }
};

struct _pattern_walker {
  const _step *_first, *_last;
  const char *_start, *_end;
  const char** _slots;
  bool _needs_all, _needs_some;

  bool _is_edge(const char* at) const { return (at != _start && _is_in_word(at[-1])) != (at != _end && _is_in_word(*at)); }
  bool _walk(const _step* step, const char* at) {
    for (; step != _last; step++) {
      switch (step->kind) {
        case _step::takes:
          if (at == _end || !step->letters[*at++ & 255]) return false;
          break;
        case _step::forks:
          if (_walk(step + step->a, at)) return true;
          step += step->b - 1;
          break;
        case _step::jumps: step += step->a - 1; break;
        case _step::repeats: step += _slots[step->a] != at ? step->b - 1 : 0; break;
        case _step::saves: {
          const char* old = exchange(_slots[step->a], at);
          return _walk(step + 1, at) || (_slots[step->a] = old, false);
        }
        case _step::recalls: {
          long length = _slots[step->a + 1] - _slots[step->a];
          if (!_slots[step->a + 1] || length < 0 || length > _end - at || memcmp(at, _slots[step->a], length)) return false;
          at += length;
          break;
        }
        default:
          if (step->kind == _step::at_start ? at != _start : step->kind == _step::at_end ? at != _end : _is_edge(at) != (step->kind == _step::at_edge))
            return false;
      }
    }
    _slots[1] = at;
    return (!_needs_all || at == _end) && (!_needs_some || at != _slots[0]);
  }
};
`
