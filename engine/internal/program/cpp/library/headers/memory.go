package headers

const memoryHeader = `// Smart pointers. Each has its pointer first, so that it is drawn as that.

#define POINTER(Self) \
  inline T* get() const { return _pointer; } \
  inline T& operator*() const { return *_pointer; } \
  inline T* operator->() const { return _pointer; } \
  inline explicit operator bool() const { return _pointer; } \
  inline friend bool operator==(const Self& a, nullptr_t) { return !a._pointer; } \
  inline friend bool operator==(const Self& a, const Self& b) { return a._pointer == b._pointer; } \
  inline friend bool operator<(const Self& a, const Self& b) { return a._pointer < b._pointer; }

template <class E> struct _element_of {
  typedef E type;
  static void _free(E* pointer) { delete pointer; }
};
template <class E> struct _element_of<E[]> {
  typedef E type;
  static void _free(E* pointer) { delete[] pointer; }
};

template <class E> struct default_delete {
  void operator()(typename _element_of<E>::type* pointer) const { _element_of<E>::_free(pointer); }
};

#define UNIQUE(FREE) \
  typedef typename _element_of<E>::type T; \
  unique_ptr() = default; \
  unique_ptr(nullptr_t) {} \
  explicit unique_ptr(T* pointer) : _pointer(pointer) {} \
  ~unique_ptr() { FREE(_pointer); } \
  T& operator[](size_t i) const { return _pointer[i]; } \
  T* release() { \
    T* pointer = _pointer; \
    _pointer = nullptr; \
    _note(CHANGES, this, 0); \
    return pointer; \
  } \
  void reset(T* pointer = nullptr) { \
    std::swap(_pointer, pointer); \
    _note(CHANGES, this, 0); \
    FREE(pointer); \
  } \
  T* _pointer; \
  POINTER(unique_ptr)

// Without a deleter it is one word, and its name stays short.
template <class E, class... D> struct unique_ptr {
  UNIQUE(_element_of<E>::_free)
  unique_ptr(unique_ptr&& other) : _pointer(other.release()) {}
  template <class U, class = _converts<U*, T*>> unique_ptr(unique_ptr<U>&& other) : _pointer(other.release()) {}
  unique_ptr& operator=(unique_ptr&& other) { return reset(other.release()), *this; }
  void swap(unique_ptr& other) { std::swap(_pointer, other._pointer); }
};
template <class E, class D> struct unique_ptr<E, D> {
  UNIQUE(_free)
  D _deleter;
  unique_ptr(T* pointer, D deleter) : _pointer(pointer), _deleter(FORWARD(D, deleter)) {}
  unique_ptr(unique_ptr&& other) : _pointer(other.release()), _deleter(FORWARD(D, other._deleter)) {}
  unique_ptr& operator=(unique_ptr&& other) { return reset(other.release()), _deleter = FORWARD(D, other._deleter), *this; }
  unique_ptr& operator=(nullptr_t) { return reset(), *this; }
  void swap(unique_ptr& other) { std::swap(_pointer, other._pointer), std::swap(_deleter, other._deleter); }
  D& get_deleter() const { return (D&)_deleter; }
  void _free(T* pointer) {
    if (pointer) _deleter(pointer);
  }
};
template <class T, class... A> unique_ptr<T> make_unique(A&&... arguments) {
  typedef typename _element_of<T>::type E;
  if constexpr (is_same_v<T, E>) return unique_ptr<T>(new T(FORWARD(A, arguments)...));
  else return unique_ptr<T>(new E[size_t(arguments...)]());
}

struct _shared {
  long _owners, _watchers;
  void* _object;
  void (*_free)(void*);
  void _disown() {
    if (_owners == 1) _owners = 0, _watchers++, _free(_object), _unwatch();
    else _owners--;
  }
  void _unwatch() {
    if (--_watchers == 0 && _owners == 0) _release(this);
  }
};
template <class E> static void _free_as(void* object) { _element_of<E>::_free((typename _element_of<E>::type*)object); }
template <class P, class D> struct _deletion {
  P _pointer;
  D _deleter;
  static void _free(void* object) {
    _deletion* self = (_deletion*)object;
    self->_deleter(self->_pointer), self->~_deletion(), _release(self);
  }
};

template <class T> struct enable_shared_from_this {
  T* _self = nullptr;
  _shared* _owners = nullptr;
  enable_shared_from_this() {}
  enable_shared_from_this(const enable_shared_from_this&) {}
  enable_shared_from_this& operator=(const enable_shared_from_this&) { return *this; }
  auto shared_from_this() const {
    if (!_owners) _fail(IS_UNOWNED);
    return shared_ptr<T>(_self, _owners);
  }
};
template <class T> static void _tell_owners(enable_shared_from_this<T>* object, _shared* owners) { object->_self = (T*)object, object->_owners = owners; }
static void _tell_owners(const void* object, _shared* owners) {}

template <class E> struct shared_ptr {
  typedef typename _element_of<E>::type T;
  T* _pointer;
  _shared* _counts;
  shared_ptr() = default;
  shared_ptr(nullptr_t) {}
  template <class U> explicit shared_ptr(U* pointer) : _pointer(pointer), _counts(NODE(_shared, nullptr)) {
    if (pointer) _tell_owners(pointer, _counts);
    *_counts = {1, 0, (void*)pointer, _free_as<conditional_t<is_same_v<T, E>, U, E>>};
  }
  template <class P, class D, class = decltype(declval<D&>()(declval<P&>()))>
  shared_ptr(P pointer, D deleter) : _pointer(pointer), _counts(NODE(_shared, nullptr)) {
    typedef _deletion<P, D> Deletion;
    *_counts = {1, 0, new (NODE(Deletion, nullptr)) Deletion{pointer, _moved(deleter)}, Deletion::_free};
  }
  shared_ptr(T* pointer, _shared* counts) : _pointer(pointer), _counts(counts) {
    if (_counts) _counts->_owners++;
  }
  shared_ptr(const shared_ptr& other) : shared_ptr(other._pointer, other._counts) {}
  shared_ptr(shared_ptr&& other) { swap(other); }
  template <class U, class = _converts<U*, T*>> shared_ptr(const shared_ptr<U>& other) : shared_ptr(other._pointer, other._counts) {}
  template <class U, class... D> shared_ptr(unique_ptr<U, D...>&& other) {
    if (!other) return;
    if constexpr (sizeof...(D) == 0) reset(other.release());
    else reset(other.release(), _moved(other._deleter));
  }
  ~shared_ptr() {
    if (_counts) _counts->_disown();
  }
  shared_ptr& operator=(shared_ptr other) { return swap(other), *this; }
  void swap(shared_ptr& other) { std::swap(_pointer, other._pointer), std::swap(_counts, other._counts); }
  void reset() { shared_ptr().swap(*this), _note(CHANGES, this, 0); }
  template <class U, class... D> void reset(U* pointer, D... deleter) { shared_ptr(pointer, _moved(deleter)...).swap(*this), _note(CHANGES, this, 0); }
  template <class I> auto& operator[](I i) const { return _pointer[i]; }
  long use_count() const { return _counts ? _counts->_owners : 0; }
  POINTER(shared_ptr)
};
template <class T, class... A> shared_ptr<T> make_shared(A&&... arguments) {
  typedef typename _element_of<T>::type E;
  if constexpr (is_same_v<T, E>) return shared_ptr<T>(new T(FORWARD(A, arguments)...));
  else return shared_ptr<T>(new E[size_t(arguments...)]());
}
template <class T, class U> shared_ptr<T> static_pointer_cast(const shared_ptr<U>& p) { return {static_cast<T*>(p._pointer), p._counts}; }
template <class T, class U> shared_ptr<T> dynamic_pointer_cast(const shared_ptr<U>& p) {
  T* cast = dynamic_cast<T*>(p._pointer);
  return {cast, cast ? p._counts : nullptr};
}

template <class E> struct weak_ptr {
  typedef typename _element_of<E>::type T;
  T* _pointer;
  _shared* _counts;
  weak_ptr() = default;
  weak_ptr(T* pointer, _shared* counts) : _pointer(pointer), _counts(counts) {
    if (_counts) _counts->_watchers++;
  }
  weak_ptr(const weak_ptr& other) : weak_ptr(other._pointer, other._counts) {}
  template <class U> weak_ptr(const shared_ptr<U>& owner) : weak_ptr(owner._pointer, owner._counts) {}
  ~weak_ptr() {
    if (_counts) _counts->_unwatch();
  }
  weak_ptr& operator=(weak_ptr other) { return std::swap(_pointer, other._pointer), std::swap(_counts, other._counts), *this; }
  long use_count() const { return _counts ? _counts->_owners : 0; }
  bool expired() const { return use_count() == 0; }
  shared_ptr<E> lock() const { return expired() ? shared_ptr<E>() : shared_ptr<E>(_pointer, _counts); }
  void reset() { *this = weak_ptr(); }
};
`
