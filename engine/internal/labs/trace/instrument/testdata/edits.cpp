// Edits its containers at random, and prints each one after every edit.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <queue>
#include <string>
#include <vector>
using namespace std;

vector<int> v = {1, 1, 0, 1};
vector<vector<int>> g = {{1, 1, 0}, {0, 1, 0}, {0, 1, 1}};
string s = "a ba";

namespace unseen {
unsigned state = 1;
int below(size_t n) { return (state = state * 1103515245 + 12345) / 65536 % n; }
void dropFirst() { v.erase(v.begin()); }
void show() {
  cout << "v=";
  for (int x : v) cout << x;
  cout << " s=" << s << " g=";
  for (auto& row : g) {
    for (int x : row) cout << x;
    if (!row.empty()) cout << '/';
  }
  cout << '\n';
}
}

void rotateLeft(vector<int>& items) {
  items.push_back(items[0]);
  items.erase(items.begin());
}

int main() {
  for (int turn = 0; turn < 1500; turn++) {
    while (v.size() < 3) v.push_back(unseen::below(3));
    if (s.size() < 3) s += "b a";
    int i = unseen::below(v.size() - 1), j = unseen::below(s.size() - 1), x = unseen::below(3), r = unseen::below(g.size());
    if (v[i] < 0 || s[j] == '?') return 1;
    switch (unseen::below(28)) {
      case 0: v.erase(v.begin() + i); break;
      case 1: v.erase(v.begin() + i, v.begin() + i + 2); break;
      case 2: v.insert(v.begin() + i, x); break;
      case 3: v.insert(v.begin() + i, 3, x); break;
      case 4: v.insert(v.end(), {2, x, 1, x, 0, x}); break;
      case 5: v.emplace(v.begin(), x); break;
      case 6: v.erase(remove(v.begin(), v.end(), x), v.end()); break;
      case 7: v.erase(unique(v.begin(), v.end()), v.end()); break;
      case 8: v.resize(i + 3, x); break;
      case 9: v[i] = v.back(), v.pop_back(); break;
      case 10: pop_heap(v.begin(), v.end()), v.pop_back(); break;
      case 11: v.assign(i + 1, x); break;
      case 12: rotateLeft(v); break;
      case 13: unseen::dropFirst(); break;
      case 14: v.insert(lower_bound(v.begin(), v.end(), x), x); break;
      case 15: s.erase(j, 1); break;
      case 16: s.erase(s.begin()); break;
      case 17: s.insert(0, "c "); break;
      case 18: s.replace(j, 1, "de"); break;
      case 19: s = s.substr(1); break;
      case 20: s = 'f' + s; break;
      case 21: s.erase(j); break;
      case 22: g.assign(i % 4 + 1, vector<int>(x + 1, x)); break;
      case 23: g.insert(g.begin(), {x, 1}); break;
      case 24: if (g.size() > 1) g.erase(g.begin() + r); break;
      case 25: g[r].insert(g[r].begin(), x); break;
      case 26: if (!g[r].empty()) g[r].erase(g[r].begin()); break;
      case 27: swap(g[0], g[r]); break;
    }
    cout << "", unseen::show();
  }
}
