#include <array>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

struct Edge { int from, to; double cost; };
pair<int, int> divide(int a, int b) { return {a / b, a % b}; }

int main() {
    auto [quotient, rest] = divide(17, 5);
    SHOW(quotient);
    SHOW(rest);
    pair<int, string> entry = {1, "one"};
    auto [copiedKey, copiedName] = entry;
    copiedName += "!";
    SHOW(entry.second);
    auto& [key, name] = entry;
    key = 2;
    SHOW(entry.first);
    entry.second = "two";
    SHOW(name);
    const auto [number, letter, ratio] = make_tuple(4, 'x', 0.5);
    SHOW(number * ratio);
    SHOW(letter);
    int raw[2] = {5, 6};
    auto [left, right] = raw;
    raw[0] = 0;
    SHOW(left + right);
    array<int, 3> triple = {7, 8, 9};
    auto& [x, y, z] = triple;
    swap(x, z);
    SHOW(triple[0]);
    vector<Edge> edges = {{0, 1, 2.5}, {1, 2, 4}};
    for (auto& [from, to, cost] : edges) cost *= 2;
    for (const auto& [from, to, cost] : edges) cout << "edge " << from << to << " = " << cost << '\n';
    map<string, int> ages = {{"bob", 30}, {"ann", 20}};
    for (auto& [_, age] : ages) age++;
    for (auto [who, age] : ages) cout << "age of " << who << " = " << age << '\n';
    if (auto [it, added] = ages.insert({"ann", 0}); !added) SHOW(it->second);
    queue<pair<int, pair<int, int>>> waiting;
    waiting.push({1, {2, 3}});
    auto [distance, cell] = waiting.front();
    waiting.pop();
    auto [row, column] = cell;
    SHOW(distance * 100 + row * 10 + column);
}
