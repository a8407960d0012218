#include <iostream>
#include <map>
#include <queue>
#include <stack>
#include <vector>
using namespace std;
struct Node {
    int x, time = 0;
    char by;
    Node(int x, int time, char by) : x(x), time{time}, by{by} {}
    bool operator<(const Node& other) const { return x < other.x; }
};
typedef struct { int at; double cost; } Stop;
struct Named { int x; string name; };
struct Guarded { int x; private: int y; };
vector<int> trees = {20, 15, 10, 17}, graph[4];
queue<Node> q;
stack<Stop> st;
queue<Named> named;
queue<Guarded> guarded;

int main() {
    int lo = 0, hi = 20;
    while (lo <= hi) {
        int mid = (lo + hi) / 2, sum = 0;
        for (int x : trees) if (x > mid) sum += x - mid;
        if (sum >= 7) lo = mid + 1;
        else hi = mid - 1;
    }
    graph[1].push_back(2), graph[1].push_back(3);
    q.push(Node(1, 0, 'a'));
    st.push({1, 2.5});
    for (int from = 1; from < 2;) {
        Node now = q.front();
        q.pop();
        for (int y : graph[from++]) {
            int nx = y;
            q.push(Node(nx, now.time + 1, 'b'));
        }
    }
    priority_queue<Node> heap;
    map<string, int> ages;
    named.push({1, "a"}), guarded.push(Guarded());
    cout << hi << q.front().x << st.top().cost << named.front().name << guarded.front().x;
}
