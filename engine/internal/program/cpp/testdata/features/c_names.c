#define NDEBUG
#include <assert.h>
#include <math.h>
#include <stdio.h>

#ifndef M_PI
#define M_PI 3.14
#endif
#ifndef INT_MAX
#define INT_MAX 9999
#endif
#ifndef bool
#define bool int
#endif
const int true = 5, LONG_MAX = 6;

double sqrt(double), atof(const char *);
typedef int element;
typedef struct { element element; element other; char name[7]; } Pair;
struct Node { int value; };
char text[100];
int shared = 1;

void fill(int, int [*][*]);
void fill(int n, int grid[n][n]) { grid[1][1] = 8; }

void swap(void *a, void *b, size_t size) {
    for (char *p = a, *q = b; size--;) {
        char kept = *p;
        *p++ = *q;
        *q++ = kept;
    }
}

int main(void) {
    int count = 0;
    assert(++count == 7);
    bool wide = 5;
    printf("%d %f %d %d %d %d %d\n", count, M_PI, INT_MAX, wide, true, LONG_MAX, __STDC_VERSION__ >= 199901L);
    printf("%g %g %d\n", sqrt(4), atof("2.5"), (int)_Alignof(double));

    struct text { int x; };
    struct element { char c[9]; };
    element one = 1;
    char c = 1;
    printf("%d %d %d %d\n", (int)sizeof(text), one, (int)sizeof(c ? c : c), (int)sizeof(0, text));

    int shared = 2;
    {
        extern int shared, later;
        printf("%d %d\n", shared, later);
    }

    struct Node nodes[2] = {{3}, {4}}, *node = nodes;
    printf("%d %d %d\n", (node ? node : NULL)->value, ((!node ? NULL : node) + 1)->value, shared);

    Pair a, b;
    sscanf("kim 1 lee 2", "%s %d %s %d", a.name, &a.element, b.name, &b.element);
    swap(&a, &b, sizeof a);
    int grid[2][2];
    fill(2, grid);
    printf("%s %d %d\n", a.name, a.element, grid[1][1]);
}

int later = 4;
