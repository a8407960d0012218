template <class C, class T> void changeSequence(C& c, C& other, T value) {
  int size = c.size(), low = draw(size + 1), high = low + draw(min(size - low, 5) + 1), count = draw(8);
  auto first = next(c.begin(), low), last = next(c.begin(), high);
  switch (draw(20)) {
    OPERATION(0, c.push_back(value))
    OPERATION(1, if (size) c.push_back(c.front()))
    OPERATION(2, if (size) c.pop_back())
    OPERATION(3, first = c.insert(first, value), cout << distance(c.begin(), first))
    OPERATION(4, first = c.insert(first, count + 1, value), cout << distance(c.begin(), first))
    OPERATION(5, if (size < 60 && !other.empty()) c.insert(first, other.begin(), other.end())) // for none, GCC's deque empties some strings
    OPERATION(6, if (size) c.insert(first, c.back()))
    OPERATION(7, if (low < size) first = c.erase(first), cout << distance(c.begin(), first))
    OPERATION(8, first = c.erase(first, last), cout << distance(c.begin(), first))
    OPERATION(9, c.resize(low + count))
    OPERATION(10, c.resize(size + count, value))
    OPERATION(11, c.swap(other))
    OPERATION(12, other = c)
    OPERATION(13, other.assign(first, last))
    OPERATION(14, other.assign(count, value))
    OPERATION(15, other = C(c.rbegin(), c.rend()))
    OPERATION(16, reverse(first, last))
    OPERATION(17, cout << (c < other) << (c == other) << (c >= other))
    OPERATION(18, other.clear())
    QUERY(19, erase(c, value))
  }
}

void changeDeque(deque<string>& d, string value) {
  switch (draw(4)) {
    OPERATION(0, d.push_front(value))
    OPERATION(1, if (!d.empty()) d.pop_front())
    OPERATION(2, if (!d.empty()) d[draw(d.size())] += value)
    OPERATION(3, sort(d.begin(), d.end()))
  }
}

void changeList(list<int>& l, list<int>& other, int value) {
  auto at = next(l.begin(), draw(l.size() + 1));
  auto byTens = [](int a, int b) { return a / 10 < b / 10; };
  switch (draw(8)) {
    OPERATION(0, l.push_front(value))
    OPERATION(1, l.splice(at, other))
    OPERATION(2, l.splice(l.begin(), l, at, l.end() == at || l.begin() == at ? at : l.end()))
    OPERATION(3, l.sort(byTens))
    OPERATION(4, l.sort(byTens), other.sort(byTens), l.merge(other, byTens))
    OPERATION(5, l.reverse())
    QUERY(6, l.unique())
    QUERY(7, l.remove(value))
  }
}

void changeString(string& s, string t) {
  size_t at = draw(s.size() + 3), count = draw(5);
  try {
    switch (draw(16)) {
      OPERATION(0, s += t)
      OPERATION(1, s.insert(at, t))
      OPERATION(2, s.erase(at, count))
      OPERATION(3, s.replace(at, count, t))
      OPERATION(4, s.append(s, at, count))
      QUERY(5, s.substr(at, count))
      QUERY(6, s.find(t, at))
      QUERY(7, s.rfind(t, at))
      QUERY(8, s.find_first_of(t, at))
      QUERY(9, s.find_last_of(t, at))
      QUERY(10, s.find_first_not_of(t, at))
      QUERY(11, s.find_last_not_of(t, at))
      QUERY(12, s.compare(at, count, t) < 0)
      QUERY(13, s.at(at) + 0)
      QUERY(14, s.starts_with(t) + 2 * s.ends_with(t))
      QUERY(15, string_view(s).substr(min(at, s.size()), count).rfind(t))
    }
  } catch (const out_of_range&) {
    cout << "out of range";
  }
}

template <size_t N> void changeBits(bitset<N>& b) {
  int at = draw(N);
  bitset<N> other = bitset<N>(bits()) << at;
  switch (draw(10)) {
    OPERATION(0, b ^= other)
    OPERATION(1, b |= b << at)
    OPERATION(2, b &= ~other)
    OPERATION(3, b >>= at)
    OPERATION(4, b.flip())
    OPERATION(5, b[at] = !b[N - 1 - at])
    OPERATION(6, b = bitset<N>(drawText(N, "01")))
    OPERATION(7, cout << b.count() << b.any() << b.all())
    QUERY(8, b._Find_next(at))
    QUERY(9, (b >> (N - 20)).to_ulong())
  }
  cout << b << '\n';
}

int main() {
  vector<int> v, otherV;
  vector<string> w, otherW;
  deque<string> d, otherD;
  list<int> l, otherL;
  string s, otherS;
  bitset<64> word;
  bitset<150> words;
  for (int turn = 0; turn < 600; turn++) {
    changeSequence(v, otherV, draw(9)), cout << ' ' << v.capacity(), show(v);
    changeSequence(w, otherW, drawText(2)), show(w);
    changeSequence(d, otherD, drawText(2)), changeDeque(d, drawText(2)), show(d);
    changeSequence(l, otherL, draw(40)), changeList(l, otherL, draw(40)), show(l);
    changeSequence(s, otherS, char('a' + draw(3))), changeString(s, drawText(3)), show(s);
    changeBits(word), changeBits(words);
  }
}
