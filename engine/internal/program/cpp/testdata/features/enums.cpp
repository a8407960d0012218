#include <iostream>
#include <map>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

enum Direction { UP, LEFT, DOWN, RIGHT, DIRECTION_COUNT };
enum { Low = -1, Zero, High = 10, Higher, Double = High * 2 };
enum Flag { Read = 1 << 0, Write = 1 << 1, Run = 1 << 2 };
enum class Tile { Empty, Wall = 5, Goal };
enum class Key : unsigned char { Empty = 200 };
typedef enum { OFF, ON } Power;

struct Tree {
    enum Colour { Red, Black };
    enum { Capacity = 3 };
    Colour colour = Black;
};

Direction turn(Direction d) { return Direction((d + 1) % DIRECTION_COUNT); }

int main() {
    SHOW(DOWN);
    SHOW(Zero);
    SHOW(Higher);
    SHOW(Double);
    SHOW(Direction::LEFT);
    SHOW(turn(RIGHT) == UP);
    int dy[DIRECTION_COUNT] = {-1, 0, 1, 0};
    SHOW(dy[DOWN]);
    int flags = Read | Run;
    SHOW(flags);
    SHOW(flags & Write);
    Tile tile = Tile::Goal;
    SHOW(static_cast<int>(tile));
    SHOW(tile > Tile::Wall);
    SHOW((Tile)5 == Tile::Wall);
    SHOW(Tile{} == Tile::Empty);
    SHOW((int)Key::Empty);
    SHOW(sizeof(Key));
    SHOW(sizeof(Tile));
    Power power = ON;
    SHOW(power ? "on" : "off");
    SHOW(Tree().colour == Tree::Black);
    SHOW(Tree::Capacity);
    map<Tile, char> symbols = {{Tile::Goal, 'G'}, {Tile::Wall, '#'}};
    SHOW(symbols.begin()->second);
}
