package headers

const coreHeader = `// Types, traits, and what the checker and the VM need by name.

typedef unsigned long size_t;
typedef long ssize_t;
typedef long ptrdiff_t;
typedef long intptr_t;
typedef unsigned long uintptr_t;
typedef long intmax_t;
typedef unsigned long uintmax_t;
typedef signed char int8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t;
typedef int int32_t;
typedef unsigned uint32_t;
typedef long int64_t;
typedef unsigned long uint64_t;
typedef long int_fast32_t;
typedef unsigned long uint_fast32_t;
typedef long int_fast64_t;
typedef unsigned long uint_fast64_t;
typedef int __int32_t;
typedef long __int64_t;
typedef unsigned long __uint64_t;
typedef __int128 __int128_t;
typedef unsigned __int128 __uint128_t;
typedef unsigned uint;
typedef unsigned short ushort;
typedef unsigned long ulong;
typedef long streamsize;
typedef long streamoff;
typedef long streampos;
typedef char* va_list;
using nullptr_t = decltype(nullptr);

// What a container has done, as package compile numbers it.
#define MISSES 0
#define FINDS 1
#define PUSHES 2
#define POPS 3
#define ERASES 4
#define REFILLS 5
#define CHANGES 6
template <class C, class E> void _note(int use, const C* container, const E& element_or_key);

// Mistakes, as package vm numbers them.
#define IS_EMPTY 0
#define IS_END 1
#define ABORTS 3
#define IS_FOREIGN 4
#define IS_ODD_PATTERN 5
#define LACKS_ROOM 6
#define IS_UNOWNED 7
void _fail(int mistake);

void* _storage(size_t count, size_t size, int type, const void* owner);
void* _node(size_t count, size_t size, int type, const void* owner);
void _own(const void* block, const void* owner);
void _resize(const void* block, size_t bytes);
void _release(const void* block);
void _clear(void* bytes, size_t size);
long _extent(const void* block);
#define STORAGE(T, count, owner) ((T*)_storage(count, sizeof(T), _trait(number, T), owner))
#define NODE(T, owner) ((T*)_node(1, sizeof(T), _trait(number, T), owner))
#define FORWARD(T, value) static_cast<T&&>(value)

template <class T, T constant> struct integral_constant {
  static constexpr T value = constant;
  constexpr operator T() const { return constant; }
};
using true_type = integral_constant<bool, true>;
using false_type = integral_constant<bool, false>;

template <bool holds, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { typedef T type; };
template <bool holds, class T = void> using enable_if_t = typename enable_if<holds, T>::type;
template <class... T> using void_t = void;
template <bool holds, class T, class F> struct conditional { typedef T type; };
template <class T, class F> struct conditional<false, T, F> { typedef F type; };
template <bool holds, class T, class F> using conditional_t = typename conditional<holds, T, F>::type;
template <class A, class B> struct is_same : false_type {};
template <class A> struct is_same<A, A> : true_type {};
template <class A, class B> constexpr bool is_same_v = is_same<A, B>::value;
template <class T> struct is_pointer : false_type {};
template <class T> struct is_pointer<T*> : true_type {};
template <class T> constexpr bool is_pointer_v = is_pointer<T>::value;
template <class T> struct remove_reference { typedef T type; };
template <class T> struct remove_reference<T&> { typedef T type; };
template <class T> struct remove_reference<T&&> { typedef T type; };
template <class T> using remove_reference_t = typename remove_reference<T>::type;
template <class T> struct remove_const { typedef T type; };
template <class T> struct remove_const<const T> { typedef T type; };
template <class T> using remove_const_t = typename remove_const<T>::type;
template <class T> using remove_cv_t = remove_const_t<T>;
template <class T> using remove_cvref_t = remove_const_t<remove_reference_t<T>>;
template <class T> T&& declval();
template <class T> T _decayed(T value);
template <class T> using decay_t = decltype(_decayed(declval<remove_reference_t<T>>()));
template <class T> struct decay { typedef decay_t<T> type; };
template <class A, class B> using common_type_t = decay_t<decltype(true ? declval<A>() : declval<B>())>;

#define TRAIT(name, test) \
  template <class T> constexpr bool name##_v = test; \
  template <class T> struct name : integral_constant<bool, test> {};
TRAIT(is_integral, _trait(integral, T))
TRAIT(is_floating_point, _trait(floating, T))
TRAIT(is_arithmetic, (_trait(integral, T) || _trait(floating, T)))
TRAIT(is_enum, _trait(enumerated, T))
TRAIT(is_class, _trait(record, T))
TRAIT(is_signed, _trait(negative, T))
TRAIT(is_unsigned, (_trait(integral, T) && !_trait(negative, T)))
template <class T> struct is_const : false_type {};
template <class T> struct is_const<const T> : true_type {};
template <class T> constexpr bool is_const_v = is_const<T>::value;
TRAIT(is_void, (is_same_v<const T, const void>))
TRAIT(is_lvalue_reference, (is_same_v<T, remove_reference_t<T>&>))
TRAIT(is_rvalue_reference, (is_same_v<T, remove_reference_t<T>&&>))
TRAIT(is_reference, (!is_same_v<T, remove_reference_t<T>>))
template <class From, class To, class = void> struct is_convertible : false_type {};
template <class From, class To> struct is_convertible<From, To, decltype(_takes<To>(declval<From>()))> : true_type {};
template <class From, class To> constexpr bool is_convertible_v = is_convertible<From, To>::value;

// For a template that must not take two numbers for two iterators.
template <class I> using _if_iterator = enable_if_t<!_trait(integral, I) && !_trait(floating, I)>;

template <class T> struct initializer_list {
  typedef T value_type;
  typedef const T* iterator;
  const T* _data;
  size_t _size;
  initializer_list() = default;
  inline const T* begin() const { return _data; }
  inline const T* end() const { return _data + _size; }
  inline size_t size() const { return _size; }
};

template <class T> inline remove_reference_t<T>&& move(T&& value) { return _moved(value); }
template <class T> inline T&& forward(remove_reference_t<T>& value) { return FORWARD(T, value); }

struct strong_ordering {
  int _sign;
  static const strong_ordering less = {-1}, equal = {0}, equivalent = {0}, greater = {1}, unordered = {2};
  inline operator double() const { return _sign == 2 ? NAN : _sign; } // to be compared with 0
  inline bool operator==(const strong_ordering& other) const { return _sign == other._sign; }
};
typedef strong_ordering weak_ordering;
typedef strong_ordering partial_ordering;

// A partial type may hold a NaN, so that a <= b does not follow from b < a.
template <class A, class B> inline bool _at_most(const A& a, const B& b) {
  if constexpr (!_trait(partial, A) && !_trait(partial, B)) return !(b < a);
  else if constexpr (_trait(sequence, A)) return _precedes(a.begin(), a.end(), b.begin(), b.end(), true);
  else return a <= b;
}
template <class A, class B> strong_ordering _order(const A& a, const B& b) {
  if constexpr (_trait(partial, A) || _trait(partial, B)) return {a < b ? -1 : b < a ? 1 : _at_most(a, b) ? 0 : 2};
  else return {a < b ? -1 : b < a};
}
template <class T, size_t N> strong_ordering _order(const T (&a)[N], const T (&b)[N]) {
  for (size_t i = 0; i < N; i++)
    if (strong_ordering order = _order(a[i], b[i]); order._sign) return order;
  return {0};
}
template <class T> bool _same(const T& a, const T& b) { return a == b; }
template <class T, size_t N> bool _same(const T (&a)[N], const T (&b)[N]) { return _matches(a, a + N, b); }
template <class I, class J> static bool _matches(I a, I end, J b) {
  for (; a != end; ++a, ++b)
    if (!_same(*a, *b)) return false;
  return true;
}
template <class I, class J> static bool _precedes(I a, I a_end, J b, J b_end) {
  for (; a != a_end && b != b_end; ++a, ++b) {
    if (*a < *b) return true;
    if (*b < *a) return false;
  }
  return b != b_end;
}
// As containers compare: a NaN ends it.
template <class I, class J> static bool _precedes(I a, I a_end, J b, J b_end, bool or_equals) {
  for (; a != a_end && b != b_end; ++a, ++b) {
    if (*a < *b) return true;
    if (!_at_most(*a, *b)) return false;
  }
  return b != b_end || or_equals && a == a_end;
}

template <class T, class U> static void _assign_array(T& to, U&& from) { to = FORWARD(U, from); }
template <class T, size_t N, class U> static void _assign_array(T (&to)[N], U&& from) {
  for (size_t i = 0; i < N; i++) _assign_array(to[i], from[i]);
}

template <class T> static inline void _destroy(T* first, T* last) {
  if constexpr (_trait(destroyed, T))
    for (; first != last; ++first) first->~T();
}

// For an overload that takes a T&&. A number has no need of one.
#define IF_MOVED template <class U = T, class = enable_if_t<!_trait(scalar, U)>>

// What every container has, given begin(), end() and size().
#define CONTAINER \
  typedef size_t size_type; \
  typedef ptrdiff_t difference_type; \
  typedef value_type& reference; \
  typedef const value_type& const_reference; \
  inline iterator cbegin() const { return begin(); } \
  inline iterator cend() const { return end(); } \
  inline bool empty() const { return size() == 0; } \
  size_t max_size() const { return LONG_MAX / sizeof(value_type); }
#define REVERSIBLE \
  typedef std::reverse_iterator<iterator> reverse_iterator; \
  typedef reverse_iterator const_reverse_iterator; \
  inline reverse_iterator rbegin() const { return reverse_iterator(end()); } \
  inline reverse_iterator rend() const { return reverse_iterator(begin()); } \
  inline reverse_iterator crbegin() const { return rbegin(); } \
  inline reverse_iterator crend() const { return rend(); }
#define COMPARABLE(Self) \
  friend bool operator==(const Self& a, const Self& b) { return a.size() == b.size() && _matches(a.begin(), a.end(), b.begin()); } \
  friend bool operator<(const Self& a, const Self& b) { \
    if constexpr (_trait(partial, Self)) return _precedes(a.begin(), a.end(), b.begin(), b.end(), false); \
    else return _precedes(a.begin(), a.end(), b.begin(), b.end()); \
  }
`
