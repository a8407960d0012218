#include <cstdlib>
#include <iostream>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int calls;
bool counted(bool result) { calls++; return result; }

int firstDivisor(int n) {
    for (int i = 2;; i++)
        if (n % i == 0) return i;
}

void finish() {
    cout << "exit from a function\n";
    exit(0);
}

int main() {
    for (int score : {95, 85, 40}) {
        cout << "grade of " << score << " = ";
        if (score >= 90) cout << "A\n";
        else if (score >= 80) cout << "B\n";
        else cout << "F\n";
    }
    int n = 0;
    if (n == 0)
        if (n > 0) n = 1;
        else n = 2;
    cout << "else joins the nearest if = " << n << '\n';
    if (int rest = 17 % 5) cout << "declaration as a condition = " << rest << '\n';
    if (int rest = 15 % 5; rest > 0) cout << "wrong\n";
    else cout << "if with an initialiser = " << rest << '\n';
    n = 3;
    while (n--) cout << "while body sees " << n << '\n';
    cout << "after while (n--) = " << n << '\n';
    do n += 10; while (n < 0);
    cout << "do runs once = " << n << '\n';
    do {
        if (++n < 100) continue;
        n = -1;
    } while (n < 12);
    cout << "continue in do tests the condition = " << n << '\n';
    int sum = 0;
    for (int i = 0; i < 10; i++) {
        if (i % 2) continue;
        if (i > 6) break;
        sum += i;
    }
    cout << "continue and break = " << sum << '\n';
    for (int i = 0, j = 3; i < j; i++, j--) cout << "two counters " << i << ' ' << j << '\n';
    for (n = 1; n < 100; n *= 3);
    cout << "empty body = " << n << '\n';
    int visits = 0;
    for (int i = 0; i < 3; i++)
        while (true) {
            visits++;
            break;
        }
    cout << "break leaves one loop = " << visits << '\n';
    for (int i = 1; i < 9; i++)
        for (int j = 1; j < 9; j++)
            if (i * j == 21) {
                n = i * 10 + j;
                goto found;
            }
found:
    cout << "goto out of two loops = " << n << '\n';
again:
    if (--n > 30) goto again;
    cout << "goto backwards = " << n << '\n';
    {
        int n = 5;
        cout << "inner n = " << n << '\n';
    }
    cout << "outer n = " << n << '\n';
    SHOW(counted(false) && counted(true));
    SHOW(counted(true) || counted(true));
    SHOW(calls);
    SHOW(not false and (true or false));
    SHOW(n < 0 ? "negative" : n == 0 ? "zero" : "positive");
    SHOW((n++, n * 2));
    SHOW(firstDivisor(91));
    finish();
    cout << "wrong\n";
}
