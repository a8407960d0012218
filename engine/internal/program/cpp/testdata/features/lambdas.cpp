#include <algorithm>
#include <functional>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

struct Meter {
    int total = 0;
    void add(const vector<int>& items) {
        for_each(items.begin(), items.end(), [this](int n) { total += n; });
    }
    int doubled() { return [&] { return total * 2; }(); }
};

function<int(int)> adder(int amount) {
    return [amount](int n) { return n + amount; };
}

int callWith(int n, const function<int(int)>& f) { return f(n); }
auto square = [](int n) { return n * n; };

int main() {
    SHOW(square(7));
    SHOW([] { return 42; }());
    int x = 1, y = 2;
    auto byValue = [=] { return x * 10 + y; };
    auto byReference = [&] { return x * 10 + y; };
    auto mixed = [=, &y] { return x * 10 + y; };
    auto named = [sum = x + y](int k = 1) { return sum * k; };
    x = 3, y = 4;
    SHOW(byValue());
    SHOW(byReference());
    SHOW(mixed());
    SHOW(named());
    SHOW(named(5));
    auto counter = [x]() mutable { return ++x; };
    SHOW(counter());
    auto copy = counter;
    SHOW(counter());
    SHOW(copy());
    SHOW(x);
    auto whole = [](double d) -> int { return d; };
    SHOW(whole(2.9));
    auto place = [&]() -> int& { return y; };
    place() = 40;
    SHOW(y);
    auto sum = [](const auto& a, auto b) { return a + b; };
    SHOW(sum(1, 2));
    SHOW(sum(1, 2.5));
    SHOW(sum(string("a"), "b"));
    function<long long(int)> factorial = [&](int n) { return n ? n * factorial(n - 1) : 1LL; };
    SHOW(factorial(15));
    vector<vector<int>> children = {{1, 2}, {3}, {}, {}};
    auto count = [&](auto&& self, int node) -> int {
        int size = 1;
        for (int child : children[node]) size += self(self, child);
        return size;
    };
    SHOW(count(count, 0));
    auto euclid = [](auto self, int a, int b) -> int { return b ? self(self, b, a % b) : a; };
    SHOW(euclid(euclid, 84, 36));
    auto times = [](int a) { return [a](int b) { return a * b; }; };
    SHOW(times(6)(7));
    SHOW(adder(5)(1));
    SHOW(callWith(4, square));
    int (*pointer)(int) = square;
    SHOW(pointer(3));
    vector<function<int()>> jobs;
    for (int i = 0; i < 3; i++) jobs.push_back([i] { return i * i; });
    SHOW(jobs[1]() + jobs[2]());
    function<void()> unset;
    SHOW(bool(unset));
    Meter meter;
    meter.add({1, 2, 3});
    SHOW(meter.doubled());
}
