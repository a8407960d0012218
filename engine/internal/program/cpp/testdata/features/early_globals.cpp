#include <array>
#include <iostream>
using namespace std;

struct Point {
    int x, y;
    constexpr Point(int x, int y) : x(x), y(y) {}
};
constexpr int square(int n) { return n * n; }
constexpr array<int, 4> squares() {
    array<int, 4> all{};
    for (int i = 0; i < 4; i++) all[i] = square(i);
    return all;
}
int changing = 1;
constexpr int pick(bool isFixed) { return isFixed ? 0 : changing; }

int look();
int seen = look();
int nine = square(3);
Point corner(square(2), 5);
auto table = squares();
int late = pick(false);

int look() {
    cout << nine << ' ' << corner.x << ' ' << table[3] << ' ' << late << '\n';
    changing = 7;
    return nine++;
}
int main() { cout << seen << ' ' << nine << ' ' << late << '\n'; }
