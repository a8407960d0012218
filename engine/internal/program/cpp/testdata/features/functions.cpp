#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

bool isOdd(int);
bool isEven(int n) { return n == 0 || isOdd(n - 1); }
bool isOdd(int n) { return n != 0 && isEven(n - 1); }
long long depth(int n) { return n ? n + depth(n - 1) : 0; }
int volume(int width, int height = 2, int length = 3);
inline int add(int a, int b) { return a + b; }
static int multiply(int a, int b) { return a * b; }
constexpr int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
auto mean(int a, int b) { return (a + b) / 2.0; }
auto negated(int n) -> long long { return -n; }
int twice(int (*operation)(int, int), int n) { return operation(operation(n, n), n); }
typedef int (*Operation)(int, int);
Operation choose(char sign) { return sign == '+' ? add : multiply; }
vector<int> both(int a, int b) { return {a, b}; }

int spoil(int n, vector<int> items) {
    items[0] = ++n;
    return items[0];
}

void greet(const string& name = "nobody") { cout << "hello " << name << '\n'; }
void forwardGreeting(void) { return greet("again"); }

int main(void) {
    SHOW(isEven(10));
    SHOW(isOdd(10));
    SHOW(depth(10000));
    SHOW(volume(1));
    SHOW(volume(1, 5));
    SHOW(volume(1, 5, 7));
    int sized[factorial(3)];
    SHOW(sizeof sized);
    SHOW(mean(1, 2));
    SHOW(negated(4));
    SHOW(twice(add, 3));
    SHOW(twice(&multiply, 3));
    SHOW(choose('*')(4, 5));
    Operation table[] = {add, multiply};
    SHOW((*table[0])(4, 5));
    SHOW(table[1] == multiply);
    SHOW(both(8, 9)[1]);
    int n = 1;
    vector<int> items = {0};
    SHOW(spoil(n, items));
    SHOW(n + items[0]);
    greet();
    forwardGreeting();
    return 0;
}

int volume(int width, int height, int length) { return width * height * length; }
