#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int announce(const char* what, int value) {
    cout << "initialise " << what << '\n';
    return value;
}

extern int declaredFirst;
int first = announce("first", 1);
static int second = announce("second", first + 1);
int zero;
int* nowhere;
string blank;
vector<int> table(second, 7);
constexpr long long Modulus = 1e9 + 7;

int nextId() {
    static int id = announce("id", 100);
    return id++;
}

long long fibonacci(int n) {
    static long long memo[91];
    if (n < 2) return n;
    return memo[n] ? memo[n] : memo[n] = fibonacci(n - 1) + fibonacci(n - 2);
}

struct Widget {
    static int alive;
    static const int Limit = 8;
    static constexpr int steps[2] = {-1, 1};
    inline static string label = "widget";
    Widget() { alive++; }
    ~Widget() { alive--; }
    static int room() { return Limit - alive; }
    static Widget& instance() {
        static Widget only;
        return only;
    }
};

int Widget::alive = 0;

template <typename T>
int uses() {
    static int count;
    return ++count;
}

int main() {
    cout << "main starts\n";
    SHOW(second);
    SHOW(zero);
    SHOW(nowhere == nullptr);
    SHOW(blank.size());
    SHOW(table.size());
    SHOW(Modulus);
    SHOW(declaredFirst);
    nextId();
    SHOW(nextId());
    SHOW(fibonacci(90));
    {
        Widget a, b;
        SHOW(a.alive);
        SHOW(Widget::room());
    }
    SHOW(Widget::alive);
    SHOW(&Widget::instance() == &Widget::instance());
    SHOW(Widget::alive);
    SHOW(Widget::steps[0]);
    SHOW(Widget::label);
    SHOW(uses<int>());
    SHOW(uses<int>());
    SHOW(uses<char>());
}

int declaredFirst = 12;
