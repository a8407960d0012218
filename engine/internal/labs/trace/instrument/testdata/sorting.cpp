#include <algorithm>
#include <cstdio>
#include <functional>
#include <iostream>
#include <vector>
using namespace std;

int a[1001], b[5] = {9, 7, 8, 5, 6};
vector<int> adj[4];
char word[8];
pair<int, int> meetings[3];

vector<int> increasing(int n);
bool byEnd(const pair<int, int>& x, const pair<int, int>& y) { return x.second < y.second; }

void quick(int arr[], int low, int high) {
    if (low >= high) return;
    int i = low;
    for (int j = low; j < high; j++)
        if (arr[j] < arr[high]) swap(arr[i++], arr[j]);
    swap(arr[i], arr[high]);
    quick(arr, low, i - 1), quick(arr, i + 1, high);
}

vector<int> increasing(int n) {
    vector<int> tails;
    for (int i = 0; i < n; i++) {
        auto it = lower_bound(tails.begin(), tails.end(), a[i]);
        if (it == tails.end()) tails.push_back(a[i]);
        else *it = a[i];
    }
    return tails;
}

int main() {
    int n, ans = 0;
    scanf("%d %s", &n, word);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    printf("%d ", (int)increasing(n).size());
    sort(a, a + n);
    quick(b, 0, 4);
    for (int i = 0; i < 3; i++) cin >> meetings[i].first >> meetings[i].second;
    sort(meetings, meetings + 3, byEnd);
    for (int i = 1; i < 4; i++) adj[i / 2].push_back(i);
    function<int(int)> count = [&](int u) {
        int size = 1;
        for (int next : adj[u]) size += count(next);
        ans = max(ans, size);
        return size;
    };
    count(0);
    printf("%d %s\n", ans, word);
}
