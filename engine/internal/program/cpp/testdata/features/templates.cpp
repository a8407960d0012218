#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename T>
T larger(T a, T b) { return a < b ? b : a; }

template <class A, class B>
auto add(A a, B b) -> decltype(a + b) { return a + b; }

template <typename T>
T total(const vector<T>& items) {
    T sum = T();
    for (typename vector<T>::const_iterator it = items.begin(); it != items.end(); ++it) sum += *it;
    return sum;
}

template <typename T, size_t N>
size_t lengthOf(T (&)[N]) { return N; }

template <typename T> const char* nameOf() { return "other"; }
template <> const char* nameOf<int>() { return "int"; }

template <typename T, int Capacity = 4>
class Stack {
    T items[Capacity];
    int count = 0;

public:
    bool push(const T& item);
    T pop() { return items[--count]; }
    static int capacity() { return Capacity; }
    template <typename F>
    void each(F visit) const {
        for (int i = 0; i < count; i++) visit(items[i]);
    }
};

template <typename T, int Capacity>
bool Stack<T, Capacity>::push(const T& item) {
    if (count == Capacity) return false;
    items[count++] = item;
    return true;
}

template <typename T> struct Label { string text = "value"; };
template <typename T> struct Label<T*> { string text = "pointer"; };
template <> struct Label<bool> { string text = "flag"; };

template <typename T>
struct Box {
    T value;
    Box(T value) : value(value) {}
};

template <typename T>
struct TwinBox : Box<T> {
    TwinBox(T value) : Box<T>(value) {}
    T both() const { return this->value + this->value; }
};

template <typename T> using Grid = vector<vector<T>>;
auto doubled(auto n) { return n * 2; }

int main() {
    SHOW(larger(3, 7));
    SHOW(larger<double>(3, 2.5));
    SHOW(larger<string>("pear", "apple"));
    SHOW(add(1, 0.5));
    vector<string> words = {"a", "b"};
    SHOW(total(words));
    SHOW(total(vector<int>(3, 5)));
    double samples[6] = {};
    SHOW(lengthOf(samples));
    SHOW(nameOf<int>());
    SHOW(nameOf<char>());
    Stack<string, 1> small;
    SHOW(small.push("first"));
    SHOW(small.push("second"));
    SHOW(small.pop());
    SHOW(Stack<int>::capacity());
    Stack<Box<int>*> boxes;
    Box<int> box(9);
    boxes.push(&box);
    boxes.each([](Box<int>* b) { cout << "member template visits " << b->value << '\n'; });
    SHOW(Label<int>().text);
    SHOW(Label<int*>().text);
    SHOW(Label<bool>().text);
    SHOW(TwinBox<string>("ab").both());
    Grid<char> grid(2, vector<char>(3, '.'));
    SHOW(grid[1][2]);
    SHOW(doubled(1.25));
}
