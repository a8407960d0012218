package headers

const vectorHeader = `// A vector's block is exactly as long as its elements, so the VM checks every index.

template <class T> struct vector {
  typedef T value_type;
  typedef T* iterator;
  typedef const T* const_iterator;
  T* _data;
  size_t _size, _capacity;

  vector() = default;
  explicit vector(size_t count) { resize(count); }
  vector(size_t count, const T& value) { _fill_to(count, value); }
  vector(initializer_list<T> list) { _append(list.begin(), list.end()); }
  template <class I, class = _if_iterator<I>> vector(I first, I last) { _append(first, last); }
  vector(const vector& other) { _append(other.begin(), other.end()); }
  vector(vector&& other) { _take(other); }
  ~vector() { _destroy(begin(), end()), _release(_data); }
  vector& operator=(const vector& other) {
    if (this != &other) _assign(other.begin(), other.end());
    return *this;
  }
  vector& operator=(vector&& other) {
    vector taken = _moved(other);
    if (this == &other) return *this; // which leaves it empty, as GCC's does
    this->~vector();
    _take(taken);
    return *this;
  }
  vector& operator=(initializer_list<T> list) { return _assign(list.begin(), list.end()), *this; }

  inline size_t size() const { return _size; }
  inline size_t capacity() const { return _capacity; }
  inline T* data() const { return _data; }
  inline T* begin() const { return _data; }
  inline T* end() const { return _data + _size; }
  inline T& operator[](size_t i) const { return _data[i]; }
  inline T& front() const { return _need_any(), *_data; }
  inline T& back() const { return _need_any(), _data[_size - 1]; }
  T& at(size_t i) const {
    if (i >= _size) _throw_out_of_range("vector::_M_range_check: __n (which is %zu) >= this->size() (which is %zu)", i, _size);
    return _data[i];
  }
  CONTAINER
  REVERSIBLE
  COMPARABLE(vector)

  // The new element is made before the others move, since it may be a copy of one.
#define PUSH(...) \
    T* data = _size < _capacity ? _data : _allocate(_size + (_size ? _size : 1)); \
    _resize(data, (_size + 1) * sizeof(T)); \
    new (data + _size) T(__VA_ARGS__); \
    if (data != _data) _move_to(data); \
    _size++; \
    _note(PUSHES, this, _data + _size - 1);
  void push_back(const T& value) { PUSH(value) }
  IF_MOVED void push_back(T&& value) { PUSH(_moved(value)) }
  template <class... A> T& emplace_back(A&&... arguments) {
    PUSH(FORWARD(A, arguments)...)
    return _data[_size - 1];
  }
  void pop_back() {
    _need_any();
    _note(POPS, this, _data + _size - 1);
    _cut(_size - 1);
  }

  void clear() { _cut(0), _note(REFILLS, this, 0); }
  void reserve(size_t count) {
    if (count > _capacity) _move_to(_allocate(count)), _resize(_data, _size * sizeof(T));
  }
  void shrink_to_fit() {
    if (_size < _capacity) _move_to(_allocate(_size));
  }
  void resize(size_t count) {
    size_t old = _size;
    if constexpr (!_trait(zero, T)) {
      if (count > _capacity) { // the new elements are made before the others move
        T* data = _allocate(count < 2 * _size ? 2 * _size : count);
        for (; old < count; old++) new (data + old) T();
        _move_to(data);
      }
    }
    if (_extend_to(count)) {
      if constexpr (_trait(zero, T)) _clear(_data + old, (count - old) * sizeof(T));
      else
        for (T *at = _data + old, *last = end(); at != last; ++at) new (at) T();
    }
    _note(REFILLS, this, 0);
  }
  void resize(size_t count, const T& value) {
    if constexpr (!_trait(copiable, T))
      if (count > _size && count <= _capacity) return _fill_to(count, T(value)); // as GCC's makes a spare copy
    _fill_to(count, value);
  }
  void assign(size_t count, const T& value) {
    if (count > _capacity) *this = vector(count, value);
    else
      for (size_t i = 0; i < count && i < _size; i++) _data[i] = value;
    _fill_to(count, value);
  }
  void assign(initializer_list<T> list) { assign(list.begin(), list.end()); }
  template <class I, class = _if_iterator<I>> void assign(I first, I last) {
    vector taken(first, last); // they may be its own
    if (taken._size > _capacity) *this = _moved(taken);
    else _assign(taken.begin(), taken.end());
    _note(REFILLS, this, 0);
  }
  void swap(vector& other) {
    vector held = _moved(other);
    other._take(*this), _take(held);
    _note(REFILLS, this, 0), _note(REFILLS, &other, 0);
  }
  void flip() {
    for (T& bit : *this) bit = !bit;
    _note(REFILLS, this, 0);
  }

  T* insert(const T* before, const T& value) { return emplace(before, value); }
  IF_MOVED T* insert(const T* before, T&& value) {
    if (_size == _capacity || before == end()) return emplace(before, _moved(value));
    return _shift_in(_index_of(before), value);
  }
  template <class... A> T* emplace(const T* before, A&&... arguments) {
    size_t at = _index_of(before);
    if (at == _size) return &emplace_back(FORWARD(A, arguments)...);
    if (_size < _capacity) {
      T value(FORWARD(A, arguments)...);
      return _shift_in(at, value);
    }
    T* data = _allocate(2 * _size);
    new (data + at) T(FORWARD(A, arguments)...);
    _relocate(data, at, 1);
    _release(_data);
    _resize(_data = data, ++_size * sizeof(T));
    _note(PUSHES, this, _data + at);
    return _data + at;
  }
  T* insert(const T* before, size_t count, const T& value) {
    if constexpr (_trait(copiable, T)) return _splice(before, vector(count, value));
    else return _insert_copies(*this, _index_of(before), count, value);
  }
  T* insert(const T* before, initializer_list<T> list) { return _splice(before, vector(list)); }
  template <class I, class = _if_iterator<I>> T* insert(const T* before, I first, I last) { return _splice(before, vector(first, last)); }
  T* erase(const T* at) {
    if (_index_of(at) == _size) _fail(IS_END);
    _note(ERASES, this, at);
    return _close(at - _data, 1);
  }
  T* erase(const T* first, const T* last) {
    if (_index_of(first) > _index_of(last)) _fail(IS_FOREIGN);
    T* after = _close(first - _data, last - first);
    if (first != last) _note(REFILLS, this, 0);
    return after;
  }

  inline void _need_any() const {
    if (_size == 0) _fail(IS_EMPTY);
  }
  size_t _index_of(const T* at) const {
    if (at < _data || at > end()) _fail(IS_FOREIGN);
    return at - _data;
  }
  void _take(vector& other) {
    _data = other._data, _size = other._size, _capacity = other._capacity;
    other._data = nullptr, other._size = other._capacity = 0;
    _own(_data, this);
  }
  T* _allocate(size_t count) {
    if (count > max_size()) throw length_error("cannot create std::vector larger than max_size()");
    _capacity = count;
    return STORAGE(T, count, this);
  }
  void _move_to(T* data, bool destroys_last = false) {
    if constexpr (_trait(copiable, T)) memcpy(data, _data, _size * sizeof(T));
    else _relocate(data, _size, 0, destroys_last);
    _release(_data);
    _data = data;
  }
  // Those from some place on go so much further.
  void _relocate(T* data, size_t gap_at, size_t gap, bool destroys_last = false) {
    for (size_t i = 0; i < _size; i++) {
      T* to = data + i + (i < gap_at ? 0 : gap);
      if constexpr (_trait(copied, T)) new (to) T(_data[i]);
      else if (new (to) T(_moved(_data[i])); !destroys_last) _data[i].~T();
    }
    if (destroys_last || _trait(copied, T)) _destroy(begin(), end());
  }
  inline void _cut(size_t count) {
    _destroy(_data + count, end());
    _resize(_data, (_size = count) * sizeof(T));
  }
  // It reports whether there are new elements to make.
  bool _extend_to(size_t count) {
    if (count <= _size) return _cut(count), false;
    if (count > _capacity) reserve(count < 2 * _size ? 2 * _size : count);
    _resize(_data, (_size = count) * sizeof(T));
    return true;
  }
  // The new elements are made before the others move, since the value may be one of those.
  void _fill_to(size_t count, const T& value) {
    if (count <= _size) _cut(count);
    else {
      T* data = count <= _capacity ? _data : _allocate(count < 2 * _size ? 2 * _size : count);
      _resize(data, count * sizeof(T));
      for (T *at = data + _size, *last = data + count; at != last; ++at) new (at) T(value);
      if (data != _data) _move_to(data, true);
      _size = count;
    }
    _note(REFILLS, this, 0);
  }
  template <class I> void _append(I first, I last) {
    if constexpr (is_same_v<I, istream_iterator<T>>)
      for (; first != last; ++first) push_back(*first);
    else {
      size_t old = _size;
      if (!_extend_to(old + distance(first, last))) return;
      if constexpr (_trait(copiable, T) && (is_same_v<I, T*> || is_same_v<I, const T*>)) memcpy(_data + old, first, (_size - old) * sizeof(T));
      else
        for (T* at = _data + old; first != last; ++first, ++at) new (at) T(*first);
    }
  }
  // As GCC's does, it assigns to the elements that it has, if there is room for all.
  template <class I> void _assign(I first, I last) {
    size_t kept = 0;
    if constexpr (!_trait(copiable, T)) {
      if (last - first > _capacity) return (void)(*this = vector(first, last));
      for (; kept < _size && first != last; ++first) _data[kept++] = *first;
    }
    _cut(kept), _append(first, last);
  }
  // It leaves a gap in which no object lives.
  void _open(size_t at, size_t count) {
    size_t old = _size;
    _extend_to(old + count);
    if constexpr (_trait(copiable, T)) memmove(_data + at + count, _data + at, (old - at) * sizeof(T));
    else
      while (count > 0 && old-- > at) new (_data + old + count) T(_moved(_data[old])), _data[old].~T();
  }
  // It is for a vector with room, and a place before its end.
  T* _shift_in(size_t at, T& value) {
    if constexpr (_trait(copiable, T)) _open(at, 1), new (_data + at) T(value);
    else {
      _extend_to(_size + 1);
      new (end() - 1) T(_moved(end()[-2]));
      for (size_t i = _size - 2; i > at; i--) _data[i] = _moved(_data[i - 1]);
      _data[at] = _moved(value);
    }
    _note(PUSHES, this, _data + at);
    return _data + at;
  }
  T* _close(size_t at, size_t count) {
    if constexpr (_trait(copiable, T)) memmove(_data + at, _data + at + count, (_size - at - count) * sizeof(T));
    else
      for (size_t i = at; count > 0 && i + count < _size; i++) _data[i] = _moved(_data[i + count]);
    _cut(_size - count);
    return _data + at;
  }
  T* _splice(const T* before, vector&& added) {
    size_t at = _index_of(before);
    _open(at, added._size);
    for (size_t i = 0; i < added._size; i++) new (_data + at + i) T(_moved(added._data[i]));
    _note(REFILLS, this, 0);
    return _data + at;
  }
};
// It copies, moves and assigns in GCC's order.
template <class T> static T* _insert_copies(vector<T>& v, size_t at, size_t count, const T& value) {
  size_t old = v._size, size = old + count, after = at + count;
  if (size > v._capacity) {
    T* data = v._allocate(old + (count < old ? old : count));
    for (size_t i = at; i < after; i++) new (data + i) T(value);
    v._relocate(data, at, count, true);
    _release(v._data);
    _resize(v._data = data, (v._size = size) * sizeof(T));
  } else if (count > 0) {
    T held = value, *data = v._data;
    v._extend_to(size);
    for (size_t i = old; i < size; i++) i < after ? new (data + i) T(held) : new (data + i) T(_moved(data[i - count]));
    for (size_t i = old; i-- > after;) data[i] = _moved(data[i - count]);
    for (size_t i = at; i < after && i < old; i++) data[i] = held;
  }
  _note(REFILLS, &v, 0);
  return v._data + at;
}
template <class T> vector<T> _deduce_vector(size_t count, T value);
template <class I, class = _if_iterator<I>> vector<_value_of<I>> _deduce_vector(I first, I last);
`
