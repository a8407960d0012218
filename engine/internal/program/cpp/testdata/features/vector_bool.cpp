#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

void print(const char* label, const vector<bool>& bits) {
    cout << label << ": ";
    for (bool bit : bits) cout << bit;
    cout << '\n';
}

#define AFTER(e) e, print(#e, v)

int main() {
    vector<bool> v(5);
    print("new", v);
    AFTER(v[0] = v[2] = true);
    AFTER(v[1] = 7);
    AFTER(v[0] = !v[0]);
    AFTER(v[4] = !v[4]);
    AFTER(v.flip());
    AFTER(v.push_back(true));
    AFTER(swap(v[0], v[1]));
    AFTER(v.resize(8, true));
    AFTER(reverse(v.begin(), v.end()));
    SHOW(v[0] + v[1]);
    SHOW(v[0] == v[3]);
    SHOW(count(v.begin(), v.end(), true));
    SHOW(find(v.begin(), v.end(), false) - v.begin());
    auto proxy = v[0];
    bool copy = v[0];
    AFTER(proxy = false);
    SHOW(copy);
    for (auto&& bit : v) bit = true;
    print("set through auto&&", v);
    AFTER(fill(v.begin() + 2, v.end(), false));
    AFTER(next_permutation(v.begin(), v.end()));
    AFTER(v.assign(3, true));
    vector<vector<bool>> seen(2, vector<bool>(70, false));
    seen[1][69] = true;
    SHOW(seen[0] == seen[1]);
    SHOW(seen[1].back());
}
