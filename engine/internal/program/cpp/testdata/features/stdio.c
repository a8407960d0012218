#include <stdio.h>

#define LINE(format, ...) printf("%s = [" format "]\n", format, __VA_ARGS__)

int main(void) {
    LINE("%d %i", 42, -42);
    LINE("%5d|%-5d|%05d", 42, 42, -42);
    LINE("%+d|% d|%.3d", 1, 1, 1);
    LINE("%*d|%-*d", 4, 7, 4, 7);
    LINE("%u", -1);
    LINE("%ld %lld", -5000000000L, 1LL << 62);
    LINE("%llu %zu", -1ULL, sizeof(int));
    LINE("%hd %hhu", 70000, 257);
    LINE("%x %X %#x %02x %o", 255, 255, 255, 10, 8);
    LINE("%c%c%3c", 'a', 'a' + 1, 'z');
    LINE("%s|%6s|%-6s|%.2s", "abc", "abc", "abc", "abc");
    LINE("%.*s", 3, "abcdef");
    LINE("%d%%", 50);
    LINE("%f %lf", 1.5f, 1.0 / 3);
    LINE("%.2f|%8.3f|%-8.1f|%07.2f", 3.14159, 3.14159, 3.14159, -3.14159);
    LINE("%.0f %.0f %.0f", 0.5, 1.5, 2.5);
    LINE("%.2f %.2f %.1f", 1.005, 0.125, -0.04);
    LINE("%.f", 1e22);
    LINE("%e %.2E", 12345.678, 0.00012);
    LINE("%g %g %g %g", 100000.0, 1000000.0, 0.0001, 2.50);
    int written = printf("printf returns");
    printf(" = %d\n", written);
    puts("puts adds a newline");
    fputs("fputs does not", stdout);
    putchar('!');
    putc('!', stdout);
    fputc('\n', stdout);
    fprintf(stdout, "fprintf = %d\n", 1);
    fwrite("fwrite\nunused", 1, 7, stdout);
    fflush(stdout);
    char buffer[32];
    int length = sprintf(buffer, "%02d:%02d", 9, 5);
    sprintf(buffer + length, "%s", "pm");
    printf("sprintf = %s, %d\n", buffer, length);
    length = snprintf(buffer, 4, "%d", 123456);
    printf("snprintf = %s, %d\n", buffer, length);
    return 0;
}
