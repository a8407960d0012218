package headers

const functionalHeader = `// Function objects.

#define OPERATION(name, Result, sign) \
  template <class T = void> struct name { \
    inline Result operator()(const T& a, const T& b) const { return a sign b; } \
  }; \
  template <> struct name<void> { \
    typedef void is_transparent; \
    template <class A, class B> inline auto operator()(const A& a, const B& b) const { return a sign b; } \
  }; \
  name<void> _deduce_##name();
OPERATION(less, bool, <)
OPERATION(greater, bool, >)
OPERATION(less_equal, bool, <=)
OPERATION(greater_equal, bool, >=)
OPERATION(equal_to, bool, ==)
OPERATION(not_equal_to, bool, !=)
OPERATION(logical_and, bool, &&)
OPERATION(logical_or, bool, ||)
OPERATION(plus, T, +)
OPERATION(minus, T, -)
OPERATION(multiplies, T, *)
OPERATION(divides, T, /)
OPERATION(modulus, T, %)
OPERATION(bit_and, T, &)
OPERATION(bit_or, T, |)
OPERATION(bit_xor, T, ^)
template <class T> struct negate {
  inline T operator()(const T& a) const { return -a; }
};

// What the algorithms compare with unless they are told. A program's operator< need not be const for these.
struct _ascending {
  template <class A, class B> inline bool operator()(A&& a, B&& b) const { return a < b; }
};
struct _equality {
  template <class A, class B> inline bool operator()(A&& a, B&& b) const { return a == b; }
};

size_t _hash_bytes(const void* bytes, size_t size);
template <class T> struct hash {
  inline size_t operator()(const T& value) const {
    if constexpr (_trait(floating, T)) return value == 0 ? 0 : _hash_bytes(&value, sizeof(T));
    else return (size_t)value;
  }
};
template <> struct hash<string> {
  inline size_t operator()(const string& s) const { return _hash_bytes(s._data, s._size); }
};
template <> struct hash<string_view> {
  inline size_t operator()(string_view s) const { return _hash_bytes(s._data, s._size); }
};

template <class T> struct reference_wrapper {
  T* _target;
  reference_wrapper(T& target) : _target(&target) {}
  operator T&() const { return *_target; }
  T& get() const { return *_target; }
  template <class... A> decltype(auto) operator()(A&&... arguments) const { return (*_target)(FORWARD(A, arguments)...); }
};
template <class T> reference_wrapper<T> ref(T& target) { return target; }
template <class T> reference_wrapper<const T> cref(const T& target) { return target; }

template <class R, class... A> struct _callable {
  virtual ~_callable() {}
  virtual _callable* _clone() const = 0;
  virtual R _call(A... arguments) = 0;
};
template <class F, class R, class... A> struct _holder : _callable<R, A...> {
  F _held;
  _holder(F&& held) : _held(_moved(held)) {}
  _callable<R, A...>* _clone() const { return new (NODE(_holder, nullptr)) _holder(*this); }
  R _call(A... arguments) {
    if constexpr (is_same_v<R, void>) _held(FORWARD(A, arguments)...);
    else return _held(FORWARD(A, arguments)...);
  }
};
template <class Signature> struct function;
template <class F> struct _is_function : false_type {};
template <class Signature> struct _is_function<function<Signature>> : true_type {};
template <class R, class... A> struct function<R(A...)> {
  _callable<R, A...>* _target;
  function() = default;
  function(nullptr_t) {}
  function(const function& other) : _target(other._target ? other._target->_clone() : nullptr) {}
  function(function&& other) : _target(other._target) { other._target = nullptr; }
  template <class F, class = enable_if_t<!is_same_v<F, function>>, class = decltype(declval<F&>()(declval<A>()...))> function(F held) {
    typedef _holder<F, R, A...> Holder;
    if constexpr (is_pointer_v<F> || _is_function<F>::value)
      if (!held) return;
    _target = new (NODE(Holder, nullptr)) Holder(_moved(held));
  }
  ~function() {
    if (_target) _target->~_callable(), _release(_target);
  }
  function& operator=(function other) { return std::swap(_target, other._target), *this; }
  explicit operator bool() const { return _target; }
  friend bool operator==(const function& f, nullptr_t) { return !f._target; }
  inline R operator()(A... arguments) const {
    if (!_target) throw bad_function_call();
    return _target->_call(FORWARD(A, arguments)...);
  }
};
`
