package headers

const dequeHeader = `// A deque keeps its elements in chunks of 512 bytes, as GCC's does, so a reference lasts as long as it would there.

template <class T> struct _deque_iterator {
  const deque<T>* _of;
  ptrdiff_t _at; // counted from the start of the table of chunks
  inline T& operator*() const { return _of->_item(_at); }
  inline T* operator->() const { return &**this; }
  inline T& operator[](ptrdiff_t i) const { return _of->_item(_at + i); }
  inline _deque_iterator& operator++() { return ++_at, *this; }
  inline _deque_iterator& operator--() { return --_at, *this; }
  inline _deque_iterator& operator+=(ptrdiff_t n) { return _at += n, *this; }
  inline _deque_iterator& operator-=(ptrdiff_t n) { return _at -= n, *this; }
  inline _deque_iterator operator+(ptrdiff_t n) const { return {_of, _at + n}; }
  inline _deque_iterator operator-(ptrdiff_t n) const { return {_of, _at - n}; }
  inline ptrdiff_t operator-(const _deque_iterator& other) const { return _at - other._at; }
  inline bool operator==(const _deque_iterator& other) const { return _at == other._at; }
  inline bool operator<(const _deque_iterator& other) const { return _at < other._at; }
  POSTFIXES(_deque_iterator)
};

template <class T> struct deque {
  typedef T value_type;
  typedef _deque_iterator<T> iterator;
  typedef iterator const_iterator;
  static constexpr size_t _chunk = sizeof(T) < 512 ? 512 / sizeof(T) : 1;
  T** _chunks; // each is owned by its place here
  size_t _size, _first, _room;

  deque() = default;
  explicit deque(size_t count) { resize(count); }
  deque(size_t count, const T& value) { resize(count, value); }
  deque(initializer_list<T> list) : deque(list.begin(), list.end()) {}
  template <class I, class = _if_iterator<I>> deque(I first, I last) {
    for (; first != last; ++first) _add(*first);
  }
  deque(const deque& other) : deque(other.begin(), other.end()) {}
  deque(deque&& other) { _exchange(other); }
  ~deque() {
    if constexpr (_trait(destroyed, T))
      for (T& item : *this) item.~T();
    for (size_t i = 0; i < _room / _chunk; i++) _release(_chunks[i]);
    _release(_chunks);
  }
  deque& operator=(deque other) { return _exchange(other), *this; }

  inline size_t size() const { return _size; }
  inline iterator begin() const { return {this, (ptrdiff_t)_first}; }
  inline iterator end() const { return {this, (ptrdiff_t)(_first + _size)}; }
  inline T& operator[](size_t i) const { return i < _size ? _item(_first + i) : _beyond(i); }
  inline T& front() const { return _need_any(), _item(_first); }
  inline T& back() const { return _need_any(), _item(_first + _size - 1); }
  T& at(size_t i) const {
    if (i >= _size) _throw_out_of_range("deque::_M_range_check: __n (which is %zu)>= this->size() (which is %zu)", i, _size);
    return _item(_first + i);
  }
  CONTAINER
  REVERSIBLE
  COMPARABLE(deque)

#define PUSH_BACK(...) \
    T* added = new (_place_after()) T(__VA_ARGS__); \
    _size++; \
    _note(PUSHES, this, added);
#define PUSH_FRONT(...) \
    T* added = new (_place_before()) T(__VA_ARGS__); \
    _size++, _first--; \
    _note(PUSHES, this, added);
  void push_back(const T& value) { PUSH_BACK(value) }
  void push_front(const T& value) { PUSH_FRONT(value) }
  IF_MOVED void push_back(T&& value) { PUSH_BACK(_moved(value)) }
  IF_MOVED void push_front(T&& value) { PUSH_FRONT(_moved(value)) }
  template <class... A> T& emplace_back(A&&... arguments) {
    PUSH_BACK(FORWARD(A, arguments)...)
    return *added;
  }
  template <class... A> T& emplace_front(A&&... arguments) {
    PUSH_FRONT(FORWARD(A, arguments)...)
    return *added;
  }
  void pop_front() {
    T* taken = &front();
    _note(ERASES, this, taken);
    _remove_first();
  }
  void pop_back() {
    T* taken = &back();
    _note(POPS, this, taken);
    _remove();
  }

  void clear() {
    while (_size > 0) _remove_first();
    _note(REFILLS, this, 0);
  }
  void shrink_to_fit() {}
  void resize(size_t count) {
    for (; _size < count; _size++) new (_place_after()) T();
    _cut(count);
  }
  void resize(size_t count, const T& value) {
    while (_size < count) _add(value);
    _cut(count);
  }
  void assign(size_t count, const T& value) { *this = deque(count, value), _note(REFILLS, this, 0); }
  void assign(initializer_list<T> items) { assign(items.begin(), items.end()); }
  template <class I, class = _if_iterator<I>> void assign(I first, I last) { *this = deque(first, last), _note(REFILLS, this, 0); }
  void swap(deque& other) { _exchange(other), _note(REFILLS, this, 0), _note(REFILLS, &other, 0); }
  iterator insert(iterator before, T value) {
    size_t at = _index_of(before);
    if (at == 0) new (_place_before()) T(_moved(value)), _size++, _first--;
    else _add(_moved(value)), _turn(at, _size - 1);
    T* added = &_item(_first + at);
    _note(PUSHES, this, added);
    return begin() + at;
  }
  template <class... A> iterator emplace(iterator before, A&&... arguments) { return insert(before, T(FORWARD(A, arguments)...)); }
  iterator insert(iterator before, size_t count, const T& value) { return _splice(before, deque(count, value)); }
  iterator insert(iterator before, initializer_list<T> list) { return _splice(before, deque(list)); }
  template <class I, class = _if_iterator<I>> iterator insert(iterator before, I first, I last) { return _splice(before, deque(first, last)); }
  iterator erase(iterator at) {
    if (_index_of(at) == _size) _fail(IS_END);
    T* taken = &*at;
    _note(ERASES, this, taken);
    return _close(at - begin(), 1);
  }
  iterator erase(iterator first, iterator last) {
    iterator after = _close(_index_of(first), _index_of(last) - _index_of(first));
    _note(REFILLS, this, 0);
    return after;
  }

  inline T& _item(size_t at) const { return _chunks[at / _chunk][at % _chunk]; }
  T& _beyond(size_t i) const { return *(T*)_outside(this, i, _size); }
  inline void _need_any() const {
    if (_size == 0) _fail(IS_EMPTY);
  }
  size_t _index_of(iterator at) const {
    if (at._of != this || at._at - _first > _size) _fail(IS_FOREIGN);
    return at._at - _first;
  }
  void _exchange(deque& other) {
    std::swap(_chunks, other._chunks), std::swap(_size, other._size), std::swap(_first, other._first), std::swap(_room, other._room);
    _own(_chunks, this), _own(other._chunks, &other);
  }
  inline T* _place(size_t at) {
    T** slot = _chunks + at / _chunk;
    if (!*slot) *slot = STORAGE(T, _chunk, slot);
    return *slot + at % _chunk;
  }
  inline T* _place_after() {
    if (_first + _size == _room) _spread();
    return _place(_first + _size);
  }
  T* _place_before() {
    if (_first == 0) _spread();
    return _place(_first - 1);
  }
  void _drop(size_t chunk) { _release(_chunks[chunk]), _chunks[chunk] = nullptr; }
  // It puts the chunks that are in use in the middle of a new table.
  void _spread() {
    size_t from = _first / _chunk, used = (_first + _size + _chunk - 1) / _chunk - from, margin = used + 2;
    typedef T* Chunk;
    T** chunks = STORAGE(Chunk, used + 2 * margin, this);
    for (size_t i = 0; i < _room / _chunk; i++) {
      if (i - from >= used) _drop(i);
      else _own(chunks[margin + i - from] = _chunks[i], chunks + margin + i - from);
    }
    _release(_chunks);
    _chunks = chunks, _first += (margin - from) * _chunk, _room = (used + 2 * margin) * _chunk;
  }
  template <class U> void _add(U&& value) { new (_place_after()) T(FORWARD(U, value)), _size++; }
  inline void _remove() { _item(_first + --_size).~T(); }
  inline void _remove_first() {
    _item(_first).~T();
    _size--;
    if (++_first % _chunk == 0) _drop(_first / _chunk - 1);
  }
  void _cut(size_t count) {
    while (_size > count) _remove();
    _note(REFILLS, this, 0);
  }
  void _reverse(size_t low, size_t high) {
    for (; low + 1 < high; low++, high--) std::swap(_item(_first + low), _item(_first + high - 1));
  }
  // It brings the elements from one place on to an earlier place.
  void _turn(size_t to, size_t from) { _reverse(to, from), _reverse(from, _size), _reverse(to, _size); }
  iterator _splice(iterator before, deque&& added) {
    size_t at = _index_of(before), old = _size;
    for (T& item : added) _add(_moved(item));
    _turn(at, old);
    _note(REFILLS, this, 0);
    return begin() + at;
  }
  // The shorter side moves, so erasing at either end leaves the other elements where they are.
  iterator _close(size_t at, size_t count) {
    if (2 * at + count < _size) {
      for (size_t i = _first + at; count > 0 && i-- > _first;) _item(i + count) = _moved(_item(i));
      for (; count > 0; count--) _remove_first();
    }
    for (size_t i = _first + at; count > 0 && i + count < _first + _size; i++) _item(i) = _moved(_item(i + count));
    for (; count > 0; count--) _remove();
    return begin() + at;
  }
};
void* _outside(const void* container, size_t index, size_t size);

#define ADAPTER(Self) \
  typedef T value_type; \
  typedef size_t size_type; \
  typedef C container_type; \
  C c; \
  Self() = default; \
  inline size_t size() const { return c.size(); } \
  inline bool empty() const { return c.empty(); } \
  void swap(Self& other) { c.swap(other.c); }
#define PUSHED_BACK(Self) \
  explicit Self(C items) : c(_moved(items)) {} \
  inline void push(const T& value) { c.push_back(value); } \
  IF_MOVED inline void push(T&& value) { c.push_back(_moved(value)); } \
  template <class... A> inline T& emplace(A&&... arguments) { return c.emplace_back(FORWARD(A, arguments)...); } \
  friend bool operator==(const Self& a, const Self& b) { return a.c == b.c; } \
  friend bool operator<(const Self& a, const Self& b) { return a.c < b.c; }

template <class T, class C = deque<T>> struct stack {
  ADAPTER(stack)
  PUSHED_BACK(stack)
  inline T& top() const { return c.back(); }
  inline void pop() { c.pop_back(); }
};

template <class T, class C = deque<T>> struct queue {
  ADAPTER(queue)
  PUSHED_BACK(queue)
  inline T& front() const { return c.front(); }
  inline T& back() const { return c.back(); }
  inline void pop() { c.pop_front(); }
};

template <class T, class C = vector<T>, class Less = less<typename C::value_type>> struct priority_queue {
  typedef typename C::value_type Item;
  ADAPTER(priority_queue)
  Less comp;
  explicit priority_queue(const Less& less, C items = C()) : c(_moved(items)), comp(less) { make_heap(c.begin(), c.end(), comp); }
  template <class I, class = _if_iterator<I>> priority_queue(I first, I last, const Less& less = Less()) : priority_queue(less, C(first, last)) {}
  inline const Item& top() const { return c.front(); }
  inline void push(const Item& value) { c.push_back(value), _raise_last(); }
  IF_MOVED inline void push(Item&& value) { c.push_back(_moved(value)), _raise_last(); }
  template <class... A> void emplace(A&&... arguments) { c.emplace_back(FORWARD(A, arguments)...), _raise_last(); }
  void _raise_last() {
    Item rising = _moved(c.back());
    _sift_up(c.begin(), c.size() - 1, 0, rising, comp);
  }
  void pop() {
    Item* top = &c.front();
    _note(POPS, this, top);
    if (c.size() > 1) _replace_top(c.begin(), c.end() - 1, c.end() - 1, comp);
    c.pop_back();
  }
};
`
