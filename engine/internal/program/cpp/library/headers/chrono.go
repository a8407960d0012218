package headers

const chronoHeader = `// The virtual clock, as C++ reads it.

template <long numerator, long denominator = 1> struct ratio {
  static constexpr long num = numerator, den = denominator;
};
using nano = ratio<1, 1000000000>;
using micro = ratio<1, 1000000>;
using milli = ratio<1, 1000>;

namespace chrono {
// A tick is so many parts of a second, of which there are so many in all.
template <class T, long parts, long whole> struct _duration {
  typedef T rep;
  T _count;
  _duration() = default;
  template <class U, class = enable_if_t<is_arithmetic_v<U>>> explicit _duration(U count) : _count(count) {}
  template <class U, long p, long w> _duration(_duration<U, p, w> d) {
    long common = gcd(p * whole, w * parts);
    _count = (common_type_t<T, U>)d._count * (p * whole / common) / (w * parts / common);
  }
  static _duration zero() { return _duration(0); }
  T count() const { return _count; }
  _duration& operator+=(_duration d) { return _count += d._count, *this; }
  _duration& operator-=(_duration d) { return _count -= d._count, *this; }
  template <class U> auto operator*(U factor) const { return _duration<common_type_t<T, U>, parts, whole>(_count * factor); }
  template <class U, class = enable_if_t<is_arithmetic_v<U>>> auto operator/(U divisor) const {
    return _duration<common_type_t<T, U>, parts, whole>(_count / divisor);
  }
  // Two are worked on in ticks that measure both.
  template <class U, long p, long w> using _with = _duration<common_type_t<T, U>, parts == p ? p : 1, whole % w == 0 ? whole : w % whole == 0 ? w : whole * w>;
#define ON_TICKS(sign) _with<U, p, w>(*this)._count sign _with<U, p, w>(d)._count
  template <class U, long p, long w> auto operator+(_duration<U, p, w> d) const { return _with<U, p, w>(ON_TICKS(+)); }
  template <class U, long p, long w> auto operator-(_duration<U, p, w> d) const { return _with<U, p, w>(ON_TICKS(-)); }
  template <class U, long p, long w> auto operator/(_duration<U, p, w> d) const { return ON_TICKS(/); }
  template <class U, long p, long w> bool operator<(_duration<U, p, w> d) const { return ON_TICKS(<); }
  template <class U, long p, long w> bool operator==(_duration<U, p, w> d) const { return ON_TICKS(==); }
};
template <class T, class Unit = ratio<1>> using duration = _duration<T, Unit::num, Unit::den>;
using nanoseconds = _duration<long, 1, 1000000000>;
using microseconds = _duration<long, 1, 1000000>;
using milliseconds = _duration<long, 1, 1000>;
using seconds = _duration<long, 1, 1>;
using minutes = _duration<long, 60, 1>;
using hours = _duration<long, 3600, 1>;
template <class To, class From> To duration_cast(From d) { return To(d); }
struct _instant {
  long _at = 0;
  nanoseconds time_since_epoch() const { return nanoseconds(_at); }
  nanoseconds operator-(_instant other) const { return nanoseconds(_at - other._at); }
  _instant operator+(nanoseconds d) const { return {_at + d._count}; }
  _instant operator-(nanoseconds d) const { return {_at - d._count}; }
  _instant& operator+=(nanoseconds d) { return _at += d._count, *this; }
  _instant& operator-=(nanoseconds d) { return _at -= d._count, *this; }
  bool operator<(_instant other) const { return _at < other._at; }
  bool operator==(_instant other) const { return _at == other._at; }
};
template <class Clock, class Duration = nanoseconds> using time_point = _instant;
struct steady_clock {
  typedef _instant time_point;
  typedef nanoseconds duration;
  static _instant now() { return {(1700000000 + _seed()) * 1000000000 + _nanoseconds()}; }
  static time_t to_time_t(_instant when) { return when._at / 1000000000; }
};
using system_clock = steady_clock;
using high_resolution_clock = steady_clock;
}
namespace chrono_literals {}
#define SUFFIX(name, parts, whole) \
  template <class T> auto _suffix_##name(T count) { return chrono::_duration<common_type_t<T, long>, parts, whole>(count); }
SUFFIX(ns, 1, 1000000000) SUFFIX(us, 1, 1000000) SUFFIX(ms, 1, 1000) SUFFIX(s, 1, 1) SUFFIX(min, 60, 1) SUFFIX(h, 3600, 1)

namespace this_thread {
static void sleep_for(chrono::nanoseconds length) { _sleep(length._count, false); }
static void sleep_until(chrono::_instant when) { sleep_for(when - chrono::steady_clock::now()); }
}
`
