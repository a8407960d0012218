// Edits a stack and a queue at random, and prints them after every edit.
#include <iostream>
#include <queue>
#include <stack>
using namespace std;

stack<int> s;
queue<int> q;

namespace unseen {
unsigned state = 1;
int below(size_t n) { return (state = state * 1103515245 + 12345) / 65536 % n; }
void turn() { q.push(q.front()), q.pop(), s.pop(), s.push(q.front()); }
void show() {
  string items;
  for (auto copy = s; !copy.empty(); copy.pop()) items = to_string(copy.top()) + items;
  cout << "s=" << items << " q=";
  for (auto copy = q; !copy.empty(); copy.pop()) cout << copy.front();
  cout << '\n';
}
}

void bump(int& item) { item = (item + 1) % 3; }

int main() {
  for (int turn = 0; turn < 1500; turn++) {
    int x = unseen::below(3);
    while (s.size() < 2) s.push(x);
    while (q.size() < 2) q.push(x);
    switch (unseen::below(17)) {
      case 0: s.top() = x; break;
      case 1: q.front() = x; break;
      case 2: q.back() ^= 1; break;
      case 3: s.pop(), s.top() ^= x; break;
      case 4: s.top() = x, s.push(1), s.push(2); break;
      case 5: q.front() = x, q.pop(); break;
      case 6: q.back() = x, q.emplace(1); break;
      case 7: q.push(q.front()), q.pop(); break;
      case 8: s.push(s.top() ^= 1); break;
      case 9: swap(s.top(), q.front()); break;
      case 10: bump(s.top()), bump(q.back()); break;
      case 11: { int& under = s.top(); s.push(x); under = x; break; }
      case 12: { int& second = q.back(); q.pop(); second = x; break; }
      case 13: unseen::turn(); break;
      case 14: if (s.top() + q.front() > 1) unseen::turn(); break;
      case 15: s = stack<int>(); break;
      case 16: q = queue<int>(); break;
    }
    cout << "", unseen::show();
  }
}
