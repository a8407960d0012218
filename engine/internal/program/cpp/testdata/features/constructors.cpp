#include <iostream>
#include <string>
#include <utility>
using namespace std;

struct Trace {
    string name;
    Trace() : Trace("default") { cout << "body after delegating\n"; }
    Trace(const char* name) : name(name) { cout << "make " << name << '\n'; }
    Trace(const Trace& other) : name(other.name + "'") { cout << "copy " << other.name << '\n'; }
    Trace(Trace&& other) noexcept : name(other.name) {
        other.name = "moved";
        cout << "move " << name << '\n';
    }
    Trace& operator=(const Trace& other) {
        cout << "assign " << other.name << " to " << name << '\n';
        return *this;
    }
    Trace& operator=(Trace&& other) noexcept {
        cout << "move-assign " << other.name << " to " << name << '\n';
        return *this;
    }
    ~Trace() { cout << "end " << name << '\n'; }
};

struct Whole {
    Trace first, second;
    Whole() : second("second"), first("first") { cout << "whole body\n"; }
    ~Whole() { cout << "whole destructor\n"; }
};

Trace global("global");
Trace make() { return Trace("returned"); }
void byValue(Trace t) { cout << "by value " << t.name << '\n'; }
void byReference(const Trace& t) { cout << "by reference " << t.name << '\n'; }

int main() {
    cout << "-- scope\n";
    { Trace a("a"), b; }
    cout << "-- copy, move and assign\n";
    {
        Trace a = "a", b = a, c = move(a);
        b = c;
        b = Trace("temporary");
    }
    cout << "-- calls\n";
    {
        Trace a = make();
        byValue(a);
        byValue("direct");
        byReference(a);
        byReference("converted");
        make();
    }
    cout << "-- members in order of declaration\n";
    { Whole whole; }
    cout << "-- implicit copy\n";
    { Whole whole, copy = whole; }
    cout << "-- array\n";
    { Trace items[2] = {"x", "y"}; }
    cout << "-- temporaries\n";
    {
        const Trace& kept = Trace("kept");
        cout << Trace("brief").name << " in use\n";
    }
    cout << "-- continue and break\n";
    for (int i = 0; i < 3; i++) {
        Trace pass(i ? "pass 1" : "pass 0");
        if (i == 0) continue;
        break;
    }
    cout << "-- return\n";
    static Trace lasting("static");
    Trace local("local");
    return 0;
}
