package headers

const numericHeader = `// Sums and divisors.

template <class T> T __gcd(T a, T b) {
  while (b != 0) {
    T rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

extern "numeric random";

template <class A, class B> constexpr common_type_t<A, B> gcd(A a, B b) { return b == 0 ? (a < 0 ? -a : a) : gcd(b, a % b); }
template <class A, class B> constexpr common_type_t<A, B> lcm(A a, B b) {
  common_type_t<A, B> product = a == 0 || b == 0 ? 0 : a / gcd(a, b) * b;
  return product < 0 ? -product : product;
}
template <class T> T midpoint(T a, T b) {
  if constexpr (_trait(floating, T)) return a / 2 + b / 2;
  else return a + ((__int128)b - a) / 2;
}
template <class I, class T> void iota(I first, I last, T value) {
  for (; first != last; ++first, ++value) *first = value;
}
template <class I, class T, class F = plus<>> T accumulate(I first, I last, T total, F add = F()) {
  for (; first != last; ++first) total = add(_moved(total), *first);
  return total;
}
template <class I, class T = _value_of<I>, class F = plus<>> T reduce(I first, I last, T total = T(), F add = F()) {
  if constexpr (_can_jump<I>::value) // by fours, which shows in a sum of fractions
    for (; last - first >= 4; first += 4) {
      T left = add(first[0], first[1]), right = add(first[2], first[3]), both = add(left, right);
      total = add(total, both);
    }
  return accumulate(first, last, total, add);
}
template <class I, class J, class T, class F = plus<>, class G = multiplies<>>
T inner_product(I first, I last, J other, T total, F add = F(), G multiply = G()) {
  for (; first != last; ++first, ++other) total = add(total, multiply(*first, *other));
  return total;
}
template <class I, class O, class F = plus<>> O partial_sum(I first, I last, O out, F add = F()) {
  if (first == last) return out;
  _value_of<I> total = *first;
  for (*out = total; ++out, ++first != last;) *out = total = add(total, *first);
  return out;
}
template <class I, class O, class F = plus<>> O inclusive_scan(I first, I last, O out, F add = F()) { return partial_sum(first, last, out, add); }
template <class I, class O, class F = minus<>> O adjacent_difference(I first, I last, O out, F subtract = F()) {
  if (first == last) return out;
  _value_of<I> before = *first;
  for (*out = before; ++out, ++first != last;) {
    _value_of<I> value = *first;
    *out = subtract(value, before);
    before = value;
  }
  return out;
}
`
