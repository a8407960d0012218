package headers

const mathHeader = `// Mathematics, limits and bits.

constexpr int abs(int n) { return n < 0 ? -n : n; }
constexpr long abs(long n) { return n < 0 ? -n : n; }
constexpr long long abs(long long n) { return n < 0 ? -n : n; }
inline __int128 abs(__int128 n) { return n < 0 ? -n : n; }
inline double abs(double x) { return fabs(x); }
inline float abs(float x) { return fabs(x); }
inline long double abs(long double x) { return fabs(x); }
constexpr long labs(long n) { return n < 0 ? -n : n; }
constexpr long long llabs(long long n) { return n < 0 ? -n : n; }

extern "cmath math.h complex random valarray";

constexpr double M_PI = 3.14159265358979323846;
constexpr double M_PI_2 = M_PI / 2;
constexpr double M_PI_4 = M_PI / 4;
constexpr double M_E = 2.7182818284590452354;
constexpr double M_LN2 = 0.69314718055994530942;
constexpr double M_LN10 = 2.30258509299404568402;
constexpr double M_SQRT2 = 1.41421356237309504880;
namespace numbers {
constexpr double pi = M_PI, e = M_E, sqrt2 = M_SQRT2, ln2 = M_LN2, phi = 1.6180339887498948482;
}

long double _apply_to_long_double(const char* name, long double x, long double y);
template <class A, class B> using _if_long = enable_if_t<is_same_v<decltype(A() + B() + 0.0), long double>, long double>;
template <class A, class B> using _if_float = enable_if_t<is_same_v<A, float> && is_same_v<B, float>, float>;

#define OF_ONE(name) \
  double name(double x); \
  inline float name(float x) { return name((double)x); } \
  long double name(long double x) { return _apply_to_long_double(#name, x, x); } \
  inline float name##f(float x) { return name(x); } \
  long double name##l(long double x) { return name(x); }
#define OF_TWO(name) \
  double name(double x, double y); \
  template <class A, class B> inline _if_float<A, B> name(A x, B y) { return name((double)x, (double)y); } \
  template <class A, class B> _if_long<A, B> name(A x, B y) { return _apply_to_long_double(#name, x, y); } \
  inline float name##f(float x, float y) { return name(x, y); } \
  long double name##l(long double x, long double y) { return name(x, y); }
OF_ONE(sqrt) OF_ONE(cbrt) OF_ONE(fabs) OF_ONE(floor) OF_ONE(ceil) OF_ONE(trunc) OF_ONE(round) OF_ONE(rint)
OF_ONE(exp) OF_ONE(exp2) OF_ONE(expm1) OF_ONE(log) OF_ONE(log2) OF_ONE(log10) OF_ONE(log1p)
OF_ONE(sin) OF_ONE(cos) OF_ONE(tan) OF_ONE(asin) OF_ONE(acos) OF_ONE(atan) OF_ONE(sinh) OF_ONE(cosh) OF_ONE(tanh)
OF_TWO(pow) OF_TWO(atan2) OF_TWO(hypot) OF_TWO(fmod)
double remainder(double x, double y);
double copysign(double x, double sign);
double nextafter(double x, double towards);
double ldexp(double x, int exponent);

inline double nearbyint(double x) { return rint(x); }
template <class T> inline long lround(T x) { return round(x); }
template <class T> inline long long llround(T x) { return round(x); }
template <class T> inline long long llroundl(T x) { return round(x); }
template <class T> inline long lrint(T x) { return rint(x); }
template <class T> inline long long llrint(T x) { return rint(x); }
template <class T> inline bool isnan(T x) { return x != x; }
template <class T> inline bool isinf(T x) { return x == x && x - x != x - x; }
template <class T> inline bool isfinite(T x) { return x - x == x - x; }
inline bool signbit(double x) { return copysign(1, x) < 0; }
// Each works in its arguments' type, as the functions above do.
#define OF_TWO_BY(name, ...) \
  inline double name(double a, double b) { return __VA_ARGS__; } \
  template <class A, class B> inline _if_float<A, B> name(A a, B b) { return __VA_ARGS__; } \
  template <class A, class B> _if_long<A, B> name(A a, B b) { return name##l(a, b); } \
  inline float name##f(float a, float b) { return __VA_ARGS__; } \
  long double name##l(long double a, long double b) { return __VA_ARGS__; }
OF_TWO_BY(fmax, a > b || b != b ? a : b)
OF_TWO_BY(fmin, a < b || b != b ? a : b)
OF_TWO_BY(fdim, a <= b ? 0 : a - b)
template <class A, class B> _if_float<A, B> copysign(A x, B sign) { return copysign((double)x, (double)sign); }
template <class T> _if_float<T, T> ldexp(T x, int exponent) { return ldexp((double)x, exponent); }
template <class T> _if_long<T, T> ldexp(T x, int exponent) { return x * powl(2, exponent); }
template <class A, class B> _if_long<A, B> copysign(A x, B sign) { return signbit(x) == signbit(sign) ? x : -(long double)x; }
template <class A, class B> _if_long<A, B> remainder(A x, B y) = delete;
template <class A, class B> _if_long<A, B> nextafter(A x, B towards) = delete;
template <class A, class B> _if_float<A, B> nextafter(A x, B towards) = delete;
double hypot(double x, double y, double z) { return sqrtl((long double)x * x + (long double)y * y + (long double)z * z); }
double modf(double x, double* whole) { return copysign(x - (*whole = trunc(x)), x); }
double frexp(double x, int* exponent) {
  *exponent = x == 0 || !isfinite(x) ? 0 : (int)floor(log2(fabs(x))) + 1;
  if (x != 0 && fabs(ldexp(x, -*exponent)) < 0.5) --*exponent;
  return ldexp(x, -*exponent);
}

template <class T> struct complex {
  typedef T value_type;
  T _real, _imaginary;
  complex() = default;
  inline complex(T real, T imaginary = 0) : _real(real), _imaginary(imaginary) {}
  inline T real() const { return _real; }
  inline T imag() const { return _imaginary; }
  void real(T x) { _real = x; }
  void imag(T y) { _imaginary = y; }
  inline complex operator-() const { return {-_real, -_imaginary}; }
  inline friend complex operator+(const complex& a, const complex& b) { return {a._real + b._real, a._imaginary + b._imaginary}; }
  inline friend complex operator-(const complex& a, const complex& b) { return {a._real - b._real, a._imaginary - b._imaginary}; }
  inline friend complex operator*(const complex& a, const complex& b) {
    return {a._real * b._real - a._imaginary * b._imaginary, a._real * b._imaginary + a._imaginary * b._real};
  }
  friend complex operator/(const complex& a, T b) { return {a._real / b, a._imaginary / b}; }
  friend complex operator/(const complex& a, const complex& b) {
    if constexpr (!_trait(floating, T)) return a * conj(b) / norm(b);
    else if (fabs(b._real) < fabs(b._imaginary)) { // Smith's method, as GCC has it
      T ratio = b._real / b._imaginary;
      return complex(a._real * ratio + a._imaginary, a._imaginary * ratio - a._real) / (b._real * ratio + b._imaginary);
    } else {
      T ratio = b._imaginary / b._real;
      return complex(a._imaginary * ratio + a._real, a._imaginary - a._real * ratio) / (b._imaginary * ratio + b._real);
    }
  }
  friend bool operator==(const complex& a, const complex& b) { return a._real == b._real && a._imaginary == b._imaginary; }
  complex& operator+=(const complex& b) { return *this = *this + b; }
  complex& operator-=(const complex& b) { return *this = *this - b; }
  complex& operator*=(const complex& b) { return *this = *this * b; }
  complex& operator/=(const complex& b) { return *this = *this / b; }
  friend T real(const complex& z) { return z._real; }
  friend T imag(const complex& z) { return z._imaginary; }
  friend T norm(const complex& z) { return z._real * z._real + z._imaginary * z._imaginary; }
  friend T abs(const complex& z) { return hypot(z._real, z._imaginary); }
  friend T arg(const complex& z) { return atan2(z._imaginary, z._real); }
  friend complex conj(const complex& z) { return {z._real, -z._imaginary}; }
  friend complex exp(const complex& z) { return polar(exp(z._real), z._imaginary); }
  friend complex log(const complex& z) { return {_log_length(fabs(z._real), fabs(z._imaginary)), arg(z)}; }
  friend complex sqrt(const complex& z) {
    T x = z._real, y = z._imaginary, larger = sqrt((abs(z) + fabs(x)) / 2), smaller = x == 0 ? larger : fabs(y / larger) / 2;
    return x < 0 ? complex(smaller, copysign(larger, y)) : complex(larger, copysign(smaller, y));
  }
  // As in GCC, the method depends on the types, and shows in the last digits.
  friend complex pow(const complex& z, const complex& w) { return z == T() && w._real > 0 ? complex(0, w._imaginary < 0 ? 0 : -0.0) : exp(w * log(z)); }
  friend complex pow(T x, const complex& w) { return x > 0 ? polar(pow(x, w._real), w._imaginary * log(x)) : pow(complex(x), w); }
  template <class U, class R = decltype(T() + conditional_t<is_same_v<U, int>, T, conditional_t<_trait(integral, U), double, U>>()),
    class = enable_if_t<_trait(scalar, U)>> friend complex<R> pow(const complex& z, U y) { return _power(complex<R>(z._real, z._imaginary), y); }
  friend istream& operator>>(istream& in, complex& z) { return _read_complex(in, z); }
  friend ostream& operator<<(ostream& out, const complex& z) {
    ostringstream whole; // so that a width is for all of it
    whole.flags(out.flags()), whole.precision(out.precision());
    whole << '(' << z._real << ',' << z._imaginary << ')';
    return out << whole.str();
  }
};
template <class T> complex<T> polar(T length, T angle) { return {length * cos(angle), length * (angle == 0 ? angle : sin(angle))}; } // -0 stays
template <class T, class U> static complex<T> _power(complex<T> z, U y) {
  if constexpr (is_same_v<U, int>) {
    complex<T> power = y % 2 ? z : complex<T>(1);
    for (int n = y; n /= 2;)
      if (z *= z; n % 2) power *= z;
    return y < 0 ? complex<T>(1) / power : power;
  } else if (z._imaginary == 0 && z._real > 0) return pow(z._real, (T)y);
  else return z = log(z), polar<T>(exp((T)y * z._real), (T)y * z._imaginary);
}
// What x * x loses in rounding, by Dekker's split.
template <class T> static T _square_error(T x) {
  T wide = x * ((1L << (numeric_limits<T>::digits + 1) / 2) + 1), high = wide - (wide - x), low = x - high;
  return high * high - x * x + 2 * high * low + low * low;
}
// Near the unit circle it keeps the digits that hypot would lose, as glibc does.
template <class T> static T _log_length(T x, T y) {
  if (x < y) return _log_length(y, x);
  if (x >= 1 && x < 2 && y < 1) return log1p((x - 1) * (x + 1) + y * y) / 2;
  if (x < 1 && x * x + y * y >= 0.5) return log1p(x * x - 1 + y * y + (_square_error(x) + _square_error(y))) / 2;
  return log(hypot(x, y));
}
template <class T> static istream& _read_complex(istream& in, complex<T>& z) {
  T x, y = 0;
  char c;
  if (!(in >> c)) return in;
  if (c != '(') in.putback(c) >> x;
  else {
    if (in >> x >> c && c == ',') in >> y >> c;
    if (in && c != ')') in.putback(c).setstate(ios::failbit);
  }
  if (in) z = {x, y};
  return in;
}

extern "";

template <class T> struct numeric_limits {
  static constexpr bool is_signed = _trait(negative, T), is_integer = true, has_infinity = false;
  static constexpr int digits = is_same_v<T, bool> ? 1 : 8 * sizeof(T) - is_signed;
  static constexpr int digits10 = digits * 643 / 2136;
  static constexpr T max() { return is_signed ? ((T)1 << (digits - 1)) - 1 + ((T)1 << (digits - 1)) : ~(T)0; }
  static constexpr T min() { return is_signed ? -max() - 1 : 0; }
  static constexpr T lowest() { return min(); }
  static constexpr T epsilon() { return 0; }
  static constexpr T infinity() { return 0; }
};
#define LIMITS(T, PREFIX, bits, most_digits) \
  template <> struct numeric_limits<T> { \
    static constexpr bool is_signed = true, is_integer = false, has_infinity = true; \
    static constexpr int digits = bits, digits10 = PREFIX##_DIG, max_digits10 = most_digits; \
    static constexpr T max() { return PREFIX##_MAX; } \
    static constexpr T min() { return PREFIX##_MIN; } \
    static constexpr T lowest() { return -PREFIX##_MAX; } \
    static constexpr T epsilon() { return PREFIX##_EPSILON; } \
    static constexpr T infinity() { return INFINITY; } \
    static constexpr T quiet_NaN() { return NAN; } \
  };
LIMITS(float, FLT, 24, 9)
LIMITS(double, DBL, 53, 17)
LIMITS(long double, LDBL, 64, 21)

int __builtin_popcountll(unsigned long long n);
int __builtin_clzll(unsigned long long n);
int __builtin_ctzll(unsigned long long n);
inline int __builtin_popcount(unsigned n) { return __builtin_popcountll(n); }
inline int __builtin_popcountl(unsigned long n) { return __builtin_popcountll(n); }
inline int __builtin_clz(unsigned n) { return __builtin_clzll(n) - 32; }
inline int __builtin_clzl(unsigned long n) { return __builtin_clzll(n); }
inline int __builtin_ctz(unsigned n) { return __builtin_ctzll(n | 1ULL << 32); }
inline int __builtin_ctzl(unsigned long n) { return __builtin_ctzll(n); }
inline int __builtin_parity(unsigned n) { return __builtin_popcountll(n) & 1; }
inline int __builtin_parityll(unsigned long long n) { return __builtin_popcountll(n) & 1; }
inline int __builtin_ffs(int n) { return n ? __builtin_ctz(n) + 1 : 0; }
inline int __builtin_ffsll(long long n) { return n ? __builtin_ctzll(n) + 1 : 0; }
inline long __builtin_expect(long value, long expected) { return value; }
inline void __builtin_unreachable() { _fail(ABORTS); }
template <class A, class B, class R> bool __builtin_add_overflow(A a, B b, R* sum) { return (*sum = (__int128)a + b) != (__int128)a + b; }
template <class A, class B, class R> bool __builtin_sub_overflow(A a, B b, R* rest) { return (*rest = (__int128)a - b) != (__int128)a - b; }
template <class A, class B, class R> bool __builtin_mul_overflow(A a, B b, R* product) {
  __int128 exact = (unsigned __int128)a * b;
  return (*product = exact) != exact;
}
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }

extern "bit";
template <class T> inline int popcount(T n) { return __builtin_popcountll(n); }
template <class T> inline T bit_width(T n) { return 64 - __builtin_clzll(n); }
template <class T> inline int countl_zero(T n) { return 8 * sizeof(T) - bit_width(n); }
template <class T> inline int countr_zero(T n) { return n ? __builtin_ctzll(n) : 8 * sizeof(T); }
template <class T> inline int countr_one(T n) { return countr_zero<T>(~n); }
template <class T> inline bool has_single_bit(T n) { return popcount(n) == 1; }
template <class T> inline T bit_floor(T n) { return n ? (T)1 << (bit_width(n) - 1) : 0; }
template <class T> inline T bit_ceil(T n) { return n > 1 ? (T)1 << bit_width<T>(n - 1) : 1; }
extern "";
`
