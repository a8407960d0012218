// C that is not C++, or that means something else there.
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define SHOW(e) printf("%s = %d\n", #e, (int)(e))

struct point { int x, y; };
enum state { IDLE, BUSY };
int tentative;
int tentative = 4;
int later();

int point(struct point p) { return p.x + p.y; }

int corner(int rows, int columns, int grid[rows][columns]) { return grid[rows - 1][columns - 1]; }

int sum(int count, ...) {
    va_list arguments;
    va_start(arguments, count);
    int total = 0;
    while (count--) total += va_arg(arguments, int);
    va_end(arguments);
    return total;
}

int take(void) {
    static int n;
    return ++n;
}

void goodbye(void) { puts("atexit runs last"); }

int main() {
    atexit(goodbye);
    int new = 1, class = 2, this = 3, template = 4;
    SHOW(new + class + this + template);
    SHOW(sizeof 'a');
    SHOW(sizeof(1 < 2));
    SHOW(tentative);
    SHOW(later(6));
    SHOW(undeclared(6));
    SHOW(abs(-2.7) * 10);
    bool flag = 5;
    SHOW(flag);
    enum state state = 0;
    state++;
    SHOW(state == BUSY);
    struct point p = {.y = 2, .x = 1};
    SHOW(point(p));
    p = (struct point){5, 6};
    SHOW(p.y);
    int *listed = (int[]){7, 8, 9};
    SHOW(listed[2]);
    int sparse[] = {[3] = 1, 2, [0] = 9};
    SHOW(sizeof sparse / sizeof *sparse);
    SHOW(sparse[4]);
    char exact[3] = "abc", *literal = "text";
    SHOW(exact[2] + literal[0]);
    int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
    SHOW(corner(2, 3, grid));
    SHOW(sum(3, 10, 20, 30));
    register int i;
    for (i = 0; i < 3; i++) {}
    SHOW(i);
    typeof(i) twice = i * 2;
    SHOW(twice + 1);
    printf("arguments from the right: %d %d %d\n", take(), take(), take());
}

int later(int n) { return n * 2; }
int undeclared(int n) { return n * 3; }
