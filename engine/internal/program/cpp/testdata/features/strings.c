#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(e) printf("%s = %d\n", #e, (int)(e))

#define TEXT(e) printf("%s = [%s]\n", #e, e)

int main(void) {
    char s[32] = "hello", padded[6] = "xxxxx";
    SHOW(strlen(s));
    SHOW(sizeof s);
    TEXT(strcat(s, " world"));
    TEXT(strncat(s, "!?", 1));
    TEXT(strchr(s, 'o'));
    TEXT(strrchr(s, 'o'));
    SHOW(strchr(s, 'z') == NULL);
    SHOW(strstr(s, "wor") - s);
    SHOW(strspn(s, "hel"));
    s[strcspn(s, " ")] = '\0';
    TEXT(s);
    SHOW(strcmp(s, "hello"));
    SHOW(strcmp(s, "help") < 0);
    SHOW(strcmp(s, "hell") > 0);
    SHOW(strncmp(s, "help", 3));
    TEXT(strncpy(s, "JELLY", 2));
    TEXT(strncpy(padded, "a", 4));
    SHOW(padded[3]);
    SHOW(padded[4]);
    TEXT(strcpy(s, ",a b,,c"));
    for (char *token = strtok(s, ", "); token; token = strtok(NULL, ", ")) TEXT(token);
    char *copy = strdup("copy"), *to = s;
    for (const char *from = copy; (*to++ = *from++);) {}
    free(copy);
    TEXT(s);
    SHOW(atoi(" -42x"));
    SHOW(atoi("x"));
    SHOW(atoll("9000000000") / 1000);
    SHOW(atof("2.5") * 10);
    char *rest;
    SHOW(strtol("1019", &rest, 2));
    TEXT(rest);
    SHOW(strtol("0x1f", NULL, 0));
    SHOW(strtod("1e2", NULL));
    SHOW(!!isdigit('7'));
    SHOW(!!isalpha('7'));
    SHOW(!!isalnum('_'));
    SHOW(!!isupper('Q'));
    SHOW(!!islower('Q'));
    SHOW(!!isspace('\t'));
    SHOW(!!ispunct('!'));
    SHOW(toupper('a'));
    SHOW(tolower('1'));
    return 0;
}
