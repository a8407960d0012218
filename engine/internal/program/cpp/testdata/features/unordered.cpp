// The orders of iteration are those of libstdc++.
#include <iostream>
#include <string>
#include <unordered_map>
#include <unordered_set>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

template <typename Map>
void printMap(const char* label, const Map& entries) {
    cout << label << ':';
    for (const auto& entry : entries) cout << ' ' << entry.first << '=' << entry.second;
    cout << '\n';
}

struct PairHash {
    size_t operator()(const pair<int, int>& p) const { return hash<int>()(p.first) * 31 + p.second; }
};

int main() {
    unordered_map<string, int> counts;
    for (string word : {"leo", "kiki", "eden", "leo", "a rather long name", ""}) counts[word]++;
    SHOW(counts.size());
    SHOW(counts.at("leo"));
    SHOW(counts.count("mina"));
    SHOW(counts.contains("kiki"));
    SHOW(counts.find("mina") == counts.end());
    SHOW(counts.insert({"leo", 9}).second);
    SHOW(counts.emplace("mina", 4).first->second);
    SHOW(counts.erase(""));
    printMap("string keys", counts);
    unordered_map<int, int> squares;
    for (int n : {5, 1, 18, 3, 14, -2, 31}) squares[n] = n * n;
    printMap("int keys", squares);
    for (auto it = squares.begin(); it != squares.end();)
        it = it->first % 2 ? next(it) : squares.erase(it);
    printMap("erased while walking", squares);
    squares[18] = 0;
    printMap("inserted again", squares);
    unordered_set<int> s;
    for (int i = 0; i < 32; i++) {
        s.insert(i * 37 % 101);
        if (i == 12) print("13 items", s);
        if (i == 13) print("14 items", s);
    }
    print("32 items", s);
    SHOW(s.bucket_count());
    auto copy = s;
    print("copy", copy);
    SHOW(copy == s);
    s.clear();
    for (int n : {1, 14, 60, 2}) s.insert(n);
    print("after clear", s);
    print("from a list", unordered_set<int>{3, 1, 4, 1, 5, 9, 2, 6});
    string letters = "mississippi river";
    print("from a range", unordered_set<char>(letters.begin(), letters.end()));
    unordered_set<long long> reserved;
    reserved.reserve(100);
    for (long long n : {1LL << 40, 7LL, 110LL, -1LL, 20LL}) reserved.insert(n);
    print("after reserve", reserved);
    unordered_set<string> names;
    for (int i = 0; i < 16; i++) names.insert("k" + to_string(i));
    print("16 strings", names);
    unordered_map<pair<int, int>, char, PairHash> cells;
    cells[{1, 2}] = '#';
    SHOW(cells.at({1, 2}));
    unordered_multiset<int> bag = {1, 2, 1};
    SHOW(bag.count(1));
}
