// Changes that the language leaves undefined, but that courses print, as GCC has them without optimising.
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

struct Edge {
    int to, next;
};
int used;

int say(int n) { return printf("%d ", n), n; }
void show(int a, int b) { printf("%d %d\n", a, b); }
Edge make() { return {++used, 0}; }

int main() {
    int i = 0;
    show(i++, i);
    show(++i, ++i);
    show(i, i++);
    printf("%d %d %d\n", ++i, i, ++i);
    printf("%d\n", ++i + ++i);
    show(used++, used);
    printf("-a + b: %d\n", -say(1) + say(2));
    printf("strings: %d\n", to_string(say(1)) > to_string(say(2)));
    Edge edges[9] = {};
    i = 1;
    edges[i++] = {i, 0};
    edges[i] = {i++, 5};
    show(edges[1].to, edges[3].next);
    used = 4;
    edges[used] = make();
    show(edges[4].to, edges[5].to);
    vector<Edge> list(2);
    list[say(1)] = {say(2), 0};
    puts("");
}
