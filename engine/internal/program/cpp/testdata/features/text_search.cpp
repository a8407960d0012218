#include <bits/stdc++.h>
using namespace std;

template <class S> void search_in(S s) {
    const char set[] = {'a', 'b', 'c'}; // with no final zero
    for (size_t from : {0, 3, 99})
        for (size_t count : {0, 1, 3})
            for (long at : {s.find_first_of(set, from, count), s.find_first_not_of(set, from, count), s.find_last_of(set, from, count),
                            s.find_last_not_of(set, from, count), s.rfind(set, from, count)})
                cout << at << ' ';
    char word[8] = "bc";
    cout << s.find_first_of(word) << s.find_last_of('a' + 1) << s.rfind("bc") << s.rfind(string("a"), 2) << s.rfind('c') << '\n';
}

int main() {
    search_in<string>("xabcxcba");
    search_in<string_view>("abcabc");
}
