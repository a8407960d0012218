#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#define SHOW(e) std::cout << #e << " = " << (e) << '\n'

// Without a using directive, the library's names are free.
int count = 1;
int max(int, int) { return -1; }
struct vector { int x, y; };

namespace geometry {
int count = 2;
struct Point { int x, y; };
int norm(Point p) { return p.x * p.x + p.y * p.y; }
int later();
namespace detail {
int outerCount() { return count; }
int globalCount() { return ::count; }
}
}

namespace geometry {
const int sides = 4;
}

int geometry::later() { return sides + count; }

namespace game::rules {
int lives = 3;
}

namespace {
int hidden = 9;
}

namespace rules = game::rules;
using std::string;

int main() {
    SHOW(count);
    SHOW(geometry::count);
    int count = 3;
    SHOW(count);
    SHOW(::count);
    SHOW(geometry::detail::outerCount());
    SHOW(geometry::detail::globalCount());
    SHOW(geometry::later());
    geometry::Point p = {3, 4};
    SHOW(norm(p));
    SHOW(--rules::lives);
    SHOW(hidden);
    {
        using namespace game::rules;
        using geometry::sides;
        SHOW(lives + sides);
    }
    SHOW(max(1, 2));
    SHOW(std::max(1, 2));
    vector own = {5, 6};
    std::vector<int> items = {3, 1, 3};
    SHOW(own.y);
    SHOW(std::count(items.begin(), items.end(), 3));
    sort(items.begin(), items.end());
    SHOW(items[0]);
    SHOW(string(2, 'z'));
}
