#include <cstdio>
#include <vector>
using namespace std;
vector<int> path;
int result; // renamed, as there is no <iostream>

void pick() {
    if (path.size() == 2) return;
    for (int i = 1; i <= 3; i++) path.push_back(i), pick(), path.pop_back();
}

int sum(vector<int> rest) { return rest.empty() ? 0 : rest[0] + sum(vector<int>(rest.begin() + 1, rest.end())); }

int main() {
    vector<int> v = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    pick();
    result = sum(v);
    printf("%d\n", result);
}
