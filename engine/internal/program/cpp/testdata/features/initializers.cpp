#include <initializer_list>
#include <iostream>
#include <map>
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

struct Point { int x, y; };
struct Options {
    int width = 80, height = width / 4;
    bool wrap{true};
    vector<int> tabs = vector<int>(2, 4);
};
struct Bag {
    int total = 0;
    Bag(int count, int each) : total(count * each) {}
    Bag(initializer_list<int> items) {
        for (int item : items) total += item;
    }
};

int main() {
    int a = 1, b(2), c{3}, d = {4}, e{}, f = int();
    cout << "scalars: " << a << b << c << d << e << f << '\n';
    int none[3] = {}, first[3] = {7,}, bare[]{1, 2};
    print("{}", none);
    print("{7,}", first);
    print("no equals sign", bare);
    for (int pass = 0; pass < 2; pass++) {
        int fresh[2] = {0};
        SHOW(++fresh[1]);
    }
    Point origin{}, partial = {5}, named = {.x = 1, .y = 2}, round(8, 9);
    SHOW(origin.y);
    SHOW(partial.y);
    SHOW(named.y);
    SHOW(round.x);
    Point elided[] = {1, 2, 3, 4};
    SHOW(elided[1].x);
    Options defaults, narrow{40};
    SHOW(defaults.height);
    SHOW(narrow.height);
    SHOW(narrow.wrap);
    print("member default", narrow.tabs);
    print("vector(3, 1)", vector<int>(3, 1));
    print("vector{3, 1}", vector<int>{3, 1});
    print("deduced element", vector{1.5, 2.5});
    print("string(3, 'a')", string(3, 'a'));
    print("string{'a', 'b'}", string{'a', 'b'});
    Bag counted(3, 4), listed{3, 4};
    SHOW(counted.total);
    SHOW(listed.total);
    map<string, vector<Point>> shapes = {{"dot", {{1, 1}}}, {"line", {{0, 0}, {2, 3}}}};
    SHOW(shapes["line"][1].y);
    named = {};
    SHOW(named.x);
    decltype(a) same = 2.9;
    SHOW(same);
}
