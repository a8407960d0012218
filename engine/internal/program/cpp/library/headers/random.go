package headers

const randomHeader = `// Random numbers, in GCC's sequences.

template <class W, int n, int m, W twist, int u, W d, int s, W b, int t, W c, int l, W f> struct _twister {
  typedef unsigned long result_type;
  W _state[n];
  int _at;
  explicit _twister(result_type value = 5489) { seed(value); }
  void seed(result_type value = 5489) {
    _state[0] = value;
    for (_at = 1; _at < n; _at++) _state[_at] = f * (_state[_at - 1] ^ _state[_at - 1] >> (8 * sizeof(W) - 2)) + _at;
    _at = 0;
  }
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return (W)-1; }
  result_type operator()() {
    const W low = 0x7fffffff;
    W y = _state[_at] & ~low | _state[(_at + 1) % n] & low;
    y = _state[_at] = _state[(_at + m) % n] ^ y >> 1 ^ (y & 1 ? twist : 0);
    _at = (_at + 1) % n;
    y ^= y >> u & d;
    y ^= y << s & b;
    y ^= y << t & c;
    return y ^ y >> l;
  }
  void discard(unsigned long long count) {
    while (count--) (*this)();
  }
};
using mt19937 = _twister<unsigned, 624, 397, 0x9908b0df, 11, 0xffffffff, 7, 0x9d2c5680, 15, 0xefc60000, 18, 1812433253>;
using mt19937_64 = _twister<unsigned long, 312, 156, 0xb5026f5aa96619e9, 29, 0x5555555555555555, 17, 0x71d67fffeda60000, 37,
  0xfff7eee000000000, 43, 6364136223846793005>;

template <unsigned long multiplier> struct _congruence {
  typedef unsigned long result_type;
  result_type _state;
  explicit _congruence(result_type value = 1) { seed(value); }
  void seed(result_type value = 1) { _state = value % INT_MAX ? value % INT_MAX : 1; }
  static constexpr result_type min() { return 1; }
  static constexpr result_type max() { return INT_MAX - 1; }
  result_type operator()() { return _state = _state * multiplier % INT_MAX; }
};
using minstd_rand0 = _congruence<16807>;
using minstd_rand = _congruence<48271>;
using default_random_engine = minstd_rand0;

// It follows the option seed, so that a figure is the same for every reader.
unsigned long _device_turns;
struct random_device {
  typedef unsigned result_type;
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return UINT_MAX; }
  unsigned operator()() {
    unsigned long both[2] = {(unsigned long)_seed(), _device_turns++};
    return _hash_bytes(both, sizeof both);
  }
};

// A number from 0 to the highest.
template <class G> static unsigned long _draw(G& source, unsigned long highest) {
  const unsigned long range = G::max() - G::min(), count = highest + 1;
  if (range == highest) return source() - G::min();
  if (range < highest) {
    for (;;) {
      unsigned long coarse = (range + 1) * _draw(source, highest / (range + 1)), n = coarse + (source() - G::min());
      if (n <= highest && n >= coarse) return n;
    }
  }
  for (;;) {
    if (range == ULONG_MAX) { // Lemire's method
      unsigned __int128 product = (unsigned __int128)source() * count;
      if ((unsigned long)product >= -count % count) return product >> 64;
    } else if (range == UINT_MAX) {
      unsigned long product = source() * count;
      if ((unsigned)product >= -(unsigned)count % (unsigned)count) return product >> 32;
    } else if (unsigned long n = source() - G::min(); n < range / count * count) return n / (range / count);
  }
}
template <class T, class G> static T _draw_fraction(G& source) {
  const T gap = numeric_limits<T>::epsilon() / 2; // just below 1
  T sum = 0, scale = 1;
  while (scale * gap < 1) sum += (source() - G::min()) * scale, scale *= G::max() - G::min() + (T)1;
  return sum < scale ? sum / scale : 1 - gap;
}
template <class T = int> struct uniform_int_distribution {
  T _low, _high;
  uniform_int_distribution(T low = 0, T high = numeric_limits<T>::max()) : _low(low), _high(high) {}
  template <class G> T operator()(G& source) const { return _draw(source, (unsigned long)_high - _low) + _low; }
};
template <class T> uniform_int_distribution<T> _deduce_uniform_int_distribution(T low, T high);
template <class T = double> struct uniform_real_distribution {
  T _low, _high;
  uniform_real_distribution(T low = 0, T high = 1) : _low(low), _high(high) {}
  template <class G> T operator()(G& source) const { return _draw_fraction<T>(source) * (_high - _low) + _low; }
};
struct bernoulli_distribution {
  double _chance;
  explicit bernoulli_distribution(double chance = 0.5) : _chance(chance) {}
  template <class G> bool operator()(G& source) const { return _draw_fraction<double>(source) < _chance; }
};

extern "algorithm functional regex valarray";

// One number serves for two swaps, where the source's range allows.
template <class I, class G> void shuffle(I first, I last, G&& source) {
  unsigned long count = last - first, i = 1;
  if (count > 0 && (source.max() - source.min()) / count >= count) {
    if (count % 2 == 0) swap(first[i++], first[_draw(source, 1)]);
    for (; i < count; i += 2) {
      unsigned long both = _draw(source, (i + 1) * (i + 2) - 1);
      swap(first[i], first[both / (i + 2)]);
      swap(first[i + 1], first[both % (i + 2)]);
    }
  }
  for (; i < count; i++) swap(first[i], first[_draw(source, i)]);
}
template <class I> void random_shuffle(I first, I last) {
  for (ptrdiff_t i = 1; i < last - first; i++) swap(first[i], first[rand() % (i + 1)]);
}

extern "";
`
