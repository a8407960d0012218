// Changes containers at random, and prints each after every round as "name: cells".
#include <bits/stdc++.h>
using namespace std;

int table[6];
vector<int> v;
deque<int> d;
list<int> l;
set<int> s;
multiset<int> ms;
map<int, int> m;
string text;
vector<vector<int>> rows(3);
vector<pair<int, int>> pairs;

unsigned state = 7;
int pick(int n) {
    state = state * 1103515245u + 12345u;
    return (state >> 16) % n;
}

void change(int x) {
    switch (pick(20)) {
    case 0: table[pick(6)] = x; break;
    case 1: swap(table[pick(6)], table[pick(6)]); break;
    case 2: sort(table, table + 6); break;
    case 3: v.push_back(x); break;
    case 4: v.insert(v.begin() + pick(v.size() + 1), x); break;
    case 5: if (!v.empty()) v.erase(v.begin() + pick(v.size())); break;
    case 6: reverse(v.begin(), v.end()); break;
    case 7: for (int& each : v) each++; break;
    case 8: d.push_front(x); break;
    case 9: if (d.size() > 3) d.pop_back(); else d.push_back(x); break;
    case 10: l.push_back(x); l.sort(); break;
    case 11: s.insert(x); ms.insert(x); break;
    case 12: s.erase(x); ms.erase(x); break;
    case 13: m[x % 5] += x; break;
    case 14: m.erase(x % 5); break;
    case 15: text += 'a' + x; break;
    case 16: rows[pick(3)].push_back(x); break;
    case 17: pairs.push_back({x, pick(9)}); break;
    case 18: memset(table, 0, sizeof table); break;
    default: v.assign(2, x);
    }
}

template <class T> void print(const char* name, const T& cells) {
    cout << name << ":";
    for (auto cell : cells) cout << " " << cell;
    cout << "\n";
}

template <class T> void printPairs(const char* name, const T& cells) {
    cout << name << ":";
    for (auto [a, b] : cells) cout << " " << a << " " << b;
    cout << "\n";
}

int main() {
    for (int round = 0; round < 25; round++) {
        for (int i = 0; i < 6; i++) change(pick(12));
        print("table", table);
        print("v", v);
        print("d", d);
        print("l", l);
        print("s", s);
        print("ms", ms);
        print("text", text);
        printPairs("m", m);
        printPairs("pairs", pairs);
        cout << "rows:";
        for (auto& row : rows)
            for (int cell : row) cout << " " << cell;
        cout << "\n";
    }
}
