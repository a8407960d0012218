package examples

// List reverses a linked list, in C.
var List = Example{
	IsC: true,
	Source: `#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int value;
    struct Node *next;
} Node;

int main(void) {
    Node *head = NULL;
    int value;
    while (scanf("%d", &value) == 1) {
        Node *added = malloc(sizeof(Node));
        added->value = value;
        added->next = head;
        head = added;
    }

    Node *before = NULL;
    while (head != NULL) {
        Node *after = head->next;
        head->next = before;
        before = head;
        head = after;
    }
    for (Node *at = before; at != NULL; at = at->next)
        printf("%d ", at->value);
}
`,
	Input: `1 2 3 4 5
`,
}
