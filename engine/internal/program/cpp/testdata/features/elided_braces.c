#include <stdio.h>

struct Key { char *word; int count; } keys[] = {"auto", 1, "break", 2, "case"};
struct Point { int x, y; } points[4] = {1, 2, 3, 4};
struct Path { int count; struct Point stops[2]; int last; };
struct Value { int kind; union { int whole; double real; }; struct { int low, high; }; };

int second(int pair[static 2], int rest[const]) { return pair[1] + rest[0]; }
int add(int a, int b) { return a + b; }

void show(struct Path p) { printf("%d %d %d %d %d %d\n", p.count, p.stops[0].x, p.stops[0].y, p.stops[1].x, p.stops[1].y, p.last); }

int main(void) {
    printf("%zu %s %d %d\n", sizeof keys / sizeof *keys, keys[2].word, keys[1].count, keys[2].count);
    printf("%d %d %d\n", points[0].y, points[1].x, points[2].x);
    show((struct Path){1, 2, 3, 4, 5, 6});
    show((struct Path){1, 2});
    show((struct Path){.stops = 1, 2, 3, .count = 9});
    show((struct Path){.stops[0].y = 1, 2, 3, 4});
    show((struct Path){.stops[1] = {7}, 8, .stops[0] = points[1]});

    struct Point grown[] = {[2].y = 5, 6, 7};
    printf("%zu %d %d\n", sizeof grown / sizeof *grown, grown[2].y, grown[3].y);
    struct Value v = {.kind = 1, .real = 2.5, 3, 4}, w = {.high = 6, .whole = 5};
    printf("%g %d %d %d %d\n", v.real, v.low, v.high, w.whole, w.high);

    int range[] = {[1 ... 3] = 7, 8};
    printf("%zu %d %d %d\n", sizeof range / sizeof *range, range[0], range[3], range[4]);
    int (*any)() = add;
    printf("%d %d\n", any(1, 'a'), second(range, range + 4));
}
