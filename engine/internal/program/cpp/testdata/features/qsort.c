#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(e) printf("%s = %d\n", #e, (int)(e))

typedef struct {
    int age;
    char name[8];
} Member;

int ascending(const void *a, const void *b) { return *(int *)a - *(int *)b; }
int by_text(const void *a, const void *b) { return strcmp(a, b); }
int by_pointed_text(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }
int by_age(const void *a, const void *b) { return ((Member *)a)->age - ((Member *)b)->age; }
int by_second(const void *a, const void *b) { return ((const int *)a)[1] - ((const int *)b)[1]; }

int descending(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x < y) - (x > y);
}

int main(void) {
    int a[] = {5, -2, 9, 0, 3};
    qsort(a, 5, sizeof(int), ascending);
    printf("ints: %d %d %d %d %d\n", a[0], a[1], a[2], a[3], a[4]);
    int key = 3;
    SHOW((int *)bsearch(&key, a, 5, sizeof a[0], ascending) - a);
    key = 4;
    SHOW(bsearch(&key, a, 5, sizeof a[0], ascending) == NULL);
    double reals[] = {0.25, 0.75, 0.5};
    qsort(reals, 3, sizeof *reals, descending);
    printf("doubles: %g %g %g\n", reals[0], reals[1], reals[2]);
    char rows[3][8] = {"pear", "apple", "fig"};
    qsort(rows, 3, sizeof rows[0], by_text);
    printf("rows of chars: %s %s %s\n", rows[0], rows[1], rows[2]);
    char *words[] = {"two", "one", "three"};
    qsort(words, 3, sizeof(char *), by_pointed_text);
    printf("pointers: %s %s %s\n", words[0], words[1], words[2]);
    int spans[3][2] = {{1, 9}, {2, 4}, {3, 6}};
    qsort(spans, 3, sizeof spans[0], by_second);
    printf("rows of ints: %d %d %d\n", spans[0][0], spans[1][0], spans[2][0]);
    // glibc's qsort is a merge sort, so equal elements keep their order.
    Member members[20];
    for (int i = 0; i < 20; i++) {
        members[i].age = 20 + i * 5 % 3;
        sprintf(members[i].name, "%c", 'a' + i);
    }
    qsort(members, 20, sizeof(Member), by_age);
    printf("ties:");
    for (int i = 0; i < 20; i++) printf(" %s", members[i].name);
    printf("\n");
    return 0;
}
