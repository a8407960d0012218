#include <algorithm>
#include <functional>
#include <iostream>
#include <list>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

#define AFTER(e) e, print(#e, l)

int main() {
    list<int> l = {3, 1};
    AFTER(l.push_back(4));
    AFTER(l.push_front(5));
    SHOW(l.front());
    SHOW(l.back());
    SHOW(l.size());
    auto it = find(l.begin(), l.end(), 1);
    AFTER(l.insert(it, 9));
    AFTER(l.insert(it, 2, 3));
    SHOW(*it);
    AFTER(it = l.erase(it));
    SHOW(*it);
    SHOW(*--it);
    AFTER(l.unique());
    AFTER(l.reverse());
    AFTER(l.sort());
    list<int> other = {2, 6};
    AFTER(l.merge(other));
    SHOW(other.empty());
    AFTER(l.remove(3));
    AFTER(l.remove_if([](int n) { return n > 6; }));
    AFTER(l.sort(greater<int>()));
    auto last = prev(l.end());
    AFTER(l.splice(l.begin(), l, last));
    SHOW(last == l.begin());
    other = {7, 8};
    AFTER(l.splice(next(l.begin()), other));
    AFTER(l.pop_front());
    AFTER(l.pop_back());
    SHOW(*l.rbegin());
    string text = "abc";
    list<char> editor(text.begin(), text.end());
    auto cursor = editor.end();
    editor.insert(cursor, 'x');
    cursor--;
    cursor = editor.erase(--cursor);
    editor.insert(cursor, 'y');
    print("editor", editor);
}
