#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

struct Guard {
    const char* name;
    ~Guard() { cout << "unwind " << name << '\n'; }
};

class EmptyStack : public exception {
public:
    const char* what() const noexcept override { return "empty stack"; }
};

struct BadIndex : runtime_error {
    int index;
    BadIndex(int index) : runtime_error("bad index " + to_string(index)), index(index) {}
};

struct HalfBuilt {
    Guard member{"member"};
    HalfBuilt() { throw 1; }
    ~HalfBuilt() { cout << "wrong\n"; }
};

void fail(int kind) {
    vector<int> items(2);
    map<int, int> table;
    switch (kind) {
    case 0: throw 42;
    case 1: throw "literal";
    case 2: throw string("text");
    case 3: throw EmptyStack();
    case 4: throw BadIndex(7);
    case 5: throw logic_error("logic");
    case 6: throw 2.5;
    case 7: items.at(2) = 1; break;
    case 8: table.at(1) = 1; break;
    case 9: items[0] = stoi("x"); break;
    case 10: items[0] = stoi("99999999999"); break;
    case 11: cout << string("ab").substr(3); break;
    }
    cout << "nothing thrown\n";
}

void nested() {
    Guard outer{"outer"};
    try {
        Guard inner{"inner"};
        fail(4);
    } catch (BadIndex& e) {
        e.index++;
        cout << "rethrow\n";
        throw;
    }
}

int main() {
    for (int kind = 0; kind <= 12; kind++) {
        cout << "kind " << kind << ": ";
        try {
            fail(kind);
        } catch (int n) {
            cout << "int " << n << '\n';
        } catch (const char* text) {
            cout << "const char* " << text << '\n';
        } catch (const string& text) {
            cout << "string " << text << '\n';
        } catch (const out_of_range&) {
            cout << "out_of_range\n";
        } catch (const invalid_argument&) {
            cout << "invalid_argument\n";
        } catch (const exception& e) {
            cout << "exception " << e.what() << '\n';
        } catch (...) {
            cout << "something else\n";
        }
    }
    try {
        nested();
    } catch (const BadIndex& e) {
        cout << "same object, index = " << e.index << '\n';
    }
    try {
        HalfBuilt object;
    } catch (int) {
        cout << "constructor threw\n";
    }
}
