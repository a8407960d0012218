package headers

const sortHeader = `// Heaps and sorts. Equal items end where GCC leaves them, so each makes the same comparisons in the same order.

template <class I, class T, class C> inline void _sift_up(I first, ptrdiff_t hole, ptrdiff_t top, T& value, C& less) {
  for (; hole > top && less(first[(hole - 1) / 2], value); hole = (hole - 1) / 2) first[hole] = _moved(first[(hole - 1) / 2]);
  first[hole] = _moved(value);
}
// The hole goes down to a leaf, and the value then rises from there.
template <class I, class T, class C> void _sift_down(I first, ptrdiff_t top, ptrdiff_t size, T& value, C& less) {
  ptrdiff_t hole = top;
  for (ptrdiff_t child; (child = 2 * hole + 2) <= size; hole = child) {
    if (child == size || less(first[child], first[child - 1])) child--;
    first[hole] = _moved(first[child]);
  }
  _sift_up(first, hole, top, value, less);
}
template <class I, class C> inline void _replace_top(I first, I last, I other, C& less) {
  auto value = _moved(*other);
  *other = _moved(*first);
  _sift_down(first, 0, last - first, value, less);
}
template <class I, BY_LESS> void push_heap(I first, I last, LESS) {
  auto value = _moved(last[-1]);
  _sift_up(first, last - first - 1, 0, value, less);
}
template <class I, BY_LESS> void pop_heap(I first, I last, LESS) {
  if (last - first > 1) _replace_top(first, last - 1, last - 1, less);
}
template <class I, BY_LESS> void make_heap(I first, I last, LESS) {
  for (ptrdiff_t parent = (last - first) / 2 - 1; parent >= 0; parent--) {
    auto value = _moved(first[parent]);
    _sift_down(first, parent, last - first, value, less);
  }
}
template <class I, BY_LESS> void sort_heap(I first, I last, LESS) {
  for (; last - first > 1; --last) _replace_top(first, last - 1, last - 1, less);
}
template <class I, BY_LESS> bool is_heap(I first, I last, LESS) {
  for (ptrdiff_t child = 1; child < last - first; child++)
    if (less(first[(child - 1) / 2], first[child])) return false;
  return true;
}
template <class I, class C> void _keep_least(I first, I middle, I last, C& less) {
  make_heap(first, middle, less);
  for (I at = middle; at < last; ++at)
    if (less(*at, *first)) _replace_top(first, middle, at, less);
}
template <class I, BY_LESS> void partial_sort(I first, I middle, I last, LESS) {
  _keep_least(first, middle, last, less);
  sort_heap(first, middle, less);
}

// Past the first few, each item is sure to meet a lesser one on its way down.
template <class I, class C> void _insertion_sort(I first, I last, ptrdiff_t guarded, C& less) {
  for (ptrdiff_t i = 1; i < last - first; i++) {
    I hole = first + i;
    bool is_least = i < guarded && less(*hole, *first);
    auto value = _moved(*hole);
    if (is_least)
      for (; hole != first; --hole) *hole = _moved(hole[-1]);
    else
      for (; less(value, hole[-1]); --hole) *hole = _moved(hole[-1]);
    *hole = _moved(value);
  }
}
// The pivot is the median of the second, the middle and the last item.
template <class I, class C> I _split(I first, I last, C& less) {
  I a = first + 1, b = first + (last - first) / 2, c = last - 1;
  swap(*first, *(less(*a, *b) ? (less(*b, *c) ? b : less(*a, *c) ? c : a) : less(*a, *c) ? a : less(*b, *c) ? c : b));
  for (;; ++a) {
    while (less(*a, *first)) ++a;
    for (--last; less(*first, *last);) --last;
    if (!(a < last)) return a;
    swap(*a, *last);
  }
}
#define SHORT_RUN 16
template <class I, class C> void _quicksort(I first, I last, long depth, C& less) {
  while (last - first > SHORT_RUN) {
    if (depth-- == 0) return partial_sort(first, last, last, less);
    I cut = _split(first, last, less);
    _quicksort(cut, last, depth, less);
    last = cut;
  }
}
template <class I, BY_LESS> void sort(I first, I last, LESS) {
  _quicksort(first, last, 2 * __lg(last - first), less);
  _insertion_sort(first, last, SHORT_RUN, less);
}
template <class I, BY_LESS> void nth_element(I first, I nth, I last, LESS) {
  if (nth == last) return;
  for (long depth = 2 * __lg(last - first); last - first > 3;) {
    if (depth-- == 0) return _keep_least(first, nth + 1, last, less), swap(*first, *nth);
    I cut = _split(first, last, less);
    if (nth < cut) last = cut;
    else first = cut;
  }
  _insertion_sort(first, last, LONG_MAX, less);
}

template <class I, BY_LESS> void inplace_merge(I first, I middle, I last, LESS) {
  vector<_value_of<I>> left;
  left.reserve(distance(first, middle));
  for (I at = first; at != middle; ++at) left.push_back(_moved(*at));
  for (auto a = left.begin(), end = left.end(); a != end; ++first) {
    if (middle != last && less(*middle, *a)) *first = _moved(*middle), ++middle;
    else *first = _moved(*a), ++a;
  }
}
template <class I, BY_LESS> void stable_sort(I first, I last, LESS) {
  if (last - first <= 7) return _insertion_sort(first, last, LONG_MAX, less);
  I middle = first + (last - first + 1) / 2;
  stable_sort(first, middle, less);
  stable_sort(middle, last, less);
  inplace_merge(first, middle, last, less);
}
template <class I, BY_LESS> I is_sorted_until(I first, I last, LESS) {
  for (I before = first; first != last && ++first != last; before = first)
    if (less(*first, *before)) break;
  return first;
}
template <class I, BY_LESS> bool is_sorted(I first, I last, LESS) { return is_sorted_until(first, last, less) == last; }

extern "";
`
