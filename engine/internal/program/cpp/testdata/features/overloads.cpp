#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

const char* kind(int) { return "int"; }
const char* kind(unsigned) { return "unsigned"; }
const char* kind(long long) { return "long long"; }
const char* kind(double) { return "double"; }
const char* kind(char) { return "char"; }
const char* kind(bool) { return "bool"; }
const char* kind(const char*) { return "const char*"; }
const char* kind(const string&) { return "string"; }
const char* kind(const vector<int>&) { return "vector"; }
const char* kind(int, int) { return "two"; }

const char* bound(int&) { return "lvalue"; }
const char* bound(const int&) { return "const"; }
const char* bound(int&&) { return "rvalue"; }

const char* text(bool) { return "bool"; }
const char* text(string) { return "string"; }

template <typename T>
const char* pick(T) { return "template"; }
const char* pick(int) { return "plain"; }

struct Base {};
struct Middle : Base {};
struct Leaf : Middle {};
const char* nearest(const Base&) { return "Base"; }
const char* nearest(const Middle&) { return "Middle"; }

struct Box {
    const char* get() { return "mutable"; }
    const char* get() const { return "const"; }
};

enum Colour { Red };

int main() {
    SHOW(kind(1));
    SHOW(kind(1u + 1));
    SHOW(kind(1LL + 1u));
    SHOW(kind(1.5f));
    SHOW(kind('a'));
    SHOW(kind('a' + 0));
    SHOW(kind(short(1)));
    SHOW(kind(1 < 2));
    SHOW(kind(Red));
    SHOW(kind("a"));
    SHOW(kind(nullptr));
    SHOW(kind("a"s));
    SHOW(kind(vector<int>(2)));
    SHOW(kind(1, 2.5));
    int variable = 1;
    const int constant = 2;
    SHOW(bound(variable));
    SHOW(bound(constant));
    SHOW(bound(variable + 1));
    SHOW(bound(move(variable)));
    SHOW(text("literal"));
    SHOW(pick(1));
    SHOW(pick('a'));
    SHOW(pick<int>(1));
    SHOW(nearest(Leaf()));
    Box box;
    const Box& view = box;
    SHOW(box.get());
    SHOW(view.get());
}
