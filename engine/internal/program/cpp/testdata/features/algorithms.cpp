#include <algorithm>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

#define all(v) v.begin(), v.end()
#define AFTER(e) e, print(#e, v)

bool odd(int n) { return n % 2; }
bool shorter(const string& a, const string& b) { return a.size() < b.size(); }

int main() {
    SHOW(min(3, 2));
    SHOW(max({4, 9, 1}));
    SHOW(max<long long>(1, 1LL << 40));
    SHOW(max(string("ab"), string("cd"), shorter));
    SHOW(minmax({4, 9, 1}).first);
    SHOW(clamp(15, 0, 10));
    vector<int> v = {3, 1, 4, 1, 5, 9, 2, 9};
    SHOW(*max_element(all(v)));
    SHOW(max_element(all(v)) - v.begin());
    SHOW(min_element(all(v)) - v.begin());
    SHOW(minmax_element(all(v)).second - v.begin());
    SHOW(count(all(v), 1));
    SHOW(count_if(all(v), odd));
    SHOW(find(all(v), 5) - v.begin());
    SHOW(find(all(v), 7) == v.end());
    SHOW(*find_if(all(v), [](int n) { return n > 3; }));
    SHOW(all_of(all(v), odd));
    SHOW(any_of(all(v), odd));
    SHOW(none_of(all(v), odd));
    vector<int> w = {1, 5, 9};
    SHOW(search(all(v), all(w)) - v.begin());
    SHOW(equal(all(w), v.begin() + 3));
    SHOW(lexicographical_compare(all(w), all(v)));
    AFTER(reverse(v.begin() + 1, v.end()));
    AFTER(rotate(v.begin(), v.begin() + 3, v.end()));
    AFTER(replace(all(v), 4, 1));
    AFTER(v.erase(unique(all(v)), v.end()));
    AFTER(v.erase(remove(all(v), 9), v.end()));
    AFTER(copy_if(all(w), back_inserter(v), odd));
    AFTER(transform(all(v), v.begin(), [](int n) { return n + 1; }));
    AFTER(copy_backward(v.begin(), v.end() - 1, v.end()));
    AFTER(stable_partition(all(v), odd));
    AFTER(v.erase(remove_if(all(v), odd), v.end()));
    AFTER(iter_swap(v.begin(), v.end() - 1));
    AFTER(fill_n(v.begin(), 2, 0));
    AFTER(copy(all(w), v.begin() + 1));
    v = {1, 2, 2, 2, 5, 8};
    SHOW(binary_search(all(v), 3));
    SHOW(lower_bound(all(v), 2) - v.begin());
    SHOW(upper_bound(all(v), 2) - v.begin());
    SHOW(*equal_range(all(v), 2).second);
    SHOW(*lower_bound(v.rbegin(), v.rend(), 4, greater<int>()));
    vector<int> merged(9), either, both, only;
    merge(all(v), all(w), merged.begin());
    set_union(all(v), all(w), back_inserter(either));
    set_intersection(all(v), all(w), back_inserter(both));
    set_difference(all(v), all(w), back_inserter(only));
    print("merge", merged);
    print("set_union", either);
    print("set_intersection", both);
    print("set_difference", only);
    SHOW(includes(all(v), all(both)));
    string s = "aab";
    do cout << "permutation " << s << '\n';
    while (next_permutation(all(s)));
    cout << "after the last permutation = " << s << '\n';
    int digits[] = {2, 1, 3};
    SHOW(prev_permutation(digits, digits + 3));
    print("prev_permutation", digits);
}
