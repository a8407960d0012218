#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

struct Counter {
    int& target;
    void add() { target++; }
};

int memo[50];

int fibonacci(int n) {
    int& result = memo[n];
    if (result) return result;
    return result = n < 3 ? 1 : fibonacci(n - 1) + fibonacci(n - 2);
}

void addTwice(int& to, const int& amount) { to += amount; to += amount; }
int& at(vector<int>& items, int i) { return items[i]; }
void skip(const char*& text) { text++; }
int last(int (&items)[3]) { return items[2]; }
size_t length(const string& text) { return text.size(); }

int main() {
    int x = 1, y = 2;
    int& alias = x;
    alias = y;
    alias++;
    SHOW(x);
    SHOW(y);
    SHOW(&alias == &x);
    addTwice(x, 10);
    SHOW(x);
    addTwice(y, y);
    SHOW(y);
    (x < y ? x : y) = 0;
    SHOW(y);
    (x = 5) += 2;
    SHOW(x);
    auto copy = alias;
    auto& same = alias;
    copy = 100;
    same++;
    SHOW(x);
    const double& converted = x;
    x = 50;
    SHOW(converted);
    vector<int> items = {1, 2, 3};
    at(items, 1) = 20;
    SHOW(items[1]);
    for (auto item : items) item = 0;
    SHOW(items[0]);
    for (auto&& item : items) item++;
    SHOW(items[0]);
    const char* text = "abc";
    skip(text);
    SHOW(text);
    int three[] = {7, 8, 9};
    SHOW(last(three));
    SHOW(length("temporary"));
    const string& kept = string("kept") + " alive";
    SHOW(kept);
    string&& movable = kept + "!";
    string taken = move(movable);
    SHOW(taken);
    Counter counter{x};
    counter.add();
    SHOW(x);
    SHOW(fibonacci(40));
}
