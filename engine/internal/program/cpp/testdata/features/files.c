#include <stdio.h>

static void show(const char *name) {
    FILE *f = fopen(name, "r");
    if (!f) {
        printf("%s is missing\n", name);
        return;
    }
    printf("%s: ", name);
    for (int c; (c = fgetc(f)) != EOF;) putchar(c ? c : '.');
    putchar('\n');
    fclose(f);
}

static void modes(void) {
    char word[16] = "";
    FILE *f = fopen("a", "w+");
    fputs("one two", f);
    rewind(f);
    fscanf(f, "%s", word);
    printf("%s %ld\n", word, ftell(f));
    fclose(f);

    f = fopen("a", "rb+");
    fseek(f, -3, SEEK_END);
    fputs("six", f);
    fseek(f, 10, SEEK_SET);
    fputc('!', f);
    fclose(f);
    show("a");

    f = fopen("a", "a+");
    printf("%c ", fgetc(f));
    fseek(f, 0, SEEK_SET);
    fputs("end", f);
    printf("%ld ", ftell(f));
    f = freopen("a", "a", f);
    printf("%ld ", ftell(f));
    printf("%d\n", fseek(f, -1, SEEK_SET));
    fclose(f);
    show("a");
    printf("%d %d %d\n", !fopen("a", "wx"), !fopen("a", "q"), !fopen("none", "r+"));
}

static void wrong_way(void) {
    char text[8];
    int n;
    FILE *f = fopen("a", "r");
    printf("%d %d %d %zu\n", fputc('x', f), fputs("xy", f), fprintf(f, "%d", 1), fwrite("xy", 1, 2, f));
    printf("%d ", ferror(f));
    clearerr(f);
    printf("%d ", ferror(f));
    fgetc(f), ungetc('?', f);
    printf("%ld\n", ftell(f));
    fclose(f);

    f = fopen("a", "a");
    rewind(f);
    printf("%d %d %d %zu\n", fgetc(f), !fgets(text, 8, f), fscanf(f, "%d", &n), fread(text, 1, 2, f));
    printf("%d %d\n", ferror(f), feof(f));
    fclose(f);
}

static void names(void) {
    fclose(fopen("b", "w"));
    printf("%d ", rename("a", "b"));
    printf("%d ", rename("a", "c"));
    printf("%d\n", rename("b", "b"));
    show("a"), show("b");
    FILE *kept = fopen("b", "r");
    printf("%d ", remove("b"));
    printf("%d ", remove("b"));
    show("b");
    fclose(fopen("b", "a"));
    show("b");
    printf("%c\n", fgetc(kept));
}

int main(void) {
    modes();
    wrong_way();
    names();
}
