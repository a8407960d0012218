// Items with one key are told apart by their places, so the order of ties shows.
using Item = pair<int, int>;

bool byKey(const Item& a, const Item& b) { return a.first < b.first; }
bool sameKey(const Item& a, const Item& b) { return a.first == b.first; }
bool isOdd(const Item& a) { return a.first % 2; }

vector<Item> drawItems() {
  int count = draw(draw(4) ? 40 : 300), keys = 1 + draw(count + 1), shape = draw(4);
  vector<Item> items;
  for (int i = 0; i < count; i++) items.push_back({shape == 0 ? min(i, count - i) : shape == 1 ? (count - i) / 3 : draw(keys), i});
  return items;
}

void onAny(vector<Item> v) {
  auto first = v.begin(), last = v.end(), middle = first + draw(v.size() + 1);
  mt19937 source(draw(1000));
  switch (draw(20)) {
    OPERATION(0, sort(first, last, byKey))
    OPERATION(1, sort(v.rbegin(), v.rend(), byKey))
    OPERATION(2, stable_sort(first, last, byKey))
    OPERATION(3, nth_element(first, middle, last, byKey))
    OPERATION(4, partial_sort(first, middle, last, byKey))
    OPERATION(5, make_heap(first, last, byKey))
    OPERATION(6, make_heap(first, last, byKey), sort_heap(first, last, byKey))
    OPERATION(7, for (auto at = first; at != last;) push_heap(first, ++at, byKey))
    OPERATION(8, make_heap(first, last, byKey); for (auto at = last; at != middle; --at) pop_heap(first, at, byKey))
    OPERATION(9, shuffle(first, last, source))
    QUERY(10, partition(first, last, isOdd) - first)
    QUERY(11, stable_partition(first, last, isOdd) - first)
    QUERY(12, rotate(first, middle, last) - first)
    QUERY(13, unique(first, last, sameKey) - first)
    QUERY(14, remove_if(first, last, isOdd) - first)
    QUERY(15, next_permutation(first, middle, byKey))
    QUERY(16, prev_permutation(first, middle, byKey))
    OPERATION(17, cout << min_element(first, last, byKey) - first << ' ' << max_element(first, last, byKey) - first)
    QUERY(18, minmax_element(first, last, byKey).second - first)
    QUERY(19, lower_bound(first, last, Item(draw(9), 0), byKey) - first) // as a program that forgot to sort would
  }
  show(v);
}

void onSorted(vector<Item> a, vector<Item> b) {
  sort(a.begin(), a.end()), sort(b.begin(), b.end());
  vector<Item> out;
  Item key(draw(20), 0);
#define BOTH a.begin(), a.end(), b.begin(), b.end()
  switch (draw(9)) {
    OPERATION(0, merge(BOTH, back_inserter(out), byKey))
    OPERATION(1, set_union(BOTH, back_inserter(out), byKey))
    OPERATION(2, set_intersection(BOTH, back_inserter(out), byKey))
    OPERATION(3, set_difference(BOTH, back_inserter(out), byKey))
    OPERATION(4, set_symmetric_difference(BOTH, back_inserter(out), byKey))
    OPERATION(5, out = a, out.insert(out.end(), b.begin(), b.end()), inplace_merge(out.begin(), out.begin() + a.size(), out.end(), byKey))
    QUERY(6, includes(BOTH, byKey))
    QUERY(7, upper_bound(a.begin(), a.end(), key, byKey) - a.begin())
    QUERY(8, binary_search(a.begin(), a.end(), key, byKey))
  }
  show(out);
}

int main() {
  for (int turn = 0; turn < 400; turn++) {
    vector<Item> a = drawItems(), b = drawItems();
    onAny(a);
    onSorted(a, b);
    qsort(b.data(), b.size(), sizeof(Item), [](const void* x, const void* y) { return *(int*)x - *(int*)y; });
    show(b);
  }
}
