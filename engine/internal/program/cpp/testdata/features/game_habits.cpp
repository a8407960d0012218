// Forms that console games use, and judges' solutions seldom do.
#include <chrono>
#include <cstdarg>
#include <cstdio>
#include <iostream>
#include <memory>
using namespace std;

struct Pos {
    union {
        int x;
        int column;
    };
    int y;
    Pos(int x, int y) : x(x), y(y) {}
};

// Declared before they are defined, as in a header.
bool operator==(const Pos& a, const Pos& b);
Pos operator+(const Pos& a, const Pos& b);
ostream& operator<<(ostream& out, const Pos& p);

template <size_t N> int format_into(char (&text)[N], const char* format, ...) {
    va_list rest;
    va_start(rest, format);
    int count = vsnprintf(text, N, format, rest);
    va_end(rest);
    return count;
}

struct Board : enable_shared_from_this<Board> {
    int lines = 3;
    shared_ptr<Board> self() { return shared_from_this(); }
};

int main() {
    Pos p = Pos(1, 2) + Pos(3, 4);
    cout << p << " " << p.column << " " << (p == Pos(4, 6)) << "\n";

    char text[6];
    cout << format_into(text, "%d-%s", 12, "abcd") << " " << text << "\n";

    auto board = make_shared<Board>();
    auto same = board->self();
    same->lines++;
    cout << board->lines << " " << board.use_count() << "\n";

    using namespace chrono;
    auto fall = 1s + 250ms;
    duration<double> inSeconds = fall;
    cout << fall.count() << " " << inSeconds.count() << " " << duration_cast<seconds>(fall).count() << " " << (fall > 1200ms) << "\n";
    auto began = steady_clock::now();
    cout << duration_cast<milliseconds>(began + fall * 2 - began).count() << "\n";
}

bool operator==(const Pos& a, const Pos& b) { return a.x == b.x && a.y == b.y; }
Pos operator+(const Pos& a, const Pos& b) { return Pos(a.x + b.x, a.y + b.y); }
ostream& operator<<(ostream& out, const Pos& p) { return out << "(" << p.x << "," << p.y << ")"; }
