// A mouse that knows only the mms protocol. It explores every cell depth first,
// and then, as many such programs do, waits for a reset for ever.
#include <iostream>
#include <set>
#include <string>

std::string ask(const std::string& command) {
  std::cout << command << std::endl;
  std::string reply;
  std::cin >> reply;
  return reply;
}

std::set<std::pair<int, int>> seen;

void explore(int x, int y, int facing) {
  const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
  seen.insert({x, y});
  std::cout << "setColor " << x << ' ' << y << " c" << std::endl;
  for (int i = 0; i < 4; i++, facing = (facing + 1) % 4) {
    if (ask("wallFront") == "false" && !seen.count({x + dx[facing], y + dy[facing]})) {
      ask("moveForward");
      explore(x + dx[facing], y + dy[facing], facing);
      ask("turnLeft"), ask("turnLeft"), ask("moveForward 1"), ask("turnLeft90"), ask("turnLeft90");
    }
    ask("turnRight");
  }
}

int main() {
  explore(0, 0, 0);
  std::cerr << "score " << ask("getStat score") << std::endl;
  while (ask("wasReset") == "false") {
  }
}
