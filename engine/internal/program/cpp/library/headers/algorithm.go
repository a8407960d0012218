package headers

const algorithmHeader = `// Algorithms, but for those that sort.

extern "algorithm functional regex valarray";

#define BY_LESS class C = _ascending
#define LESS C less = C()
#define BY_EQUAL class E = _equality
#define EQUAL E equal = E()

template <class I, class F> F for_each(I first, I last, F visit) {
  for (; first != last; ++first) visit(*first);
  return visit;
}
template <class I, class T> I find(I first, I last, const T& value) {
  while (first != last && !(*first == value)) ++first;
  return first;
}
template <class I, class P> I find_if(I first, I last, P holds) {
  while (first != last && !holds(*first)) ++first;
  return first;
}
template <class I, class P> I find_if_not(I first, I last, P holds) {
  while (first != last && holds(*first)) ++first;
  return first;
}
template <class I, class J> I find_first_of(I first, I last, J choices, J end) {
  while (first != last && find(choices, end, *first) == end) ++first;
  return first;
}
template <class I, class P> bool all_of(I first, I last, P holds) { return find_if_not(first, last, holds) == last; }
template <class I, class P> bool any_of(I first, I last, P holds) { return find_if(first, last, holds) != last; }
template <class I, class P> bool none_of(I first, I last, P holds) { return find_if(first, last, holds) == last; }
template <class I, class T> ptrdiff_t count(I first, I last, const T& value) {
  ptrdiff_t found = 0;
  for (; first != last; ++first)
    if (*first == value) found++;
  return found;
}
template <class I, class P> ptrdiff_t count_if(I first, I last, P holds) {
  ptrdiff_t found = 0;
  for (; first != last; ++first)
    if (holds(*first)) found++;
  return found;
}
template <class I, class J, BY_EQUAL> pair<I, J> mismatch(I first, I last, J other, EQUAL) {
  while (first != last && equal(*first, *other)) ++first, ++other;
  return {first, other};
}
template <class I, class J, BY_EQUAL> bool equal(I first, I last, J other, EQUAL) { return mismatch(first, last, other, equal).first == last; }
template <class I, class J> bool equal(I first, I last, J other, J end) { return distance(first, last) == distance(other, end) && equal(first, last, other); }
template <class I, class J> I search(I first, I last, J wanted, J end) {
  for (ptrdiff_t room = distance(first, last) - distance(wanted, end); room >= 0; room--, ++first)
    if (equal(wanted, end, first)) return first;
  return last;
}
template <class I, BY_EQUAL> I adjacent_find(I first, I last, EQUAL) {
  for (I after = first; first != last && ++after != last; ++first)
    if (equal(*first, *after)) return first;
  return last;
}
template <class I, class J> bool is_permutation(I first, I last, J other) {
  for (I at = first; at != last; ++at)
    if (count(first, last, *at) != count(other, next(other, distance(first, last)), *at)) return false;
  return true;
}
template <class I, class J, BY_LESS> bool lexicographical_compare(I a, I a_end, J b, J b_end, LESS) {
  for (; a != a_end && b != b_end; ++a, ++b) {
    if (less(*a, *b)) return true;
    if (less(*b, *a)) return false;
  }
  return b != b_end;
}

template <class I, BY_LESS> I min_element(I first, I last, LESS) {
  I best = first;
  if (first != last)
    while (++first != last)
      if (less(*first, *best)) best = first;
  return best;
}
template <class I, BY_LESS> I max_element(I first, I last, LESS) {
  I best = first;
  if (first != last)
    while (++first != last)
      if (less(*best, *first)) best = first;
  return best;
}
template <class I, BY_LESS> pair<I, I> minmax_element(I first, I last, LESS) {
  I highest = first;
  for (I at = first; at != last; ++at)
    if (!less(*at, *highest)) highest = at;
  return {min_element(first, last, less), highest};
}
template <class T> pair<T, T> minmax(const T& a, const T& b) { return b < a ? pair<T, T>(b, a) : pair<T, T>(a, b); }
// For two variables it refers to them, so tie(a, b) = minmax(a, b) goes wrong as it does with GCC.
template <class T, class = enable_if_t<!is_const_v<T>>> pair<T&, T&> minmax(T& a, T& b) { return b < a ? pair<T&, T&>(b, a) : pair<T&, T&>(a, b); }
template <class T> pair<T, T> minmax(initializer_list<T> list) {
  auto ends = minmax_element(list.begin(), list.end());
  return {*ends.first, *ends.second};
}
template <class T> constexpr T clamp(const T& value, const T& low, const T& high) { return value < low ? low : high < value ? high : value; }

template <class I, class T> void fill(I first, I last, const T& value) {
  for (; first != last; ++first) *first = value;
}
template <class I, class T> I fill_n(I first, ptrdiff_t count, const T& value) {
  for (; count > 0; count--, ++first) *first = value;
  return first;
}
template <class I, class F> void generate(I first, I last, F make) {
  for (; first != last; ++first) *first = make();
}
template <class I, class F> I generate_n(I first, ptrdiff_t count, F make) {
  for (; count > 0; count--, ++first) *first = make();
  return first;
}
template <class I, class O> O copy(I first, I last, O out) {
  for (; first != last; ++first, ++out) *out = *first;
  return out;
}
// GCC copies plain items as bytes, so the two ranges may overlap either way.
#define BY_BYTES template <class T, class U, class = enable_if_t<is_same_v<const T, const U> && _trait(bytes, U)>>
BY_BYTES U* copy(T* first, T* last, U* out) { return (U*)memmove(out, first, (last - first) * sizeof(T)) + (last - first); }
BY_BYTES U* move(T* first, T* last, U* out) { return copy(first, last, out); }
BY_BYTES U* copy_n(T* first, ptrdiff_t count, U* out) { return count > 0 ? copy(first, first + count, out) : out; }
BY_BYTES U* copy_backward(T* first, T* last, U* end) { return (U*)memmove(end - (last - first), first, (last - first) * sizeof(T)); }
BY_BYTES U* move_backward(T* first, T* last, U* end) { return copy_backward(first, last, end); }
template <class I, class O> O copy_n(I first, ptrdiff_t count, O out) {
  for (; count > 0; ++out) {
    *out = *first;
    if (--count > 0) ++first;
  }
  return out;
}
template <class I, class O, class P> O copy_if(I first, I last, O out, P holds) {
  for (; first != last; ++first)
    if (holds(*first)) *out = *first, ++out;
  return out;
}
template <class I, class O> O copy_backward(I first, I last, O end) {
  while (first != last) *--end = *--last;
  return end;
}
template <class I, class O> O move(I first, I last, O out) {
  for (; first != last; ++first, ++out) *out = _moved(*first);
  return out;
}
template <class I, class O> O move_backward(I first, I last, O end) {
  while (first != last) *--end = _moved(*--last);
  return end;
}
template <class I, class O, class F> O transform(I first, I last, O out, F change) {
  for (; first != last; ++first, ++out) *out = change(*first);
  return out;
}
template <class I, class J, class O, class F> O transform(I first, I last, J other, O out, F combine) {
  for (; first != last; ++first, ++other, ++out) *out = combine(*first, *other);
  return out;
}
// These take true references, since a value that is one of the items changes as they work.
template <class I, class T, class U> void replace(I first, I last, T&& old, U&& value) {
  for (; first != last; ++first)
    if (*first == old) *first = value;
}
template <class I, class P, class T> void replace_if(I first, I last, P holds, const T& value) {
  for (; first != last; ++first)
    if (holds(*first)) *first = value;
}
template <class I, class P> I remove_if(I first, I last, P holds) {
  I out = first = find_if(first, last, holds);
  if (first != last)
    while (++first != last)
      if (!holds(*first)) *out = _moved(*first), ++out;
  return out;
}
template <class I, class T> I remove(I first, I last, T&& value) {
  I out = first = find(first, last, value);
  if (first != last)
    while (++first != last)
      if (!(*first == value)) *out = _moved(*first), ++out;
  return out;
}
template <class I, BY_EQUAL> I unique(I first, I last, EQUAL) {
  if (first == last) return last;
  I kept = first;
  while (++first != last)
    if (!equal(*kept, *first) && ++kept != first) *kept = _moved(*first);
  return ++kept;
}
template <class I, class O> O unique_copy(I first, I last, O out) {
  for (I before = last; first != last; before = first, ++first)
    if (before == last || !(*before == *first)) *out = *first, ++out;
  return out;
}
template <class I, class J> inline void iter_swap(I a, J b) { swap(*a, *b); }
template <class I, class J> J swap_ranges(I first, I last, J other) {
  for (; first != last; ++first, ++other) swap(*first, *other);
  return other;
}
template <class I> void reverse(I first, I last) {
  if (first == last) return; // an empty vector has no block to step back in
  if constexpr (_can_jump<I>::value)
    for (; first < --last; ++first) swap(*first, *last);
  else
    for (; first != last && first != --last; ++first) swap(*first, *last);
}
template <class I, class O> O reverse_copy(I first, I last, O out) {
  for (; first != last; ++out) *out = *--last;
  return out;
}
template <class I> I rotate(I first, I middle, I last) {
  reverse(first, middle);
  reverse(middle, last);
  reverse(first, last);
  return next(first, distance(middle, last));
}
template <class I, class P> I partition(I first, I last, P holds) {
  for (;; ++first) {
    first = find_if_not(first, last, holds);
    do {
      if (first == last || first == --last) return first;
    } while (!holds(*last));
    swap(*first, *last);
  }
}
template <class I, class P> I stable_partition(I first, I last, P holds) {
  vector<_value_of<I>> others;
  I out = first;
  for (; first != last; ++first) {
    if (!holds(*first)) others.push_back(_moved(*first));
    else if (out++ != first) *prev(out) = _moved(*first);
  }
  move(others.begin(), others.end(), out);
  return out;
}

#define HALVING(goes_right) \
  for (ptrdiff_t count = distance(first, last); count > 0;) { \
    I middle = next(first, count / 2); \
    if (goes_right) first = next(middle), count -= count / 2 + 1; \
    else count /= 2; \
  } \
  return first;
template <class I, class T, BY_LESS> I lower_bound(I first, I last, const T& value, LESS) { HALVING(less(*middle, value)) }
template <class I, class T, BY_LESS> I upper_bound(I first, I last, const T& value, LESS) { HALVING(!less(value, *middle)) }
template <class I, class P> I partition_point(I first, I last, P holds) { HALVING(holds(*middle)) }
template <class I, class T, BY_LESS> pair<I, I> equal_range(I first, I last, const T& value, LESS) {
  return {lower_bound(first, last, value, less), upper_bound(first, last, value, less)};
}
template <class I, class T, BY_LESS> bool binary_search(I first, I last, const T& value, LESS) {
  first = lower_bound(first, last, value, less);
  return first != last && !less(value, *first);
}

template <class I, class J, class O, BY_LESS> O merge(I a, I a_end, J b, J b_end, O out, LESS) {
  for (; a != a_end && b != b_end; ++out) {
    if (less(*b, *a)) *out = *b, ++b;
    else *out = *a, ++a;
  }
  return copy(b, b_end, copy(a, a_end, out));
}
// Each of the operations on sorted ranges keeps some of: what only the first has, what only the second has, and what both have.
#define SET_OPERATION(name, keeps_first, keeps_second, keeps_both) \
  template <class I, class J, class O, BY_LESS> O name(I a, I a_end, J b, J b_end, O out, LESS) { \
    while (a != a_end || b != b_end) { \
      if (b == b_end || a != a_end && less(*a, *b)) { \
        if (keeps_first) *out = *a, ++out; \
        ++a; \
      } else if (a == a_end || less(*b, *a)) { \
        if (keeps_second) *out = *b, ++out; \
        ++b; \
      } else { \
        if (keeps_both) *out = *a, ++out; \
        ++a, ++b; \
      } \
    } \
    return out; \
  }
SET_OPERATION(set_union, true, true, true)
SET_OPERATION(set_intersection, false, false, true)
SET_OPERATION(set_difference, true, false, false)
SET_OPERATION(set_symmetric_difference, true, true, false)
template <class I, class J, BY_LESS> bool includes(I a, I a_end, J b, J b_end, LESS) {
  for (; a != a_end && b != b_end && !less(*b, *a); ++a)
    if (!less(*a, *b)) ++b;
  return b == b_end;
}

#define PERMUTE(name, rises) \
  template <class I, BY_LESS> bool name(I first, I last, LESS) { \
    if (first == last) return false; \
    for (I tail = prev(last); tail != first; --tail) { \
      I a = prev(tail), b = tail; \
      if (!rises) continue; \
      for (b = prev(last); !rises;) --b; \
      swap(*a, *b); \
      reverse(tail, last); \
      return true; \
    } \
    reverse(first, last); \
    return false; \
  }
PERMUTE(next_permutation, less(*a, *b))
PERMUTE(prev_permutation, less(*b, *a))

template <class C, class P> size_t erase_if(C& container, P holds) {
  size_t size = container.size();
  if constexpr (_can_jump<typename C::iterator>::value)
    container.erase(remove_if(container.begin(), container.end(), holds), container.end());
  else
    for (auto at = container.begin(); at != container.end();) at = holds(*at) ? container.erase(at) : next(at);
  return size - container.size();
}
template <class C, class T> auto erase(C& container, T&& value) -> decltype(container.size()) {
  size_t size = container.size();
  container.erase(remove(container.begin(), container.end(), value), container.end());
  return size - container.size();
}

// Those of C++20 that take a whole container and give what the older ones do. None takes a projection.
#define OF_RANGE(name) \
  template <class R, class... A> auto name(R&& range, A&&... rest) -> decltype(std::name(std::begin(range), std::end(range), rest...)) { \
    return std::name(std::begin(range), std::end(range), rest...); \
  }
#define OF_RANGE_WITH_ORDER(name) \
  template <class R, BY_LESS> auto name(R&& range, LESS) { return std::name(std::begin(range), std::end(range), less); }
namespace ranges {
typedef std::less<> less;
typedef std::greater<> greater;
OF_RANGE(reverse) OF_RANGE(fill) OF_RANGE(find) OF_RANGE(find_if) OF_RANGE(count) OF_RANGE(count_if) OF_RANGE(for_each)
OF_RANGE(all_of) OF_RANGE(any_of) OF_RANGE(none_of) OF_RANGE(lower_bound) OF_RANGE(upper_bound) OF_RANGE(binary_search)
OF_RANGE_WITH_ORDER(sort) OF_RANGE_WITH_ORDER(stable_sort) OF_RANGE_WITH_ORDER(is_sorted)
OF_RANGE_WITH_ORDER(min_element) OF_RANGE_WITH_ORDER(max_element)
template <class R> auto min(R&& range) { return *std::min_element(std::begin(range), std::end(range)); }
template <class R> auto max(R&& range) { return *std::max_element(std::begin(range), std::end(range)); }
}
`
