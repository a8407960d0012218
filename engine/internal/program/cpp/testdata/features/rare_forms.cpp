#include <bits/stdc++.h>
using namespace std;

#define SAY(format, ...) printf(format "\n" __VA_OPT__(, (0) + ) __VA_ARGS__)

struct Shape {
    int size = 1;
    virtual char name() const { return 'S'; }
protected:
    int secret() { return 7; }
};
struct Circle : Shape {
    using Shape::secret;
    char name() const override { return 'C'; }
    auto later() { return [*this] { return size + name(); }; }
};

struct Counter {
    int count = 0, cells[2] = {4, 5};
    Counter& operator<<(int n) { return count += n, *this; }
    Counter& operator,(int n) { return *this << n; }
    operator int*() { return cells; }
};
struct Money {
    int cents;
    Money(int cents) : cents(cents) {}
    auto operator<=>(const Money&) const = default;
};

int level = 9;
template <class T> struct Base { int level = 5; };
template <class T> struct Derived : Base<T> {
    int both() { return level * 10 + this->level; }
};

template <class... A> auto difference(A... a) { return (a - ...); }
template <class... A> bool all(A... a) { return (a && ... && true); }
decltype(auto) levelPlace() { return (level); }

int larger(int a, int b) { return max(a, b); }
int sum(int a, int b) { return a + b; }
int zero() { return 0; }
template <class S, S (*op)(S, S), S unit()> struct Folder {
    S of(vector<S> items) { return accumulate(items.begin(), items.end(), unit(), op); }
};
template <auto op> int twice(int n) { return op(n, n); }

struct Size { int rows, columns; };
constexpr Size board{2, 3};
constexpr Size sizes[] = {{4, 5}, {6}};
static_assert(board.columns == 3 && sizes[1].columns == 0);

enum class Colour { red = 3 };

int main() {
    SAY("none");
    SAY("%d %d", 1, 2);

    Shape shape;
    Circle circle;
    bool isRound = true;
    Shape& chosen = isRound ? circle : shape;
    chosen.size = 2;
    auto copy = circle.later();
    circle.size++;
    cout << chosen.name() << (!isRound ? shape : circle).name() << circle.size << circle.secret() << copy() << '\n';
    istringstream text("12");
    istream& in = isRound ? text : cin;
    cout << char(in.get()) << '\n';

    Counter counter;
    counter << 1, 2, 3;
    cout << counter.count << counter[1] << (3 > Money(1)) << (3 <= Money(1)) << '\n';
    cout << Derived<int>().both() << ' ' << difference(9, 5, 1) << all(true, false) << '\n';

    decltype(auto) same = (isRound);
    decltype(auto) other = isRound;
    same = false;
    levelPlace() = 4;
    cout << isRound << other << level << '\n';

    cout << Folder<int, larger, zero>().of({3, 8, 2}) << Folder<int, &sum, zero>().of({3, 8, 2}) << twice<sum>(4) << '\n';
    array<int, board.rows * sizes[0].columns> cells{};
    vector<int> three{1, 2, 3};
    vector again{three};
    unique_ptr<char, decltype(&free)> held((char*)malloc(1), free);
    cout << is_pointer_v<decltype(&sum)> << ' ' << sin(-0.0) << ' ' << tan(-0.0) << '\n';
    using enum Colour;
    cout << cells.size() << again.size() << int(red) << '\n';
}
