/* Definitions from before prototypes, and where C differs from C++. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum Colour { RED, GREEN };

gcd(a, b) { return b ? gcd(b, a % b) : a; }

double mean(values, count) double values[]; long count;
{
    return (values[0] + values[count - 1]) / 2;
}

last(text, skipped) char *text, skipped;
{
    return text[strlen(text) - 1 - skipped];
}

main(argc) {
    double values[] = {1, 2};
    int cells[4] = {0}, i = 0;
    enum Colour colour = RED;
    char digit = '7', high = -56;
    printf("%d %g %c %d\n", gcd(12, 18), mean(values, 2L), last("abc", 1), argc);
    cells[i++] = i;
    cells[i++] = i + 20;
    printf("the place comes first: %d %d\n", cells[0], cells[1]);
    printf("an enum is unsigned, but not its names: %d %d\n", colour - 1 < 0, RED - 1 < 0);
    printf("isdigit: %d, tolower: %d\n", isdigit(digit), tolower(high));
    printf("strcmp of two literals: %d\n", strcmp("a", "d"));
    return 0;
}
