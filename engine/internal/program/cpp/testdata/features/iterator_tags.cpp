#include <bits/stdc++.h>
using namespace std;

struct Counter {
    using iterator_category = forward_iterator_tag;
    using value_type = long;
    using difference_type = int;
    using pointer = const long*;
    using reference = long;
    long n;
    long operator*() const { return n; }
    Counter& operator++() { return n++, *this; }
    Counter& operator--() { return n--, *this; }
    bool operator==(const Counter& o) const { return n == o.n; }
};
struct Letters : std::iterator<input_iterator_tag, char> {
    char operator*() const { return 'a'; }
};

const char* kind(input_iterator_tag) { return "input"; }
const char* kind(output_iterator_tag) { return "output"; }
const char* kind(forward_iterator_tag) { return "forward"; }
const char* kind(bidirectional_iterator_tag) { return "both ways"; }
const char* kind(random_access_iterator_tag) { return "random"; }
template <class I> void describe() { cout << kind(typename iterator_traits<I>::iterator_category()) << '\n'; }

int main() {
    describe<Counter>(), describe<Letters>(), describe<const int*>(), describe<deque<int>::iterator>();
    describe<list<int>::reverse_iterator>(), describe<map<int, int>::iterator>(), describe<unordered_set<int>::iterator>();
    describe<istream_iterator<int>>(), describe<back_insert_iterator<vector<int>>>();
    cout << sizeof(iterator_traits<Counter>::difference_type) << sizeof(iterator_traits<Letters>::value_type)
         << is_same_v<iterator_traits<const int*>::reference, const int&> << is_same_v<iterator_traits<int*>::pointer, int*> << '\n';
    vector<long> v(Counter{1}, Counter{5});
    cout << v.size() << ' ' << accumulate(Counter{1}, Counter{5}, 0) << '\n';
}
