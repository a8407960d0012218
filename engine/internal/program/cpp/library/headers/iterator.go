package headers

const iteratorHeader = `// Iterators. Those of a vector, a string and an array are plain pointers.

template <class I> struct _can_jump : false_type {};
template <class T> struct _can_jump<T*> : true_type {};
template <class T> struct _can_jump<_deque_iterator<T>> : true_type {};
template <class I> struct _can_jump<reverse_iterator<I>> : _can_jump<I> {};

template <class I, class = void> struct _only_advances : true_type {};
template <class I> struct _only_advances<I, decltype(--declval<I&>(), void())> : false_type {};

template <class I> using _value_of = remove_cvref_t<decltype(*declval<I&>())>;

struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};
template <class Tag, class T, class Distance = ptrdiff_t, class Pointer = T*, class Reference = T&> struct iterator {
  typedef Tag iterator_category;
  typedef T value_type;
  typedef Distance difference_type;
  typedef Pointer pointer;
  typedef Reference reference;
};
// The library's iterators do not name their types, so those follow from what they can do.
template <class I, class = void, class R = decltype(*declval<I&>())> struct _traits_of : iterator<
  conditional_t<_can_jump<I>::value, random_access_iterator_tag, conditional_t<!_only_advances<I>::value, bidirectional_iterator_tag,
  conditional_t<is_same_v<R, I&>, output_iterator_tag, forward_iterator_tag>>>, _value_of<I>, ptrdiff_t, remove_reference_t<R>*, R> {};
template <class T> struct _traits_of<istream_iterator<T>> : iterator<input_iterator_tag, T, ptrdiff_t, const T*, const T&> {};
template <class I, class R> struct _traits_of<I, decltype(declval<typename I::iterator_category>(), declval<typename I::value_type*>(), void()), R>
  : iterator<typename I::iterator_category, typename I::value_type, typename I::difference_type, remove_reference_t<R>*, R> {};
template <class I> struct iterator_traits : _traits_of<I> {};

template <class I> inline ptrdiff_t distance(I first, I last) {
  if constexpr (_can_jump<I>::value) return last - first;
  else {
    ptrdiff_t count = 0;
    for (; first != last; ++first) count++;
    return count;
  }
}
template <class I> inline I next(I at, ptrdiff_t count = 1) {
  if constexpr (_can_jump<I>::value) return at + count;
  else {
    for (; count > 0; count--) ++at;
    if constexpr (!_only_advances<I>::value)
      for (; count < 0; count++) --at;
    if (count < 0) _fail(IS_END);
    return at;
  }
}
template <class I> inline I prev(I at, ptrdiff_t count = 1) { return next(at, -count); }
template <class I> inline void advance(I& at, ptrdiff_t count) { at = next(at, count); }

#define POSTFIXES(Self) \
  inline Self operator++(int) { Self old = *this; ++*this; return old; } \
  inline Self operator--(int) { Self old = *this; --*this; return old; }

template <class I> struct reverse_iterator {
  I _base;
  reverse_iterator() = default;
  inline explicit reverse_iterator(I base) : _base(base) {}
  inline I base() const { return _base; }
  inline auto& operator*() const { return *prev(_base); }
  inline auto operator->() const { return &**this; }
  inline auto& operator[](ptrdiff_t i) const { return *(_base - i - 1); }
  inline reverse_iterator& operator++() { return --_base, *this; }
  inline reverse_iterator& operator--() { return ++_base, *this; }
  inline reverse_iterator& operator+=(ptrdiff_t n) { return _base -= n, *this; }
  inline reverse_iterator& operator-=(ptrdiff_t n) { return _base += n, *this; }
  inline reverse_iterator operator+(ptrdiff_t n) const { return reverse_iterator(_base - n); }
  inline reverse_iterator operator-(ptrdiff_t n) const { return reverse_iterator(_base + n); }
  inline ptrdiff_t operator-(const reverse_iterator& other) const { return other._base - _base; }
  inline bool operator==(const reverse_iterator& other) const { return _base == other._base; }
  inline bool operator<(const reverse_iterator& other) const { return other._base < _base; }
  POSTFIXES(reverse_iterator)
};
template <class I> reverse_iterator<I> make_reverse_iterator(I base) { return reverse_iterator<I>(base); }

#define OUTPUT(Self) \
  inline Self& operator*() { return *this; } \
  inline Self& operator++() { return *this; } \
  inline Self& operator++(int) { return *this; }
template <class C> struct back_insert_iterator {
  C* _container;
  void operator=(const typename C::value_type& value) { _container->push_back(value); }
  OUTPUT(back_insert_iterator)
};
template <class C> struct front_insert_iterator {
  C* _container;
  void operator=(const typename C::value_type& value) { _container->push_front(value); }
  OUTPUT(front_insert_iterator)
};
template <class C> struct insert_iterator {
  C* _container;
  typename C::iterator _at;
  void operator=(const typename C::value_type& value) { _at = next(_container->insert(_at, value)); }
  OUTPUT(insert_iterator)
};
template <class C> back_insert_iterator<C> back_inserter(C& container) { return {&container}; }
template <class C> front_insert_iterator<C> front_inserter(C& container) { return {&container}; }
template <class C> insert_iterator<C> inserter(C& container, typename C::iterator at) { return {&container, at}; }

template <class T> struct ostream_iterator {
  ostream* _out;
  const char* _separator;
  ostream_iterator(ostream& out, const char* separator = "") : _out(&out), _separator(separator) {}
  void operator=(const T& value) { *_out << value << _separator; }
  OUTPUT(ostream_iterator)
};
template <class T> struct istream_iterator {
  istream* _in;
  T _value;
  istream_iterator() = default;
  istream_iterator(istream& in) : _in(&in) { ++*this; }
  const T& operator*() const { return _value; }
  istream_iterator& operator++() { return _in = *_in >> _value ? _in : nullptr, *this; }
  istream_iterator operator++(int) { istream_iterator old = *this; ++*this; return old; }
  bool operator==(const istream_iterator& other) const { return _in == other._in; }
};

#define ACCESS(name, member, of_array) \
  template <class C> inline auto name(C&& container) -> decltype(container.member()) { return container.member(); } \
  template <class T, size_t N> inline auto name(T (&array)[N]) { return of_array; }
ACCESS(begin, begin, array + 0)
ACCESS(end, end, array + N)
ACCESS(cbegin, begin, array + 0)
ACCESS(cend, end, array + N)
ACCESS(rbegin, rbegin, reverse_iterator<T*>(array + N))
ACCESS(rend, rend, reverse_iterator<T*>(array + 0))
ACCESS(size, size, N)
ACCESS(empty, empty, false)
ACCESS(data, data, array + 0)
template <class C> inline ptrdiff_t ssize(const C& container) { return size(container); }
`
