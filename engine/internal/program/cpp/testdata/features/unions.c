#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define SHOW(e) printf("%s = %d\n", #e, (int)(e))

union Word {
    uint32_t whole;
    unsigned char bytes[4];
    float real;
};

typedef struct {
    enum { NUMBER, TEXT } kind;
    union {
        double number;
        const char *text;
    };
} Value;

void print(Value value) {
    if (value.kind == NUMBER) printf("number %g\n", value.number);
    else printf("text %s\n", value.text);
}

int main(void) {
    union Word word = {0x01020304};
    SHOW(sizeof word);
    SHOW(word.bytes[0]);
    word.bytes[3] = 0;
    SHOW(word.whole);
    union Word copy = word;
    word.real = 1.0f;
    printf("bits of 1.0f = %x\n", word.whole);
    SHOW(copy.bytes[1]);
    Value value = {NUMBER, {2.5}};
    print(value);
    value.kind = TEXT;
    value.text = "now text";
    print(value);
    SHOW(sizeof(Value));
    SHOW(offsetof(Value, text));
    return 0;
}
