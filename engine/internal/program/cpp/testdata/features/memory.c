#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(e) printf("%s = %d\n", #e, (int)(e))

typedef struct Node {
    int value;
    struct Node *next;
} Node;

typedef struct {
    int length;
    int items[];
} Buffer;

void push(Node **head, int value) {
    Node *node = (Node *)malloc(sizeof(Node));
    node->value = value;
    node->next = *head;
    *head = node;
}

void swap_bytes(void *a, void *b, size_t size) {
    for (char *p = a, *q = b; size--; p++, q++) {
        char kept = *p;
        *p = *q;
        *q = kept;
    }
}

int main(void) {
    int *a = malloc(4 * sizeof *a);
    for (int i = 0; i < 4; i++) a[i] = i + 1;
    a = realloc(a, 8 * sizeof(int));
    SHOW(a[3]);
    memcpy(a + 4, a, 4 * sizeof(int));
    SHOW(a[6]);
    SHOW(memcmp(a, a + 4, 4 * sizeof(int)));
    memmove(a + 1, a, 7 * sizeof(int));
    SHOW(a[4]);
    memset(a, 1, sizeof(int));
    SHOW(a[0]);
    free(a);
    free(NULL);
    int **grid = calloc(2, sizeof(int *));
    SHOW(grid[1] == NULL);
    grid[0] = calloc(6, sizeof(int));
    grid[1] = grid[0] + 3;
    grid[1][2] = 9;
    SHOW(grid[0][5] + grid[0][0]);
    free(grid[0]);
    free(grid);
    int (*rows)[3] = realloc(NULL, 2 * sizeof *rows);
    rows[1][2] = 7;
    SHOW(rows[1][2]);
    free(rows);
    Node *head = NULL, copy;
    for (int i = 1; i <= 3; i++) push(&head, i);
    memcpy(&copy, head, sizeof copy);
    SHOW(copy.next->value);
    memset(&copy, 0, sizeof copy);
    SHOW(copy.next == NULL);
    while (head) {
        Node *next = head->next;
        SHOW(head->value);
        free(head);
        head = next;
    }
    Buffer *buffer = malloc(sizeof(Buffer) + 3 * sizeof(int));
    buffer->items[2] = buffer->length = 3;
    SHOW(buffer->items[2]);
    free(buffer);
    double x = 1, y = 2;
    swap_bytes(&x, &y, sizeof x);
    SHOW(x * 10 + y);
    return 0;
}
