#include <cstdio>
#include <string>
#include <vector>
using namespace std;

class Counter {
 public:
  int count = 0;
};

int total;
int board[3][3] = {{1, 1, 0}, {0, 1, 0}, {0, 1, 1}};
int wide[100] = {7};
const char* file = "/home/minsu/boj/input.txt";

int sum(const vector<int>& items) {
  int total = 0;
  for (int x : items) total += x;
  return total;
}

int main() {
  vector<int> v = {2, 2, 3, 4, 5};
  v.erase(v.begin());
  v.erase(v.begin() + 1);
  v.insert(v.begin(), 9);
  for (int i = 0; i < 2; i++) total += sum(v) + wide[i];
  if (board[1][1]) sg_mark("good", board, 1, 1);
  {
    string v = "a b";
    printf("@@X\n@all\n@O%c\n%d", v[1] == ' ' ? '#' : '?', total);
  }
}
