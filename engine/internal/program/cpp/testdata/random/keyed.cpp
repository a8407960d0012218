template <class C, class K, class V> void changeKeyed(C& c, C& other, K key, V value) {
  auto at = next(c.begin(), draw(c.size() + 1));
  switch (draw(18)) {
    case 0: case 1: case 2:
    OPERATION(3, c.insert(value))
    OPERATION(4, c.emplace(value))
    OPERATION(5, other.insert(value))
    OPERATION(6, if (c.size() < 60) c.insert(other.begin(), other.end()))
    OPERATION(7, if (at != c.end()) at = c.erase(at), cout << distance(c.begin(), at))
    OPERATION(8, if (draw(4) == 0) c.swap(other))
    OPERATION(9, if (draw(4) == 0) other = c)
    OPERATION(10, if (draw(4) == 0) other = C(c.begin(), at))
    OPERATION(11, if (draw(4) == 0) other.clear())
    OPERATION(12, if (draw(4) == 0) other = {value, value})
    OPERATION(13, c.insert(at, value))
    QUERY(14, c.erase(key))
    QUERY(15, c.count(key))
    QUERY(16, distance(c.begin(), c.find(key)))
    QUERY(17, c == other)
  }
}

template <class C> void searchOrdered(C& c, int key) {
  cout << ' ' << distance(c.begin(), c.lower_bound(key)) << ' ' << distance(c.upper_bound(key), c.end());
  if (!c.empty()) cout << ' ' << *c.rbegin();
  show(c);
}

template <class C> void changeBuckets(C& c) {
  int count = draw(120);
  switch (draw(90)) {
    OPERATION(0, c.reserve(count))
    OPERATION(1, c.rehash(count))
    OPERATION(2, c.max_load_factor(count % 2 ? 0.25 : 1))
    OPERATION(3, c = C(count))
    OPERATION(4, c = C())
  }
  cout << ' ' << c.bucket_count();
  show(c);
}

struct ByFirst {
  bool operator()(pair<int, int> a, pair<int, int> b) const { return a.first < b.first; }
};

int main() {
  set<int> s[2];
  multiset<int, greater<int>> ms[2];
  map<int, int> m[2];
  multimap<int, int> mm[2];
  unordered_set<long> us[2];
  unordered_map<string, int> um[2];
  unordered_multimap<int, int> umm[2];
  priority_queue<pair<int, int>, vector<pair<int, int>>, ByFirst> queue;
  for (int turn = 0; turn < 600; turn++) {
    int key = draw(40) - 10;
    long wide = draw(2) ? key : bits();
    string text = drawText(4);
    changeKeyed(s[0], s[1], key, key), searchOrdered(s[0], key);
    changeKeyed(ms[0], ms[1], key, key), searchOrdered(ms[0], key);
    m[0][draw(40)] += turn;
    changeKeyed(m[0], m[1], key, pair<const int, int>(key, turn)), searchOrdered(m[0], key);
    changeKeyed(mm[0], mm[1], key / 4, pair<const int, int>(key / 4, turn)), searchOrdered(mm[0], key);
    changeKeyed(us[0], us[1], wide, wide), changeBuckets(us[0]);
    um[0][drawText(4)]++;
    changeKeyed(um[0], um[1], text, pair<const string, int>(text, turn)), changeBuckets(um[0]);
    changeKeyed(umm[0], umm[1], key, pair<const int, int>(key, turn)), changeBuckets(umm[0]);
    queue.push({draw(5), turn});
    while (!queue.empty() && draw(5) < 2) cout << queue.top() << '\n', queue.pop();
  }
}
