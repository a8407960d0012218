package examples

// Quicksort sorts a vector.
var Quicksort = Example{
	Source: `#include <iostream>
#include <vector>
using namespace std;

int Partition(vector<int>& v, int left, int right) {
    int pivot = v[left];
    int low = left + 1;
    int high = right;
    while (low <= high) {
        while (low <= right && pivot >= v[low]) low++;
        while (high >= left + 1 && pivot <= v[high]) high--;
        if (low < high) swap(v[low], v[high]);
    }
    swap(v[left], v[high]);
    return high;
}

void QuickSort(vector<int>& v, int left, int right) {
    if (left >= right) return;
    int pivot = Partition(v, left, right);
    QuickSort(v, left, pivot - 1);
    QuickSort(v, pivot + 1, right);
}

int main() {
    vector<int> v = { 5, 3, 8, 4, 9, 1, 6, 2, 7 };
    QuickSort(v, 0, v.size() - 1);
    for (int x : v) cout << x << " ";
}
`,
}
