package headers

const listHeader = `// A list is a ring through a head, which owns every node.

struct _list_link {
  _list_link *_next, *_previous;
  // It moves a stretch of nodes to just before this one.
  void _precede_with(_list_link* first, _list_link* end) {
    if (first == end || end == this) return;
    _list_link* last = end->_previous;
    (first->_previous->_next = end)->_previous = first->_previous;
    (_previous->_next = first)->_previous = _previous;
    (last->_next = this)->_previous = last;
  }
};
template <class T> struct _list_node : _list_link { T _value; };

template <class T> struct _list_iterator {
  _list_link* _at;
  inline T& operator*() const { return ((_list_node<T>*)_at)->_value; }
  inline T* operator->() const { return &**this; }
  inline _list_iterator& operator++() { return _at = _at->_next, *this; }
  inline _list_iterator& operator--() { return _at = _at->_previous, *this; }
  inline bool operator==(const _list_iterator& other) const { return _at == other._at; }
  POSTFIXES(_list_iterator)
};

template <class T> struct list {
  typedef T value_type;
  typedef _list_iterator<T> iterator;
  typedef iterator const_iterator;
  typedef _list_node<T> _item;
  mutable _list_link* _head;
  size_t _size;

  list() = default;
  explicit list(size_t count) { resize(count); }
  list(size_t count, const T& value) { resize(count, value); }
  list(initializer_list<T> items) { insert(end(), items); }
  template <class I, class = _if_iterator<I>> list(I first, I last) { insert(end(), first, last); }
  list(const list& other) { insert(end(), other.begin(), other.end()); }
  list(list&& other) { _exchange(other); }
  ~list() {
    while (_size > 0) _remove(_head->_next);
    _release(_head);
  }
  list& operator=(const list& other) {
    if (this != &other) assign(other.begin(), other.end());
    return *this;
  }
  list& operator=(list&& other) {
    list taken = _moved(other);
    return _exchange(taken), *this;
  }
  list& operator=(initializer_list<T> items) { return assign(items), *this; }

  inline size_t size() const { return _size; }
  inline iterator begin() const { return {_ring()->_next}; }
  inline iterator end() const { return {_ring()}; }
  T& front() const { return _need_any(), *begin(); }
  T& back() const { return _need_any(), *--end(); }
  CONTAINER
  REVERSIBLE
  COMPARABLE(list)

  template <class... A> iterator emplace(iterator before, A&&... arguments) {
    _item* added = NODE(_item, _ring());
    new (&added->_value) T(FORWARD(A, arguments)...);
    (before._at->_previous->_next = added)->_previous = before._at->_previous;
    (added->_next = before._at)->_previous = added;
    _size++;
    _note(PUSHES, this, &added->_value);
    return {added};
  }
  iterator insert(iterator before, const T& value) { return emplace(before, value); }
  IF_MOVED iterator insert(iterator before, T&& value) { return emplace(before, _moved(value)); }
  iterator insert(iterator before, size_t count, const T& value) {
    for (; count > 0; count--) before = emplace(before, value);
    return before;
  }
  iterator insert(iterator before, initializer_list<T> items) { return insert(before, items.begin(), items.end()); }
  template <class I, class = _if_iterator<I>> iterator insert(iterator before, I first, I last) {
    iterator start = prev(before);
    for (; first != last; ++first) emplace(before, *first);
    return ++start;
  }
  void push_back(const T& value) { emplace(end(), value); }
  void push_front(const T& value) { emplace(begin(), value); }
  IF_MOVED void push_back(T&& value) { emplace(end(), _moved(value)); }
  IF_MOVED void push_front(T&& value) { emplace(begin(), _moved(value)); }
  template <class... A> T& emplace_back(A&&... arguments) { return *emplace(end(), FORWARD(A, arguments)...); }
  template <class... A> T& emplace_front(A&&... arguments) { return *emplace(begin(), FORWARD(A, arguments)...); }
  iterator erase(iterator at) {
    if (at._at == _ring()) _fail(IS_END);
    _list_link* after = at._at->_next;
    _note(ERASES, this, &((_item*)at._at)->_value);
    _remove(at._at);
    return {after};
  }
  iterator erase(iterator first, iterator last) {
    while (first != last) first = erase(first);
    return last;
  }
  void pop_front() { _need_any(), erase(begin()); }
  void pop_back() {
    T* taken = &back();
    _note(POPS, this, taken);
    _remove(_head->_previous);
  }
  void clear() {
    while (_size > 0) _remove(_head->_next);
    _note(REFILLS, this, 0);
  }
  void resize(size_t count) {
    while (_size > count) pop_back();
    while (_size < count) emplace_back();
  }
  void resize(size_t count, const T& value) {
    while (_size > count) pop_back();
    insert(end(), count - _size, value);
  }
  // As GCC's do, these assign to the elements that it has.
  void assign(size_t count, const T& value) {
    iterator at = begin();
    for (; count > 0 && at != end(); count--) *at++ = value;
    insert(at, count, value), erase(at, end());
    _note(REFILLS, this, 0);
  }
  template <class I, class = _if_iterator<I>> void assign(I first, I last) {
    iterator at = begin();
    for (; first != last && at != end(); ++first) *at++ = *first;
    insert(at, first, last), erase(at, end());
    _note(REFILLS, this, 0);
  }
  void assign(initializer_list<T> items) { assign(items.begin(), items.end()); }
  void swap(list& other) { _exchange(other), _changed(other); }

  void splice(iterator before, list& other, iterator first, iterator last) {
    if (&other != this)
      for (iterator at = first; at != last; ++at) _own(at._at, _ring()), _size++, other._size--;
    if (before != first) before._at->_precede_with(first._at, last._at);
    _changed(other);
  }
  void splice(iterator before, list& other, iterator at) { splice(before, other, at, next(at)); }
  void splice(iterator before, list& other) { splice(before, other, other.begin(), other.end()); }
  template <class P> size_t remove_if(P holds) { return erase_if(*this, holds); }
  size_t remove(T value) {
    size_t old = _size;
    for (iterator at = begin(); at != end();) at = *at == value ? erase(at) : next(at);
    return old - _size;
  }
  template <BY_EQUAL> size_t unique(EQUAL) {
    size_t old = _size;
    for (iterator at = begin(); at != end() && next(at) != end();) {
      if (equal(*at, *next(at))) erase(next(at));
      else ++at;
    }
    return old - _size;
  }
  void reverse() {
    _list_link* at = _ring();
    do std::swap(at->_next, at->_previous);
    while ((at = at->_previous) != _head);
    _note(REFILLS, this, 0);
  }
  template <BY_LESS> void merge(list& other, LESS) {
    for (iterator at = begin(); &other != this && !other.empty();) {
      if (at == end() || less(other.front(), *at)) splice(at, other, other.begin());
      else ++at;
    }
  }
  template <BY_LESS> void sort(LESS) {
    if (_size < 2) return;
    list half;
    half.splice(half.end(), *this, next(begin(), _size / 2), end());
    sort(less), half.sort(less);
    merge(half, less);
  }

  inline _list_link* _ring() const { return _head ? _head : _start(); }
  _list_link* _start() const {
    _head = NODE(_list_link, this);
    return _head->_next = _head->_previous = _head;
  }
  inline void _need_any() const {
    if (_size == 0) _fail(IS_EMPTY);
  }
  inline void _changed(list& other) { _note(REFILLS, this, 0), _note(REFILLS, &other, 0); }
  void _exchange(list& other) {
    std::swap(_head, other._head), std::swap(_size, other._size);
    _own(_head, this), _own(other._head, &other);
  }
  void _remove(_list_link* at) {
    (at->_previous->_next = at->_next)->_previous = at->_previous;
    _size--;
    ((_item*)at)->_value.~T();
    _release(at);
  }
};
`
