// Counts random keys in a map, and keeps the least thousand in a heap.
#include <iostream>
#include <map>
#include <queue>
using namespace std;

int main() {
    int n;
    cin >> n;
    map<int, int> seen;
    priority_queue<int> least;
    unsigned seed = 1;
    for (int i = 0; i < n; i++) {
        seed = seed * 1103515245 + 12345;
        int key = (seed >> 8) % 50000;
        seen[key]++;
        least.push(key);
        if (least.size() > 1000) least.pop();
    }
    cout << seen.size() << " " << least.top() << endl;
}
