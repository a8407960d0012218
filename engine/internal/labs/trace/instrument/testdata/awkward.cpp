#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
#define SWAP(a, b) { int t = a; a = b; b = t; }
#define TWICE cells[0]++; cells[0]++
#define DEBUG if (false) cout
#define REPEAT(n) FOR(cells, n)
#define FOR(i, n) for (int i = 0; i < n; i++)
#define elif else if
using namespace std;

struct Node { int cells[2]; int total; bool operator<(const Node& o) const { return total < o.total; } int sum(); };
int cells[3], total, cube[2][2][2];
constexpr int sizes[] = {1, 2};
int Node::sum() { return cells[0] + total; }
template <class T> T twice(T cells) { return cells + cells; }
namespace inner { int cells[2] = {4, 5}; }
int odd(int);
int even(int n) { return n == 0 ? 1 : odd(n - 1); }
int odd(int n) { return n == 0 ? 0 : even(n - 1); }
pair<int, int> halves(int n) { if (n < 2) return {n, 0}; return halves(n / 2); }
int* find(int n) { return n ? find(n - 1) : NULL; }

int padded(const int n = 2) { int pad[n]; REPEAT(n) pad[cells] = cells; return pad[1]; }

void jump() {
    goto done;
    int local[2];
    local[0] = 1;
done:
    total += 1'000;
}

int main() {
    Node node = {{1, 2}, 3};
    priority_queue<Node> heap;
    heap.push(node);
    int sized[sizes[1]] = {};
    { map<string, int> cells; cells["a"] = 2; cout << cells["a"]; }
    if (total) TWICE;
    DEBUG << cells[0];
    if (total) cout << "no";
    elif (cells[0] == 1) cout << "yes";
    else cout << "no";
    while (cells[0] > cells[1]) SWAP(cells[0], cells[1])
    if (total == 0)
#ifdef NEVER
        cout << "never";
#else
        cout << "always";
#endif
    switch (cells[1]) {
    case 0: int inside[2]; inside[0] = 1; cout << inside[0]; break;
    case 1:
    default: do cells[2]++; while (cells[2] < 3);
    }
    if (total) if (total > 1) cout << "a"; else cout << "b";
    try { throw total; } catch (int caught) { cout << caught; }
    auto add = [&sized](int total) { sized[0] += total; };
    add(sizeof cells / sizeof cells[0]);
    jump();
    cube[1][1][1] = twice(inner::cells[1]) + node.sum() + even(4) + halves(5).first + !find(2) + padded();
    cout << string(R"x(
~~~
 "quoted" \ { ??? )x").size() << '"' << '{' << cube[1][1][1] << sized[0] << ' ' << __LINE__ << endl; // ends in \
    cout << "a comment";
}
