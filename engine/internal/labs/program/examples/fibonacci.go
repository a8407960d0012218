package examples

// Fibonacci recurses with a memo.
var Fibonacci = Example{
	Source: `#include <iostream>
using namespace std;

long long memo[50];

long long fib(int n) {
    if (n < 2) return n;
    if (memo[n] != 0) return memo[n];
    return memo[n] = fib(n - 1) + fib(n - 2);
}

int main() {
    int n;
    cin >> n;
    cout << fib(n) << '\n';
}
`,
	Input: `6
`,
}
