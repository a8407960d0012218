#include <compare>
#include <iostream>
#include <sstream>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

struct Vec {
    int x, y;
    Vec operator+(const Vec& o) const { return {x + o.x, y + o.y}; }
    Vec operator-() const { return {-x, -y}; }
    Vec operator-(Vec o) const { return *this + -o; }
    Vec& operator+=(const Vec& o) { return *this = *this + o; }
    Vec& operator++() { x++; return *this; }
    Vec operator++(int) { Vec old = *this; x++; return old; }
    bool operator==(const Vec& o) const { return x == o.x && y == o.y; }
    bool operator<(const Vec& o) const;
    bool operator!() const { return !x && !y; }
    int& operator[](int i) { return i ? y : x; }
    int operator()(int a, int b) const { return a * x + b * y; }
    explicit operator bool() const { return x || y; }
    friend Vec operator*(int k, Vec v) { return {k * v.x, k * v.y}; }
    friend istream& operator>>(istream& in, Vec& v) { return in >> v.x >> v.y; }
};

bool Vec::operator<(const Vec& o) const { return x != o.x ? x < o.x : y < o.y; }
int operator^(const Vec& a, const Vec& b) { return a.x * b.y - a.y * b.x; }
ostream& operator<<(ostream& out, const Vec& v) { return out << '(' << v.x << ',' << v.y << ')'; }

struct Handle {
    Vec* target;
    Vec& operator*() const { return *target; }
    Vec* operator->() const { return target; }
};

struct Mod {
    int value;
    Mod(int n) : value(n % 7) {}
    friend Mod operator*(Mod a, Mod b) { return a.value * b.value; }
};

struct Percent {
    int points;
    operator double() const { return points / 100.0; }
};

struct Version {
    int release, patch;
    auto operator<=>(const Version&) const = default;
};

int main() {
    Vec a = {1, 2}, b = {3, 5};
    SHOW(a + b);
    SHOW(-a);
    SHOW(b - a);
    SHOW(a + 2 * b);
    SHOW(a ^ b);
    SHOW(a == b);
    SHOW(a != b);
    SHOW(a < b);
    SHOW(!a);
    SHOW(a ? "set" : "zero");
    SHOW(a += b);
    SHOW(a++);
    SHOW(++a);
    a[1] = 9;
    SHOW(a);
    SHOW(a(10, 1));
    SHOW(a.operator+(b));
    istringstream in("7 8");
    in >> a;
    SHOW(a);
    Handle handle{&b};
    handle->x = 0;
    SHOW(*handle);
    SHOW((4 * Mod(5) * 3).value);
    SHOW(Percent{25} * 2);
    Version older{1, 9}, newer{2, 0};
    SHOW(older < newer);
    SHOW(older >= newer);
    SHOW(older == older);
}
