package headers

const bitsetHeader = `// Bits, 64 to a word.

template <size_t N> struct bitset {
  static constexpr size_t _count = N ? (N + 63) / 64 : 1;
  unsigned long _words[_count];

  struct reference {
    bitset* _of;
    size_t _at;
    inline operator bool() const { return _of->_get(_at); }
    inline bool operator~() const { return !_of->_get(_at); }
    inline reference& operator=(bool value) { return _of->_put(_at, value), *this; }
    inline reference& operator=(const reference& other) { return *this = (bool)other; }
    reference& flip() { return *this = ~*this; }
  };

  bitset() = default;
  bitset(unsigned long long bits) { _words[0] = bits, _trim(); }
  explicit bitset(const string& digits) {
    size_t length = digits.size() < N ? digits.size() : N;
    for (size_t i = 0; i < length; i++) {
      if ((digits[i] | 1) != '1') throw invalid_argument("bitset::_M_copy_from_ptr");
      _put(length - 1 - i, digits[i] == '1');
    }
  }
  explicit bitset(const char* digits) : bitset(string(digits)) {}

  static constexpr size_t size() { return N; }
  inline bool operator[](size_t at) const { return _get(at); }
  inline reference operator[](size_t at) { return {this, at}; }
  bool test(size_t at) const { return _get(_checked(at, "test")); }
  bitset& set(size_t at, bool value = true) { return _put(_checked(at, "set"), value), *this; }
  bitset& reset(size_t at) { return set(_checked(at, "reset"), false); }
  bitset& flip(size_t at) { return set(at, !_get(_checked(at, "flip"))); }
#define EACH_WORD(change) \
    for (size_t i = 0; i < _count; i++) _words[i] change; \
    return _trim();
  bitset& set() { EACH_WORD(= ~0UL) }
  bitset& reset() { EACH_WORD(= 0) }
  bitset& flip() { EACH_WORD(^= ~0UL) }
  bitset& operator&=(const bitset& other) { EACH_WORD(&= other._words[i]) }
  bitset& operator|=(const bitset& other) { EACH_WORD(|= other._words[i]) }
  bitset& operator^=(const bitset& other) { EACH_WORD(^= other._words[i]) }
  bitset& operator>>=(size_t by) { EACH_WORD(= _word(i + by / 64) >> by % 64 | _word(i + by / 64 + 1) << 1 << (63 - by % 64)) }
  bitset& operator<<=(size_t by) {
    for (size_t i = _count; i-- > 0;) _words[i] = _word(i - by / 64) << by % 64 | _word(i - by / 64 - 1) >> 1 >> (63 - by % 64);
    return _trim();
  }
  bitset operator~() const { return bitset(*this).flip(); }
  bitset operator<<(size_t by) const { return bitset(*this) <<= by; }
  bitset operator>>(size_t by) const { return bitset(*this) >>= by; }
  friend bitset operator&(bitset a, const bitset& b) { return a &= b; }
  friend bitset operator|(bitset a, const bitset& b) { return a |= b; }
  friend bitset operator^(bitset a, const bitset& b) { return a ^= b; }
  friend bool operator==(const bitset& a, const bitset& b) { return memcmp(a._words, b._words, sizeof a._words) == 0; }
  friend ostream& operator<<(ostream& out, const bitset& bits) { return out << bits.to_string(); }
  friend istream& operator>>(istream& in, bitset& bits) {
    string digits;
    for (in >> ws; digits.size() < N && (in.peek() | 1) == '1';) digits += in.get();
    if (digits.empty()) in.setstate(ios::failbit);
    bits = bitset(digits);
    bits._trim();
    return in;
  }

  size_t count() const {
    size_t ones = 0;
    for (unsigned long word : _words) ones += __builtin_popcountll(word);
    return ones;
  }
  bool any() const { return count() > 0; }
  bool none() const { return count() == 0; }
  bool all() const { return count() == N; }
  unsigned long to_ulong() const { return count() == __builtin_popcountll(_words[0]) ? _words[0] : throw overflow_error("bitset::to_ulong"); }
  unsigned long long to_ullong() const { return to_ulong(); }
  string to_string(char zero = '0', char one = '1') const {
    string digits;
    for (size_t at = N; at-- > 0;) digits += _get(at) ? one : zero;
    return digits;
  }
  size_t _Find_first() const { return _Find_next(-1); }
  size_t _Find_next(size_t at) const {
    while (++at < N && !_get(at))
      if (_words[at / 64] == 0) at |= 63;
    return at < N ? at : N;
  }

  inline unsigned long _word(size_t i) const { return i < _count ? _words[i] : 0; }
  inline bool _get(size_t at) const { return _words[at / 64] >> at % 64 & 1; }
  inline void _put(size_t at, bool value) {
    _words[at / 64] = _words[at / 64] & ~(1UL << at % 64) | (unsigned long)value << at % 64;
    _note(CHANGES, this, at);
  }
  size_t _checked(size_t at, const char* function) const {
    if (at >= N) _throw_out_of_range((string("bitset::") + function + ": __position (which is %zu) >= _Nb (which is %zu)").c_str(), at, N);
    return at;
  }
  bitset& _trim() {
    if (N % 64) _words[_count - 1] &= (1UL << N % 64) - 1;
    _note(REFILLS, this, 0);
    return *this;
  }
};
`
