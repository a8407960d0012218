package headers

const unorderedHeader = `// Hash tables, whose keys come in GCC's order. All nodes lie in one list, and a bucket points to the node before its first.

struct _hash_link {
  _hash_link* _next;
  size_t _code;
};
template <class V> struct _hash_node : _hash_link { V _value; };

template <class V> struct _hash_iterator {
  _hash_link* _at;
  inline V& operator*() const { return ((_hash_node<V>*)_at)->_value; }
  inline V* operator->() const { return &**this; }
  inline _hash_iterator& operator++() { return _at = _at->_next, *this; }
  inline _hash_iterator operator++(int) { _hash_iterator old = *this; ++*this; return old; }
  inline bool operator==(const _hash_iterator& other) const { return _at == other._at; }
};

// The number of buckets that GCC takes for at least so many.
size_t _bucket_count(size_t least);

struct _hash_table {
  mutable _hash_link* _head; // it comes before the first node, and owns them all
  size_t _size;
  _hash_link** _buckets;
  size_t _width, _fills_at; // both are 0 until there are buckets
  float _load;              // 0 for the usual 1

  inline _hash_link* _base() const { return _head ? _head : _head = NODE(_hash_link, this); }
  inline size_t bucket_count() const { return _width ? _width : 1; }
  float load_factor() const { return (float)_size / bucket_count(); }
  float max_load_factor() const { return _load ? _load : 1; }
  void max_load_factor(float load) { _load = load, _fills_at = 0; }
  void reserve(size_t count) { rehash(ceil(count / (double)max_load_factor())); }
  void rehash(size_t least) {
    size_t needed = ceil((_size + 1) / (double)max_load_factor());
    size_t width = _bucket_count(needed > least ? needed : least);
    if (width != _width) _spread(width);
  }

  void _make_room(size_t added = 1) {
    if (_size + added <= _fills_at) return;
    size_t least = (_fills_at || _size + added > 11 ? _size + added : 11) / (double)max_load_factor();
    if (least >= bucket_count()) _spread(_bucket_count(least + 1 > 2 * bucket_count() ? least + 1 : 2 * bucket_count()));
    else _fills_at = _width * (double)max_load_factor();
  }
  void _link_first(_hash_link* node) {
    _hash_link** bucket = _buckets + node->_code % _width;
    if (!*bucket && _head->_next) _buckets[_head->_next->_code % _width] = node;
    if (!*bucket) *bucket = _head;
    node->_next = (*bucket)->_next;
    (*bucket)->_next = node;
  }
  void _link_after(_hash_link* before, _hash_link* node) {
    _hash_link* after = node->_next = before->_next;
    before->_next = node;
    if (after && after->_code % _width != node->_code % _width) _buckets[after->_code % _width] = node;
  }
  void _spread(size_t width) {
    typedef _hash_link* Bucket;
    _release(_buckets);
    _buckets = STORAGE(Bucket, width, nullptr);
    _width = width, _fills_at = width * (double)max_load_factor();
    _hash_link *node = _base()->_next, *before = nullptr;
    for (_head->_next = nullptr; node;) {
      _hash_link* after = node->_next;
      if (_keeps_runs && before && before->_code % width == node->_code % width) _link_after(before, node);
      else _link_first(node);
      before = node, node = after;
    }
  }
  void _unlink(_hash_link* node) {
    size_t bucket = node->_code % _width;
    _hash_link *before = _buckets[bucket], *after = node->_next;
    while (before->_next != node) before = before->_next;
    if (!after || after->_code % _width != bucket) {
      if (after) _buckets[after->_code % _width] = before;
      if (before == _buckets[bucket]) _buckets[bucket] = nullptr;
    }
    before->_next = after;
    _size--;
  }
  bool _keeps_runs; // of equal keys
};

template <class K, class V, class Hash, class Equal, bool is_multi, bool is_map> struct _unordered : _hash_table {
  typedef remove_const_t<V> value_type;
  typedef _hash_iterator<V> iterator;
  typedef _hash_link _link;
  typedef _hash_node<V> _item;
  mutable Hash _hash;
  mutable Equal _equal;

  _unordered() = default;
  _unordered(size_t least, const Hash& hash, const Equal& equal) : _hash(hash), _equal(equal) {
    if (least > 0) _spread(_bucket_count(least));
  }
  _unordered(const _unordered& other) : _hash(other._hash), _equal(other._equal) {
    _load = other._load;
    if (!other._width) return;
    _spread(other._width);
    _size = other._size, _fills_at = other._fills_at, _keeps_runs = is_multi;
    _link* last = _head;
    for (_link* from = other._head->_next; from; from = from->_next, last = last->_next) {
      _item* node = NODE(_item, _head);
      new ((void*)&node->_value) value_type(((_item*)from)->_value);
      (last->_next = node)->_code = from->_code;
      if (!_buckets[node->_code % _width]) _buckets[node->_code % _width] = last;
    }
  }
  _unordered(_unordered&& other) : _hash(other._hash), _equal(other._equal) { _exchange(other); }
  ~_unordered() { _free_all(), _release(_buckets), _release(_head); }
  _unordered& operator=(_unordered other) { return _exchange(other), *this; }

  inline size_t size() const { return _size; }
  inline iterator begin() const { return {_base()->_next}; }
  inline iterator end() const { return {nullptr}; }
  CONTAINER
  KEYED

  pair<iterator, iterator> equal_range(const K& key) const {
    _link *first = _find(key), *last = first;
    while (last && _equal(key, _key_of(last))) last = last->_next;
    return {iterator{first}, iterator{last}};
  }
  iterator erase(iterator at) {
    if (!at._at) _fail(IS_END);
    _link* after = at._at->_next;
    _note(ERASES, this, &((_item*)at._at)->_value);
    _unlink(at._at);
    _free(at._at);
    return {after};
  }
  void clear() {
    _free_all();
    memset(_buckets, 0, _width * sizeof(*_buckets));
    _note(REFILLS, this, 0);
  }
  void swap(_unordered& other) { _exchange(other), _note(REFILLS, this, 0), _note(REFILLS, &other, 0); }
  friend bool operator==(const _unordered& a, const _unordered& b) {
    for (V& value : a) {
      auto own = a.equal_range(_key_in(value)), others = b.equal_range(_key_in(value));
      if (std::count(own.first, own.second, value) != std::count(others.first, others.second, value)) return false;
    }
    return a._size == b._size;
  }

  inline _link* _find_before(const K& key, size_t code) const {
    _link* before = _width ? _buckets[code % _width] : nullptr;
    for (; before; before = before->_next) {
      _link* node = before->_next;
      if (!node || node->_code % _width != code % _width) return nullptr;
      if (node->_code == code && _equal(key, _key_of(node))) break;
    }
    return before;
  }
  _link* _find(const K& key) const {
    _link* before = _find_before(key, _hash(key));
    return before ? before->_next : nullptr;
  }
  _link* _place(_link* added) {
    added->_code = _hash(_key_of(added));
    if (_link* before = _find_before(_key_of(added), added->_code)) return before->_next;
    _make_room(), _link_first(added);
    _size++;
    return added;
  }
  // It is for a table with equal keys. A new one goes after a hint that has its key, and else before the others.
  _link* _place_near(_link* hint, _link* added) {
    const size_t few = 20; // GCC searches so many strings without hashing, and takes what it finds as the hint
    added->_code = _hash(_key_of(added));
    if (is_same_v<Hash, hash<string>> && _size <= few && !(hint && _equal(_key_of(added), _key_of(hint)))) hint = _find(_key_of(added));
    _keeps_runs = true;
    _make_room();
    _link* before = hint && _equal(_key_of(added), _key_of(hint)) ? hint : _find_before(_key_of(added), added->_code);
    if (before) _link_after(before, added);
    else _link_first(added);
    _size++;
    return added;
  }
  template <class I> void _expect(I first, I last) {
    if constexpr (!is_same_v<I, istream_iterator<value_type>>)
      if (first != last) _make_room(distance(first, last));
  }
  void _free_all() {
    for (; _size > 0; _size--) {
      _link* node = _head->_next;
      _head->_next = node->_next;
      _free(node);
    }
  }
  void _exchange(_unordered& other) {
    std::swap<_hash_table>(*this, other);
    _own(_head, this), _own(other._head, &other);
  }
};

#define BY_HASH class Hash = hash<K>, class Equal = equal_to<K>
#define UNORDERED(Self, V, is_multi, is_map) \
  typedef _unordered<K, V, Hash, Equal, is_multi, is_map> Base; \
  Self() = default; \
  explicit Self(size_t least, const Hash& hash = Hash(), const Equal& equal = Equal()) : Base(least, hash, equal) {} \
  Self(initializer_list<typename Base::value_type> list) : Self(list.begin(), list.end()) {} \
  Self& operator=(initializer_list<typename Base::value_type> list) { \
    this->clear(); \
    if (list.size() > this->bucket_count() * this->max_load_factor()) this->reserve(list.size()); \
    return this->insert(list), *this; \
  } \
  template <class I, class = _if_iterator<I>> Self(I first, I last) : Self(is_multi ? distance(first, last) : 0) { \
    for (; first != last; ++first) this->emplace(*first); \
  }
template <class K, BY_HASH> struct unordered_set : _unordered<K, const K, Hash, Equal, false, false> { UNORDERED(unordered_set, const K, false, false) };
template <class K, BY_HASH> struct unordered_multiset : _unordered<K, const K, Hash, Equal, true, false> { UNORDERED(unordered_multiset, const K, true, false) };
template <class K, class T, BY_HASH> struct unordered_multimap : _unordered<K, ENTRY, Hash, Equal, true, true> { UNORDERED(unordered_multimap, ENTRY, true, true) };
template <class K, class T, BY_HASH> struct unordered_map : _unordered<K, ENTRY, Hash, Equal, false, true> {
  static constexpr const char* _missing = "unordered_map::at";
  UNORDERED(unordered_map, ENTRY, false, true)
  MAPPED
};
`
