// An exception ends the parts of an array or a struct that have been made so far.
#include <cstdio>

int made;

struct Part {
    int n;
    Part(int n = made) : n(n) {
        if (++made % 3 == 0) throw n;
        printf(" new%d", n);
    }
    ~Part() { printf(" end%d", n); }
};

struct Whole {
    Part a, b, c;
};

#define ATTEMPT(...) \
    try { \
        printf("%s:", #__VA_ARGS__); \
        __VA_ARGS__; \
    } catch (int n) { \
        printf(" caught%d\n", n); \
    }

int main() {
    ATTEMPT(Part row[5])
    ATTEMPT(Part grid[2][2])
    ATTEMPT(new Part[4])
    ATTEMPT(Part row[] = {1, 2, 3})
    ATTEMPT(Whole whole{4, 5, 6})
    ATTEMPT(Part two[] = {7, 8}; Part third)
}
