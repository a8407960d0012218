#include <stdio.h>

#define SHOW(e) printf("%s = %d\n", #e, (int)(e))

int main(void) {
    int a, b, digits[3];
    long long big;
    float single;
    double real;
    char c, text[32];
    SHOW(scanf("%d %d", &a, &b));
    printf("two ints = %d %d\n", a, b);
    scanf("%lld%f%lf", &big, &single, &real);
    printf("long long, float, double = %lld %.2f %.2f\n", big, single, real);
    scanf("%c", &c);
    printf("%%c takes the newline = %d\n", c);
    scanf(" %c", &c);
    printf("a space skips blanks = %c\n", c);
    for (int i = 0; i < 3; i++) scanf("%1d", digits + i);
    printf("%%1d = %d %d %d\n", digits[0], digits[1], digits[2]);
    scanf("%d:%d", &a, &b);
    printf("literal colon = %d %d\n", a, b);
    scanf("%x %*d %i", &a, &b);
    printf("%%x, %%*d, %%i = %d %d\n", a, b);
    scanf("%3s", text);
    printf("%%3s = %s\n", text);
    scanf("%s\n", text + 1);
    printf("%%s at an offset = %s\n", text);
    scanf("%[^\n]", text);
    printf("rest of the line = [%s]\n", text);
    SHOW(getchar());
    SHOW(scanf("%d", &a));
    scanf("%[a-z]", text);
    printf("letters only = %s\n", text);
    ungetc(getc(stdin), stdin);
    fgets(text, 4, stdin);
    printf("short fgets = [%s]\n", text);
    fgets(text, sizeof text, stdin);
    printf("fgets keeps the newline = %s", text);
    SHOW(sscanf("7,x", "%d,%d", &a, &b));
    SHOW(a);
    SHOW(sscanf("", "%d", &a));
    SHOW(fscanf(stdin, "%d", &a));
    while (~scanf("%d %d", &a, &b)) printf("until the end %d\n", a + b);
    SHOW(scanf("%d", &a) == EOF);
    SHOW(getchar());
    SHOW(fgets(text, sizeof text, stdin) == NULL);
    SHOW(feof(stdin) != 0);
    return 0;
}
