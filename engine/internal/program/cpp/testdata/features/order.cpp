// Where the language leaves the order open, these are GCC's choices on x86-64.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>
using namespace std;

string order;
int counter, slots[4];

int mark(int n) {
    order += ' ' + to_string(n);
    return n;
}

int take() { return ++counter; }

void report(const char* label) {
    cout << label << ':' << order << '\n';
    order.clear();
}

#define ORDER(...) (void)(__VA_ARGS__), report(#__VA_ARGS__)

int three(int, int, int) { return 0; }

struct Thing {
    Thing(int, int) {}
    void method(int, int) {}
    int operator+(const Thing&) const { return 0; }
};

int main() {
    int sum;
    vector<int> items(4);
    vector<pair<int, int>> pairs;
    ORDER(three(mark(1), mark(2), mark(3)));
    ORDER(three(mark(1), three(mark(2), mark(3), 0), mark(4)));
    ORDER(max(mark(1), mark(2)));
    ORDER(max({mark(1), mark(2), mark(3)}));
    ORDER(make_pair(mark(1), mark(2)));
    ORDER(pairs.emplace_back(mark(1), mark(2)));
    ORDER(pairs.push_back({mark(1), mark(2)}));
    ORDER(Thing(mark(1), mark(2)));
    ORDER(Thing{mark(1), mark(2)});
    ORDER(Thing(mark(1), 0).method(mark(2), mark(3)));
    ORDER(Thing(mark(1), 0) + Thing(mark(2), 0));
    ORDER(to_string(mark(1)) + to_string(mark(2)) + to_string(mark(3)));
    ORDER(sum = mark(1) + mark(2) * mark(3));
    ORDER(sum = mark(1) - mark(2));
    ORDER(sum = mark(1) < mark(2));
    ORDER(sum = mark(1) << mark(2));
    ORDER(slots[mark(1)] = mark(2));
    ORDER(slots[mark(1)] += mark(2));
    ORDER(items[mark(1)] = mark(2));
    ORDER(items[mark(1)] = items[mark(2)] = mark(3));
    ORDER(swap(items[mark(1)], items[mark(2)]));
    cout << "<< chain: " << take() << ' ' << take() << ' ' << take() << '\n';
    int i = 0;
    cout << "<< with ++: " << i++ << ' ' << i++ << ' ' << i << '\n';
    map<string, int> ids;
    ids["a"] = ids.size();
    cout << "ids[key] = ids.size(): " << ids["a"] << '\n';
    counter = 0;
    counter += take();
    cout << "counter += take(): " << counter << '\n';
    counter = 0;
    sum = counter + take();
    cout << "counter + take(): " << sum << '\n';
    counter = 0;
    slots[0] = slots[1] = 0;
    slots[counter] = take();
    cout << "slots[counter] = take(): " << slots[0] << ' ' << slots[1] << '\n';
}
