package headers

const orderedHeader = `// Sets and maps are treaps. Each node counts those under it, so that a picture can find the nth.
// The root is the left child of a head, which is end() and owns every node.

struct _tree_link {
  _tree_link *_left, *_right, *_parent;
  unsigned _count, _priority;

  inline static unsigned _count_of(_tree_link* node) { return node ? node->_count : 0; }
  _tree_link* _leftmost() {
    _tree_link* node = this;
    while (node->_left) node = node->_left;
    return node;
  }
  _tree_link* _after() {
    if (_right) return _right->_leftmost();
    if (!_parent) _fail(IS_END);
    _tree_link* node = this;
    while (node == node->_parent->_right) node = node->_parent;
    return node->_parent;
  }
  _tree_link* _before() {
    _tree_link* node = _left;
    if (node) {
      while (node->_right) node = node->_right;
      return node;
    }
    for (node = this; node->_parent && node == node->_parent->_left;) node = node->_parent;
    return node->_parent ? node->_parent : node;
  }
  inline void _give_place_to(_tree_link* other) {
    if (_parent->_left == this) _parent->_left = other;
    else _parent->_right = other;
    if (other) other->_parent = _parent;
  }
  // It changes places with its parent.
  void _rise() {
    _tree_link *parent = _parent, *passed;
    parent->_give_place_to(this);
    if (parent->_left == this) passed = parent->_left = _right, _right = parent;
    else passed = parent->_right = _left, _left = parent;
    if (passed) passed->_parent = parent;
    parent->_parent = this;
    _count = parent->_count;
    parent->_count = 1 + _count_of(parent->_left) + _count_of(parent->_right);
  }
  void _hang(_tree_link* head, _tree_link* parent, bool is_left) {
    _parent = parent;
    if (is_left) parent->_left = this;
    else parent->_right = this;
    for (_tree_link* node = this; node; node = node->_parent) node->_count++;
    _priority = head->_priority = head->_priority * 1664525 + 1013904223;
    while (_parent != head && _parent->_priority < _priority) _rise();
  }
  void _unhang() {
    while (_left && _right) (_left->_priority < _right->_priority ? _right : _left)->_rise();
    for (_tree_link* node = _parent; node; node = node->_parent) node->_count--;
    _give_place_to(_left ? _left : _right);
  }
};
template <class V> struct _tree_node : _tree_link { V _value; };

template <class V> struct _tree_iterator {
  _tree_link* _at;
  inline V& operator*() const { return ((_tree_node<V>*)_at)->_value; }
  inline V* operator->() const { return &**this; }
  inline _tree_iterator& operator++() { return _at = _at->_after(), *this; }
  inline _tree_iterator& operator--() { return _at = _at->_before(), *this; }
  inline bool operator==(const _tree_iterator& other) const { return _at == other._at; }
  POSTFIXES(_tree_iterator)
};

// What a set, a map and their unordered kinds do alike, given _place(), find() and erase().
#define KEYED \
  typedef K key_type; \
  typedef iterator const_iterator; \
  typedef conditional_t<is_multi, iterator, pair<iterator, bool>> _inserted; \
  inline static const K& _key_in(const V& value) { \
    if constexpr (is_map) return value.first; \
    else return value; \
  } \
  inline static _chosen<K> _key_of(_link* node) { \
    if constexpr (is_map) return ((_item*)node)->_value.first; \
    else return ((_item*)node)->_value; \
  } \
  template <class... A> _inserted _emplace_near(_link* hint, A&&... arguments) { \
    _item* added = NODE(_item, _base()); \
    new ((void*)&added->_value) value_type(FORWARD(A, arguments)...); \
    _link* placed = is_multi ? _place_near(hint, added) : _place(added); \
    if (placed == added) _note(PUSHES, this, &added->_value); \
    else _note(FINDS, this, &((_item*)placed)->_value), _free(added); \
    if constexpr (is_multi) return {placed}; \
    else return {iterator{placed}, placed == added}; \
  } \
  template <class... A> inline _inserted emplace(A&&... arguments) { return _emplace_near(nullptr, FORWARD(A, arguments)...); } \
  template <class... A> iterator emplace_hint(iterator hint, A&&... arguments) { \
    if constexpr (is_multi) return _emplace_near(hint._at, FORWARD(A, arguments)...); \
    else return emplace(FORWARD(A, arguments)...).first; \
  } \
  template <class U> inline _inserted _insert(U&& value) { \
    if constexpr (!is_multi && !_trait(copiable, V)) /* no copy is made of what is there already */ \
      if (_find(_key_in(value))) return {find(_key_in(value)), false}; \
    return emplace(FORWARD(U, value)); \
  } \
  _inserted insert(const value_type& value) { return _insert(value); } \
  template <class U = V, class = enable_if_t<!_trait(scalar, U)>> _inserted insert(value_type&& value) { return _insert(_moved(value)); } \
  iterator insert(iterator hint, value_type value) { return emplace_hint(hint, _moved(value)); } \
  template <class I, class = _if_iterator<I>, class = _converts<decltype(*declval<I&>()), value_type>> void insert(I first, I last) { \
    if constexpr (is_multi) _expect(first, last); \
    for (; first != last; ++first) emplace(*first); \
  } \
  void insert(initializer_list<value_type> list) { insert(list.begin(), list.end()); } \
  iterator find(const K& key) const { \
    _link* found = _find(key); \
    if (!found) return _note(MISSES, this, key), end(); \
    _note(FINDS, this, &((_item*)found)->_value); \
    return {found}; \
  } \
  inline bool contains(const K& key) const { return find(key) != end(); } \
  size_t count(const K& key) const { \
    if (!contains(key)) return 0; \
    if constexpr (is_multi) return distance(equal_range(key).first, equal_range(key).second); \
    else return 1; \
  } \
  iterator erase(iterator first, iterator last) { \
    while (first != last) first = erase(first); \
    return last; \
  } \
  void extract(iterator at) { erase(at); } \
  void extract(const K& key) { \
    if (iterator at = is_multi ? equal_range(key).first : find(key); contains(key)) erase(at); \
  } \
  size_t erase(const K& key) { \
    size_t old = size(); \
    if (_link* found = _find(key); !found) _note(MISSES, this, key); \
    else if constexpr (is_multi) erase(iterator{found}, equal_range(key).second); \
    else erase(iterator{found}); \
    return old - size(); \
  } \
  template <class Other> void merge(Other& other) { \
    for (auto at = other.begin(); at != other.end();) { \
      if (is_multi || !_find(_key_in(*at))) emplace(_moved(*at)), at = other.erase(at); \
      else ++at; \
    } \
  } \
  static void _free(_link* node) { ((_item*)node)->_value.~V(), _release(node); }

#define MAPPED \
  typedef T mapped_type; \
  T& operator[](const K& key) { \
    if (auto found = this->_find(key)) return ((typename Base::_item*)found)->_value.second; \
    auto added = NODE(typename Base::_item, this->_base()); \
    new ((void*)&added->_value.first) K(key); \
    new (&added->_value.second) T(); \
    this->_place(added); \
    _note(PUSHES, this, &added->_value); \
    return added->_value.second; \
  } \
  T& at(const K& key) const { \
    auto found = this->find(key); \
    return found != this->end() ? found->second : throw out_of_range(_missing); \
  } \
  template <class... A> auto try_emplace(const K& key, A&&... arguments) { \
    if (this->_find(key)) return make_pair(this->find(key), false); \
    auto added = NODE(typename Base::_item, this->_base()); \
    new ((void*)&added->_value.first) K(key); \
    new (&added->_value.second) T(FORWARD(A, arguments)...); \
    this->_place(added); \
    _note(PUSHES, this, &added->_value); \
    return make_pair(typename Base::iterator{added}, true); \
  } \
  auto insert_or_assign(const K& key, T value) { \
    bool is_new = !this->_find(key); \
    _store((*this)[key], value); \
    return make_pair(this->find(key), is_new); \
  }
template <class T> void _store(T& place, T& value) { place = _moved(value); }

template <class K, class V, class Less, bool is_multi, bool is_map> struct _ordered {
  typedef remove_const_t<V> value_type;
  typedef _tree_iterator<V> iterator;
  typedef _tree_link _link;
  typedef _tree_node<V> _item;
  mutable _tree_link* _head;
  mutable Less _less;

  _ordered() = default;
  _ordered(const Less& less) : _less(less) {}
  _ordered(const _ordered& other) : _less(other._less) {
    if (other._head) _copy(_base(), other._head);
  }
  _ordered(_ordered&& other) : _less(other._less) { _exchange(other); }
  ~_ordered() {
    if (_head) _free_all(_head->_left), _release(_head);
  }
  _ordered& operator=(_ordered other) { return _exchange(other), *this; }

  inline size_t size() const { return _head ? _head->_count : 0; }
  inline iterator begin() const { return {_base()->_leftmost()}; }
  inline iterator end() const { return {_base()}; }
  CONTAINER
  REVERSIBLE
  COMPARABLE(_ordered)
  KEYED

  iterator lower_bound(const K& key) const { return {_lower(key)}; }
  iterator upper_bound(const K& key) const {
    _link* found = _base();
    for (_link* node = found->_left; node;) {
      if (_less(key, _key_of(node))) found = node, node = node->_left;
      else node = node->_right;
    }
    return {found};
  }
  pair<iterator, iterator> equal_range(const K& key) const { return {lower_bound(key), upper_bound(key)}; }

  // A comparator such as less<> takes a key of another type as it is. That may match several elements.
#define IF_TRANSPARENT template <class Q, class L = Less, class = typename L::is_transparent>
  IF_TRANSPARENT iterator lower_bound(const Q& key) const {
    _link* found = _base();
    for (_link* node = found->_left; node;) {
      if (_less(_key_of(node), key)) node = node->_right;
      else found = node, node = node->_left;
    }
    return {found};
  }
  IF_TRANSPARENT iterator upper_bound(const Q& key) const {
    _link* found = _base();
    for (_link* node = found->_left; node;) {
      if (_less(key, _key_of(node))) found = node, node = node->_left;
      else node = node->_right;
    }
    return {found};
  }
  IF_TRANSPARENT pair<iterator, iterator> equal_range(const Q& key) const { return {lower_bound(key), upper_bound(key)}; }
  IF_TRANSPARENT iterator find(const Q& key) const {
    iterator found = lower_bound(key);
    if (found != end() && !_less(key, _key_of(found._at))) return _note(FINDS, this, &*found), found;
    if constexpr (_trait(integral, K) && _trait(integral, Q)) _note(MISSES, this, key);
    return end();
  }
  IF_TRANSPARENT bool contains(const Q& key) const { return find(key) != end(); }
  IF_TRANSPARENT size_t count(const Q& key) const { return contains(key) ? distance(lower_bound(key), upper_bound(key)) : 0; }

  iterator erase(iterator at) {
    if (at._at == _base()) _fail(IS_END);
    _link* after = at._at->_after();
    _note(ERASES, this, &((_item*)at._at)->_value);
    at._at->_unhang();
    _free(at._at);
    return {after};
  }
  void clear() {
    _free_all(_base()->_left);
    _head->_left = nullptr, _head->_count = 0;
    _note(REFILLS, this, 0);
  }
  void swap(_ordered& other) { _exchange(other), _note(REFILLS, this, 0), _note(REFILLS, &other, 0); }
  Less key_comp() const { return _less; }

  inline _link* _base() const { return _head ? _head : _head = NODE(_tree_link, this); }
  inline _link* _lower(const K& key) const {
    _link* found = _base();
    for (_link* node = found->_left; node;) {
      if (_less(_key_of(node), key)) node = node->_right;
      else found = node, node = node->_left;
    }
    return found;
  }
  _link* _find(const K& key) const {
    _link* found = _lower(key);
    return found == _head || _less(key, _key_of(found)) ? nullptr : found;
  }
  // It gives the node that has the key: this one, unless another has it already.
  _link* _place(_link* added) {
    _link *parent = _head, *before = nullptr;
    bool is_left = true;
    for (_link* node = _head->_left; node;) {
      parent = node;
      if ((is_left = _less(_key_of(added), _key_of(node)))) node = node->_left;
      else before = node, node = node->_right;
    }
    if (!is_multi && before && !_less(_key_of(before), _key_of(added))) return before;
    added->_hang(_head, parent, is_left);
    return added;
  }
  // Among equal keys it goes as near as it can to just before the hint.
  _link* _place_near(_link* hint, _link* added) {
    if (!hint || hint != begin()._at && _less(_key_of(added), _key_of(hint->_before()))) return _place(added);
    if (hint != _head && _less(_key_of(hint), _key_of(added))) hint = _lower(_key_of(added));
    added->_hang(_head, hint->_left ? hint->_before() : hint, !hint->_left);
    return added;
  }
  template <class I> inline void _expect(I first, I last) {}
  void _copy(_link* to, _link* from) {
    to->_count = from->_count, to->_priority = from->_priority;
    if (from->_left) to->_left = _clone(from->_left, to);
    if (from->_right) to->_right = _clone(from->_right, to);
  }
  _link* _clone(_link* from, _link* parent) {
    _item* node = NODE(_item, _head);
    new ((void*)&node->_value) value_type(((_item*)from)->_value);
    node->_parent = parent;
    _copy(node, from);
    return node;
  }
  static void _free_all(_link* node) {
    while (node) { // from the last to the first, as GCC's does
      _link* left = node->_left;
      _free_all(node->_right), _free(node);
      node = left;
    }
  }
  void _exchange(_ordered& other) {
    std::swap(_head, other._head);
    if constexpr (_trait(copiable, Less) || _is_function<Less>::value) std::swap(_less, other._less);
    _own(_head, this), _own(other._head, &other);
  }
};

#define ORDERED(Self, V, is_multi, is_map) \
  typedef _ordered<K, V, Less, is_multi, is_map> Base; \
  Self() = default; \
  explicit Self(const Less& less) : Base(less) {} \
  Self& operator=(initializer_list<typename Base::value_type> list) { return this->clear(), this->insert(list), *this; } \
  Self(initializer_list<typename Base::value_type> list, const Less& less = Less()) : Base(less) { this->insert(list); } \
  template <class I, class = _if_iterator<I>> Self(I first, I last, const Less& less = Less()) : Base(less) { \
    for (; first != last; ++first) this->emplace(*first); \
  }
#define ENTRY pair<const K, T>
template <class K, class Less = less<K>> struct set : _ordered<K, const K, Less, false, false> { ORDERED(set, const K, false, false) };
template <class K, class Less = less<K>> struct multiset : _ordered<K, const K, Less, true, false> { ORDERED(multiset, const K, true, false) };
template <class K, class T, class Less = less<K>> struct multimap : _ordered<K, ENTRY, Less, true, true> { ORDERED(multimap, ENTRY, true, true) };
template <class K, class T, class Less = less<K>> struct map : _ordered<K, ENTRY, Less, false, true> {
  static constexpr const char* _missing = "map::at";
  ORDERED(map, ENTRY, false, true)
  MAPPED
};
template <class I> set<_value_of<I>> _deduce_set(I first, I last);
`
