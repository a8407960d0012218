// Buffered reading and writing, with a buffer small enough to split a number.
#include <cstdio>

char input[8], output[64];
size_t position, filled;

inline int readChar() {
    if (position == filled) {
        filled = fread(input, 1, sizeof input, stdin);
        position = 0;
        if (filled == 0) return EOF;
    }
    return input[position++];
}

int readInt() {
    int c = readChar(), value = 0;
    while (c == ' ' || c == '\n') c = readChar();
    bool negative = c == '-';
    if (negative) c = readChar();
    for (; c >= '0'; c = readChar()) value = (value << 3) + (value << 1) + (c & 15);
    return negative ? -value : value;
}

int main() {
    printf("getchar_unlocked = %c\n", getchar_unlocked());
    int sum = 0;
    for (int count = readInt(); count--;) {
        int value = readInt();
        printf("read %d\n", value);
        sum += value;
    }
    printf("at the end = %d\n", readChar());
    char *end = output + sizeof output, *start = end;
    *--start = '\n';
    do *--start = '0' + sum % 10;
    while (sum /= 10);
    printf("fwrite of the sum = ");
    fwrite(start, sizeof(char), end - start, stdout);
}
