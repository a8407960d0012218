package headers

const utilityHeader = `// Pairs, tuples, arrays and optional values.

#define SWAP_WHOLE { T held = _moved(a); a = _moved(b); b = _moved(held); }
template <class T> inline void swap(T& a, T& b) {
  if constexpr (_trait(scalar, T)) SWAP_WHOLE
  else _swap_object(a, b);
}
// A part of a pair, a tuple or an array may have a swap of its own.
template <class T> inline void _swap_object(T& a, T& b) SWAP_WHOLE
template <class A, class B> inline void _swap_object(pair<A, B>& a, pair<A, B>& b) {
  typedef pair<A, B> T;
  if constexpr (_trait(scalar, A) && _trait(scalar, B)) SWAP_WHOLE
  else swap(a.first, b.first), swap(a.second, b.second);
}
template <class H, class... R> inline void _swap_object(tuple<H, R...>& a, tuple<H, R...>& b) {
  swap(a._first, b._first);
  if constexpr (sizeof...(R) > 0) _swap_object(a._rest, b._rest);
}
template <class E, size_t N> inline void _swap_object(array<E, N>& a, array<E, N>& b) {
  typedef array<E, N> T;
  if constexpr (_trait(scalar, E)) SWAP_WHOLE
  else swap(a._items, b._items);
}
template <class T, size_t N> void swap(T (&a)[N], T (&b)[N]) {
  for (size_t i = 0; i < N; i++) swap(a[i], b[i]);
}
template <class T, class U = T> T exchange(T& place, U&& value) {
  T old = _moved(place);
  place = FORWARD(U, value);
  return old;
}

// A number is given by value, so that it can stay in a register.
template <class T> using _chosen = conditional_t<_trait(scalar, T), T, const T&>;
template <class T> constexpr _chosen<T> min(const T& a, const T& b) { return b < a ? b : a; }
template <class T> constexpr _chosen<T> max(const T& a, const T& b) { return a < b ? b : a; }
template <class T, class C> inline _chosen<T> min(const T& a, const T& b, C less) { return less(b, a) ? b : a; }
template <class T, class C> inline _chosen<T> max(const T& a, const T& b, C less) { return less(a, b) ? b : a; }
template <class T> const T* _min_place(const T* a, const T* b) { return *b < *a ? b : a; }
template <class T> const T* _max_place(const T* a, const T* b) { return *a < *b ? b : a; }
template <class T, class C> const T* _min_place(const T* a, const T* b, C less) { return less(*b, *a) ? b : a; }
template <class T, class C> const T* _max_place(const T* a, const T* b, C less) { return less(*a, *b) ? b : a; }
template <class T> T min(initializer_list<T> list) { return *min_element(list.begin(), list.end()); }
template <class T> T max(initializer_list<T> list) { return *max_element(list.begin(), list.end()); }
template <class T, class C> T min(initializer_list<T> list, C less) { return *min_element(list.begin(), list.end(), less); }
template <class T, class C> T max(initializer_list<T> list, C less) { return *max_element(list.begin(), list.end(), less); }

// Converts keeps a pair or a tuple from being made of what its parts cannot be made of.
template <class T> void _takes(T value);
template <class From, class To> using _converts = decltype(_takes<To>(declval<From>()));

template <class A, class B> struct pair {
  typedef A first_type;
  typedef B second_type;
  A first;
  B second;
  pair() = default;
  inline pair(const A& a, const B& b) : first(a), second(b) {}
  template <class X, class Y, class = enable_if_t<!_trait(scalar, A) || !_trait(scalar, B)>, class = _converts<X, A>, class = _converts<Y, B>>
  inline pair(X&& a, Y&& b) : first(FORWARD(X, a)), second(FORWARD(Y, b)) {}
  template <class X, class Y, class = _converts<const X&, A>, class = _converts<const Y&, B>>
  inline pair(const pair<X, Y>& other) : first(other.first), second(other.second) {}
  void swap(pair& other) { std::swap(*this, other); }
};
template <class A, class B, class X, class Y> inline bool operator==(const pair<A, B>& a, const pair<X, Y>& b) {
  return a.first == b.first && a.second == b.second;
}
template <class A, class B, class X, class Y> inline bool operator<(const pair<A, B>& a, const pair<X, Y>& b) {
  if constexpr (_trait(partial, A)) return a.first < b.first || _at_most(a.first, b.first) && a.second < b.second;
  else return a.first < b.first || !(b.first < a.first) && a.second < b.second;
}
template <class A, class B, class X, class Y> inline bool _at_most(const pair<A, B>& a, const pair<X, Y>& b) {
  return a.first < b.first || _at_most(a.first, b.first) && _at_most(a.second, b.second);
}
template <class T> struct _unwrap { typedef T type; };
template <class T> struct _unwrap<reference_wrapper<T>> { typedef T& type; };
template <class T> using _unwrapped = typename _unwrap<decay_t<T>>::type;
template <class A, class B> inline auto make_pair(A a, B b) {
  if constexpr (_trait(scalar, A) && _trait(scalar, B)) return pair<A, B>(a, b);
  else return pair<typename _unwrap<A>::type, typename _unwrap<B>::type>(_moved(a), _moved(b));
}
template <class A, class B> pair<A, B> _deduce_pair(A a, B b);

struct _forwarded {};
template <class... T> struct tuple;
template <> struct tuple<> {
  tuple() = default;
  inline tuple(_forwarded) {}
  inline bool _equals(const tuple&) const { return true; }
  inline bool _precedes(const tuple&) const { return false; }
  inline void _assign(const tuple&) {}
};
template <class H, class... T> struct tuple<H, T...> {
  H _first;
  tuple<T...> _rest;
  tuple() = default;
  inline tuple(const H& first, const T&... rest) : _first(first), _rest(rest...) {}
  template <class X, class... Y, class = enable_if_t<sizeof...(Y) == sizeof...(T) && !(_trait(scalar, H) && ... && _trait(scalar, T))>,
            class = enable_if_t<!is_reference_v<H> && (sizeof...(T) > 0)>, class = _converts<X, H>>
  inline tuple(X&& first, Y&&... rest) : _first(FORWARD(X, first)), _rest(_forwarded(), FORWARD(Y, rest)...) {}
  template <class X, class... Y, class = enable_if_t<sizeof...(Y) == sizeof...(T)>, class = _converts<const X&, H>>
  inline tuple(const tuple<X, Y...>& other) : _first(other._first), _rest(other._rest) {}
  template <class X, class Y, class = enable_if_t<sizeof...(T) == 1, X>> tuple(const pair<X, Y>& other) : _first(other.first), _rest(other.second) {}
  template <class X, class... Y, class = enable_if_t<sizeof...(Y) == sizeof...(T)>>
  inline tuple(_forwarded tag, X&& first, Y&&... rest) : _first(FORWARD(X, first)), _rest(tag, FORWARD(Y, rest)...) {}
  tuple(const tuple&) = default;
  tuple(tuple&&) = default;
  inline tuple& operator=(const tuple& other) { return _assign(other), *this; }
  template <class... X> inline tuple& operator=(const tuple<X...>& other) { return _assign(other), *this; }
  template <class X, class Y> inline tuple& operator=(const pair<X, Y>& other) { return _first = other.first, _rest._first = other.second, *this; }
  void swap(tuple& other) { _swap_object(*this, other); }
  template <class U> inline void _assign(const U& other) { _first = other._first, _rest._assign(other._rest); }
  template <class U> inline bool _equals(const U& other) const { return _first == other._first && _rest._equals(other._rest); }
  template <class U> inline bool _precedes(const U& other) const {
    if constexpr (_trait(partial, H)) return _first < other._first || _at_most(_first, other._first) && _rest._precedes(other._rest);
    else return _first < other._first || !(other._first < _first) && _rest._precedes(other._rest);
  }
};
template <class... A, class... B> bool operator==(const tuple<A...>& a, const tuple<B...>& b) { return a._equals(b); }
template <class... A, class... B> bool operator<(const tuple<A...>& a, const tuple<B...>& b) { return a._precedes(b); }
template <class H, class... A, class X, class... B> bool _at_most(const tuple<H, A...>& a, const tuple<X, B...>& b) {
  return a._first < b._first || _at_most(a._first, b._first) && _at_most(a._rest, b._rest);
}
// Numbers are taken by value, so that they can stay in registers.
template <class... T, class = enable_if_t<(_trait(scalar, T) && ...)>> inline tuple<T...> make_tuple(T... values) { return tuple<T...>(values...); }
template <class... T> inline auto make_tuple(T&&... values) { return tuple<_unwrapped<T>...>(_forwarded(), FORWARD(T, values)...); }
template <class... T> inline tuple<T&...> tie(T&... places) { return tuple<T&...>(places...); }
template <class... T> tuple<T...> _deduce_tuple(T... values);
struct _ignorer {
  template <class T> inline void operator=(const T&) const {}
};
const _ignorer ignore = {};

template <size_t N, class T> inline auto& get(T&& whole) {
  if constexpr (_part_kind<remove_cvref_t<T>>::value == 2) return whole[N];
  else if constexpr (_part_kind<remove_cvref_t<T>>::value == 1 && N == 0) return whole.first;
  else if constexpr (_part_kind<remove_cvref_t<T>>::value == 1) return whole.second;
  else if constexpr (N == 0) return whole._first;
  else return get<N - 1>(whole._rest);
}
template <class T, class H, class... R> T& get(const tuple<H, R...>& whole) {
  if constexpr (is_same_v<T, H>) return (T&)whole._first;
  else return get<T>(whole._rest);
}
template <class T> struct _part_kind : integral_constant<int, 0> {};
template <class A, class B> struct _part_kind<pair<A, B>> : integral_constant<int, 1> {};
template <class T, size_t N> struct _part_kind<array<T, N>> : integral_constant<int, 2> {};
template <class T> struct tuple_size;
template <class... T> struct tuple_size<tuple<T...>> : integral_constant<size_t, sizeof...(T)> {};
template <class A, class B> struct tuple_size<pair<A, B>> : integral_constant<size_t, 2> {};
template <class T> constexpr size_t tuple_size_v = tuple_size<T>::value;

template <class T, size_t N> struct array {
  typedef T value_type;
  typedef T* iterator;
  typedef const T* const_iterator;
  T _items[N];
  inline T& operator[](size_t i) const { return (T&)_items[i]; }
  T& at(size_t i) const {
    if (i >= N) _throw_out_of_range("array::at: __n (which is %zu) >= _Nm (which is %zu)", i, N);
    return (*this)[i];
  }
  inline T& front() const { return (*this)[0]; }
  inline T& back() const { return (*this)[N - 1]; }
  inline T* data() const { return (T*)_items; }
  inline T* begin() const { return (T*)_items; }
  inline T* end() const { return (T*)_items + N; }
  static constexpr size_t size() { return N; }
  void fill(const T& value) { std::fill(begin(), end(), value); }
  void swap(array& other) { std::swap(_items, other._items); }
  CONTAINER
  REVERSIBLE
  COMPARABLE(array)
};

struct nullopt_t {};
const nullopt_t nullopt = {};
template <class T> struct optional {
  vector<T> _held;
  optional() = default;
  optional(nullopt_t) {}
  optional(const optional&) = default;
  optional(optional&& other) { // which still has a value afterwards
    if (other) _held.push_back(_moved(*other));
  }
  optional& operator=(const optional& other) { return other ? _set(*other) : reset(), *this; }
  optional& operator=(optional&& other) { return other ? _set(_moved(*other)) : reset(), *this; }
  template <class U, class = enable_if_t<is_same_v<remove_cvref_t<U>, T> && !_trait(scalar, T)>>
  optional& operator=(U&& value) { return _set(FORWARD(U, value)), *this; }
  template <class U> void _set(U&& value) {
    if (has_value()) **this = FORWARD(U, value);
    else _held.push_back(FORWARD(U, value));
  }
  optional(const T& value) { _held.push_back(value); }
  IF_MOVED optional(T&& value) { _held.push_back(_moved(value)); }
  template <class U, class = enable_if_t<!_trait(scalar, T)>, class = _converts<const U*, T>> optional(const U* value) { _held.push_back(value); }
  bool has_value() const { return !_held.empty(); }
  explicit operator bool() const { return has_value(); }
  T& operator*() const { return _held.front(); }
  T* operator->() const { return &_held.front(); }
  T& value() const { return has_value() ? **this : throw bad_optional_access(); }
  template <class U = T> T value_or(U&& otherwise) const {
    if (has_value()) return **this;
    return FORWARD(U, otherwise);
  }
  void reset() { _held.clear(); }
  T* begin() const { return _held.begin(); }
  T* end() const { return _held.end(); }
  template <class... A> T& emplace(A&&... arguments) { return reset(), _held.emplace_back(FORWARD(A, arguments)...); }
  friend bool operator==(const optional& a, const optional& b) { return a._held == b._held; }
  friend bool operator<(const optional& a, const optional& b) { return a._held < b._held; }
};
template <class T> optional<T> _deduce_optional(T value);
template <class T> optional<decay_t<const T>> make_optional(const T& value) { return value; }
template <class T> optional<decay_t<T>> make_optional(T&& value) { return FORWARD(T, value); }
`
