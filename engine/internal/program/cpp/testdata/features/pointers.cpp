#include <cstddef>
#include <iostream>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

struct Node {
    int value;
    Node* next;
};

void exchange(int* a, int* b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}

int* larger(int* a, int* b) { return *a > *b ? a : b; }

int main() {
    int x = 1, y = 2, *p = &x;
    *p = 5;
    SHOW(x);
    exchange(&x, &y);
    SHOW(x * 10 + y);
    *larger(&x, &y) = 0;
    SHOW(y);
    int** handle = &p;
    *handle = &y;
    **handle += 4;
    SHOW(y);
    int a[] = {10, 20, 30, 40, 50};
    p = a;
    SHOW(*(p + 2));
    SHOW(*p++);
    SHOW(*++p);
    SHOW((*p)++);
    SHOW(++*p);
    SHOW(p[-1]);
    SHOW(p - a);
    SHOW(a - p);
    SHOW(p == &a[2]);
    SHOW(p < a + 5);
    SHOW(*(p -= 2));
    SHOW((char*)(p + 1) - (char*)p);
    SHOW(sizeof p);
    int* none = nullptr;
    SHOW(none == NULL);
    SHOW(!none);
    SHOW(none && *none);
    void* untyped = &a[3];
    SHOW(*static_cast<int*>(untyped));
    const int* reader = a;
    int* const writer = a;
    *writer = 11;
    SHOW(*reader);
    int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
    int (*row)[3] = grid;
    SHOW((*++row)[1]);
    SHOW(*(*(grid + 1) + 2));
    int* rows[] = {grid[1], grid[0]};
    SHOW(rows[0][0]);
    const char* text = "pointer";
    SHOW(text + 3);
    SHOW(*text);
    Node third = {3, nullptr}, second = {2, &third}, first = {1, &second};
    SHOW(first.next->next->value);
    SHOW((*first.next).value);
    Node* head = &first;
    Node** link = &head;
    while ((*link)->value != 2) link = &(*link)->next;
    *link = (*link)->next;
    for (Node* node = head; node; node = node->next) cout << "node " << node->value << '\n';
    int* member = &third.value;
    *member = 33;
    SHOW(third.value);
}
