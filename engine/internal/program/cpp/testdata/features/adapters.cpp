#include <functional>
#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

struct Job {
    int priority;
    char name;
    bool operator<(const Job& other) const { return priority < other.priority; }
};

struct Later {
    bool operator()(const Job& a, const Job& b) { return a.priority > b.priority; }
};

ostream& operator<<(ostream& out, const Job& job) { return out << job.priority << job.name; }

template <typename Heap>
void drain(const char* label, Heap heap) {
    cout << label << ':';
    for (; !heap.empty(); heap.pop()) cout << ' ' << heap.top();
    cout << '\n';
}

int main() {
    stack<int> s;
    s.push(1);
    s.emplace(2);
    s.top() += 10;
    SHOW(s.top());
    drain("stack", s);
    SHOW(s.size());
    queue<string> q;
    for (auto word : {"a", "b", "c"}) q.push(word);
    q.push(q.front());
    q.pop();
    SHOW(q.front());
    SHOW(q.back());
    queue<string> other;
    swap(q, other);
    SHOW(q.empty());
    SHOW(other.size());
    other = {};
    SHOW(other.size());
    vector<int> items = {3, 1, 4, 1, 5, 9, 2};
    drain("largest first", priority_queue<int>(items.begin(), items.end()));
    priority_queue<int, vector<int>, greater<int>> smallest;
    for (int item : items) smallest.push(item);
    drain("smallest first", smallest);
    auto nearFour = [](int a, int b) { return (a - 4) * (a - 4) > (b - 4) * (b - 4); };
    priority_queue<int, vector<int>, decltype(nearFour)> nearest(nearFour);
    for (int item : items) nearest.push(item);
    drain("lambda comparator", nearest);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> pairs;
    pairs.push({2, 1});
    pairs.emplace(1, 7);
    pairs.push(make_pair(1, 5));
    SHOW(pairs.top().second);
    vector<Job> jobs;
    for (int i = 0; i < 14; i++) jobs.push_back({i * 5 % 3, char('a' + i)});
    priority_queue<Job> pushed;
    priority_queue<Job, vector<Job>, Later> reversed;
    for (Job job : jobs) pushed.push(job), reversed.push(job);
    drain("ties, pushed", pushed);
    drain("ties, comparator struct", reversed);
    drain("ties, from a range", priority_queue<Job>(jobs.begin(), jobs.end()));
    for (int i = 0; i < 4; i++) {
        pushed.pop();
        pushed.push({1, char('W' + i)});
    }
    drain("ties, pushes between pops", pushed);
}
