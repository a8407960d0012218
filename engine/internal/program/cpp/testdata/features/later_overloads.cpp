#include <bits/stdc++.h>
using namespace std;

struct Own {};
const char* kind(double) { return "double"; }
template <class T> const char* sort_of(T) { return "any"; }
template <class T> const char* declared(T);
const char* ahead(long);
const char* ahead(double) { return "double"; }
const char* operator-(const string&, double) { return "double"; }

template <class T> void show(T x) { cout << sort_of(x) << ' ' << declared(x) << '\n'; }
template <class T> void number(T x) { cout << kind(x) << ' ' << ahead(x + 0L) << ' ' << string() - x << '\n'; }

const char* kind(int) { return "int"; }
const char* sort_of(int) { return "int"; }
const char* sort_of(Own) { return "own"; }
template <class T> const char* sort_of(vector<T>) { return "vector"; }
template <> const char* sort_of<char>(char) { return "char"; }
template <> const char* sort_of(bool) { return "bool"; }
template <class T> const char* declared(T) { return "defined"; }
const char* ahead(long) { return "long"; }
const char* operator-(const string&, int) { return "int"; }

int main() {
    number(1);
    show(1), show(Own()), show('c'), show(true), show(vector<int>()), show(vector<Own>());
    cout << kind(1) << ' ' << string() - 1 << '\n';
}
